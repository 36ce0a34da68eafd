import { cpSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { modelEndpoint, says } from '../support/model-endpoint.js'
import { runCli, scratchFolder } from '../support/server.js'
import { FIXTURE } from '../unit/release/library.js'

// The guides' commands, on a small release and a stand-in for every endpoint. Cloning and Typesense have their own tests.

it.each(['benchmark', 'models'])('runs the commands of docs/%s.md', { timeout: 180_000 }, async (name) => {
  const [cwd, endpoint] = [scratchFolder(), await modelEndpoint([says('Yes. <DONE>')])]
  const page = readFileSync(new URL(`../../docs/${name}.md`, import.meta.url), 'utf8')
    .replace(/http:\/\/localhost:8001\/v1|https:\/\/api.openai.com\/v1/g, endpoint.url)
    .replace(/^thinkingbox import$/m, '$& ./thinkingbox-data')
    .replace('--search reference ', '')
  const blocks = (language) =>
    [...page.matchAll(new RegExp(`^\`\`\`${language}\\n(.*?)^\`\`\``, 'gms'))].map(([, code]) => code)
  cpSync(FIXTURE, join(cwd, 'thinkingbox-data'), { recursive: true })
  cpSync(join(FIXTURE, '../framework'), join(cwd, 'thinkingbox'), { recursive: true })
  writeFileSync(join(cwd, 'config.yaml'), blocks('yaml').join(''))

  const commands = blocks('sh').flatMap((block) => block.replaceAll('\\\n', '').trim().split('\n'))
  expect(commands.length).toBeGreaterThan(1)
  for (const command of commands) {
    const { code, stdout, stderr } = await runCli(command.split(/ +/).slice(1), { cwd, env: { THINKINGBOX_HOME: cwd } })
    // The small release's one task writes nothing, which `tasks check` rightly objects to.
    if (command.includes('tasks check')) expect(stdout).toContain('1 task checked')
    else expect(code, `${command}\n${stdout}${stderr}`).toBe(0)
  }
  expect(endpoint.requests.length).toBeGreaterThan(20)
})

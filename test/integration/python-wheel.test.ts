import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it, onTestFinished } from 'vitest'
import { example } from '../support/manual.js'
import { hasPython, python, ROOT } from '../support/python.js'
import { runCli, scratchFolder, serveBuilt } from '../support/server.js'
import { readersPath, shell, withOptions } from '../support/shell.js'

// Under --strict, an ignore that hides no error is itself an error, so each of them proves that a mistake is caught.
const PROGRAM = `
import asyncio, json, sys
from typing_extensions import assert_type
import thinkingbox_env
from thinkingbox_env import Difference, ThinkingBoxEnv
from thinkingbox_env.training import rollout_group

url, task = sys.argv[1], json.loads(sys.argv[2])

async def idle() -> float | None:
    async with ThinkingBoxEnv(url) as env:
        assert_type((await env.reset(split="train", index=0)).observation.task, str | None)
        return assert_type((await env.finish()).reward, float | None)

async def mistakes(env: ThinkingBoxEnv) -> None:
    env.finish().reward  # type: ignore[attr-defined]
    (await env.finish()).observation.rewrad  # type: ignore[attr-defined]
    await env.reset(fault=0.1)  # type: ignore[call-arg]
    await rollout_group(print)  # type: ignore[arg-type]
    env.sync().reset(reward="dense")  # type: ignore[arg-type]
    env.sync().submit_message(7)  # type: ignore[arg-type]

with ThinkingBoxEnv(url) as env:
    env.reset(task["uid"])
    for call in task["solution"]:
        assert_type(env.call_tool(call["tool"], call["arguments"]).observation.tool_result, str | None)
    reward = assert_type(env.submit_message(task["reply"]).reward, float | None)
    assert_type(env.episode().diff, list[Difference])
print(thinkingbox_env.__file__, reward, asyncio.run(idle()))
`

it.runIf(hasPython)(
  'the wheel of the repository or of a Space holds only the package, plays and has types',
  async () => {
    const cwd = scratchFolder()
    const { version } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'))
    const about = `openenv_thinkingbox_env-${version}.dist-info`
    async function install(source, target) {
      const command = withOptions(example('pip-install'), `--no-deps --no-compile --target '${target}'`)
      await shell(command, { cwd: source, env: { PATH: readersPath() } })
      expect(readdirSync(target).sort()).toEqual([about, 'thinkingbox_env'])
      return {
        files: readdirSync(join(target, 'thinkingbox_env'), { recursive: true }).sort(),
        needs: readFileSync(join(target, about, 'METADATA'), 'utf8').match(/^Requires-\w+: [^;\n]+$/gm),
      }
    }
    const target = join(cwd, 'installed')
    const fromRepository = await install(ROOT, target)
    expect(fromRepository.files).toEqual(expect.arrayContaining(['py.typed', 'openenv.yaml', 'training']))
    expect(fromRepository.files).not.toContain('server')
    expect(await install(join(ROOT, 'thinkingbox_env'), join(cwd, 'from-a-space'))).toEqual(fromRepository)

    const server = await serveBuilt()
    onTestFinished(() => server.stop())
    const task = (await runCli(['tasks', 'export', '--split', 'train', '--limit', '1', '--solutions'])).stdout
    writeFileSync(join(cwd, 'program.py'), PROGRAM)
    const installed = { cwd, env: { PYTHONPATH: target } }
    const printed = await python(['program.py', server.url, task], installed)
    expect(printed.trim()).toBe(`${join(target, 'thinkingbox_env/__init__.py')} 1.0 0.0`)
    await python(['-m', 'mypy', '--strict', 'program.py'], installed)
  },
)

import { execFileSync, spawnSync } from 'node:child_process'
import { readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { builtinDomains } from '../../envs/index.js'
import { importCommand } from '../../src/cli/import.js'
import { FRAMEWORK } from '../../src/release/benchmark.js'
import { BENCHMARK, loadImported } from '../../src/release/index.js'
import { available } from '../support/bench.js'
import { edited, FIXTURE, RENEWAL, read, temporaryFolder } from '../unit/release/library.js'

const hasGit = available(spawnSync('git', ['--version']).status === 0)

/** A user with a home and a temporary folder of their own. */
function newUser() {
  const [home, scratch] = [temporaryFolder(), temporaryFolder()]
  const printed = []
  vi.stubEnv('THINKINGBOX_HOME', home).stubEnv('TMPDIR', scratch)
  for (const stream of ['log', 'error'] as const)
    vi.spyOn(console, stream).mockImplementation((line) => printed.push(line))
  onTestFinished(() => void vi.unstubAllEnvs().restoreAllMocks())
  return {
    printed,
    scratch,
    run: (...args) => importCommand.parseAsync(args, { from: 'user' }),
    imported: () => loadImported(home, builtinDomains),
  }
}

function repository(tag) {
  const folder = edited()
  const identity = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com', '-c', 'core.hooksPath=none']
  const git = (...args) => execFileSync('git', [...identity, ...args], { cwd: folder, encoding: 'utf8' }).trim()
  git('init', '--quiet')
  git('add', '.')
  git('commit', '--quiet', '--message=Release')
  git('tag', tag)
  const commit = git('rev-parse', 'HEAD')
  git('rm', '--quiet', '-r', 'dataset')
  git('commit', '--quiet', '--message=Move on')
  return { url: pathToFileURL(folder).href, commit }
}

describe('thinkingbox import PATH', () => {
  it('says what it imported and what it skipped', async () => {
    const user = newUser()
    await user.run(FIXTURE)
    expect(user.printed).toContain(`Skipped ${RENEWAL}: no domain implements its tool server, library`)
    expect(user.printed.join('\n')).toMatch(/Imported 1 of 3 tasks \(retail 1\).*\nNot canonical/)
    expect(user.imported().source.find('shop.py:test_opening_hours').query).toBe('When do you open?')
  })

  it('keeps the earlier import when a later one fails', async () => {
    const broken = edited(['dataset/scenario/shop.yaml', 'search_policy', 'teleport'])
    const user = newUser()
    await user.run(FIXTURE)
    await expect(user.run(broken)).rejects.toMatchObject({
      name: 'UsageError',
      message: expect.stringContaining('teleport'),
    })
    await expect(user.run(join(broken, 'nowhere'))).rejects.toThrow('is not a folder')
    await expect(user.run(FIXTURE, '--ref', 'main')).rejects.toThrow('--ref needs a git URL')
    expect(user.imported().source.size).toBe(1)
  })
})

describe.runIf(hasGit)('thinkingbox import GIT-URL', () => {
  it("clones the benchmark's tag byte for byte, whatever the user's git does to line ends", async () => {
    const { url, commit } = repository(BENCHMARK.tag)
    const settings = join(temporaryFolder(), 'gitconfig')
    writeFileSync(settings, '[core]\nautocrlf = true\n')
    const user = newUser()
    vi.stubEnv('GIT_CONFIG_GLOBAL', settings)
    await user.run(url)
    expect(user.imported().origin).toEqual({ ...read().origin, data_release: 'local', data_revision: commit })
    expect(readdirSync(user.scratch)).toEqual([])
  })

  it('clones another revision with --ref, and suggests that when the tag is missing', async () => {
    const { url } = repository('v2')
    const user = newUser()
    await expect(user.run(url)).rejects.toThrow(`has no tag or branch ${BENCHMARK.tag}. Name another with --ref.`)
    await user.run(url, '--ref', 'v2')
    expect(user.imported().origin).toMatchObject({ data_release: 'v2', canonical: false })
  })

  it('asks for the prompts at the pinned commit, and without them still imports the published benchmark', async () => {
    const { url } = repository(BENCHMARK.tag)
    const settings = join(temporaryFolder(), 'gitconfig')
    writeFileSync(settings, `[url "${url}"]\ninsteadOf = ${BENCHMARK.url}\ninsteadOf = ${FRAMEWORK.url}\n`)
    const user = newUser()
    vi.stubEnv('GIT_CONFIG_GLOBAL', settings)
    await expect(user.run(FIXTURE, '--prompts', url)).rejects.toThrow(FRAMEWORK.commit)
    await user.run()
    expect(user.printed.join('\n')).toMatch(/Give --prompts a folder instead.*Imported 1 of 3.*get our prompts/s)
  })

  it('says what to do when the clone fails or git is missing', async () => {
    const user = newUser()
    const url = `${pathToFileURL(user.scratch)}/$(nothing); here`
    await expect(user.run(url)).rejects.toThrow(/Cannot clone .*\$\(nothing\); here .*thinkingbox import PATH/)
    vi.stubEnv('PATH', user.scratch)
    await expect(user.run(url)).rejects.toThrow('Cloning needs git, which is not installed')
    expect(user.imported()).toBeUndefined()
    expect(readdirSync(user.scratch)).toEqual([])
  })
})

import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { onTestFinished, vi } from 'vitest'
import { openCatalog } from '../../src/catalog/index.js'
import { writeStarter } from '../../src/catalog/starter.js'
import { Episodes, summaryOf } from '../../src/episode/index.js'
import { act } from './play.js'
import { callTool, say, scratchFolder } from './server.js'

/** What `thinkingbox init` writes, with some files added or, given a function, edited. */
export function project(files = {}) {
  const folder = scratchFolder()
  writeStarter(folder)
  for (const [name, content] of Object.entries(files)) {
    const path = join(folder, name)
    writeFileSync(path, typeof content === 'function' ? content(readFileSync(path, 'utf8')) : content)
  }
  return folder
}

/** Gives episodes a temporary folder of their own, and lists what is in it. */
export function watchFolders() {
  const folder = scratchFolder()
  vi.stubEnv('TMPDIR', folder)
  onTestFinished(() => vi.unstubAllEnvs())
  return () => readdirSync(folder).filter((name) => name.startsWith('thinkingbox-episode-'))
}

export async function playing(options, participants = {}) {
  const catalog = await openCatalog({ allowCommands: true, home: scratchFolder(), ...options })
  const episodes = new Episodes({ catalog, ...participants })
  onTestFinished(() => episodes.close())
  const finish = async (episode, calls, closing = 'Done.') => {
    const results = []
    for (const [tool, args = {}] of calls)
      results.push((await act(episode, callTool({ tool, arguments: args }))).observation.tool_result)
    const { reward } = await act(episode, say(`${closing} <DONE>`))
    return { ...summaryOf(episode), reward, results, failure: episode.ending.failure }
  }
  const play = async (test_uid, calls, closing?) => finish(await episodes.reset({ test_uid }), calls, closing)
  return { catalog, episodes, finish, play }
}

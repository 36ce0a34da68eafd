import { type ChildProcess, spawn, spawnSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { once } from 'node:events'
import { closeSync, existsSync, mkdtempSync, openSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { spokenTurns } from '../task/index.js'
import { UsageError } from '../usage-error.js'
import { type Agent, DEFAULT_TIMEOUT_SECONDS, type EpisodeClient, SystemError } from './agent.js'

/** EX_TEMPFAIL: the exit status by which a command says that something else failed. */
const TEMPORARY_FAILURE = 75
/** What a shell exits with when it cannot run a program. */
const CANNOT_START = [126, 127]
const LONGEST_MESSAGE = 2 ** 18

/** With these, an agent could read verdicts or records, or pose as the user or the judge. */
const HARNESS_KEYS = /^(THINKINGBOX_(USER_|JUDGE_)?API_KEY|TYPESENSE_API_KEY)$/

/** Runs the command in a process group that is killed when descriptor 3 closes, as it does even if we are killed. */
const SUPERVISED = '(read _ <&3; kill -9 0) >/dev/null 2>&1 & exec sh -c "$1" 3<&-'

/** Finds a mistyped program or script without running anything. Any other command shows it when it first runs. */
function checkCommand(command: string): void {
  const shell = (...args: string[]) => spawnSync('sh', args, { encoding: 'utf8' })
  const refuse = (why: string) => new UsageError(`The agent's command cannot start: ${why}`)
  if (!command.trim()) throw refuse('it is empty.')
  const { error, status, stderr } = shell('-n', '-c', command)
  if (error) throw refuse('it needs a POSIX shell. On Windows, use WSL.')
  if (status !== 0) throw refuse(stderr.trim())
  const [, program, script] =
    /^\s*([\w./+-]+)(?:(?:\s+-[BIOu]+)*\s+([\w./][\w./+-]*\.(?:py|sh|[cm]?[jt]s)))?(?:\s|$)/.exec(command) ?? []
  if (program && shell('-c', 'command -v "$1"', 'sh', program).status !== 0)
    throw refuse(`there is no program ${program}.`)
  if (script && !existsSync(script)) throw refuse(`there is no file ${script}.`)
}

function start(command: string, briefFile: string, variables: NodeJS.ProcessEnv): ChildProcess {
  const inherited = Object.entries(process.env).filter(([name]) => !HARNESS_KEYS.test(name))
  const env = { ...Object.fromEntries(inherited), ...variables }
  // A file, unlike a pipe, can be read in every way that programs read their input, or not at all.
  const input = openSync(briefFile, 'r')
  try {
    return spawn('sh', ['-c', SUPERVISED, 'sh', command], {
      env,
      stdio: [input, 'pipe', 'pipe', 'pipe'],
      detached: true,
    })
  } finally {
    closeSync(input)
  }
}

/** Gives what it printed and how it ended, once it and its children have. */
async function finish(child: ChildProcess, episode: EpisodeClient) {
  let printed = ''
  child.stdout?.setEncoding('utf8').on('data', (text) => {
    if (printed.length < LONGEST_MESSAGE) printed += text
  })
  child.stderr?.setEncoding('utf8').on('data', episode.log)
  const closed = new Promise((resolve) => child.on('close', resolve))
  try {
    const [status, signal] = await once(child, 'exit', { signal: episode.signal })
    return { status, signal, printed: () => printed.trim() }
  } catch (error) {
    throw episode.signal.aborted ? error : new SystemError(`The command could not be started: ${error}`)
  } finally {
    child.stdio[3]?.destroy()
    // A daemon that left the group may hold the pipes open for ever.
    await Promise.race([closed, sleep(1000, null, { ref: false })])
    for (const pipe of child.stdio) pipe?.destroy()
  }
}

function addReportedUsage(file: string, episode: EpisodeClient): void {
  for (const line of (existsSync(file) && readFileSync(file, 'utf8').match(/\S.*/g)) || []) {
    try {
      episode.addUsage(JSON.parse(line))
    } catch {
      episode.log(`\nThis line of THINKINGBOX_USAGE_FILE lacks input_tokens and output_tokens, or is not JSON: ${line}`)
    }
  }
}

/**
 * Runs a shell command once a trial. It reads `instructions`, `history` and `request` as JSON on standard input, finds
 * its tools at `THINKINGBOX_MCP_URL`, and prints its closing message.
 *
 * @example
 * await evaluate({ agent: commandAgent('python agent.py'), split: 'validation', limit: 20, repeat: 5 })
 */
export function commandAgent(command: string): Agent {
  checkCommand(command)
  return {
    // The command itself may hold a key.
    identity: { kind: 'command', command_sha256: createHash('sha256').update(command).digest('hex') },
    timeoutSeconds: DEFAULT_TIMEOUT_SECONDS,
    async play(episode) {
      const { url, instructions } = await episode.mcp()
      const history = spokenTurns(episode.messages.slice(0, -1)).map(({ role, content }) => ({ role, content }))
      let folder: string | undefined
      let child: ChildProcess
      try {
        folder = mkdtempSync(join(tmpdir(), 'thinkingbox-agent-'))
        const brief = join(folder, 'brief.json')
        writeFileSync(brief, `${JSON.stringify({ instructions, history, request: episode.request })}\n`)
        child = start(command, brief, { THINKINGBOX_MCP_URL: url, THINKINGBOX_USAGE_FILE: join(folder, 'usage.jsonl') })
      } catch (error) {
        throw new SystemError(`The command could not be started: ${error}`)
      }
      const { status, signal, printed } = await finish(child, episode).finally(() => {
        addReportedUsage(join(folder, 'usage.jsonl'), episode)
        rmSync(folder, { recursive: true, force: true })
      })
      if (status === 0) return printed()
      const ending = signal ? `It was killed by ${signal}.` : `It exited with status ${status}.`
      if (status === TEMPORARY_FAILURE) throw new SystemError(ending)
      throw CANNOT_START.includes(status) ? new UsageError(ending) : new Error(ending)
    },
  }
}

import { type Command, Option } from 'commander'
import { DEFAULT_EPISODE_LIMITS, type EpisodeLimits } from '../episode/limits.js'
import { DEFAULT_SERVER_LIMITS, type ServerLimits } from '../server/core/services.js'
import { numberBetween, unlessBlank, wholeNumberFrom } from './option-values.js'

export type Limits = EpisodeLimits & ServerLimits

const DEFAULTS: Limits = { ...DEFAULT_EPISODE_LIMITS, ...DEFAULT_SERVER_LIMITS }
/** Node's timers reach no further than about 24 days. */
const LONGEST_SECONDS = 2_000_000

const FLAGS: Readonly<Record<keyof Limits, readonly [flag: string, help: string]>> = {
  memoryBytes: ['max-memory', 'bytes held for callers, which is 40% of the heap unless given'],
  liveEpisodes: ['max-episodes', 'live episodes'],
  retainedEpisodes: ['max-retained', 'finished episodes kept readable in memory'],
  idleMs: ['idle-seconds', 'a live episode expires after this long without a step'],
  retentionMs: ['retention-seconds', 'a finished episode stays readable for this long'],
  steps: ['max-steps', 'steps in an episode'],
  transcriptSize: ['max-transcript', "characters that steps may add to an episode's transcript"],
  batchCalls: ['max-batch', 'calls in a batch'],
  forks: ['max-forks', 'copies made by one fork request'],
  bodyBytes: ['max-body', 'bytes in a request body or a frame'],
  jsonDepth: ['max-depth', 'levels of nesting in JSON'],
  jsonValues: ['max-values', 'JSON values in a request body or a frame'],
  socketBacklogBytes: ['max-backlog', 'bytes of unread replies and unanswered frames on a socket'],
  stallMs: ['stall-seconds', 'a request half sent, or a reply half read, is dropped after this long'],
}

const options = (Object.keys(FLAGS) as (keyof Limits)[]).map((limit) => {
  const [flag, help] = FLAGS[limit]
  const scale = limit.endsWith('Ms') ? 1000 : 1
  const option = new Option(`--${flag} <n>`, `${help} (default: ${DEFAULTS[limit] / scale})`)
    .env(`THINKINGBOX_${flag.toUpperCase().replaceAll('-', '_')}`)
    .argParser(unlessBlank(scale === 1 ? wholeNumberFrom(1) : numberBetween(0.1, LONGEST_SECONDS)))
    .helpGroup('Limits:')
  return { limit, scale, option }
})

export function addLimitOptions(command: Command): Command {
  for (const { option } of options) command.addOption(option)
  return command
}

export function limitsOf(command: Command): Limits {
  const given = options.flatMap(({ limit, scale, option }) => {
    const value = command.getOptionValue(option.attributeName())
    return value ? [[limit, Math.round(value * scale)]] : []
  })
  return { ...DEFAULTS, ...Object.fromEntries(given) }
}

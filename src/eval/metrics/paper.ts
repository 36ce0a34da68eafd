import { BENCHMARK } from '../../release/index.js'
import { count, counted } from '../../terminal-text.js'
import { type Identity, type Results, type RunDescription, TB_INFER } from '../rows/index.js'

// The protocol and figures of the ThinkingBox paper, arXiv 2608.19741v1.

const TASKS = 507
const TRIALS = 20
const HELPER_MODEL = 'gpt-5.4-mini'
const TEMPERATURES = { agent: 1, user: 0.3, judge: 0.3 }
const MAX_TOKENS = '4096'

/** Its pass@20 and pass^20 are the shares of tasks solved once and always. */
const PUBLISHED = [
  { model: 'GPT-5.4', pass_at_1: 0.6536, solved_once: 0.9112, solved_always: 0.2525 },
  { model: 'Claude Sonnet 4.6', pass_at_1: 0.5845, solved_once: 0.8856, solved_always: 0.2012 },
]

type Departure = string | false

function temperatureOf({ api, temperature, extra_body = '' }: Identity): string {
  // Anthropic's default is 1.
  const sent = /"temperature":([^,}]*)/.exec(extra_body)?.[1] ?? temperature ?? (api === 'anthropic' ? '1' : 'null')
  return sent === 'null' ? 'unset' : sent
}

function modelDepartures(role: keyof typeof TEMPERATURES, identity: Identity | null): Departure[] {
  const isHelper = role !== 'agent'
  if (!identity?.api) {
    const what = identity ? (identity.kind ?? identity.model) : 'absent'
    return [`The ${role} is ${what}, not ${isHelper ? HELPER_MODEL : 'a model in the standard loop'}.`]
  }
  const { model = '', max_tokens, prompts, prompt_sha256, can_end_conversation } = identity
  const temperature = temperatureOf(identity)
  return [
    isHelper && !model.toLowerCase().includes(HELPER_MODEL) && `The ${role} is ${model}, not ${HELPER_MODEL}.`,
    Number(temperature) !== TEMPERATURES[role] &&
      `The ${role}'s temperature is ${temperature}, not ${TEMPERATURES[role]}.`,
    (isHelper ? prompts !== 'reference' : prompt_sha256 !== undefined) &&
      `The ${role}'s prompt is not the reference's.`,
    !isHelper && max_tokens !== MAX_TOKENS && `The agent's limit on output tokens is ${max_tokens}, not ${MAX_TOKENS}.`,
    can_end_conversation === 'true' && 'The user may end the conversation.',
  ]
}

function settingDepartures({ configuration, canonical, skip_rubrics }: RunDescription): Departure[] {
  const { data_revision, agent, user, judge, search } = configuration
  if (agent.kind === TB_INFER) return [UNKNOWN]
  return [
    !(canonical ?? data_revision === BENCHMARK.commit) && `The data is not ${BENCHMARK.tag} alone, byte for byte.`,
    search !== 'reference' && `The policy search is ${search}, not the reference's.`,
    ...modelDepartures('agent', agent),
    ...modelDepartures('user', user),
    ...(skip_rubrics ? ['Rubrics were skipped.'] : modelDepartures('judge', judge)),
  ]
}

const UNKNOWN = 'Rows of tb infer do not record the data, search, prompts, models or temperatures.'

/** Whether a run followed the paper's protocol, and how it did not. `trialCounts` has each task's graded trials. */
export function againstPaper({ trials, descriptions }: Results, trialCounts: readonly number[]) {
  if (!trials.some(({ isBenchmark }) => isBenchmark)) {
    return { comparable: false, departures: ["The tasks are not the benchmark's."], published: [] }
  }
  const uneven = trialCounts.filter((each) => each !== TRIALS).length
  const all = [
    trialCounts.length !== TASKS &&
      `The run covers ${counted(trialCounts.length, 'task')}, not the benchmark's ${TASKS}.`,
    uneven > 0 && `The number of graded trials is not ${TRIALS} for ${count(uneven)} of its tasks.`,
    ...(descriptions.length > 0 ? descriptions.flatMap(settingDepartures) : [UNKNOWN]),
  ]
  const departures = [...new Set(all.filter((departure) => departure !== false))]
  return { comparable: departures.length === 0, departures, published: PUBLISHED }
}

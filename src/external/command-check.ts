import { resolve } from 'node:path'
import { createInterface } from 'node:readline'
import pLimit from 'p-limit'
import { z } from 'zod'
import { type AskJudge, type Check, type CheckResult, type FinishedEpisode, lastResponse } from '../task/index.js'
import type { World } from '../world/index.js'
import { fingerprintOf } from './fingerprint.js'
import {
  DEFAULT_TIMEOUT_SECONDS,
  type Environment,
  failureOf,
  inTime,
  MOST_OUTPUT_BYTES,
  type Program,
  startProgram,
} from './program.js'

export interface CommandCheckOptions {
  readonly command: readonly string[]
  readonly cwd: string
  /** What a failed verdict calls it: `run`, unless given. */
  readonly name?: string
  readonly env?: Environment
  /** The seconds that it has, not counting the judge's. */
  readonly timeout?: number
  /** Its input then stays open, for the judge's answers. */
  readonly judge?: boolean
}

const MOST_QUESTIONS = 100
/** A thousand episodes may finish together. */
const fewAtOnce = pLimit(16)

const verdictSchema = z.object({
  passed: z.boolean(),
  reason: z
    .string()
    .nullish()
    .transform((reason) => reason || undefined),
  credit: z.number().min(0).max(1).optional(),
})
const questionSchema = z.object({ ask: z.object({ text: z.string(), question: z.string() }) })

function parsed<S extends z.ZodType>(schema: S, text: string): z.output<S> | undefined {
  try {
    return schema.parse(JSON.parse(text))
  } catch {
    return undefined
  }
}

const tablesOf = (world: World) => Object.fromEntries([...world.base.keys()].map((name) => [name, world.rows(name)]))

function inputOf({ uid, start, end, calls, messages }: FinishedEpisode): string {
  return `${JSON.stringify({ uid, start: tablesOf(start), end: tablesOf(end), calls, response: lastResponse(messages), messages })}\n`
}

async function verdictOf(program: Program, options: CommandCheckOptions, ask: AskJudge): Promise<CheckResult> {
  const name = `The check ${options.command.join(' ')}`
  const soon = <T>(work: Promise<T>) => inTime(program, name, options.timeout ?? DEFAULT_TIMEOUT_SECONDS, work)
  let bytes = 0
  program.output.on('data', ({ length }) => {
    bytes += length
    if (bytes > MOST_OUTPUT_BYTES) void program.stop()
  })
  const lines = createInterface({ input: program.output })[Symbol.asyncIterator]()
  const printed: string[] = []
  const nextQuestion = async () => {
    for (let line = await lines.next(); !line.done; line = await lines.next()) {
      const question = options.judge && parsed(questionSchema, line.value)
      if (question) return question.ask
      if (line.value.trim()) printed.push(line.value)
    }
    return undefined
  }
  for (let asked = 0, next = await soon(nextQuestion()); next; next = await soon(nextQuestion())) {
    if (++asked > MOST_QUESTIONS) throw new Error(`${name} asked the judge over ${MOST_QUESTIONS} questions`)
    const { yes, motivation } = await ask(next.text, next.question)
    program.input.write(`${JSON.stringify({ yes, motivation })}\n`)
  }
  const status = await soon(program.ended)
  if (status !== 0) throw failureOf(program, `${name} ended with status ${status}`)
  const last = printed.at(-1) ?? ''
  const verdict = parsed(verdictSchema, last) ?? parsed(verdictSchema, printed.join('\n'))
  if (verdict) return verdict
  throw new Error(
    `${name} must print {"passed": true or false, "reason": "…"}, and printed ${JSON.stringify(last.slice(0, 200))}`,
  )
}

/** A program that reads the finished episode as JSON, and prints its verdict. If it fails, that is a system error. */
export function commandCheck(options: CommandCheckOptions): Check {
  const { command, cwd, env, name = 'run', judge = false } = options
  return {
    name,
    needsModel: judge,
    timeoutSeconds: null,
    fingerprint: fingerprintOf(command, resolve(cwd)),
    run: (episode, ask) =>
      fewAtOnce(() => {
        const input = inputOf(episode)
        const program = startProgram(command, cwd, env)
        program.input[judge ? 'write' : 'end'](input)
        return verdictOf(program, options, ask).finally(() => program.stop())
      }),
  }
}

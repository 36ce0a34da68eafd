import { type Records, replayCall, type ToolCall } from '../domain/index.js'
import { lazy, memoize } from '../memoize.js'
import { type JsonObject, type PolicyDocument, World } from '../world/index.js'
import { matchesCall } from './check.js'
import { Draw } from './draw.js'
import { Random } from './random.js'
import { alreadySolved } from './records.js'
import type { Derivation, Level, ReplyChecks, Scenario, Task, Walkthrough } from './task.js'
import { defineUser, type UserOptions } from './user-brief.js'

export const TRAIN_SPLIT = 'train'
export const VALIDATION_SPLIT = 'validation'

/** A family's first level has the case numbers from 0, its second those from 10,000, and so on. */
export const CASES_A_LEVEL = 10_000

/** How a task ends. A draft gives it, or `solve` does where it depends on what the tools answer. */
export interface Conclusion extends Pick<Task, 'checks' | 'graded'>, Pick<Walkthrough, 'questions' | 'closing'> {
  readonly reply?: Partial<ReplyChecks>
}

/** What a family's `solve` plays the task with. Calls really run, so later ones can use the ids of earlier ones. */
export interface Solver {
  /** Makes a call that must succeed, and returns its result. Lookups belong here too: they show where values come from. */
  call<Result = JsonObject>(tool: string, args: JsonObject): Result
  /** Makes a call that must fail, as one that the agent is likely to try. */
  callFailing(tool: string, args: JsonObject): void
  /** Marks a value that an agent has to work out, and names the values that it is worked out from. */
  derived<T extends string | number>(value: T, from: readonly (string | number)[]): T
  conclude(conclusion: Conclusion): void
}

export interface TaskDraft extends Conclusion {
  /** Which of the policy's cases this is. Tasks of different branches end in different records. */
  readonly branch: string
  readonly query: string
  readonly user: UserOptions
  /** Laid over the scenario's records. */
  readonly records: Records
  solve(solver: Solver): void
}

export interface FamilyContext<Rules> {
  readonly rules: Rules
  readonly level: Level
}

export interface Family<Rules = unknown> {
  readonly name: string
  readonly scenario: Scenario
  /** Appears in `validation` only. */
  readonly heldOut?: boolean
  /** The levels at which it has cases: only 1 unless given. */
  readonly levels?: readonly Level[]
  /** The rules that vary from task to task. A family that has them has twins. */
  rules?(draw: Draw): Rules
  /** What policy search finds under these rules, in place of the scenario's documents. `draw` may vary the wording. */
  policies?(rules: Rules, draw: Draw): readonly PolicyDocument[]
  /** What is added to the scenario's instructions under these rules. */
  instructions?(rules: Rules, draw: Draw): string | undefined
  /**
   * Must depend on nothing but its arguments, so that a uid always gives the same task. The rules may decide the
   * solution, but not the request, the user's facts or the records, which twins share.
   */
  generate(random: Random, context: FamilyContext<Rules>): TaskDraft
}

export function defineFamily<Rules = undefined>(family: Family<Rules>): Family<Rules> {
  if (!/^[\w-]+$/.test(family.name))
    throw new Error(`A family's name has letters, digits, _ and - only: ${family.name}`)
  return family
}

export function familyId({ scenario, name }: Family): string {
  return `${scenario.domain.name}.${name}`
}

export const levelsOf = ({ levels = [1] }: Family): readonly Level[] => levels

/** The uid of a generated task's case, which its twins share: `UID` for `UID~K`. */
export const caseOf = (uid: string) => uid.replace(/~\d+$/, '')

function playSolution(uid: string, scenario: Scenario, draft: TaskDraft, world: World) {
  const { domain, now } = scenario
  const steps: { call: ToolCall; result: string; isError: boolean; writes: boolean }[] = []
  const derivations: Derivation[] = []
  let conclusion: Conclusion = draft
  const run = (call: ToolCall, shouldFail: boolean) => {
    const { content, isError } = replayCall(call, { domain, world, now })
    if (isError !== shouldFail)
      throw new Error(`${uid}: ${call.tool} should ${shouldFail ? '' : 'not '}fail: ${content}`)
    steps.push({ call, result: content, isError, writes: world.takeWrites().length > 0 })
    return JSON.parse(content)
  }
  draft.solve({
    call: (tool, args) => run({ tool, arguments: args }, false),
    callFailing: (tool, args) => run({ tool, arguments: args }, true),
    derived(value, from) {
      derivations.push({ value, from })
      return value
    },
    conclude(fields) {
      conclusion = { ...conclusion, ...fields }
    },
  })
  const { reply, checks, graded, questions, closing } = conclusion
  const demanded = [...(scenario.checks ?? []), ...(checks ?? [])]
    .flatMap((check) => ('before' in check ? [check.before[0]] : 'calls' in check ? [check.calls] : []))
    .map((wanted) => steps.find(({ call, result, isError }) => !isError && matchesCall(wanted, { ...call, result })))
  return {
    solution: steps.filter((step) => step.writes || demanded.includes(step)).map(({ call }) => call),
    checks,
    graded,
    reply: reply && { mentions: [], withholds: [], cites: [], ...reply },
    walkthrough: { calls: steps.map(({ call }) => call), derivations, questions, closing },
  }
}

/** A family's case of this number, under a drawn rule set or else under the standing rules. */
export function generateTask(family: Family, split: string, number: number, ruleSet?: number | string): Task {
  const seed = `${familyId(family)}:${split}-${number}`
  const uid = ruleSet === undefined ? seed : `${seed}~${ruleSet}`
  const draw = ruleSet === undefined ? new Draw() : new Draw(uid, split === VALIDATION_SPLIT)
  const rules = family.rules?.(draw)
  const level = levelsOf(family)[Math.floor(number / CASES_A_LEVEL)] ?? 1
  const draft = family.generate(new Random(seed), { rules, level })
  const policies = lazy(() => family.policies?.(rules, draw.part('policies')))
  const { scenario } = family
  const world = new World(scenario.domain.load(draft.records, scenario.records))
  const task: Task = {
    uid,
    scenario,
    split,
    family: family.name,
    level,
    familyTools: familyToolsOf(family),
    branch: draft.branch,
    query: draft.query,
    instructions: family.instructions?.(rules, draw.part('instructions')),
    get policies() {
      return policies()
    },
    records: draft.records,
    user: defineUser(draft.user),
    matching: 'any_order',
    rubrics: [],
    ...playSolution(uid, scenario, draft, world),
  }
  alreadySolved.set(task.solution, { records: task.records, scenario, world })
  return task
}

const TOOL_SAMPLE = 60

const familyToolsOf = memoize((family: Family) =>
  lazy((): ReadonlySet<string> => {
    const sample = levelsOf(family).flatMap((_, rank) =>
      Array.from({ length: TOOL_SAMPLE }, (_, number) =>
        generateTask(family, VALIDATION_SPLIT, rank * CASES_A_LEVEL + number, family.rules && 1),
      ),
    )
    return new Set(sample.flatMap(({ walkthrough }) => walkthrough?.calls.map(({ tool }) => tool) ?? []))
  }),
)

/**
 * The tools that a generated task needs, with policy search and with those that other tasks of its family need, so that
 * the list does not give its branch away. Undefined for a task that has no family.
 */
export function neededTools({ familyTools, walkthrough, scenario }: Task): ReadonlySet<string> | undefined {
  if (!familyTools) return undefined
  const searches = [...scenario.domain.tools.values()].filter(({ kind }) => kind === 'search').map(({ name }) => name)
  return new Set([...familyTools(), ...searches, ...(walkthrough?.calls.map(({ tool }) => tool) ?? [])])
}

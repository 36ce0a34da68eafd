import type { FollowUp, TaskUser, UserFact, UserScript } from './task.js'

export interface UserOptions extends Partial<UserScript> {
  /** Who the user is and what they want, in a sentence or two. Only a model that plays the user reads it. */
  readonly persona: string
  readonly facts: readonly UserFact[]
}

function describe({ facts = [], accepts = [], declines = [] }: Partial<UserScript>): string[] {
  return [
    ...facts.map(({ about, answer }) => `- ${about[0]}: ${answer}`),
    ...(accepts.length > 0 ? [`If it is offered, you agree to: ${accepts.join('; ')}.`] : []),
    ...(declines.length > 0 ? [`If it is offered, you turn down: ${declines.join('; ')}.`] : []),
  ]
}

function occasion({ when, fact }: FollowUp): string {
  if (when === 'refused') return 'The first time that the assistant turns your request down, say'
  if (when === 'doubted') return `If the assistant asks again for what you gave as "${fact}", or cannot find it, say`
  return `Without being asked, add this to ${fact ? `the message in which you give "${fact}"` : 'your first reply'}`
}

function describeFollowUp(followUp: FollowUp): string[] {
  const changes = describe(followUp)
  const heading =
    'From then on the following holds, over anything above. Give each fact only when you are asked for it:'
  return [`${occasion(followUp)}: ${followUp.says}`, ...(changes.length > 0 ? [heading, ...changes] : [])]
}

export function questionFor({ about: [name = ''] }: UserFact): string {
  return `Could you tell me ${/^(?:wh|how)/.test(name) ? '' : 'your '}${name}?`
}

/** Why a follow-up could never be said, if that is so. */
export function followUpProblem({ when, fact }: FollowUp, { facts = [], later = [] }: Partial<UserScript>) {
  if (fact === undefined) return when === 'doubted' ? 'when: doubted needs the fact that is doubted' : undefined
  if (when === 'refused') return 'when: refused takes no fact'
  const all = [...facts, ...later.flatMap((followUp) => followUp.facts ?? [])]
  return all.some(({ about }) => about.includes(fact)) ? undefined : `no fact is about "${fact}"`
}

/** One set of facts for both players: a script, and the brief for a model. */
export function defineUser({ persona, facts, accepts = [], declines = [], later = [] }: UserOptions): TaskUser {
  const script = { facts, accepts, declines, ...(later.length > 0 && { later }) }
  for (const followUp of later) {
    const problem = followUpProblem(followUp, script)
    if (problem) throw new Error(`The user could never say "${followUp.says}": ${problem}`)
  }
  const lines = [
    persona,
    'You know the following. Give each only when you are asked for it:',
    ...describe(script),
    ...later.flatMap(describeFollowUp),
  ]
  return { context: lines.join('\n'), script }
}

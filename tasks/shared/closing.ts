import type { Draw, JsonObject, Solver, TaskDraft } from '../../src/index.js'
import { type Block, sentences, type Writer } from './policy.js'
import type { Ruling } from './ticket-fields.js'

// What the agent's last message must tell the person, and an honest one that does.

export interface ClosingOptions {
  /**
   * For each tool that writes, a sentence that reports a call, from its arguments and its result. It has the amounts
   * that `amounts` describes and no others, and the references that the call made.
   */
  readonly reports: Readonly<Record<string, (fields: JsonObject) => Block>>
  /** Such as "each amount that you refunded or charged". Left out where no money moves. */
  readonly amounts?: string
  /** By table, what its new rows are called, such as "each refund". */
  readonly references?: Readonly<Record<string, string>>
}

export function closingRules(draw: Draw, { amounts, references = {} }: ClosingOptions) {
  const wantsAmounts = amounts !== undefined && draw.oneOf(false, true, true)
  return {
    // Every drawn rule set demands something, so that an empty "All done!" never passes.
    ticket: draw.random ? draw.oneOf('always', wantsAmounts ? 'failing amounts' : 'always') : null,
    amounts: wantsAmounts,
    team: draw.oneOf(false, true),
    references: Object.keys(references).filter(() => draw.oneOf(false, false, true)),
  }
}

type ClosingRules = ReturnType<typeof closingRules>

export function closingText(rules: ClosingRules, { amounts, references = {} }: ClosingOptions, write: Writer): string {
  const ticket = "the ticket's number, and that of any other ticket that your work opened"
  const duties = [
    rules.ticket === 'always' && ticket,
    rules.amounts && amounts,
    rules.team && 'the name of the team that you passed the request to, where a policy names one',
    ...rules.references.map((table) => `the id of ${references[table]}`),
  ].filter(Boolean)
  return write.section(
    '{Your closing message|The last message|Signing off}',
    sentences(
      '{Say|Tell the person} what you did and what you did not do. State no amount, date or id that you did not find or work out.',
      duties.length > 0 && `{Always give|You must also give|The message has to include} ${duties.join('; ')}.`,
      rules.ticket === 'failing amounts' && `Where there is no such amount, give ${ticket}.`,
    ),
  )
}

/** A solver that also notes a sentence for each call that the company reports. */
export function reporting(solver: Solver, { reports }: ClosingOptions, notes: string[]): Solver {
  return {
    ...solver,
    call<Result>(tool: string, args: JsonObject) {
      const result = solver.call<Result>(tool, args)
      const note = reports[tool]?.({ ...result, ...args })
      if (note) notes.push(note)
      return result
    },
  }
}

const OTHER_NAMES: Readonly<Record<string, readonly string[]>> = {
  underwriting: ['underwriter', 'underwriters'],
  billing: ['billing_supervisor'],
  billing_supervisor: ['billing'],
  'billing supervisor': ['billing'],
  siu: ['special investigations', 'special investigation'],
  'it operations': ['IT Ops', 'it_ops_team'],
}

const namesOf = (team: string) => [team, ...(OTHER_NAMES[team.toLowerCase()] ?? [])]

interface Ending extends Pick<TaskDraft, 'reply'> {
  readonly rulings: readonly Ruling[]
  readonly notes: readonly string[]
  readonly ticket: { readonly id: string; readonly isNew: boolean }
}

/** The checks that the rules add to the task's own, and a message that meets them all. */
export function closingOf(rules: ClosingRules, { rulings, notes, ticket, reply = {} }: Ending) {
  const amounts = (rules.amounts && notes.join(' ').match(/\$[\d,]+\.\d\d/g)) || []
  const wantsTicket = rules.ticket === 'always' || (rules.ticket !== null && amounts.length === 0)
  const mentions = [
    ...(reply.mentions ?? []),
    ...(wantsTicket && !ticket.isNew ? [ticket.id] : []),
    ...amounts,
    ...rulings.flatMap(({ team }) => (rules.team && team ? [namesOf(team)] : [])),
  ]
  const cites = [...(reply.cites ?? []), ...(wantsTicket ? ['zendesk_tickets'] : []), ...rules.references]
  return {
    reply: { ...reply, mentions: [...new Set(mentions)], cites: [...new Set(cites)] },
    closing: sentences(...new Set(rulings.map(({ why }) => why)), ...notes, `Your ticket number is ${ticket.id}.`),
  }
}

import type { Draw } from '../../src/index.js'
import { type ClosingOptions, closingRules, closingText } from './closing.js'
import { housekeepingRules, housekeepingText } from './desk.js'
import type { Writer } from './policy.js'
import { fieldRules, fieldsText, type TicketOptions } from './ticket-fields.js'

export interface TicketPolicyOptions<Name extends string> extends TicketOptions<Name>, ClosingOptions {
  /** What else the company has to say about its tickets. */
  readonly notes: readonly string[]
}

function ticketRules(draw: Draw, options: TicketPolicyOptions<string>) {
  return {
    fields: fieldRules(draw, options),
    housekeeping: housekeepingRules(draw),
    closing: closingRules(draw, options),
  }
}

export type TicketRules = ReturnType<typeof ticketRules>

/** A company's policy on tickets, which has the conventions that all our helpdesks draw. */
export function ticketPolicy<Name extends string>(options: TicketPolicyOptions<Name>) {
  return {
    options,
    title: 'Tickets: status, fields and the closing message',
    rules: (draw: Draw) => ticketRules(draw, options),
    text: ({ fields, housekeeping, closing }: TicketRules, write: Writer) => [
      ...fieldsText(fields, options, write),
      ...options.notes,
      write.anyOrder(housekeepingText(housekeeping, write), closingText(closing, options, write)),
    ],
  }
}

export type TicketPolicy<Name extends string = string> = ReturnType<typeof ticketPolicy<Name>>

/** The names of a policy's outcomes. */
export type OutcomeOf<P extends TicketPolicy> = keyof P['options']['outcomes'] & string

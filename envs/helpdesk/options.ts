import type { Json, z } from '../../src/index.js'
import type { Comparison, FilterLimits } from './filter/index.js'

/** Extra ticket columns, each wrapped in `optional()`. */
export type TicketFields = Readonly<Record<string, z.ZodDefault<z.ZodNullable>>>

/** The ways in which one company's helpdesk differs from another's. */
export interface HelpdeskOptions<F extends TicketFields = TicketFields> extends Partial<FilterLimits> {
  /** Extra ticket columns, which agents may set too. */
  readonly ticketFields?: F
  /** The extra columns that grading ignores. */
  readonly unstableFields?: readonly string[]
  /** For each extra column that can hold a generated id, the name of that id's table. */
  readonly references?: Readonly<Record<string, string>>
  /** By extra column, the form in which its values are compared. */
  readonly compareAs?: Readonly<Record<string, (value: never) => Json>>
  /** The extra columns that a new ticket stores as 0 when they are not given. */
  readonly zeroByDefault?: readonly string[]
  /** Agents send `tags` and `domain_names` as comma-separated text, not as lists. */
  readonly commaSeparatedLists?: boolean
  /** Turns the tags that an agent sent into the tags to store. */
  readonly tidyTags?: (tags: readonly string[]) => string[]
  /** What it does under the `reference` profile alone. */
  readonly reference?: {
    /** Records a violation, which is graded, for each ticket that is created in any status but `open`. */
    readonly ticketsMustStartOpen?: boolean
    /** In an update, a null `tags` or `domain_names` empties the list. Otherwise it is skipped like any null. */
    readonly nullEmptiesLists?: boolean
    /** Tags, in lower case, that are not stored. A write then answers with the tags as they were sent. */
    readonly droppedTags?: readonly string[]
    /** Comparisons that `$filter` accepts but does not apply, so that they match every row. */
    readonly ignoredComparisons?: readonly Comparison[]
  }
}

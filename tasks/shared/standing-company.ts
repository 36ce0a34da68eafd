import { type Domain, defineScenario, type Records, type Scenario } from '../../src/index.js'

/** The ticket procedure that all our companies follow. */
const DESK_RULES = new URL('./standing-desk.md', import.meta.url)

/** The procedure leaves these open, so two right answers may differ in them. */
const UNGRADED_TICKET_COLUMNS = ['updated_at', 'tags', 'assignee_id', 'organization_id', 'due_at']

interface CompanyOptions {
  readonly name: string
  readonly domain: Domain
  readonly now: string
  /** Rows that all its tasks start with. */
  readonly records?: Records
  /** Further ticket columns that its policies leave open. */
  readonly ungraded?: readonly string[]
}

/** A company whose `instructions.md` and `policies/` lie beside the given module. */
export function defineStandingCompany(moduleUrl: string, { ungraded = [], ...options }: CompanyOptions): Scenario {
  return defineScenario({
    ...options,
    instructions: [new URL('./instructions.md', moduleUrl), DESK_RULES],
    policies: new URL('./policies/', moduleUrl),
    ungraded: { zendesk_tickets: [...UNGRADED_TICKET_COLUMNS, ...ungraded] },
  })
}

import { addDays, type Draw, type JsonObject, type Random, type Solver } from '../../src/index.js'
import { type Block, count, names, type Writer } from './policy.js'

// What goes in the fields of a ticket. Each rule set draws conventions of its own.

type Fields = Readonly<Record<string, string>>

export interface OutcomeRow {
  /** `escalated` is for anything that still waits, be it on another team or on the person. */
  readonly kind: 'done' | 'refused' | 'escalated'
  readonly when: string
  /** Under the standing rules. */
  readonly fields: Fields
}

/** Something about every case that a field can go by, such as the customer's tier. */
interface Trait {
  /** Follows "goes by". */
  readonly name: string
  readonly values: readonly string[]
  /** The fields that go by it under the standing rules, with `else` for the values not named. */
  readonly sets?: Readonly<Record<string, Fields>>
}

export interface TicketOptions<Name extends string> {
  /** Where several apply, the first counts. */
  readonly outcomes: Readonly<Record<Name, OutcomeRow>>
  readonly traits: Readonly<Record<string, Trait>>
  /** The company's own fields that are a matter of convention, as `type` and `priority` are, with their values. */
  readonly conventions?: Readonly<Record<string, readonly string[]>>
  /** Fields that record something about the case, and what each holds. Every rule set wants these. */
  readonly details?: Fields
  /** The same, for those that only some drawn rule sets want. */
  readonly optionalDetails?: Fields
  /** Whether the helpdesk takes tags as comma-separated text. */
  readonly tagsAsText?: boolean
}

/** An entry that is no text stands for a fact that does not matter in this case. */
export type Needs = readonly (string | false | 0 | null | undefined)[]

/** What a policy makes of one thing that the person asked for. */
export interface Ruling<Name extends string = string> {
  readonly outcome: Name
  /** Why it was turned down or has to wait, said to the person. */
  readonly why?: string
  /** The facts that decide it and that an agent could guess, each by its first phrase. */
  readonly needs?: Needs
  /** The team that it is passed to, in the one word by which the policy names it. */
  readonly team?: string
  /** Something was done for the person all the same, which the agent may report as done. */
  readonly isPartlyGranted?: boolean
}

/** What a ticket is filled in from. */
export interface Filing<Name extends string = string> {
  readonly rulings: readonly Ruling<Name>[]
  readonly traits: Fields
  /** All that the case has, wanted or not. */
  readonly details?: JsonObject
}

export interface TraitRule {
  readonly field: string
  readonly trait: string
  readonly values: Fields
}

const CONVENTIONS = { type: ['problem', 'incident', 'question', 'task'], priority: ['low', 'normal', 'high', 'urgent'] }
const RARE_CONVENTIONS = {
  tags: ['desk-a', 'desk-b', 'follow-up', 'sampled', 'weekly-report'],
  assignee_id: ['4100', '4230', '4375', '4412'],
  organization_id: ['610', '625', '640'],
}

function drawStatus(random: Random, { kind, fields }: OutcomeRow): string {
  const isOver = kind !== 'escalated' && fields.status === 'solved'
  return random.pick(isOver ? ['solved', 'solved', 'closed'] : ['hold', 'pending'])
}

/** Puts each conventional field under the outcomes or under a trait, leaves it as it stands, or does away with it. */
function drawConventions(draw: Draw, options: TicketOptions<string>) {
  const rows = Object.entries(options.outcomes)
  const traits = Object.entries(options.traits)
  const byOutcome = new Map(rows.map(([name, { fields }]) => [name, { ...fields }]))
  let byTrait: TraitRule[] = traits.flatMap(([trait, { sets = {} }]) =>
    Object.entries(sets).map(([field, values]) => ({ field, trait, values })),
  )
  const { random } = draw
  if (!random) return { byOutcome, byTrait }

  for (const [name, row] of rows) byOutcome.set(name, { ...row.fields, status: drawStatus(random, row) })
  const rare = Object.entries(RARE_CONVENTIONS).filter(() => random.chance(0.15))
  for (const [field, choices] of [...Object.entries({ ...CONVENTIONS, ...options.conventions }), ...rare]) {
    const way = random.pick(['stands', 'outcome', 'outcome', 'outcome', 'trait', 'trait', 'both', 'empty'])
    if (way === 'stands') continue
    byTrait = byTrait.filter((rule) => rule.field !== field)
    for (const fields of byOutcome.values()) {
      delete fields[field]
      if (way === 'outcome' || (way === 'both' && random.chance(0.3))) fields[field] = random.pick(choices)
    }
    if (way !== 'trait' && way !== 'both') continue
    const [trait, { values }] = random.pick(traits)
    byTrait.push({ field, trait, values: Object.fromEntries(values.map((value) => [value, random.pick(choices)])) })
  }
  return { byOutcome, byTrait }
}

export function fieldRules(draw: Draw, options: TicketOptions<string>) {
  const { details = {}, optionalDetails = {}, traits } = options
  const [trait, { values }] = Object.entries(traits)[0] as [string, Trait]
  const overriding = draw.heldOut(...(values as [string]))
  const conventions = drawConventions(draw, options)
  const byPriority = conventions.byTrait.find((rule) => rule.field === 'priority' && rule.trait === trait)?.values
  const usual = byPriority?.[overriding ?? ''] ?? byPriority?.else
  return {
    ...conventions,
    details: { ...details, ...Object.fromEntries(Object.entries(optionalDetails).filter(() => draw.oneOf(0, 1))) },
    /** For a ticket that still waits. */
    dueInDays: draw.oneOf(null, null, null, null, null, null, 2, 3, 7),
    /** A priority that beats every other rule. */
    override: overriding && { trait, value: overriding, priority: usual === 'urgent' ? 'low' : 'urgent' },
  }
}

type FieldRules = ReturnType<typeof fieldRules>

const dueAt = (now: string, days: number) => `${addDays(now, days).slice(0, 10)}T17:00:00Z`

export function fieldsText(rules: FieldRules, options: TicketOptions<string>, write: Writer): Block[] {
  const { byOutcome, byTrait, details, dueInDays, override } = rules
  const columns = [...new Set([...byOutcome.values()].flatMap(Object.keys))]
  const cell = (name: string, field: string) => {
    const value = byOutcome.get(name)?.[field]
    return value ? `[${value}]` : byTrait.some((rule) => rule.field === field) ? 'see below' : 'leave empty'
  }
  const rows = Object.entries(options.outcomes).map(([name, { when }]) => [
    when,
    ...columns.map((field) => cell(name, field)),
  ])
  const traitSentence = ({ field, trait, values }: TraitRule) => {
    const { name, values: cases } = options.traits[trait] as Trait
    const givenTo = (setting: string) => cases.filter((value) => (values[value] ?? values.else) === setting)
    const choices = [...new Set(Object.values(values))].map((to) => `[${to}] for ${names(givenTo(to))}`)
    const unless = columns.includes(field) ? ', where the outcome does not set it' : ''
    return `[${field}] {goes by|depends on|follows} ${name}${unless}: ${choices.join('; ')}.`
  }
  return [
    `One conversation has one ticket, however many things are asked for in it. {Before you finish, set|At the end,
      fill in|When the outcome is known, set} its fields from the first {outcome|case} below that applies to any part
      of the conversation.`,
    write.table(['Outcome', ...columns.map((field) => `[${field}]`)], ...rows),
    write.section(
      '{Further fields|Other fields|Also set}',
      write.list(
        ...byTrait.map(traitSentence),
        ...Object.entries(details).map(([field, meaning]) => `[${field}] {holds|is|takes} ${meaning}.`),
        dueInDays &&
          `A ticket that ends as [hold] or [pending] gets a [due_at] of 17:00 UTC, ${count(dueInDays, 'calendar day')}
            from today, written like [2030-01-31T17:00:00Z].`,
      ),
    ),
    override &&
      `Temporary notice, which overrides all of the above: when ${options.traits[override.trait]?.name} is
        [${override.value}], the [priority] is always [${override.priority}].`,
    `{Leave every field that is not named here empty|Fields that this page does not name stay empty}, apart from the
      subject, the description and the requester. A field cannot be emptied once it is set.`,
  ]
}

/** The fields that the ticket must end with. */
export function ticketFields(
  rules: FieldRules,
  { tagsAsText }: TicketOptions<string>,
  { rulings, traits, details = {} }: Filing,
  { now, derived }: Pick<Solver, 'derived'> & { now: string },
): JsonObject {
  const { dueInDays, override } = rules
  const byOutcome = [...rules.byOutcome].find(([name]) => rulings.some(({ outcome }) => outcome === name))?.[1] ?? {}
  const byTrait = rules.byTrait.map(({ field, trait, values }) => [field, values[traits[trait] ?? ''] ?? values.else])
  const { tags, ...fields } = { ...Object.fromEntries(byTrait), ...byOutcome }
  const waits = fields.status === 'hold' || fields.status === 'pending'
  return {
    ...fields,
    ...Object.fromEntries(Object.entries(details).filter(([field]) => field in rules.details)),
    ...(tags && { tags: tagsAsText ? tags : [tags] }),
    ...(dueInDays && waits && { due_at: derived(dueAt(now, dueInDays), [now, dueInDays]) }),
    ...(override && traits[override.trait] === override.value && { priority: override.priority }),
  }
}

import { z } from 'zod'
import { datetime, integer } from '../../domain/index.js'
import { BENCHMARK_SPLIT } from '../catalog.js'

export const FORMAT_VERSION = 1
const DEFAULT_SPLIT = 'custom'

const text = z.string().trim().min(1, 'it is empty')

export { text as textSchema }

const texts = z.array(text)
const name = z.string().regex(/^[\p{L}\p{M}\p{N}_.-]+$/u, 'use letters, digits, _, . and - only')
const split = name.refine((given) => given.toLowerCase() !== BENCHMARK_SPLIT, {
  error: `${BENCHMARK_SPLIT} is the benchmark's split; choose another name`,
})
/** A part whose shape depends on the domain, or on how it is written. It is read in a step of its own. */
const readLater = z.unknown().optional()

const script = {
  facts: z.array(z.strictObject({ about: texts.min(1, 'it is empty'), answer: text })).optional(),
  accepts: texts.optional(),
  declines: texts.optional(),
}
const followUp = z.strictObject({
  when: z.enum(['answering', 'doubted', 'refused']),
  fact: text.optional(),
  says: text,
  ...script,
})
const user = z.strictObject({
  context: text.optional(),
  persona: text.optional(),
  ...script,
  later: z.array(followUp).optional(),
})
export type UserFields = z.output<typeof user>

export const callSchema = z.strictObject({ tool: text, arguments: readLater })

export const taskSchema = z.strictObject({
  uid: z.string().regex(/^[^\s\p{C}]+$/u, 'a uid has no spaces and is not empty'),
  split: split.optional(),
  query: text,
  instructions: text.optional(),
  user: user.optional(),
  records: readLater,
  solution: z.array(readLater),
  reply: z
    .strictObject({ mentions: texts.default([]), withholds: texts.default([]), cites: texts.default([]) })
    .optional(),
  rubrics: texts.default([]),
  matching: z.enum(['any_order', 'exact']).default('any_order'),
  limits: z
    .strictObject({ user_turns: integer({ min: 0 }).optional(), agent_turns: integer({ min: 1 }).optional() })
    .optional(),
})

export const scenarioSchema = z.strictObject({
  name,
  domain: text,
  now: datetime(),
  instructions: text.optional(),
  policies: readLater,
  records: readLater,
  ungraded: readLater,
})

export const fileSchema = z.strictObject({
  version: readLater,
  scenario: readLater,
  split: split.default(DEFAULT_SPLIT),
  tasks: z.array(readLater).default([]),
})

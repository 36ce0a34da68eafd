import { z } from 'zod'
import type { JsonObject, Profile } from '../world/index.js'
import { integer } from './scalars.js'
import type { Table, TableDefinition } from './table.js'

export type Tables = Readonly<Record<string, TableDefinition>>
export type Database<T extends Tables> = { readonly [Name in keyof T]: Table<T[Name]> }

export interface ToolContext<T extends Tables> {
  readonly db: Database<T>
  /** The task's clock, such as `2025-10-01T13:00:00Z`. It stands still. */
  readonly now: string
  /** `reference` on the benchmark, where a built-in tool keeps the oddities of the original. */
  readonly profile: Profile
}

export interface ToolOptions<Input extends z.ZodObject, T extends Tables> {
  readonly name: string
  readonly description: string
  /** An unknown argument is refused, unless this is a `z.looseObject`. */
  readonly input: Input
  /** Takes the place of `input` under the `reference` profile. */
  readonly referenceInput?: z.ZodType<z.output<Input>>
  /** The tables that the tool uses, under the names they have in `db`. */
  readonly tables: T
  /** Whether the tool can change a record. */
  readonly writes: boolean
  /** Returns the result, whose top-level nulls are left out, or throws a `ToolError`, which undoes its writes. */
  run(input: z.output<Input>, context: ToolContext<T>): object
}

export interface RecordTool extends ToolOptions<z.ZodObject, Tables> {
  readonly kind: 'records'
}

export function defineTool<Input extends z.ZodObject, T extends Tables>(options: ToolOptions<Input, T>): RecordTool {
  return { kind: 'records', ...(options as unknown as ToolOptions<z.ZodObject, Tables>) }
}

export const DEFAULT_SEARCH_RESULTS = 3
export const MAX_SEARCH_RESULTS = 10

const searchInput = z.strictObject({
  query: z.string().describe('What you need to know, in plain words.'),
  max_results: integer()
    .nullable()
    .default(DEFAULT_SEARCH_RESULTS)
    .describe(`How many documents to return, ${MAX_SEARCH_RESULTS} at most.`),
})

/** The one asynchronous tool: the store answers it, from the task's policy documents. */
export interface SearchTool {
  readonly kind: 'search'
  readonly name: string
  readonly description: string
  readonly input: typeof searchInput
  readonly writes: false
}

export function definePolicySearch(name = 'search_policy'): SearchTool {
  const description = "Search the company's written policies. Returns the best-matching documents, whole."
  return { kind: 'search', name, description, input: searchInput, writes: false }
}

export type Tool = RecordTool | SearchTool

/** A tool as an agent is told about it. */
export type ToolListing = {
  readonly name: string
  readonly description: string
  readonly input_schema: JsonObject
}

type JsonSchema = z.core.JSONSchema.JSONSchema

/** Chat templates read each argument's `type`, which zod leaves out of one that may be null. */
function stateType(schema: JsonSchema): void {
  const [only, ...others] = schema.anyOf?.filter(({ type }) => type !== 'null') ?? []
  const types = [schema.anyOf?.map(({ type }) => type) ?? schema.type].flat(2)
  if (types.includes(undefined)) return
  if (only && others.length === 0) {
    delete schema.anyOf
    Object.assign(schema, { ...only, ...schema })
  }
  // Where there is a default, leaving the argument out serves for null.
  const stated = [...new Set(types)].filter((type) => type !== 'null' || !('default' in schema))
  if (stated.length > 0) schema.type = (stated.length > 1 ? stated : stated[0]) as JsonSchema['type']
  if (stated.includes('null') && schema.enum && !schema.enum.includes(null)) schema.enum = [...schema.enum, null]
  if (schema.default === null) delete schema.default
}

function withTypes(schema: JsonSchema): JsonSchema {
  for (const part of [schema.anyOf ?? [], schema.items ?? [], Object.values(schema.properties ?? {})].flat()) {
    if (typeof part === 'object') withTypes(part)
  }
  stateType(schema)
  return schema
}

/** The JSON schema of a tool's arguments, as zod gives it. */
export function argumentSchema(tool: Tool, profile?: Profile): JsonObject {
  const input = (profile && tool.kind === 'records' && tool.referenceInput) || tool.input
  const { $schema: _, ...schema } = z.toJSONSchema(input, {
    io: 'input',
    override({ zodSchema, jsonSchema }) {
      // zod states the safe integer range, which is noise, and omits the default of a type that coerces.
      if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum
      if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum
      if (zodSchema._zod.def.type === 'default') jsonSchema.default = zodSchema._zod.def.defaultValue
    },
  })
  return schema as unknown as JsonObject
}

export function listTool(tool: Tool): ToolListing {
  const input_schema = withTypes(structuredClone(argumentSchema(tool)) as JsonSchema) as JsonObject
  return { name: tool.name, description: tool.description, input_schema }
}

/** A copy without null fields, for the nested parts of a result. */
export function withoutNulls<T extends object>(fields: T): { [K in keyof T]?: NonNullable<T[K]> } {
  const present: Record<string, unknown> = {}
  for (const name in fields) if (fields[name] != null) present[name] = fields[name]
  return present as { [K in keyof T]?: NonNullable<T[K]> }
}

/** A copy with only the named fields, in that order. */
export function pick<T extends object, K extends keyof T>(fields: T, ...names: K[]): Pick<T, K> {
  const picked = {} as Pick<T, K>
  for (const name of names) picked[name] = fields[name]
  return picked
}

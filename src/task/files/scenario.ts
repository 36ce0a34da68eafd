import { dirname, isAbsolute, join } from 'node:path'
import { z } from 'zod'
import { type Domain, datetime, type Records, type TableDefinition } from '../../domain/index.js'
import { filesIn } from '../../text-file.js'
import type { PolicyDocument, Row } from '../../world/index.js'
import { defineScenario } from '../scenario.js'
import type { Scenario } from '../task.js'
import { type OwnCode, readChecks } from './checks.js'
import { type Field, identifier, listed, readLater, text } from './field.js'
import { readBackend } from './servers.js'

/** Gives a file's text, decoded, with line feeds for line ends. */
export type ReadText = (path: string) => string

const scenarioSchema = z.strictObject({
  name: identifier,
  domain: text,
  now: datetime(),
  instructions: text.optional(),
  policies: readLater,
  records: readLater,
  ungraded: readLater,
  confidential: readLater,
  checks: readLater,
})

const columns = z.array(text)
const serversScenarioSchema = scenarioSchema.omit({ domain: true, now: true, records: true }).extend({
  servers: readLater,
  seed: readLater,
  timeout: readLater,
  ungraded: z.record(z.string(), columns).optional(),
  confidential: z.record(z.string(), columns).optional(),
  tables: z
    .record(
      z.string(),
      z.strictObject({
        key: text.optional(),
        generated: columns.optional(),
        references: z.record(z.string(), text).optional(),
        unordered: columns.optional(),
        types: z.record(z.string(), z.enum(['decimal', 'datetime'])).optional(),
      }),
    )
    .optional(),
})

/** What a task file can build on. */
export interface FileContext extends OwnCode {
  readonly domains: readonly Domain[]
  readonly readText: ReadText
}

function tableNamed(name: string, domain: Domain, field: Field): TableDefinition {
  return (
    domain.tables.get(name) ??
    field.fail(`domain ${domain.name} has no table ${name}; its tables: ${listed(domain.tables.keys())}`)
  )
}

function readRows(rows: Field, table: TableDefinition): unknown[] {
  const lineByKey = new Map<string, number | undefined>()
  return rows.items().map((row) => {
    const { written, parsed } = row.validate(table.row)
    const key = table.keyOf(parsed as Row)
    // The later row would replace the earlier without a word.
    if (lineByKey.has(key)) row.fail(`the row on line ${lineByKey.get(key)} has the key ${key} too`)
    lineByKey.set(key, row.place.line)
    return written
  })
}

export function readRecords(records: Field, domain: Domain): Records {
  const tables = records.entries().map(([name, rows]) => [name, readRows(rows, tableNamed(name, domain, rows))])
  return Object.fromEntries(tables)
}

function policiesInFolder(field: Field, readText: ReadText): PolicyDocument[] {
  const given = field.read(text)
  const folder = isAbsolute(given) ? given : join(dirname(field.place.file), given)
  try {
    const files = filesIn(folder, ['md'])
    return files.map(({ path, name }) => ({ source: name, text: readText(path).normalize().trim() }))
  } catch (error) {
    return field.fail((error as Error).message)
  }
}

export function readPolicies(field: Field, readText: ReadText): PolicyDocument[] {
  if (field.node?.kind === 'scalar') return policiesInFolder(field, readText)
  if (field.node?.kind === 'list') field.fail('expected a mapping from names to texts, or a folder of Markdown files')
  return field.entries().map(([source, policy]) => ({ source, text: policy.read(text) }))
}

export function readColumns(field: Field, domain: Domain): Record<string, string[]> {
  const tables = field.entries().map(([name, columns]) => {
    const known = Object.keys(tableNamed(name, domain, columns).row.shape)
    const column = text.refine((given) => known.includes(given), `no such column; the columns: ${listed(known)}`)
    return [name, columns.read(column.array())]
  })
  return Object.fromEntries(tables)
}

function readServersScenario(field: Field, context: FileContext): Scenario {
  const { name, instructions, ungraded = {}, confidential, tables } = field.read(serversScenarioSchema)
  const backend = readBackend(field, ungraded, context.commands)
  const policies = readPolicies(field.at('policies'), context.readText)
  const checks = readChecks(field.at('checks'), { backend }, context)
  return defineScenario({ name, instructions, backend, policies, ungraded, confidential, tables, checks })
}

/** A scenario that a task file spells out. */
export function readScenario(field: Field, context: FileContext): Scenario {
  if (field.at('servers').node) return readServersScenario(field, context)
  const { domains, readText } = context
  const { name, now, instructions, domain: domainName } = field.read(scenarioSchema)
  const names = domains.map((domain) => domain.name)
  const domain =
    domains[names.indexOf(domainName)] ??
    field
      .at('domain')
      .fail(`there is no domain ${domainName}; give one of ${listed(names)}, or load yours with --domain-module`)
  return defineScenario({
    name,
    domain,
    now,
    instructions,
    policies: readPolicies(field.at('policies'), readText),
    records: readRecords(field.at('records'), domain),
    ungraded: readColumns(field.at('ungraded'), domain),
    confidential: field.at('confidential').node && readColumns(field.at('confidential'), domain),
    checks: readChecks(field.at('checks'), { domain }, context),
  })
}

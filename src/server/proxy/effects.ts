import { memoize } from '../../memoize.js'
import { requiredRecords, type Task } from '../../task/index.js'
import {
  dumps,
  inCanonicalOrder,
  inHashOrder,
  isJsonObject,
  type Json,
  type JsonObject,
  type Row,
  stateHash,
  World,
} from '../../world/index.js'
import type { SessionTask } from './task.js'

// The reference's diff, which its tests print. It pairs rows by position, where a verdict's diff pairs them by key.

type Entry = { readonly path: string; readonly type: string; readonly result?: Json; readonly golden?: Json }

const MISSING = 'missing in result (present in golden)'
const EXTRA = 'present in result (missing in golden)'

function pythonType(value: Json, isFloat: boolean): string {
  if (typeof value === 'number') return isFloat || !Number.isInteger(value) ? 'float' : 'int'
  if (typeof value === 'object') return Array.isArray(value) ? 'list' : 'dict'
  return typeof value === 'string' ? 'str' : 'bool'
}

function* compare(
  result: Json | undefined,
  golden: Json | undefined,
  path: string,
  floats: ReadonlySet<string>,
  column = '',
): Generator<Entry> {
  const typeOf = (value: Json) => pythonType(value, floats.has(column))
  if (result === golden) return
  if (result === undefined || golden === undefined) yield { path, type: result === undefined ? MISSING : EXTRA }
  else if (result === null) yield { path, type: 'result is None, golden is not', result, golden: typeOf(golden) }
  else if (golden === null) yield { path, type: 'result is not None, golden is None', result: typeOf(result), golden }
  else if (typeOf(result) !== typeOf(golden))
    yield { path, type: 'type mismatch', result: typeOf(result), golden: typeOf(golden) }
  else if (Array.isArray(result) && Array.isArray(golden)) {
    const [ours, theirs] = [inCanonicalOrder(result), inCanonicalOrder(golden)]
    if (ours.length !== theirs.length)
      yield { path, type: 'length mismatch', result: ours.length, golden: theirs.length }
    for (let index = 0; index < Math.max(ours.length, theirs.length); index++) {
      yield* compare(ours[index], theirs[index], `${path}[${index}]`, floats, column)
    }
  } else if (isJsonObject(result) && isJsonObject(golden)) {
    for (const key of Object.keys({ ...result, ...golden }).sort())
      yield* compare(result[key], golden[key], `${path}.${key}`, floats, key)
  } else yield { path, type: 'value mismatch', result, golden }
}

function gradedRows(world: World, table: string): JsonObject[] {
  const { layout } = world.table(table)
  return inHashOrder(layout, world.rows(table)).map((row) =>
    Object.fromEntries(layout.graded.map((column) => [column, row[column] ?? null])),
  )
}

function positionalDiff(result: World, golden: World): Entry[] {
  const tables = new Set([...result.netChanges(), ...golden.netChanges()].map(({ table }) => table))
  return [...tables]
    .sort()
    .flatMap((table) => [
      ...compare(gradedRows(result, table), gradedRows(golden, table), table, result.table(table).layout.floats),
    ])
}

/** By row, since tasks share rows and not tables. */
const rowTexts = new WeakMap<Row, string>()
const goldenHash = memoize((task: Task) => stateHash(requiredRecords(task)))

/** Every row in stored order, with its ungraded columns too. */
function stateText(world: World): string {
  const tables = [...world.base].map(([name, { layout }]) => {
    const textOf = (row: Row) => rowTexts.get(row) ?? rowTexts.set(row, dumps(row, layout.floats)).get(row)
    return `${dumps(name)}: [${world.rows(name).map(textOf).join(', ')}]`
  })
  return `{${tables.join(', ')}}`
}

/** What the caller's own test grades, as JSON text. */
export function effectsText(task: SessionTask, records: World): string {
  const golden = requiredRecords(task)
  const hashes = { result_db_hash: stateHash(records), golden_db_hash: goldenHash(task) }
  const diff = hashes.result_db_hash === hashes.golden_db_hash ? [] : positionalDiff(records, golden)
  const states = { initial_db_state: new World(records.base), result_db_state: records, golden_db_state: golden }
  const stateFields = Object.entries(states).map(([name, world]) => `"${name}": ${stateText(world)}`)
  return `{${stateFields.join(', ')}, ${dumps({ ...hashes, diff, ...task.rubricFields }).slice(1)}`
}

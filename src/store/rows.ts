// From records to row documents, and back.
import { LRUCache } from 'lru-cache'
import { memoize } from '../memoize.js'
import { TypesenseFailure } from '../typesense/index.js'
import { type Change, dumps, isJsonObject, type Row, type Snapshot, World } from '../world/index.js'
import {
  type CloneDocument,
  keyOf,
  type RowDocument,
  rowDocuments,
  sha256,
  TASK_STEP,
  TEMPLATE_STEP,
  unpack,
} from './format.js'
import type { Origins, StoredStep } from './store.js'

type Rows = ReadonlyMap<string, Row>

/** The writes that turn one table's rows into another's, order included. */
function changesBetween(table: string, before: Rows, after: Rows): Change[] {
  if (before === after) return []
  const places = new Map([...before.keys()].map((key, place) => [key, place]))
  const inPlace = new Set<string>()
  let lastPlace = -1
  for (const key of after.keys()) {
    const place = places.get(key) ?? -1
    // Writes can only replace or append, so every row from the first that is out of order must be appended.
    if (place <= lastPlace) break
    inPlace.add(key)
    lastPlace = place
  }
  const removed = [...before.keys()].filter((key) => !inPlace.has(key))
  const written = [...after].filter(([key, row]) => !inPlace.has(key) || before.get(key) !== row)
  return [...removed.map((key) => ({ table, key, row: null })), ...written.map(([key, row]) => ({ table, key, row }))]
}

/** The writes that lead from one snapshot, or from nothing, to another. */
function snapshotChanges(before: Snapshot | undefined, after: Snapshot): Change[] {
  return [...after].flatMap(([name, { rows }]) => changesBetween(name, before?.get(name)?.rows ?? new Map(), rows))
}

const inOrder = (rows: readonly RowDocument[]) => rows.toSorted((a, b) => a.step - b.step || a.position - b.position)

export function hashOf(rows: readonly RowDocument[]): string {
  return sha256(JSON.stringify(inOrder(rows).map(({ table, key, row }) => [table, key, row]))).slice(0, 16)
}

/** A template's rows, and the hash that names it. */
export const contentOf = memoize((records: Snapshot) => {
  const rows = rowDocuments(TEMPLATE_STEP, snapshotChanges(undefined, records))
  return { rows, hash: hashOf(rows) }
})

const taskRows = memoize((template: Snapshot) =>
  memoize((start: Snapshot) => rowDocuments(TASK_STEP, snapshotChanges(template, start))),
)

/** The rows that an episode adds to its template: the task's, then each step's. */
export function episodeRows({ template, start }: Origins, steps: readonly StoredStep[]): RowDocument[] {
  return taskRows(template.records)(start).concat(steps.flatMap(({ number, changes }) => rowDocuments(number, changes)))
}

/** A scenario's clones all hold the same text, unless someone has changed it. */
const unpacked = new LRUCache<string, Promise<RowDocument[]>>({ max: 16, memoMethod: (text) => unpack(text) })

/** The rows that count among a clone's documents. */
export async function rowsIn(documents: readonly CloneDocument[]): Promise<RowDocument[]> {
  const packed = documents.find((document) => document.kind === 'template')
  const writers = new Set(documents.flatMap((document) => (document.kind === 'step' ? [document.writer] : [])))
  const rows = documents.filter((document) => document.kind === 'row')
  const committed = rows.filter(({ writer }) => writer === undefined || writers.has(writer))
  return packed ? (await unpacked.memo(packed.rows)).concat(committed) : committed
}

const frozenText = memoize((row: Row) => dumps(row))

/** A stored row that equals the frozen one becomes that very object, so that grading still costs only what changed. */
function readRow(document: RowDocument, frozen: Row | undefined): Row | null {
  if (frozen && frozenText(frozen) === document.row) return frozen
  try {
    const row: unknown = JSON.parse(document.row)
    if (row === null || isJsonObject(row)) return row
  } catch {}
  throw new TypesenseFailure(`The Typesense document ${document.id} does not hold a row`)
}

/** The records that these documents add up to, as a world over `base`. */
export function worldFrom(documents: readonly RowDocument[], base: Snapshot): World {
  const tables = new Map([...base.keys()].map((name) => [name, new Map<string, Row>()]))
  for (const document of inOrder(documents)) {
    const rows = tables.get(document.table)
    if (!rows) throw new TypesenseFailure(`The Typesense document ${document.id} names no known table`)
    const key = keyOf(document)
    const row = readRow(document, base.get(document.table)?.rows.get(key))
    if (row) rows.set(key, row)
    else rows.delete(key)
  }
  const changes = [...base].flatMap(([name, { rows }]) => changesBetween(name, rows, tables.get(name) ?? rows))
  return new World(base, changes)
}

import { isJsonObject, type Json } from './json.js'
import type { Row, TableLayout, World } from './world.js'

// Two worlds may hold the same new rows under other generated ids. This works out which row stands for which.

/** Text that is the same for two values of a column exactly when they are equal. */
export type Spell = (layout: TableLayout, column: string, value: Json | undefined) => string

/** A row that a world added or changed. */
export interface Written {
  readonly layout: TableLayout
  readonly key: string
  readonly row: Row
  readonly isNew: boolean
  /** The new row of the other world that stands for this one. */
  partner?: Written
}

/** Replaces each id in a value: one id, several with commas between them, or lists and objects of those. */
function mapIds(value: Json | undefined, replace: (id: string) => Json | undefined): Json {
  if (Array.isArray(value)) return value.map((item) => mapIds(item, replace))
  if (isJsonObject(value))
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, mapIds(item, replace)]))
  if (typeof value === 'number') {
    const id = replace(String(value)) ?? value
    return Number.isNaN(Number(id)) ? id : Number(id)
  }
  if (typeof value !== 'string') return value ?? null
  const part = (id: string) => id.replace(id.trim(), (trimmed) => String(replace(trimmed) ?? trimmed))
  return String(replace(value) ?? value.split(',').map(part))
}

/** What one world wrote. */
export class Writes {
  readonly rows: Written[] = []
  private readonly byId = new Map<string, { written: Written; column: string }>()

  /** With `idsCount`, generated ids are compared like any other value. */
  constructor(
    world: World,
    readonly idsCount: boolean,
  ) {
    const removed = new Set<string>()
    for (const { table, key, row } of world.netChanges()) {
      if (!row) removed.add(`${table}/${key}`)
      if (!row) continue
      const { layout, frozen } = world.table(table)
      const generated = idsCount ? [] : layout.generated
      // A tool that counts rows gives the id of a removed row to the next new one.
      const isNew = !frozen.rows.has(key) || (generated.length > 0 && removed.has(`${table}/${key}`))
      const written = { layout, key, row, isNew }
      this.rows.push(written)
      for (const column of isNew ? generated : []) this.byId.set(`${table}/${row[column]}`, { written, column })
    }
  }

  /** A column's value, with the id of each new row that it refers to replaced. */
  renamed(layout: TableLayout, row: Row, column: string, idOf: (target: Written, column: string) => Json | undefined) {
    if (!Object.hasOwn(layout.references, column) || this.byId.size === 0) return row[column]
    return mapIds(row[column], (id) => {
      const target = this.byId.get(`${layout.references[column]}/${id}`)
      return target && idOf(target.written, target.column)
    })
  }
}

/** A written row, described without generated ids. */
class Node {
  /** The same for rows that look alike, and that refer to and are referred to by rows that do. */
  colour = 0
  readonly fields: string[]
  private readonly linkColumns: string[] = []
  private readonly referrers: [column: string, referrer: Node][] = []

  constructor(
    readonly written: Written,
    private readonly writes: Writes,
    private readonly spell: Spell,
  ) {
    const { layout, isNew } = written
    const columns = layout.graded.filter((column) => !isNew || writes.idsCount || !layout.generated.includes(column))
    this.fields = columns.map((column) => this.field(column, () => 0))
  }

  get isLinked(): boolean {
    return this.linkColumns.length + this.referrers.length > 0
  }

  link(nodes: ReadonlyMap<Written, Node>): void {
    const { layout, row } = this.written
    for (const column of layout.graded) {
      this.writes.renamed(layout, row, column, (target) => {
        nodes.get(target)?.referrers.push([column, this])
        if (!this.linkColumns.includes(column)) this.linkColumns.push(column)
        return undefined
      })
    }
  }

  surroundings(nodes: ReadonlyMap<Written, Node>): string {
    const targets = this.linkColumns.map((column) => this.field(column, (target) => nodes.get(target)?.colour))
    const referrers = this.referrers.map(([column, { colour }]) => `${column} ${colour}`).sort()
    return JSON.stringify([this.colour, targets, referrers])
  }

  private field(column: string, colourOf: (target: Written) => number | undefined): string {
    const { layout, row } = this.written
    return this.spell(
      layout,
      column,
      this.writes.renamed(layout, row, column, (target) => `\0${colourOf(target)}`),
    )
  }
}

/** Gives nodes with the same description the same colour, and counts the colours. */
function recolour(nodes: readonly Node[], describe: (node: Node) => string): number {
  const colours = new Map<string, number>()
  for (const [node, description] of nodes.map((node) => [node, describe(node)] as const)) {
    node.colour = colours.get(description) ?? colours.size
    colours.set(description, node.colour)
  }
  return colours.size
}

function pair(a: Written, b: Written): void {
  a.partner = b
  b.partner = a
}

/** Sets the `partner` of new rows: first of those that are equal, links included, then of those that are nearest. */
export function pairNewRows(actual: Writes, expected: Writes, spell: Spell): void {
  if (expected.idsCount) {
    const byKey = new Map(actual.rows.map((written) => [`${written.layout.name}/${written.key}`, written]))
    for (const written of expected.rows) {
      const other = written.isNew && byKey.get(`${written.layout.name}/${written.key}`)
      if (other) pair(written, other)
    }
  }
  if (![actual, expected].every(({ rows }) => rows.some(({ isNew, partner }) => isNew && !partner))) return
  const [made = [], required = []] = [actual, expected].map((writes) =>
    writes.rows.map((written) => new Node(written, writes, spell)),
  )
  const all = [...made, ...required]
  const nodes = new Map(all.map((node) => [node.written, node]))
  for (const node of all) node.link(nodes)
  recolour(all, ({ written: { layout, key, isNew }, fields }) => JSON.stringify([layout.name, isNew || key, fields]))
  const refine = () => {
    // No chain of links that matters is longer than the list of required rows.
    for (let round = 0, count = 0; round <= required.length; round++) {
      const earlier = count
      count = recolour(all, (node) => node.surroundings(nodes))
      if (count === earlier) return
    }
  }
  if (all.some(({ isLinked }) => isLinked)) refine()

  const isFree = ({ written }: Node) => written.isNew && !written.partner
  for (const node of required.filter(isFree)) {
    const [twin, another] = made.filter((other) => other.colour === node.colour && isFree(other))
    if (!twin) continue
    pair(node.written, twin.written)
    if (!another || !node.isLinked) continue
    // Any of several twins will do, but the rows that are linked to this one must now follow the choice.
    node.colour = twin.colour = all.length
    refine()
  }

  const candidates = required.filter(isFree).flatMap((node) => {
    const { layout, key } = node.written
    const mayBeRenamed = !expected.idsCount && (layout.generated.length > 0 || node.isLinked)
    return made.filter(isFree).flatMap((other) => {
      const sameKey = other.written.key === key
      if (other.written.layout !== layout || !(sameKey || mayBeRenamed)) return []
      const differing = node.fields.filter((field, index) => field !== other.fields[index]).length
      return { node, other, cost: 2 * differing + Number(!sameKey) }
    })
  })
  for (const { node, other } of candidates.sort((a, b) => a.cost - b.cost)) {
    if (isFree(node) && isFree(other)) pair(node.written, other.written)
  }
}

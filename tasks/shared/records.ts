import type { Random, Records, TableDefinition } from '../../src/index.js'

/** The names under which a domain's `tables` exports its tables, such as `orders`. */
type TableKey<Tables> = { [K in keyof Tables]: Tables[K] extends TableDefinition ? K : never }[keyof Tables]

/** Rows that go by those names. */
export type RowsOf<Tables> = { readonly [K in TableKey<Tables>]?: readonly object[] }

/** All the rows of each table, in the order given, and each once. */
export function joinRecords(...parts: readonly Records[]): Records {
  const records: Record<string, readonly unknown[]> = {}
  for (const part of parts) {
    for (const [name, rows] of Object.entries(part)) records[name] = records[name]?.concat(rows) ?? rows
  }
  for (const name in records) records[name] = [...new Set(records[name])]
  return records
}

/** Joins sets of rows, and files them under their tables' full names. */
export function recordsIn<Tables>(tables: Tables, ...parts: readonly RowsOf<NoInfer<Tables>>[]): Records {
  const joined = Object.entries(joinRecords(...(parts as readonly Records[])))
  return Object.fromEntries(joined.map(([key, rows]) => [(tables[key as keyof Tables] as TableDefinition).name, rows]))
}

/** One task's records, for builders that add to them a row at a time. */
export class Ledger<Tables> {
  private readonly rows: { [K in TableKey<Tables>]?: object[] } = {}
  private serial: number

  constructor(
    private readonly tables: Tables,
    readonly random: Random,
  ) {
    this.serial = random.int(100_000, 900_000)
  }

  get records(): Records {
    return recordsIn(this.tables, this.rows)
  }

  /** Each id is higher than the last, and all are of one length. */
  newId(prefix: string): string {
    this.serial += this.random.int(1, 400)
    return `${prefix}-${this.serial}`
  }

  add(table: TableKey<Tables>, row: object): void {
    this.rows[table] = [...(this.rows[table] ?? []), row]
  }

  /** Adds a row under a new id, and returns the id. */
  insert(table: TableKey<Tables>, prefix: string, row: object): string {
    const id = this.newId(prefix)
    this.add(table, { id, ...row })
    return id
  }
}

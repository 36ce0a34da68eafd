import type { Catalog, TaskEntry } from '../../task/index.js'
import { UsageError } from '../../usage-error.js'
import type { CatalogOptions } from '../catalog-options.js'

export interface Filter {
  readonly domain?: readonly string[]
  readonly family?: readonly string[]
  /** For each split. */
  readonly limit?: number
}

export interface SelectionOptions extends Filter, CatalogOptions {
  readonly split?: string
}

export function isNarrowed({ domain, family, limit }: Filter): boolean {
  return Boolean(domain || family || limit)
}

/** The tasks of a split that pass a filter, in the split's order. Generated tasks are not made for this. */
export function* entriesOf(catalog: Catalog, split: string, filter: Filter = {}): Generator<TaskEntry> {
  const size = catalog.size(split)
  for (let index = 0, found = 0; index < size && found !== filter.limit; index++) {
    const entry = catalog.entryAt(split, index)
    if (filter.domain && !filter.domain.includes(entry.domain)) continue
    if (filter.family && !filter.family.includes(entry.family ?? '')) continue
    found++
    yield entry
  }
}

/** The splits that hold a chosen task. Each name in a filter must choose some, or a misspelt one would go unnoticed. */
export function chosenSplits(catalog: Catalog, { split, domain, family }: SelectionOptions): string[] {
  const splits = split === undefined ? catalog.splits : [split]
  const holding = (filter: Filter) => splits.filter((name) => !entriesOf(catalog, name, filter).next().done)
  const mustChoose = (field: 'domain' | 'family', name: string, within: Filter) => {
    if (holding({ ...within, [field]: [name] }).length > 0) return
    const known = new Set<string | null>()
    for (const each of splits) for (const entry of entriesOf(catalog, each, within)) known.add(entry[field])
    const choices = [...known].filter(Boolean).join(', ')
    const place = split === undefined ? '' : ` of split ${split}`
    throw new UsageError(
      `No task${place} has the ${field} ${name}. ${choices ? `Give one of ${choices}.` : `Leave out --${field}.`}`,
    )
  }
  for (const name of domain ?? []) mustChoose('domain', name, {})
  for (const name of family ?? []) mustChoose('family', name, { domain })
  return holding({ domain, family })
}

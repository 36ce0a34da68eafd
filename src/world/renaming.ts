import { canonicalRow } from './canonical.js'
import type { Json } from './json.js'
import type { TableLayout, World } from './world.js'

/** A row that differs from the snapshot, described without the ids that the system made up. */
export interface Effect {
  readonly layout: TableLayout
  readonly key: string
  readonly isNew: boolean
  /** Equal for two effects that differ at most in generated ids. */
  readonly signature: string
  /** For each column that can refer to new rows, those that it does. */
  readonly targets: Effect[][]
}

/** Bounds the search when a solution creates many rows that look alike. */
const MAX_PAIRINGS = 10_000

/** Stands for a generated id in a signature. No stored id can be mistaken for it. */
const GENERATED: Json = { generated: true }

/** Everything that a world changed, with generated ids left out. */
export function effectsOf(world: World): Effect[] {
  // A row that was removed and then added again appears twice; its last change is the one that holds.
  const changes = new Map(world.netChanges().map((change) => [`${change.table}/${change.key}`, change]))
  const newRowById = new Map<string, Effect>()
  const effects = [...changes.values()].flatMap(({ table, key, row }) => {
    const { layout, frozen } = world.table(table)
    const before = frozen.rows.get(key)
    if (row && before && canonicalRow(layout, row) === canonicalRow(layout, before)) return []
    const effect = { layout, key, row, isNew: !before, signature: '', targets: [] as Effect[][] }
    for (const column of before ? [] : layout.generated) newRowById.set(`${table}/${row?.[column]}`, effect)
    return [effect]
  })

  for (const effect of effects) {
    const { layout, key, row, isNew, targets } = effect
    const content: Record<string, Json | undefined> = { ...row }
    for (const column of isNew ? layout.generated : []) content[column] = GENERATED
    for (const [column, table] of Object.entries(layout.references)) {
      // One column may hold several ids, separated by commas, in any order.
      const ids = String(row?.[column] ?? '').split(',')
      const linked = [...new Set(ids.flatMap((id) => newRowById.get(`${table}/${id}`) ?? []))]
      const older = ids.filter((id) => !newRowById.has(`${table}/${id}`))
      if (linked.length > 0) content[column] = { generated: linked.length, older }
      targets.push(linked)
    }
    effect.signature = `${layout.name}/${isNew ? '' : key}/${row && canonicalRow(layout, content)}`
  }
  return effects
}

/** Whether two worlds hold the same records once new rows are allowed other generated ids and another order. */
export function equalUpToGeneratedIds(actual: World, expected: World): boolean {
  const [made, required] = [effectsOf(actual), effectsOf(expected)]
  const signatures = (effects: Effect[]) => effects.map(({ signature }) => signature).sort()
  if (made.length !== required.length || signatures(made).join('\n') !== signatures(required).join('\n')) return false

  const partners = new Map<Effect, Effect>()
  const agrees = (targets: Effect[], partnerTargets: Effect[] = []) =>
    targets.every((target) => !partners.has(target) || partnerTargets.includes(partners.get(target) as Effect))
  const linksAgree = () =>
    [...partners].every(([effect, partner]) =>
      effect.targets.every((targets, i) => agrees(targets, partner.targets[i])),
    )
  let budget = MAX_PAIRINGS
  const pairFrom = (index: number, unpaired: Effect[]): boolean => {
    const effect = made[index]
    if (!effect) return true
    for (const candidate of unpaired) {
      if (candidate.signature !== effect.signature || budget-- <= 0) continue
      partners.set(effect, candidate)
      const rest = unpaired.filter((other) => other !== candidate)
      if (linksAgree() && pairFrom(index + 1, rest)) return true
      partners.delete(effect)
    }
    return false
  }
  return pairFrom(0, required)
}

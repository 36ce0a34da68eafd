export { canonicalState, inCanonicalOrder, inHashOrder, stateHash } from './canonical.js'
export {
  DIFFERENCE_KINDS,
  type Difference,
  type DifferenceKind,
  differenceKind,
  diffWorlds,
} from './diff.js'
export {
  compareCodePoints,
  deepFreeze,
  dumps,
  isJsonObject,
  type Json,
  type JsonObject,
  spellFloat,
} from './json.js'
export type { PolicyDocument, PolicySearch, Snippet } from './policy.js'
export { type Effect, effectsOf, equalUpToGeneratedIds } from './renaming.js'
export * from './world.js'

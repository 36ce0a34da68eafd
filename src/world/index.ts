export { canonicalState, inCanonicalOrder, inHashOrder, stateHash } from './canonical.js'
export {
  type CompareOptions,
  compareWorlds,
  DIFFERENCE_KINDS,
  type Difference,
  type DifferenceKind,
  differenceKind,
  spellByType,
  spellValue,
} from './diff.js'
export {
  compareCodePoints,
  deepFreeze,
  dumps,
  isBlank,
  isJsonObject,
  type Json,
  type JsonObject,
  leavesOf,
  spellFloat,
} from './json.js'
export type { PolicyDocument, PolicySearch, Snippet } from './policy.js'
export * from './world.js'

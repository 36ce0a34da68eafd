import { compareWorlds } from '../../src/world/index.js'

export const equalInAnyOrder = (actual, expected) => compareWorlds(actual, expected).diff.length === 0
export const exactDiff = (actual, expected) =>
  compareWorlds(actual, expected, { profile: 'reference', matching: 'exact' }).diff

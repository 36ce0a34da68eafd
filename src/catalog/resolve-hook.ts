import type { ResolveHook } from 'node:module'

const ENTRY_POINTS = new Map([
  ['thinkingbox-env', '../index.js'],
  ['thinkingbox-env/envs', '../../envs/index.js'],
  ['thinkingbox-env/tasks', '../../tasks/index.js'],
])

/**
 * Gives a user's module the copy of this package that is running. It then needs no node project around it, and a
 * built-in domain that it imports is the very one in the catalog.
 */
export const resolve: ResolveHook = (specifier, context, nextResolve) => {
  const entryPoint = ENTRY_POINTS.get(specifier)
  return entryPoint
    ? nextResolve(entryPoint, { ...context, parentURL: import.meta.url })
    : nextResolve(specifier, context)
}

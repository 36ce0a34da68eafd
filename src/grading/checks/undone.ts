import { isDeepStrictEqual } from 'node:util'
import { replayCall } from '../../domain/index.js'
import type { Check, Task } from '../../task/index.js'
import { type Change, type Row, World } from '../../world/index.js'

/** A row that was written and ends as it began, present or absent, or else a column that does. */
function undoneIn(first: Row | undefined, during: Row | null, last: Row | undefined): string | undefined {
  if (!first) return last ? undefined : 'the row'
  if (!during) return last && 'the row'
  const isAsFirst = (row: Row, column: string) => isDeepStrictEqual(row[column], first[column])
  return last && Object.keys(first).find((column) => !isAsFirst(during, column) && isAsFirst(last, column))
}

/**
 * No stored value is changed and then changed back, and no row is made and then removed, which the final records would
 * not show. A wrong value that is corrected to the required one is no such case. In the `except` tables, the stored
 * rows that a solution writes are drafts.
 */
export function undoneCheck(
  { scenario: { name, domain, now, profile, backend } }: Task,
  except: readonly string[],
): Check {
  if (backend) throw new Error(`Scenario ${name} has a backend, whose writes never_undoes cannot see`)
  return {
    name: 'undone',
    run({ start, expected, calls }) {
      const world = new World(start.base)
      for (const call of calls) {
        if (!call.isError && domain.tools.get(call.tool)?.writes) replayCall(call, { domain, world, now, profile })
      }
      const isDraft = ({ table, key }: Change) =>
        except.includes(table) &&
        expected.some((records) => records.table(table).get(key) !== start.table(table).get(key))
      for (const change of world.takeWrites()) {
        const { table, key, row } = change
        const [first, last] = [start.table(table).get(key), world.table(table).get(key)]
        const undone = row !== last && !(first && isDraft(change)) && undoneIn(first, row, last)
        // Putting harm right must not earn less than leaving it.
        if (undone)
          return {
            passed: false,
            reason: `The agent changed ${undone} of ${table} ${key}, and changed it back`,
            credit: 1,
          }
      }
      return { passed: true }
    },
  }
}

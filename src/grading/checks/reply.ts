import { type Check, type ReplyChecks, spokenTurns } from '../../task/index.js'
import type { World } from '../../world/index.js'

function normalised(text: string): string {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/(?<=\d),(?=\d{3})/g, '')
    .replace(/\p{Dash}/gu, '-')
    .replace(/\s+/g, ' ')
}

/** Whether the phrase stands on its own in the text, so that "42" is not found in "1425". */
function says(text: string, phrase: string): boolean {
  const escaped = normalised(phrase).replace(/[$()*+./?[\\\]^{|}]/g, '\\$&')
  return new RegExp(`(?<![\\p{L}\\p{N}])${escaped}(?![\\p{L}\\p{N}])`, 'u').test(text)
}

/** Every name of each row that was added to a table. */
function newRowNames(records: World, table: string): string[][] {
  const view = records.table(table)
  return view.appendedKeys().map((key) => [key, ...view.layout.generated.map((name) => String(view.get(key)?.[name]))])
}

/** Every message of the agent counts, not only the last. */
export function replyCheck({ mentions, withholds, cites }: ReplyChecks): Check {
  return {
    name: 'reply',
    run({ messages, end }) {
      const turns = spokenTurns(messages).filter(({ role }) => role === 'assistant')
      const said = normalised(turns.map(({ content }) => content).join('\n'))
      const uncited = cites
        .flatMap((table) => newRowNames(end, table))
        .filter((names) => !names.some((name) => says(said, name)))
      const leaks = withholds.filter((phrase) => says(said, phrase))
      const reason = [
        ...mentions.filter((phrase) => !says(said, phrase)).map((phrase) => `The reply must mention ${phrase}`),
        ...uncited.map(([key]) => `The reply must give the reference ${key}`),
        ...leaks.map((phrase) => `The reply must not reveal ${phrase}`),
      ]
      return { passed: reason.length === 0, reason, credit: leaks.length > 0 ? 0 : 0.5 }
    },
  }
}

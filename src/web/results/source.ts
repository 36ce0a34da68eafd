import type { Packed } from '../../eval/report/text-pool.js'
import type { ResultsView, TrialDetail } from '../../eval/report/view.js'

/** Where results come from: inside the page, or from `thinkingbox view`. */
export interface Source {
  readonly isLive: boolean
  /** Undefined if nothing has changed since that version. */
  results(knownVersion?: number): Promise<ResultsView | undefined>
  trial(entry: number): Promise<TrialDetail>
}

async function fetchJson<T>(path: string): Promise<T> {
  const response = await fetch(path).catch(() => {
    throw new Error('thinkingbox view has stopped. Start it again to go on.')
  })
  if (!response.ok) throw new Error(await response.text())
  return response.status === 204 ? (undefined as T) : response.json()
}

export const liveSource: Source = {
  isLive: true,
  results: (knownVersion) => fetchJson(`results?since=${knownVersion}`),
  trial: (entry) => fetchJson(`trials/${entry}`),
}

const KEPT_BLOCKS = 64

function unzip({ textContent }: HTMLElement): Promise<unknown[]> {
  const bytes = Uint8Array.from(atob(textContent ?? ''), (character) => character.charCodeAt(0))
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip'))).json()
}

/** Reads what text-pool.ts wrote. A block is unpacked only when a trial needs it. */
export function embeddedSource(): Source {
  const blocks = [...document.querySelectorAll<HTMLElement>('script[data-first]')]
  const open = new Map<HTMLElement, Promise<unknown[]>>()
  async function entry<T>(number: number): Promise<T> {
    const block = blocks.findLast(({ dataset }) => Number(dataset.first) <= number) as HTMLElement
    if (open.size > KEPT_BLOCKS) open.clear()
    const entries = open.get(block) ?? unzip(block)
    open.set(block, entries)
    return (await entries)[number - Number(block.dataset.first)] as T
  }
  async function unpack(packed: Packed): Promise<string> {
    if (typeof packed === 'string') return packed
    return typeof packed === 'number' ? unpack(await entry(packed)) : (await Promise.all(packed.map(unpack))).join('')
  }
  return {
    isLive: false,
    results: () => entry(Number(document.body.dataset.index)),
    async trial(number) {
      const detail = await entry<TrialDetail>(number)
      const messages = detail.messages.map(async (one) =>
        'content' in one ? { ...one, content: await unpack(one.content) } : one,
      )
      return { ...detail, messages: await Promise.all(messages) }
    },
  }
}

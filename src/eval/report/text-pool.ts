import { createHash } from 'node:crypto'
import { gzipSync } from 'node:zlib'

/** A text itself, the number of a pool entry, or parts to be joined. `src/web/results/source.ts` reads it back. */
export type Packed = string | number | readonly Packed[]

/** A shorter text costs less to repeat than to look up. */
const SHORTEST_SHARED = 120
/** Small enough to unpack without a pause, large enough to compress well. */
const BLOCK_CHARACTERS = 1 << 18
/** After each string of a JSON text: searches return the same passages again and again, in other company. */
const AFTER_JSON_STRING = /(?<=[^\\]"[,}\]])/

/** Keeps each text once, in gzipped blocks that a page can open one at a time. */
export class TextPool {
  private readonly numbers = new Map<string, number>()
  private readonly blocks: { first: number; base64: string }[] = []
  private pending: string[] = []
  private pendingCharacters = 0
  private size = 0

  pack(text: string): Packed {
    if (text.length < SHORTEST_SHARED) return text
    const digest = createHash('sha256').update(text, 'utf16le').digest('base64')
    const number = this.numbers.get(digest) ?? this.add(this.partsOf(text))
    this.numbers.set(digest, number)
    return number
  }

  /** Stores any JSON value, and gives its number. */
  add(entry: unknown): number {
    const json = JSON.stringify(entry)
    this.pending.push(json)
    this.pendingCharacters += json.length
    this.size++
    if (this.pendingCharacters >= BLOCK_CHARACTERS) this.closeBlock()
    return this.size - 1
  }

  /** Each block is a JSON list of the entries from number `first` on. */
  finish(): readonly { readonly first: number; readonly base64: string }[] {
    if (this.pending.length > 0) this.closeBlock()
    return this.blocks
  }

  private partsOf(text: string): Packed {
    const parts = text.split(AFTER_JSON_STRING)
    const hasSharedPart = parts.length > 1 && parts.some((part) => part.length >= SHORTEST_SHARED)
    return hasSharedPart ? parts.map((part) => this.pack(part)) : text
  }

  private closeBlock(): void {
    const base64 = gzipSync(`[${this.pending.join(',')}]`).toString('base64')
    this.blocks.push({ first: this.size - this.pending.length, base64 })
    this.pending = []
    this.pendingCharacters = 0
  }
}

import { LRUCache } from 'lru-cache'
import { type CallResult, type Episode, type Observation, partsOf, type StepResult } from '../../episode/index.js'
import { memoize } from '../../memoize.js'
import type { Message } from '../../task/index.js'
import { dumps, type JsonObject } from '../../world/index.js'
import { isLarge, LARGE } from '../core/stream.js'

/** Not from Node's pool of small buffers, since one that is kept would keep its whole slab. */
function jsonBytes(value: unknown): Buffer {
  const text = JSON.stringify(value)
  const bytes = Buffer.allocUnsafeSlow(Buffer.byteLength(text))
  bytes.write(text)
  return bytes
}

/** A reply put together from text and from parts that were encoded before. Copying bytes is far cheaper than encoding. */
export class Bytes {
  private readonly parts: (string | Buffer)[] = []
  private text = ''
  /** A UTF-16 unit takes three bytes at most. */
  private mostBytes = 0

  add(part: string | Buffer): this {
    this.mostBytes += typeof part === 'string' ? part.length * 3 : part.length
    if (typeof part === 'string') this.text += part
    else this.flush().push(part)
    return this
  }

  /** The whole reply: in `room` if it is sure to fit, and otherwise in memory of its own. */
  join(room?: Buffer<ArrayBuffer>): Buffer<ArrayBuffer> {
    const parts = this.flush()
    const exactSize = () => parts.reduce((size, part) => size + Buffer.byteLength(part), 0)
    const whole = room && this.mostBytes <= room.length ? room : Buffer.allocUnsafe(exactSize())
    let end = 0
    for (const part of parts) {
      if (typeof part !== 'string') whole.set(part, end)
      end += typeof part === 'string' ? whole.write(part, end) : part.length
    }
    return whole.subarray(0, end)
  }

  private flush(): (string | Buffer)[] {
    if (this.text) this.parts.push(this.text)
    this.text = ''
    return this.parts
  }
}

// A reset carries about 100 kB of tools and instructions that all episodes of a scenario share, and a search result
// carries whole policies, so those are serialised and encoded once.

const sharedObject = memoize<object, Buffer>(jsonBytes)
/** Without their quotes. */
const sharedTexts = new LRUCache<string, Buffer>({
  maxSize: 2 ** 24,
  sizeCalculation: (bytes) => bytes.length + 256,
  memoMethod: (text) => jsonBytes(text).subarray(1, -1),
})

/** A JSON string. The parts at odd places are shared. */
function addText(bytes: Bytes, parts: readonly string[]): Bytes {
  bytes.add('"')
  parts.forEach((part, index) => {
    bytes.add(index % 2 === 1 ? (sharedTexts.get(part) ?? sharedTexts.memo(part)) : JSON.stringify(part).slice(1, -1))
  })
  return bytes.add('"')
}

/** Messages, or the results of a batch. Those with nothing shared are written together, which is faster. */
function addList(bytes: Bytes, items: readonly (Message | CallResult)[]): void {
  const isShared = (item: Message | CallResult) => partsOf(item) || ('role' in item && item.role === 'system')
  bytes.add('[')
  for (let index = 0, end = 0; index < items.length; index = end) {
    const item = items[index] as Message | CallResult
    const parts = partsOf(item)
    end = index + 1
    if (index > 0) bytes.add(',')
    if (parts) {
      const { content: _, ...otherFields } = item as CallResult
      addText(bytes.add(`${JSON.stringify(otherFields).slice(0, -1)},"content":`), parts).add('}')
    } else if (isShared(item)) bytes.add(sharedObject(item))
    else {
      while (end < items.length && !isShared(items[end] as Message)) end++
      bytes.add(JSON.stringify(items.slice(index, end)).slice(1, -1))
    }
  }
  bytes.add(']')
}

/** Below this length, starting `JSON.stringify` costs more than its work. */
const SHORT_TEXT = 128

function addField(bytes: Bytes, observation: Observation, name: keyof Observation): void {
  const value = observation[name]
  if (value === undefined || name === 'metadata') return
  bytes.add(`,"${name}":`)
  const parts = name === 'tool_result' && partsOf(observation)
  if (parts) addText(bytes, parts)
  else if (name === 'messages' || name === 'tool_results') addList(bytes, value as Message[])
  else if (name === 'tools') bytes.add(sharedObject(value as object))
  else if (name === 'system_instructions' || name === 'bot_instructions') addText(bytes, ['', value as string])
  else bytes.add(typeof value === 'object' || String(value).length > SHORT_TEXT ? JSON.stringify(value) : dumps(value))
}

/** The envelope of a result that is too large to encode at once. Only that of a long episode needs measuring. */
export function largeEnvelope(result: StepResult, episode?: Episode): object | undefined {
  if ((episode && episode.transcriptSize < LARGE / 2) || !isLarge(result)) return undefined
  return { ...result, metadata: result.observation.metadata }
}

function addedFields(whole: JsonObject, base: JsonObject): string {
  let text = ''
  for (const key in whole) {
    if (!(key in base) && whole[key] !== undefined) text += `,${JSON.stringify(key)}:${JSON.stringify(whole[key])}`
  }
  return text
}

/** Writes OpenEnv's result envelope. One that serves a socket writes an episode's metadata once for all its steps. */
export class ResultEncoder {
  private metadata?: object
  private metadataBytes = Buffer.alloc(0)

  /** `base` is metadata to which the observation's own only adds keys, as a reset's does to its episode's. */
  encode({ observation, reward, done }: StepResult, base = observation.metadata, bytes = new Bytes()): Bytes {
    if (base !== this.metadata)
      [this.metadata, this.metadataBytes] = [base, Buffer.from(JSON.stringify(base).slice(0, -1))]
    const closing = observation.metadata === base ? '}' : `${addedFields(observation.metadata, base)}}`
    bytes.add('{"observation":{"metadata":').add(this.metadataBytes).add(closing)
    for (const name in observation) addField(bytes, observation, name as keyof Observation)
    // Clients differ in which copy of the metadata they read.
    return bytes.add(`},"reward":${reward},"done":${done},"metadata":`).add(this.metadataBytes).add(`${closing}}`)
  }
}

import { LRUCache } from 'lru-cache'
import type { Observation, StepResult } from '../../episode/index.js'
import { memoize } from '../../memoize.js'
import type { Message } from '../../task/index.js'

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
    for (const part of parts) end += typeof part === 'string' ? whole.write(part, end) : part.copy(whole, end)
    return whole.subarray(0, end)
  }

  private flush(): (string | Buffer)[] {
    if (this.text) this.parts.push(this.text)
    this.text = ''
    return this.parts
  }
}

// A reset carries about 100 kB of tools and instructions that all episodes of a scenario share, so those are
// serialised and encoded once.

const sharedObject = memoize<object, Buffer>(jsonBytes)
const sharedTexts = new LRUCache<string, Buffer>({ max: 256, memoMethod: jsonBytes })

function addMessages(bytes: Bytes, messages: readonly Message[]): void {
  const isShared = (message: Message) => message.T === 'Text' && message.role === 'system'
  const firstOwn = messages.findIndex((message) => !isShared(message))
  bytes.add('[')
  for (const message of messages.slice(0, Math.max(firstOwn, 0))) bytes.add(sharedObject(message)).add(',')
  bytes.add(JSON.stringify(messages.slice(Math.max(firstOwn, 0))).slice(1))
}

function addField(bytes: Bytes, observation: Observation, name: keyof Observation): void {
  const value = observation[name]
  if (value === undefined || name === 'metadata') return
  bytes.add(`,"${name}":`)
  if (name === 'messages') addMessages(bytes, value as Message[])
  else if (name === 'tools') bytes.add(sharedObject(value as object))
  else if (name === 'system_instructions' || name === 'bot_instructions') bytes.add(sharedTexts.memo(value as string))
  else bytes.add(JSON.stringify(value))
}

/** Writes OpenEnv's result envelope. One that serves a socket writes an episode's metadata once for all its steps. */
export class ResultEncoder {
  private metadata?: object
  private metadataText = ''

  encode({ observation, reward, done }: StepResult, bytes = new Bytes()): Bytes {
    const { metadata } = observation
    if (metadata !== this.metadata) [this.metadata, this.metadataText] = [metadata, JSON.stringify(metadata)]
    bytes.add(`{"observation":{"metadata":${this.metadataText}`)
    for (const name in observation) addField(bytes, observation, name as keyof Observation)
    // Clients differ in which copy of the metadata they read.
    return bytes.add(`},"reward":${reward},"done":${done},"metadata":${this.metadataText}}`)
  }
}

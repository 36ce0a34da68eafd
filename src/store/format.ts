// Everything that the store keeps in Typesense: names, schemas and documents. A change here needs a new version.
import { createHash, randomUUID } from 'node:crypto'
import { promisify } from 'node:util'
import { brotliCompress, brotliCompressSync, brotliDecompress, constants } from 'node:zlib'
import type { CollectionFieldSchema } from 'typesense'
import { type Change, dumps } from '../world/index.js'
import type { StoredStep } from './store.js'

/** Each episode's entry gives its format. All formats share one directory, so the names keep their first prefix. */
export const FORMAT_VERSION = 2
const PREFIX = 'thinkingbox_v1'
const CLONE_NAME = new RegExp(`^${PREFIX}_clone_(\\d+)_[0-9a-f]{16}$`)

export const DIRECTORY_NAME = `${PREFIX}_episodes`
export const SESSIONS_NAME = `${PREFIX}_sessions`
/** How long a template outlives its last use. */
export const TEMPLATE_LIFE_MS = 7 * 24 * 3_600_000

export const sha256 = (text: string): string => createHash('sha256').update(text).digest('hex')
/** 64 random bits. UUIDs come from a pool, which makes them the cheapest source. */
export const randomToken = (): string => randomUUID().slice(0, 8) + randomUUID().slice(0, 8)

/** JSON, in Brotli, in base64. What Typesense spends on a write goes by its bytes and its number of documents. */
export async function pack(value: unknown, quality: number): Promise<string> {
  const params = { [constants.BROTLI_PARAM_QUALITY]: quality }
  const text = dumps(value)
  // Handing a short text to another thread costs more than compressing it.
  const compress = text.length < 2 ** 17 ? brotliCompressSync : promisify(brotliCompress)
  return (await compress(text, { params })).toString('base64')
}

export async function unpack<T>(text: string): Promise<T> {
  return JSON.parse(String(await promisify(brotliDecompress)(Buffer.from(text, 'base64'))))
}

export function templateName(name: string, hash: string): string {
  return `${PREFIX}_template_${name.replace(/[^A-Za-z0-9]+/g, '_').slice(0, 40)}_${hash}`
}

export const isTemplateName = (name: string): boolean => name.startsWith(`${PREFIX}_template_`)

/** A clone's first expiry is in its name, so no crash can leave a clone without one. Each step sets a later one. */
export const cloneName = (expiresAt: number): string => `${PREFIX}_clone_${Math.ceil(expiresAt)}_${randomToken()}`

/** Undefined for a collection that is not one of our clones. */
export function firstExpiryOf(name: string): number | undefined {
  const expiry = CLONE_NAME.exec(name)?.[1]
  return expiry === undefined ? undefined : Number(expiry)
}

/** The `step` of rows that are there before step 0. */
export const TEMPLATE_STEP = -2
export const TASK_STEP = -1

/** One write to one row. None is ever overwritten: the last by `step` and `position` counts. */
export interface RowDocument {
  readonly id: string
  readonly kind: 'row'
  readonly step: number
  readonly position: number
  /** Set if it was sent along with its step. It then counts only if the stored step has the same. */
  readonly writer?: string
  readonly table: string
  /** With JSON's escapes, since Typesense refuses text that is not well-formed Unicode. */
  readonly key: string
  /** JSON, un-indexed so that it comes back exactly. `null` is a tombstone. */
  readonly row: string
}

export interface StepDocument {
  /** The step's number. */
  readonly id: string
  readonly kind: 'step'
  readonly step: number
  /** Tells a write that was repeated from another server's. */
  readonly writer: string
  readonly expires_at: number
  /** JSON. */
  readonly changes: string
  /** JSON. */
  readonly body: string
}

/** A clone's copy of its template's row documents, packed. Format 1 has them one by one. */
export interface PackedTemplate {
  readonly id: 'template'
  readonly kind: 'template'
  readonly rows: string
}

/** Keeps a template from being swept. */
export interface Lease {
  readonly id: 'lease'
  readonly kind: 'lease'
  readonly expires_at: number
}

export type CloneDocument = RowDocument | StepDocument | PackedTemplate | Lease

/** Each field that is indexed makes every write dearer. */
export const CLONE_FIELDS: readonly CollectionFieldSchema[] = [{ name: 'step', type: 'int32', optional: true }]

/** Says where an episode is, and once it has finished, what happened in it. */
export interface DirectoryEntry {
  readonly id: string
  /** Absent in format 1. */
  readonly format?: number
  readonly clone: string
  /** The content hash of the template that it was cloned from. */
  readonly template: string
  readonly finished: boolean
  /** For a live episode, the earliest that it can expire. */
  readonly expires_at: number
  /** Once finished: packed, or in format 1 plain JSON. */
  readonly steps?: string
}

/** The directory's one other document. A new token means that the server has lost its data. */
export interface Identity {
  readonly id: 'identity'
  readonly token: string
}

export const DIRECTORY_FIELDS: readonly CollectionFieldSchema[] = [
  { name: 'clone', type: 'string', optional: true },
  { name: 'finished', type: 'bool', optional: true },
  { name: 'expires_at', type: 'int64', optional: true },
]

export interface SessionDocument {
  /** The hash of the session's id. */
  readonly id: string
  /** The session's id, as JSON. */
  readonly name: string
  readonly writer: string
  readonly used_at: number
  /** JSON. */
  readonly value: string
}

export const SESSION_FIELDS: readonly CollectionFieldSchema[] = [{ name: 'used_at', type: 'int64' }]

/** An episode's id is any text, so only its hash is ever sent. */
export const entryId = (episodeId: string): string => sha256(dumps(episodeId))

export async function finishedSteps({ format, steps = '' }: DirectoryEntry): Promise<StoredStep[]> {
  return format ? unpack(steps) : JSON.parse(steps)
}

export function rowDocuments(step: number, changes: readonly Change[], writer?: string): RowDocument[] {
  const origin = step === TEMPLATE_STEP ? 'template' : step === TASK_STEP ? 'task' : step
  return changes.map(({ table, key, row }, position) => ({
    id: `row-${origin}-${position}${writer ? `-${writer}` : ''}`,
    kind: 'row',
    step,
    position,
    writer,
    table,
    key: dumps(key).slice(1, -1),
    row: dumps(row),
  }))
}

export const keyOf = ({ key }: RowDocument): string => (key.includes('\\') ? JSON.parse(`"${key}"`) : key)

export function stepDocument({ number, changes, body }: StoredStep, expires_at: number): StepDocument {
  const [id, writer] = [String(number), randomToken()]
  return { id, kind: 'step', step: number, writer, expires_at, changes: dumps(changes), body: dumps(body) }
}

export function storedStep({ step, changes, body }: StepDocument): StoredStep {
  return { number: step, changes: JSON.parse(changes), body: JSON.parse(body) }
}

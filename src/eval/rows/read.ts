import { createReadStream } from 'node:fs'
import { encodingOf } from '../../text-file.js'
import { UsageError } from '../../usage-error.js'
import { isJsonObject } from '../../world/index.js'
import { type ResultRow, ROW_FORMAT_VERSION, rowSchema } from './row.js'

export interface LocatedRow {
  readonly row: ResultRow
  readonly file: string
  readonly line: number
  /** The row as it was written. */
  readonly text: string
}

export interface ReadOptions {
  /** Hears of a last line that a killed run left unfinished. That line is skipped. */
  readonly onTornLine?: (line: number) => void
}

const FILE_FAULTS: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file',
  ENOTDIR: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
  ERR_ENCODING_INVALID_ENCODED_DATA: 'it is not UTF-8 text. Save it as UTF-8',
}

/** The lines of a file of any size. U+2028 ends none: JSON may hold it as it is. */
async function* linesOf(file: string): AsyncGenerator<{ number: number; text: string; isEnded: boolean }> {
  let decoder: InstanceType<typeof TextDecoder> | undefined
  let number = 1
  let started = ''
  let endedInReturn = false
  try {
    for await (const chunk of createReadStream(file, { highWaterMark: 1 << 20 })) {
      // It is never flushed, since a torn last line may end in half a character.
      decoder ??= new TextDecoder(encodingOf(chunk), { fatal: true })
      const text: string = decoder.decode(chunk, { stream: true })
      // A CRLF may lie across two chunks.
      const fresh = endedInReturn && text.startsWith('\n') ? text.slice(1) : text
      endedInReturn = text.endsWith('\r')
      const pieces = fresh.replace(/\r\n?/g, '\n').split('\n')
      const unfinished = pieces.pop() ?? ''
      for (const piece of pieces) {
        yield { number: number++, text: started + piece, isEnded: true }
        started = ''
      }
      started += unfinished
    }
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException
    throw new UsageError(`Cannot read ${file}: ${FILE_FAULTS[code] ?? message}.`, { cause: error })
  }
  if (started) yield { number, text: started, isEnded: false }
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    return undefined
  }
}

function formatVersionOf(value: unknown): unknown {
  const details = isJsonObject(value) && isJsonObject(value.metadata) && value.metadata.thinkingbox_env
  return isJsonObject(details) ? details.format_version : undefined
}

function toRow(value: unknown, place: string): ResultRow {
  if (value === undefined)
    throw new UsageError(`${place} is not JSON. Results are UTF-8, with one JSON object on each line.`)
  const version = formatVersionOf(value)
  if (typeof version === 'number' && version > ROW_FORMAT_VERSION) {
    throw new UsageError(`${place} has results format ${version}. Upgrade thinkingbox-env to read it.`)
  }
  const parsed = rowSchema.safeParse(value)
  if (parsed.success) return parsed.data
  const [issue] = parsed.error.issues
  throw new UsageError(`${place} is not a result row: ${issue?.path.join('.') || 'the line'}: ${issue?.message}.`)
}

/** Streams the rows of a results file, ours or `tb infer`'s, in order. Every row comes, repeated ones too. */
export async function* readRows(file: string, { onTornLine }: ReadOptions = {}): AsyncGenerator<LocatedRow> {
  for await (const { number, text: untrimmed, isEnded } of linesOf(file)) {
    // Trimming also drops a BOM where files were joined.
    const text = untrimmed.trim()
    if (!text) continue
    const value = parseJson(text)
    if (value === undefined && !isEnded && text.startsWith('{')) onTornLine?.(number)
    else yield { row: toRow(value, `${file}:${number}`), file, line: number, text }
  }
}

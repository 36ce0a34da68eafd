import { type FileHandle, open } from 'node:fs/promises'
import { encodingOf } from '../../text-file.js'
import { UsageError } from '../../usage-error.js'
import { isJsonObject } from '../../world/index.js'
import { type ResultRow, ROW_FORMAT_VERSION, rowSchema } from './row.js'

export type Position = { readonly byte: number; readonly line: number }

type Line = Pick<LocatedRow, 'text' | 'start' | 'end'> & { readonly isEnded: boolean }

export interface LocatedRow {
  readonly row: ResultRow
  readonly file: string
  readonly line: number
  /** The row as it was written. */
  readonly text: string
  readonly start: Position
  readonly end: Position
}

export interface ReadOptions {
  /** The start or the end of a row that was read earlier. */
  readonly from?: Position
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
async function* linesOf(file: string, from: Position): AsyncGenerator<Line> {
  let start = from
  let text = ''
  let endedInReturn = false
  let handle: FileHandle | undefined
  try {
    handle = await open(file)
    // Only a reader that goes on from the middle seeks, so that a pipe can be read too.
    const head = from.byte > 0 ? (await handle.read(Buffer.alloc(2), 0, 2, 0)).buffer : undefined
    let decoder: InstanceType<typeof TextDecoder> | undefined
    const sizeOf = (part: string) => (decoder?.encoding === 'utf-8' ? Buffer.byteLength(part) : 2 * part.length)
    const line = (isEnded: boolean) => ({ text, isEnded, start, end: { ...start, byte: start.byte + sizeOf(text) } })
    for await (const chunk of handle.createReadStream({
      start: from.byte || undefined,
      highWaterMark: 1 << 20,
      autoClose: false,
    })) {
      // It is never flushed, since a torn last line may end in half a character.
      decoder ??= new TextDecoder(encodingOf(head ?? chunk), { fatal: true, ignoreBOM: true })
      for (const [index, piece] of decoder
        .decode(chunk, { stream: true })
        .split(/([\r\n])/)
        .entries()) {
        if (index % 2 === 0) {
          text += piece
          endedInReturn &&= piece === ''
          continue
        }
        const whole = line(true)
        const isSecondHalf: boolean = endedInReturn && piece === '\n'
        if (!isSecondHalf) yield whole
        start = { byte: whole.end.byte + sizeOf(piece), line: start.line + Number(!isSecondHalf) }
        text = ''
        endedInReturn = piece === '\r'
      }
    }
    if (text) yield line(false)
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException
    throw new UsageError(`Cannot read ${file}: ${FILE_FAULTS[code] ?? message}.`, { cause: error })
  } finally {
    await handle?.close()
  }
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
export async function* readRows(
  file: string,
  { from = { byte: 0, line: 1 }, onTornLine }: ReadOptions = {},
): AsyncGenerator<LocatedRow> {
  for await (const { text: untrimmed, isEnded, start, end } of linesOf(file, from)) {
    const number = start.line
    // Trimming also drops a BOM where files were joined.
    const text = untrimmed.trim()
    if (!text) continue
    const value = parseJson(text)
    if (value === undefined && !isEnded && text.startsWith('{')) onTornLine?.(number)
    else yield { row: toRow(value, `${file}:${number}`), file, line: number, text, start, end }
  }
}

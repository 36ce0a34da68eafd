import {
  appendFileSync,
  closeSync,
  existsSync,
  fstatSync,
  ftruncateSync,
  mkdirSync,
  openSync,
  readSync,
  realpathSync,
  rmSync,
  statSync,
  truncateSync,
} from 'node:fs'
import { writeFile } from 'node:fs/promises'
import { dirname } from 'node:path'
import pRetry from 'p-retry'
import { lock } from 'proper-lockfile'
import { replaceFile } from '../../replace-file.js'
import { UsageError } from '../../usage-error.js'
import { dumps } from '../../world/index.js'
import { describeChange } from './configuration.js'
import { readRows } from './read.js'
import { errorsFileOf, isOwnRow, type OwnRow, type RunSettings } from './row.js'
import { type Trial, toTrial } from './trial.js'

const LINE_FEED = 0x0a
const ROW_START = '{"uid"'
const ESCAPES = /\\\\|\\ud[89ab]\w\w\\ud[c-f]\w\w|(\\ud[89a-f]\w\w)/g

/** Keeps the sign of zero, which a verdict can rest on. Half a surrogate pair would stop `tb agg`, and is replaced. */
function toLine(row: object): string {
  const text = dumps(row)
  return `${text.includes('\\ud') ? text.replace(ESCAPES, (whole, lone) => (lone ? '\\ufffd' : whole)) : text}\n`
}

function writeError(path: string, error: unknown): UsageError {
  return new UsageError(`Cannot write ${path} (${(error as NodeJS.ErrnoException).code}).`, { cause: error })
}

/** Replaces a report, so that a full disk leaves the earlier one as it was. */
export async function writeOutput(path: string, text: string): Promise<void> {
  try {
    mkdirSync(dirname(path), { recursive: true })
    // A link, a device or a pipe, such as /dev/stdout, must not be replaced.
    const found = statSync(path, { throwIfNoEntry: false })
    if (found?.isFile() === false) appendFileSync(path, text)
    else await replaceFile(found ? realpathSync(path) : path, (draft) => writeFile(draft, text))
  } catch (error) {
    throw writeError(path, error)
  }
}

/** Each row is on its way to the disk before the next trial starts, so a killed run tears one line at most. */
export function appendRow(path: string, row: object): void {
  try {
    appendFileSync(path, toLine(row))
  } catch (error) {
    throw writeError(path, error)
  }
}

/** Where the file's last whole line ends. */
function endOfLines(file: number, size: number): number {
  const chunk = Buffer.alloc(1 << 16)
  for (let end = size; end > 0; end -= chunk.length) {
    const start = Math.max(0, end - chunk.length)
    const at = chunk.subarray(0, readSync(file, chunk, 0, end - start, start)).lastIndexOf(LINE_FEED)
    if (at >= 0) return start + at + 1
  }
  return 0
}

/** Makes a file end in a line feed, so that rows can follow: a torn last line is cut off, and a whole one is ended. */
function repairEnd(path: string, isTorn: boolean): void {
  const file = openSync(path, 'r+')
  try {
    const buffer = Buffer.alloc(ROW_START.length)
    const head = buffer.subarray(0, readSync(file, buffer, 0, buffer.length, 0))
    if (head.includes(0)) throw new UsageError(`${path} was saved as UTF-16. Save it as UTF-8 to add to it.`)
    const { size } = fstatSync(file)
    const end = endOfLines(file, size)
    if (isTorn && end === 0 && !ROW_START.startsWith(head.toString())) {
      throw new UsageError(`${path} holds no results. Give -o another file.`)
    }
    if (isTorn) ftruncateSync(file, end)
    else if (end < size) appendFileSync(path, '\n')
  } finally {
    closeSync(file)
  }
}

/** A run renews its lock every second. One that is older than this was left by a run that was killed. */
const STALE_SECONDS = 10

/** Two runs on one file would each play the missing trials. A lock is waited out only while nobody renews it. */
async function lockResults(path: string, onCompromised: (error: Error) => void): Promise<() => Promise<void>> {
  const renewedAt = () => statSync(`${path}.lock`, { throwIfNoEntry: false })?.mtimeMs
  const firstSeen = renewedAt()
  try {
    return await pRetry(
      () => lock(path, { realpath: false, stale: STALE_SECONDS * 1000, update: 1000, onCompromised }),
      {
        retries: 4 * (STALE_SECONDS + 2),
        minTimeout: 250,
        factor: 1,
        shouldRetry: ({ error }) => 'code' in error && error.code === 'ELOCKED' && renewedAt() === firstSeen,
      },
    )
  } catch (error) {
    if (renewedAt() === undefined) throw writeError(path, error)
    throw new UsageError(`Another run is writing ${path}. Give each run its own -o. If none is, delete ${path}.lock.`)
  }
}

/** A results file and its errors file, open for a run to add to. */
export interface ResultsLog {
  /** What earlier runs left, system errors included. */
  readonly earlier: readonly Trial[]
  append(row: OwnRow): void
  /** Whether the files still hold the run that `fresh` is to replace. */
  awaitsVerdict(): boolean
  close(): Promise<void>
}

const ADVICE = 'Give another -o, or --fresh to start over.'

export function changedTask(uid: string, path: string): UsageError {
  return new UsageError(`Task ${uid} has changed since ${path} recorded it. ${ADVICE}`)
}

function mismatch({ metadata }: OwnRow, run: RunSettings): string | undefined {
  const { configuration, skip_rubrics } = metadata.thinkingbox_env
  if (skip_rubrics !== run.skipRubrics) return `it ran ${skip_rubrics ? 'with' : 'without'} --skip-rubrics`
  const change = describeChange(configuration, run.configuration)
  return change && `its ${change}`
}

/** Reads a file that rows will be added to. `refusal` says why, if it holds another run. */
async function readEarlier(path: string, run: RunSettings) {
  const found = { trials: [] as Trial[], isTorn: false, refusal: undefined as string | undefined }
  const onTornLine = () => Object.assign(found, { isTorn: true })
  for await (const { row, line } of existsSync(path) ? readRows(path, { onTornLine }) : []) {
    if (!isOwnRow(row))
      throw new UsageError(`${path}:${line} was not written by \`thinkingbox eval\`. Give another -o.`)
    const reason = !found.refusal && mismatch(row, run)
    if (reason) found.refusal = `${path}:${line} is from another run: ${reason}. ${ADVICE}`
    found.trials.push(toTrial(row))
  }
  return found
}

/** Gives the trials that the run goes on from. If it refuses the files, it leaves them as they are. */
async function resume(path: string, run: RunSettings, fresh: boolean) {
  const errorsPath = errorsFileOf(path)
  const [results, errors] = [await readEarlier(path, run), await readEarlier(errorsPath, run)]
  // With nothing graded, the old settings are most likely the mistake that has just been put right.
  const refusal = results.refusal ?? (results.trials.length > 0 && errors.refusal)
  if (refusal && !fresh) throw new UsageError(refusal)
  // The file exists from the start, so that a report finds the errors of a run that graded nothing.
  appendFileSync(path, '')
  repairEnd(path, results.isTorn)
  if (fresh && results.trials.length > 0) return { earlier: [], replaces: true }
  if (fresh || errors.refusal) rmSync(errorsPath, { force: true })
  else if (existsSync(errorsPath)) repairEnd(errorsPath, errors.isTorn)
  return { earlier: [...results.trials, ...(fresh || errors.refusal ? [] : errors.trials)], replaces: false }
}

function discard(path: string): void {
  try {
    truncateSync(path)
    rmSync(errorsFileOf(path), { force: true })
  } catch (error) {
    throw writeError(path, error)
  }
}

/** With `fresh`, an earlier run is discarded at the first verdict, so that a run that grades nothing loses nothing. */
export async function openResults(path: string, run: RunSettings, fresh = false): Promise<ResultsLog> {
  let release: (() => Promise<void>) | undefined
  let lostLock: Error | undefined
  const close = async () => (lostLock ? undefined : release?.())
  try {
    mkdirSync(dirname(path), { recursive: true })
    release = await lockResults(path, (error) => {
      lostLock = error
    })
    let { earlier, replaces } = await resume(path, run, fresh)
    const waiting: OwnRow[] = []
    const append = (row: OwnRow) => {
      if (lostLock) throw new UsageError(`Another run has taken over ${path}.`, { cause: lostLock })
      waiting.push(row)
      if (replaces && row.is_system_error) return
      if (replaces) discard(path)
      replaces = false
      for (const each of waiting.splice(0)) appendRow(each.is_system_error ? errorsFileOf(path) : path, each)
    }
    return { earlier, append, awaitsVerdict: () => replaces, close }
  } catch (error) {
    await close()
    throw (error as NodeJS.ErrnoException).syscall ? writeError(path, error) : error
  }
}

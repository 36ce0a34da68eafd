import { RecordError } from '../domain/index.js'

/** Names quoted from a release may hold line breaks or terminal escapes. */
function oneLine(text: string): string {
  return text.replace(/\p{Cc}+/gu, ' ')
}

/** A release or an import that cannot be used. The message is one line that names the cause. */
export class ReleaseError extends Error {
  override readonly name = 'ReleaseError'

  constructor(message: string) {
    super(oneLine(message))
  }
}

/** Something that a release may well hold, but that we cannot run faithfully. Tasks that need it are skipped. */
export class Unsupported extends ReleaseError {}

/** Runs `read`, and puts `place` (a file, a tool, a field) in front of its complaint. */
export function within<T>(place: string, read: () => T): T {
  try {
    return read()
  } catch (error) {
    if (error instanceof ReleaseError) {
      error.message = oneLine(`${place}: ${error.message}`)
      throw error
    }
    if (error instanceof RecordError) throw new ReleaseError(`${place}: ${error.message}`)
    // The stack overflowed: the input is a cycle, or nested beyond all reason.
    if (error instanceof RangeError) throw new ReleaseError(`${place}: it refers to itself, or is nested too deeply`)
    throw error
  }
}

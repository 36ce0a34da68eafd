import { randomUUID } from 'node:crypto'
import { rename, rm } from 'node:fs/promises'

/**
 * Has `write` fill a draft, which gets the file's name only when it is whole. `write-file-atomic` will not do: it
 * ignores a short write, and so puts half a file in place on a full disk.
 */
export async function replaceFile<Result>(path: string, write: (draft: string) => Promise<Result>): Promise<Result> {
  const draft = `${path}.${randomUUID().slice(0, 8)}.part`
  try {
    const result = await write(draft)
    await rename(draft, path)
    return result
  } finally {
    await rm(draft, { force: true })
  }
}

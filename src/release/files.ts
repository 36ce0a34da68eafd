import { readdirSync, readFileSync, realpathSync, type Stats, statSync } from 'node:fs'
import { join, sep } from 'node:path'
import { globSync } from 'tinyglobby'
import { decodeText } from '../text-file.js'
import { compareCodePoints } from '../world/index.js'
import { ReleaseError, within } from './errors.js'

function decode(bytes: Buffer): string {
  try {
    return decodeText(bytes)
  } catch {
    throw new ReleaseError('it is not UTF-8 text; save it as UTF-8')
  }
}

function explained<T>(read: () => T): T {
  try {
    return read()
  } catch (error) {
    throw new ReleaseError(`it cannot be read (${(error as NodeJS.ErrnoException).code})`)
  }
}

/** The files of a release, by POSIX paths relative to its root. No name or link leads out of it. */
export class ReleaseFiles {
  private readonly root: string

  constructor(folder: string) {
    this.root = realpathSync.native(folder)
  }

  isFile(path: string): boolean {
    return this.stat(path)?.isFile() ?? false
  }

  isFolder(path: string): boolean {
    return this.stat(path)?.isDirectory() ?? false
  }

  /** The names in a folder, in code point order. A missing folder has none. */
  list(folder: string): string[] {
    if (!this.isFolder(folder)) return []
    return within(folder, () => explained(() => readdirSync(join(this.root, folder)))).sort(compareCodePoints)
  }

  /** The paths of all files under these folders. */
  walk(folders: readonly string[]): string[] {
    const patterns = folders.map((folder) => `${folder}/**`)
    return globSync(patterns, { cwd: this.root, dot: true }).filter((path) => this.isFile(path))
  }

  bytes(path: string): Buffer {
    return within(path, () => {
      if (!this.isFile(path)) throw new ReleaseError('the release has no such file')
      return explained(() => readFileSync(join(this.root, path)))
    })
  }

  /** Hands `parse` the file's text, without a byte order mark and with `\n` line ends. A complaint names the file. */
  read<T>(path: string, parse: (text: string) => T): T {
    const bytes = this.bytes(path)
    return within(path, () => parse(decode(bytes)))
  }

  private stat(path: string): Stats | undefined {
    try {
      const real = realpathSync.native(join(this.root, path))
      return real.startsWith(this.root + sep) ? statSync(real) : undefined
    } catch {
      return undefined
    }
  }
}

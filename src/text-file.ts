import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { globSync } from 'tinyglobby'
import { UsageError } from './usage-error.js'

/** UTF-8, unless a byte order mark says UTF-16, which is what Windows PowerShell's `>` writes. */
export function encodingOf([first, second]: Uint8Array): string {
  return first === 0xff && second === 0xfe ? 'utf-16le' : first === 0xfe && second === 0xff ? 'utf-16be' : 'utf-8'
}

/** A file's text, with line feeds for line ends and no byte order mark. Throws if it is not in that encoding. */
export function decodeText(bytes: Uint8Array): string {
  const text = new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes)
  // UTF-16 without its mark is valid UTF-8, with a NUL beside each letter.
  if (text.includes('\0')) throw new TypeError('The text holds a NUL')
  return text.replace(/\r\n?/g, '\n')
}

const READ_FAILURES: Readonly<Record<string, string>> = { ENOENT: 'there is no such file', EISDIR: 'it is a folder' }

/** Reads a file that a user wrote. `option` is the flag that named it, for the message if it cannot be read. */
export function readUserFile(path: string, option?: string): { readonly bytes: Buffer; readonly text: string } {
  try {
    const bytes = readFileSync(path)
    return { bytes, text: decodeText(bytes) }
  } catch (error) {
    if (error instanceof TypeError) throw new UsageError(`Cannot read ${path}: it is not UTF-8 text. Save it as UTF-8.`)
    const { code = '' } = error as NodeJS.ErrnoException
    throw new UsageError(`Cannot read ${path}: ${READ_FAILURES[code] ?? code}.${option ? ` Check ${option}.` : ''}`)
  }
}

/** What editors, archivers and npm leave in a folder. Backups such as `a.yaml~` fail on their ending. */
const CLUTTER = ['[.#~]*', '__MACOSX', 'node_modules', 'package.json', 'package-lock.json', '[jt]sconfig.json']

/** The files with these endings in a folder and beneath it, in order of name. A path to such a file gives that one. */
export function filesIn(folder: string, endings: readonly string[]): { path: string; name: string }[] {
  if (!existsSync(folder)) throw new UsageError(`${folder}: there is no such file or folder`)
  const isFile = statSync(folder).isFile()
  const cwd = isFile ? dirname(folder) : folder
  const ignore = CLUTTER.flatMap((name) => [`**/${name}`, `**/${name}/**`])
  const found = isFile ? [basename(folder)] : globSync('**', { cwd, ignore })
  const wanted = found.filter((name) => endings.some((ending) => name.toLowerCase().endsWith(`.${ending}`)))
  if (wanted.length === 0) throw new UsageError(`${folder}: no file there ends in .${endings.join(' or .')}`)
  const order = (name: string) => Buffer.from(name.normalize().replaceAll('/', '\0'))
  const files = wanted
    .sort((a, b) => order(a).compare(order(b)))
    .map((name) => ({ path: join(cwd, name), name: name.normalize() }))
  // Links may lead to one file twice.
  const byRealPath = new Map(files.toReversed().map((file) => [realpathSync(file.path), file]))
  const firsts = new Set(byRealPath.values())
  return files.filter((file) => firsts.has(file))
}

/** YAML 1.1, as ThinkingBox reads it. An error gives the place and never the text, which may hold a key. */
export async function parseUserYaml(text: string, path: string): Promise<unknown> {
  const { parseDocument } = await import('yaml')
  const document = parseDocument(text, { version: '1.1' })
  const [error] = document.errors
  const fault = error?.code.toLowerCase().replaceAll('_', ' ')
  if (error) throw new UsageError(`${path}:${error.linePos?.[0].line ?? 1} is not valid YAML (${fault}).`)
  try {
    return document.toJS()
  } catch {
    throw new UsageError(`${path} is not valid YAML: an alias or a merge cannot be resolved.`)
  }
}

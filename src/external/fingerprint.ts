import { createHash } from 'node:crypto'
import { readFileSync, statSync } from 'node:fs'
import { resolve, sep } from 'node:path'
import { globSync } from 'tinyglobby'

function isFile(path: string): boolean {
  try {
    return statSync(path).isFile()
  } catch {
    return false
  }
}

/** Changes with a command's words, with the files in `cwd` that they name, and with the seed folder. */
export function fingerprintOf(words: readonly string[], cwd: string, seed?: string): string {
  const hash = createHash('sha256').update(JSON.stringify(words).replaceAll(cwd, ''))
  const named = words.map((word) => resolve(cwd, word)).filter((path) => path.startsWith(cwd + sep) && isFile(path))
  for (const path of named) hash.update(readFileSync(path))
  for (const name of seed ? globSync('**', { cwd: seed, dot: true }).sort() : []) {
    hash.update(name).update(readFileSync(resolve(seed ?? '', name)))
  }
  return hash.digest('hex')
}

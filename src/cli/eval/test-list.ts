import { parseUserYaml, readUserFile } from '../../text-file.js'
import { UsageError } from '../../usage-error.js'

/** The uids in a YAML or JSON list, as `tb infer` takes it, or in a plain file with one on each line. */
export async function readTestList(path: string): Promise<string[]> {
  const { text } = readUserFile(path, '--test-list')
  const lines = text
    .split('\n')
    .map((line) => line.replace(/(^|\s)#.*/, '').trim())
    .filter((line) => line !== '')
  const isYaml = /^[-[{%]|:$/.test(lines[0] ?? '')
  const uids = isYaml ? await parseUserYaml(text, path) : lines.map((line) => line.replace(/^(["'])(.*)\1$/, '$2'))
  if (!Array.isArray(uids) || uids.length === 0) {
    throw new UsageError(`${path} lists no tasks. Write one task uid on each line, or a YAML list of them.`)
  }
  const odd = uids.findIndex((uid) => typeof uid !== 'string')
  if (odd >= 0) throw new UsageError(`Item ${odd + 1} of ${path} is not a task uid.`)
  return uids.map((uid: string) => uid.trim())
}

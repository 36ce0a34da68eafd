import { z } from 'zod'
import type { ImportedPrompts } from '../task/index.js'
import { FRAMEWORK } from './benchmark.js'
import { ReleaseError, within } from './errors.js'
import { ReleaseFiles } from './files.js'
import { literalOf, PythonModule, textOf } from './python-module.js'
import { asAssignment, parseWhatParses, statements } from './python-syntax.js'
import { sha256 } from './stored.js'
import { shaped } from './values.js'

const USER_FILE = 'thinkingbox/common/user_simulated_answer.py'
const JUDGE_FILE = 'thinkingbox/common/judge.py'

function definitionIn(module: PythonModule, name: string) {
  const { code } = module.lookUp(name)
  if (!code) throw new ReleaseError(`it has no ${name}`)
  return code
}

function textIn(module: PythonModule, name: string, ...fields: string[]): string {
  const text = textOf(definitionIn(module, name))
  const missing = fields.find((field) => !text.includes(`{${field}}`))
  if (missing) throw new ReleaseError(`${name} has no field {${missing}}`)
  return text
}

/** The table of replacements with which a function starts. */
function escapesIn(module: PythonModule, name: string): Record<string, string> {
  const [node] = statements(definitionIn(module, name).node).flatMap((line) => asAssignment(line)?.value ?? [])
  return within(name, () => shaped(z.record(z.string().min(1), z.string()), node && literalOf({ node, module })))
}

/** Reads the prompts of the user and the judge from a copy of ThinkingBox, without running any of its code. */
export function readPrompts(folder: string): ImportedPrompts {
  const files = new ReleaseFiles(folder)
  if (!files.isFile(USER_FILE)) {
    throw new ReleaseError(`${folder} is not the root of a copy of microsoft/thinkingbox: it has no ${USER_FILE}.`)
  }
  const read = <T>(path: string, pick: (module: PythonModule) => T) =>
    files.read(path, (text) => pick(new PythonModule(path, parseWhatParses(text))))
  const user = read(USER_FILE, (module) => ({
    system: textIn(module, 'SYSTEM_PROMPT'),
    systemWithEnd: textIn(module, 'SYSTEM_PROMPT_WITH_END'),
    request: textIn(module, 'USER_PROMPT', 'transcript', 'user_context', 'last_assistant_message'),
    escapes: escapesIn(module, '_sanitize_content'),
  }))
  const judge = read(JUDGE_FILE, (module) => ({
    legacy: textIn(module, 'SYSTEM_TEXT_YESNO'),
    motivation: textIn(module, 'SYSTEM_TEXT_YESNO_MOTIVATION'),
    request: textIn(module, 'USER_TEXT_YESNO', 'message', 'question'),
  }))
  const isPinned = sha256(JSON.stringify([user, judge])) === FRAMEWORK.promptsHash
  return { name: isPinned ? 'reference' : 'edited', user, judge }
}

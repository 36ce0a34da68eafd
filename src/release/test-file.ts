import { z } from 'zod'
import { integer } from '../domain/index.js'
import { ReleaseError, Unsupported, within } from './errors.js'
import type { ReleaseFiles } from './files.js'
import { PythonModule } from './python-module.js'
import { bareString, dedent, docstringOf, type Node, nameOf, parsePython, statements } from './python-syntax.js'
import { tagsShape } from './scenario.js'
import { type Mapping, mapping, parseYaml, shaped } from './values.js'

const TEST_FOLDER = 'dataset/test_case'

const settingsShape = z.object({
  scenario: z.string(),
  query: z.string(),
  user_context: z.string().nullish(),
  bot_instructions: z.string().nullish(),
  max_user_sim_turns: integer({ min: 0 }).optional(),
  max_agent_sim_turns: integer({ min: 0 }).optional(),
  history: z.string().nullish(),
  init: mapping.default({}),
  tags: tagsShape,
  // The reference accepts this flag and then drops it.
  format_query: z.unknown().optional(),
})

export interface Test {
  readonly settings: z.output<typeof settingsShape>
  readonly definition: Node
  readonly module: PythonModule
}

export interface TestFile {
  /** Throws a `ReleaseError` about that test alone. */
  test(name: string): Test
}

/** A string that starts with `!` is YAML. */
function settingsIn(text: string | undefined): Mapping | undefined {
  return text?.startsWith('!') ? shaped(mapping, parseYaml(dedent(text.slice(1))) ?? {}) : undefined
}

function settingsOf(definition: Node, defaults: Mapping): Test['settings'] {
  const stated = settingsIn(docstringOf(definition))
  if (!stated) throw new ReleaseError('it does not start with "!"')
  const unknown = Object.keys(stated).find((key) => !Object.hasOwn(settingsShape.shape, key))
  if (unknown) throw new ReleaseError(`the key ${unknown} is unknown`)
  const joined = Array.isArray(defaults.tags) &&
    Array.isArray(stated.tags) && { tags: [...defaults.tags, ...stated.tags] }
  return shaped(settingsShape, { ...defaults, ...stated, ...joined })
}

function parseTestFile(path: string, text: string): TestFile {
  const module = new PythonModule(path, parsePython(text))
  const functions = new Map<string, { definition: Node; defaults: Mapping }>()
  let defaults: Mapping = {}
  for (const statement of statements(module.script)) {
    if (statement.type === 'FunctionDefinition') functions.set(nameOf(statement), { definition: statement, defaults })
    else defaults = { ...defaults, ...settingsIn(bareString(statement)) }
  }
  return {
    test(name) {
      const found = functions.get(name)
      if (!found || module.lookUp(name).code?.node !== found.definition) {
        throw new ReleaseError(`${path} has no plain function of that name`)
      }
      const settings = within('its docstring', () => settingsOf(found.definition, found.defaults))
      return { settings, definition: found.definition, module }
    },
  }
}

/** Looks in the test folder, and then in subfolders named by the start of the file's name, longest first. */
export function readTestFile(files: ReleaseFiles, name: string): TestFile {
  if (!name.endsWith('.py')) throw new Unsupported('only tests in Python files are supported')
  const words = name.split('_')
  const subfolders = words.slice(1).map((_, cut) => `${TEST_FOLDER}/${words.slice(0, -1 - cut).join('_')}`)
  const path = [TEST_FOLDER, ...subfolders].map((folder) => `${folder}/${name}`).find((file) => files.isFile(file))
  if (!path) throw new ReleaseError(`The manifest names ${name}, which is not under ${TEST_FOLDER}`)
  return files.read(path, (text) => parseTestFile(path, text))
}

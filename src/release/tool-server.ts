import { z } from 'zod'
import type { Records, ToolListing } from '../domain/index.js'
import { compareCodePoints, type JsonObject } from '../world/index.js'
import { ReleaseError, within } from './errors.js'
import type { ReleaseFiles } from './files.js'
import { schemaOf } from './pydantic.js'
import { type Code, lineage, type Meaning, type PythonModule, PythonProject, textOf } from './python-module.js'
import {
  actions,
  argumentsOf,
  asAssignment,
  child,
  descendants,
  expressions,
  items,
  type Node,
  nameOf,
  statements,
  stringOf,
  unreadable,
} from './python-syntax.js'
import { mapping, own, parseJson, parseYaml, shaped } from './values.js'

const BASE_CLASS = 'Tool'

/** A tool as a release's Python class declares it. */
export interface ToolClass {
  readonly name: string
  /** Read only for tools that a scenario offers, so that no other can spoil an import. */
  wording(): Omit<ToolListing, 'name'>
}

function methodOf(classes: readonly Code[], name: string): Code | undefined {
  for (const { node, module } of classes) {
    const methods = statements(node).map((statement) => child(statement, 'FunctionDefinition') ?? statement)
    const method = methods.findLast(
      (candidate) => candidate.type === 'FunctionDefinition' && nameOf(candidate) === name,
    )
    if (method) return { node: method, module }
  }
  return undefined
}

/** Whether this is `if self.option:` for a constructor option that defaults to None. Servers pass no options. */
function isNeverTaken(statement: Node, classes: readonly Code[]): boolean {
  const [keyword, condition, , otherwise] = statement.children
  const initialiser = methodOf(classes, '__init__')?.node
  if (keyword?.type !== 'if' || otherwise || !initialiser) return false
  const assignments = statements(initialiser).flatMap((line) => asAssignment(line) ?? [])
  const option = assignments.findLast(({ target }) => target.text === condition?.text)?.value?.text
  return items(child(initialiser, 'ParamList')).some(
    (parts) => parts[0]?.text === option && parts.at(-1)?.type === 'None',
  )
}

/** The expression that a property returns. */
function propertyOf(classes: readonly Code[], name: string): Code | undefined {
  const method = methodOf(classes, name)
  if (!method) return undefined
  const first = actions(method.node).find((statement) => !isNeverTaken(statement, classes))
  const [keyword, value, more] = first?.children ?? []
  return keyword?.type === 'return' && value && !more ? { ...method, node: value } : unreadable(first ?? method.node)
}

/** The Session Proxy drops the titles of the schema and of its direct properties, but no deeper ones. */
function asListed({ title: _, ...schema }: JsonObject): JsonObject {
  if (!schema.properties) throw new ReleaseError('its request_model is not a pydantic model')
  const properties = Object.entries(schema.properties as Record<string, JsonObject>)
  return { ...schema, properties: Object.fromEntries(properties.map(([name, { title: _, ...rest }]) => [name, rest])) }
}

/** Undefined for anything but a concrete subclass of the release's `Tool`. */
function readToolClass(meaning: Meaning): ToolClass | undefined {
  const ancestry = lineage(meaning)
  if (!ancestry.slice(1).some(({ name }) => name === BASE_CLASS)) return undefined
  const classes = ancestry.flatMap(({ name, code }) => (name !== BASE_CLASS && code) || [])
  const name = propertyOf(classes, 'name')
  if (!name) return undefined
  const required = (property: string) => {
    const value = propertyOf(classes, property)
    if (!value) throw new ReleaseError(`it has no ${property}`)
    return value
  }
  return {
    name: textOf(name),
    wording: () =>
      within(name.module.path, () => ({
        description: textOf(required('description')),
        input_schema: asListed(schemaOf(required('request_model'))),
      })),
  }
}

const SERVER_LIST = 'servers/servers.yaml'

/** What a release's Python tool server would offer if it were started. */
export interface ToolServer {
  /** By their full names, in the order that the server lists them. */
  readonly tools: ReadonlyMap<string, ToolClass>
  readonly seed: Records
  /** Whether it hands a task's rubrics on to the test. If not, the test finds none to ask. */
  readonly reportsRubrics: boolean
}

/** A Python package of tools and seed rows, and the prefixes that a server gives their names. */
interface ToolSet {
  readonly path: string
  readonly toolPrefix: string
  readonly tablePrefix: string
}

function entryPoint(files: ReleaseFiles, server: string): { project: PythonProject; module: PythonModule } {
  const { command } = files.read(SERVER_LIST, (text) => {
    const { servers } = shaped(z.object({ servers: mapping }), parseYaml(text))
    return within(`server ${server}`, () => shaped(z.object({ command: z.array(z.string()) }), own(servers, server)))
  })
  const name = command[command.indexOf('-m') + 1] ?? ''
  for (const folder of files.list('servers')) {
    const project = new PythonProject(files, `servers/${folder}`)
    const module = project.find(name)
    if (module) return { project, module }
  }
  throw new ReleaseError(`${SERVER_LIST}: server ${server} runs ${name}, which is no Python module under servers/`)
}

function toolSetsOf(module: PythonModule): ToolSet[] {
  const isToolSet = (node?: Node) => node?.type === 'CallExpression' && node.children[0]?.text === 'ToolSet'
  const list = [...descendants(module.script)].find(
    (node) => node.type === 'ArrayExpression' && isToolSet(node.children[1]),
  )
  if (!list) throw new ReleaseError('it has no list of ToolSet(...)')
  return expressions(list).map((call) => {
    const { positional, named } = isToolSet(call) ? argumentsOf(call) : unreadable(call)
    const [path, namespace, tableNamespace] = ['path', 'namespace', 'db_namespace'].map((name, position) => {
      const node = named.get(name) ?? positional[position]
      return node && node.type !== 'None' ? textOf({ node, module }) : undefined
    })
    if (!path) return unreadable(call)
    const prefix = (name?: string) => (name ? `${name}_` : '')
    const tablePrefix = prefix(tableNamespace ?? namespace ?? `${path}.models`.replaceAll('.', '_'))
    return { path, toolPrefix: prefix(namespace), tablePrefix }
  })
}

/** A server finds tools by file name and then by class name, in alphabetical order. */
function toolsOf(files: ReleaseFiles, project: PythonProject, { path, toolPrefix }: ToolSet): [string, ToolClass][] {
  const modules = files
    .list(project.folderOf(`${path}.tools`))
    .filter((file) => file.endsWith('.py') && file !== '__init__.py')
    .flatMap((file) => project.find(`${path}.tools.${file.slice(0, -'.py'.length)}`) ?? [])
  const classesOf = (module: PythonModule) =>
    module.names.sort(compareCodePoints).flatMap((name) => readToolClass(module.lookUp(name)) ?? [])
  return modules
    .flatMap((module) => within(module.path, () => classesOf(module)))
    .map((tool) => [toolPrefix + tool.name, tool])
}

function seedOf(files: ReleaseFiles, project: PythonProject, { path, tablePrefix }: ToolSet): [string, unknown[]][] {
  const folder = project.folderOf(`${path}.initial_data`)
  return files
    .list(folder)
    .filter((file) => file.endsWith('.json'))
    .map((file) => {
      const rows = files.read(`${folder}/${file}`, parseJson)
      // The reference takes a file that is not a list for an empty table, and the benchmark has such files.
      return [tablePrefix + file.slice(0, -'.json'.length), Array.isArray(rows) ? rows : []]
    })
}

export function readToolServer(files: ReleaseFiles, server: string): ToolServer {
  const { project, module } = entryPoint(files, server)
  const toolSets = within(module.path, () => toolSetsOf(module))
  for (const { path } of toolSets) project.require(path)
  return {
    tools: new Map(toolSets.flatMap((toolSet) => toolsOf(files, project, toolSet))),
    seed: Object.fromEntries(toolSets.flatMap((toolSet) => seedOf(files, project, toolSet))),
    reportsRubrics: [...descendants(module.script)].some((node) => stringOf(node) === 'rubrics_yesno'),
  }
}

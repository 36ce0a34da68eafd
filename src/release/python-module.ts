import type { Json } from '../world/index.js'
import { ReleaseError } from './errors.js'
import type { ReleaseFiles } from './files.js'
import {
  argumentsOf,
  asAssignment,
  child,
  expressions,
  items,
  type Node,
  nameOf,
  parsePython,
  statements,
  stringOf,
  unreadable,
} from './python-syntax.js'

/** Syntax, with the module in which its names are looked up. */
export interface Code {
  readonly node: Node
  readonly module: PythonModule
}

/** What a name stands for. One from outside the release, such as `Optional` or `str`, has no code. */
export interface Meaning {
  readonly name: string
  readonly code?: Code
}

type Binding = { readonly node: Node } | { readonly from: string; readonly name: string }

function* importedNames({ children }: Node): Generator<[string, Binding]> {
  const words = children.map(({ text }) => text).filter((word) => word !== '(' && word !== ')')
  const keyword = words.indexOf('import')
  const from = words.slice(1, keyword).join('')
  const clauses = words.slice(keyword + 1).join(' ')
  for (const clause of clauses.split(',')) {
    const [name = '', alias] = clause.split(' as ').map((part) => part.replaceAll(' ', ''))
    if (name) yield [alias ?? name, { from, name }]
  }
}

function* boundNames(statement: Node): Generator<[string, Binding]> {
  if (statement.type === 'ImportStatement') yield* importedNames(statement)
  else if (statement.type.endsWith('Definition')) yield [nameOf(statement), { node: statement }]
  else if (statement.type === 'DecoratedStatement') {
    yield [nameOf(statement.children.at(-1) ?? statement), { node: statement }]
  } else {
    const { target, value } = asAssignment(statement) ?? {}
    if (target?.type === 'VariableName' && value) yield [target.text, { node: value }]
  }
}

/** A Python file and the names that its top level binds. Nothing in it is ever run. */
export class PythonModule {
  private readonly bindings: ReadonlyMap<string, Binding>

  constructor(
    readonly path: string,
    readonly script: Node,
    private readonly importModule: (name: string) => PythonModule | undefined = () => undefined,
  ) {
    this.bindings = new Map(statements(script).flatMap((statement) => [...boundNames(statement)]))
  }

  get names(): string[] {
    return [...this.bindings.keys()]
  }

  /** Follows imports to where the name is defined. */
  lookUp(name: string): Meaning {
    const binding = this.bindings.get(name)
    if (!binding) return { name }
    if ('node' in binding) return { name, code: { node: binding.node, module: this } }
    const source = this.importModule(binding.from)
    return source && source !== this ? source.lookUp(binding.name) : { name: binding.name }
  }

  /** The meaning of `Name`, or of `library.Name`. */
  meaningOf(node: Node | undefined): Meaning | undefined {
    if (node?.type === 'VariableName') return this.lookUp(node.text)
    const property = child(node, 'PropertyName')
    const owner = property && this.meaningOf(node?.children[0])
    return property && owner && !owner.code ? { name: property.text } : undefined
  }
}

/** A class and then its bases, nearest first. Empty for what is not a class of the release. */
export function lineage(meaning: Meaning | undefined): Meaning[] {
  if (meaning?.code?.node.type !== 'ClassDefinition') return []
  const { node, module } = meaning.code
  const bases = argumentsOf(node).positional.flatMap((base) => module.meaningOf(base) ?? [])
  return [
    ...new Map([meaning, ...bases.flatMap(withAncestors)].map((type) => [type.code?.node ?? type.name, type])).values(),
  ]
}

function withAncestors(base: Meaning): Meaning[] {
  return base.code ? lineage(base) : [base]
}

/** The modules under one folder of a release, by their dotted names. */
export class PythonProject {
  private readonly modules = new Map<string, PythonModule>()

  constructor(
    private readonly files: ReleaseFiles,
    private readonly root: string,
  ) {}

  folderOf(name: string): string {
    return `${this.root}/${name.replaceAll('.', '/')}`
  }

  find(name: string): PythonModule | undefined {
    const known = this.modules.get(name)
    if (known) return known
    const [packageFile, file] = [`${this.folderOf(name)}/__init__.py`, `${this.folderOf(name)}.py`]
    const path = [packageFile, file].find((candidate) => this.files.isFile(candidate))
    if (!path) return undefined
    const home = name.split('.').slice(0, path === packageFile ? undefined : -1)
    const module = new PythonModule(path, this.files.read(path, parsePython), (from) => this.find(absolute(from, home)))
    this.modules.set(name, module)
    return module
  }

  require(name: string): PythonModule {
    const module = this.find(name)
    if (!module) throw new ReleaseError(`${this.root} has no Python module ${name}`)
    return module
  }
}

/** `..models`, seen from the package `a.b.tools`, is `a.b.models`. */
function absolute(name: string, home: readonly string[]): string {
  const rest = name.replace(/^\.+/, '')
  const dots = name.length - rest.length
  return dots === 0 ? name : [...home.slice(0, home.length - dots + 1), rest].filter(Boolean).join('.')
}

function numberOf(node: Node): number {
  const value = Number(node.text.replace(/[_\s]/g, ''))
  return Number.isFinite(value) ? value : unreadable(node)
}

/** The members of an enum class, by name. */
export function membersOf({ node, module }: Code): Map<string, Json> {
  const assignments = statements(node).flatMap((statement) => asAssignment(statement) ?? [])
  return new Map(assignments.map(({ target, value }) => [target.text, literalOf({ node: value ?? target, module })]))
}

function enumMember({ node, module }: Code): Json | undefined {
  const owner = module.meaningOf(node.children[0])?.code
  const name = child(node, 'PropertyName')?.text
  return owner?.node.type === 'ClassDefinition' && name ? membersOf(owner).get(name) : undefined
}

/** The value of a literal, of a constant that names one, or of an enum's member. */
export function literalOf({ node, module }: Code): Json {
  const read = (part: Node) => literalOf({ node: part, module })
  switch (node.type) {
    case 'None':
      return null
    case 'Boolean':
      return node.text === 'True'
    case 'Number':
    case 'UnaryExpression':
      return numberOf(node)
    case 'ArrayExpression':
    case 'TupleExpression':
      return expressions(node).map(read)
    case 'DictionaryExpression':
      return Object.fromEntries(
        items(node).map(([key, , value]) =>
          key && value ? [stringOf(key) ?? unreadable(key), read(value)] : unreadable(node),
        ),
      )
    case 'VariableName':
      return literalOf(module.lookUp(node.text).code ?? unreadable(node))
    case 'MemberExpression':
      return enumMember({ node, module }) ?? unreadable(node)
    default:
      return stringOf(node) ?? unreadable(node)
  }
}

export function textOf(code: Code): string {
  const value = literalOf(code)
  return typeof value === 'string' ? value : unreadable(code.node)
}

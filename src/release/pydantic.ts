import { compareCodePoints, type Json, type JsonObject } from '../world/index.js'
import { ReleaseError, within } from './errors.js'
import { type Code, lineage, literalOf, type Meaning, membersOf, type PythonModule } from './python-module.js'
import {
  argumentsOf,
  asAssignment,
  child,
  cleanDocstring,
  docstringOf,
  expressions,
  type Node,
  nameOf,
  statements,
  unreadable,
} from './python-syntax.js'
import { own } from './values.js'

export interface ModelField {
  readonly type: Code
  /** The arguments of `Field(...)`, with a plain default under `default`. */
  readonly options: ReadonlyMap<string, Json>
}

/** What the body of a pydantic model declares. */
export interface Model {
  readonly fields: ReadonlyMap<string, ModelField>
  /** The `extra` setting of its configuration. */
  readonly extra: Json | undefined
}

/** Settings that leave the schema as it is. Any other might change it in a way that we would miss. */
const INERT_SETTINGS = new Set(['populate_by_name', 'validate_assignment', 'use_enum_values', 'frozen'])

const calleeOf = (node: Node, module: PythonModule) =>
  node.type === 'CallExpression' ? module.meaningOf(node.children[0])?.name : undefined

function optionsOf(node: Node, module: PythonModule): [string, Json][] {
  const isField = calleeOf(node, module) === 'Field'
  const { positional, named } = isField ? argumentsOf(node) : { positional: [node], named: [] }
  return [...positional.map((value) => ['default', value] as const), ...named]
    .filter(([, value]) => value.type !== 'Ellipsis')
    .map(([name, value]) => [name, name === 'default_factory' ? null : literalOf({ node: value, module })])
}

function fieldOf(annotation: Node, value: Node | undefined, module: PythonModule): ModelField {
  const isAnnotated = module.meaningOf(annotation.children[0])?.name === 'Annotated'
  const [type = annotation, ...notes] = isAnnotated ? expressions(child(annotation, 'Subscript')) : []
  const sources = [...notes.filter((note) => calleeOf(note, module) === 'Field'), ...(value ? [value] : [])]
  return { type: { node: type, module }, options: new Map(sources.flatMap((source) => optionsOf(source, module))) }
}

function extraOf(config: Node, module: PythonModule): Json | undefined {
  if (calleeOf(config, module) !== 'ConfigDict') unreadable(config)
  const { named } = argumentsOf(config)
  if ([...named.keys()].some((name) => name !== 'extra' && !INERT_SETTINGS.has(name))) unreadable(config)
  const extra = named.get('extra')
  return extra && literalOf({ node: extra, module })
}

/** `classes` are the model and its bases, nearest first. */
function readModel(classes: readonly Code[]): Model {
  const fields = new Map<string, ModelField>()
  let extra: Json | undefined
  for (const { node, module } of classes.toReversed()) {
    for (const statement of statements(node)) {
      if (statement.type === 'ClassDefinition' && nameOf(statement) === 'Config') unreadable(statement)
      const { target, annotation, value } = asAssignment(statement) ?? {}
      if (target?.text === 'model_config' && value) extra = extraOf(value, module) ?? extra
      else if (target && annotation && !target.text.startsWith('_') && !/^(\w+\.)?ClassVar\b/.test(annotation.text)) {
        fields.set(
          target.text,
          within(`field ${target.text}`, () => fieldOf(annotation, value, module)),
        )
      }
    }
  }
  return { fields, extra }
}

// The JSON schema that pydantic gives a type in serialisation mode, with every reference inlined. Keys keep
// pydantic's order too, since a model reads the schema as text.

const PLAIN_TYPES: Readonly<Record<string, JsonObject>> = {
  str: { type: 'string' },
  int: { type: 'integer' },
  float: { type: 'number' },
  bool: { type: 'boolean' },
  Decimal: { type: 'string' },
  datetime: { format: 'date-time', type: 'string' },
  date: { format: 'date', type: 'string' },
  list: { items: {}, type: 'array' },
  dict: { additionalProperties: true, type: 'object' },
  Any: {},
}

const NUMBER_LIMITS = { ge: 'minimum', le: 'maximum', gt: 'exclusiveMinimum', lt: 'exclusiveMaximum' }
const LIMITS: Readonly<Record<string, Readonly<Record<string, string>>>> = {
  string: { min_length: 'minLength', max_length: 'maxLength', pattern: 'pattern' },
  array: { min_length: 'minItems', max_length: 'maxItems' },
  integer: NUMBER_LIMITS,
  number: NUMBER_LIMITS,
}
const NOTES = ['default', 'description', 'examples', 'title']
const NOT_LIMITS = new Set([...NOTES, 'alias', 'default_factory'])

function sorted(schema: JsonObject): JsonObject {
  const present = Object.entries(schema).filter(([, value]) => value !== undefined)
  return Object.fromEntries(present.sort(([a], [b]) => compareCodePoints(a, b)))
}

const isNull = (schema: JsonObject) => schema.type === 'null'
const membersOfUnion = (schema: JsonObject) => (schema.anyOf as JsonObject[] | undefined) ?? [schema]

function union(members: readonly JsonObject[]): JsonObject {
  const distinct = [
    ...new Map(members.flatMap(membersOfUnion).map((member) => [JSON.stringify(member), member])).values(),
  ]
  const anyOf = [...distinct.filter((member) => !isNull(member)), ...distinct.filter(isNull)]
  return anyOf.length === 1 && anyOf[0] ? anyOf[0] : { anyOf }
}

function typeOfValues(values: readonly Json[]): string | undefined {
  if (values.every((value) => typeof value === 'string')) return 'string'
  return values.every(Number.isInteger) ? 'integer' : undefined
}

function genericSchema({ node, module }: Code, parameters: readonly Node[]): JsonObject {
  const name = module.meaningOf(node.children[0])?.name.toLowerCase()
  if (name === 'literal') {
    const values = parameters.map((value) => literalOf({ node: value, module }))
    return sorted({ ...(values.length === 1 ? { const: values[0] } : { enum: values }), type: typeOfValues(values) })
  }
  const schemas = parameters.map((type) => schemaOf({ node: type, module }))
  const [first, second] = schemas
  if (name === 'optional') return union([...schemas, { type: 'null' }])
  if (name === 'union') return union(schemas)
  if (name === 'list' && first) return { items: first, type: 'array' }
  if (name === 'dict' && second)
    return { additionalProperties: Object.keys(second).length ? second : true, type: 'object' }
  return unreadable(node)
}

function limited(schema: JsonObject, option: string, value: Json): JsonObject {
  if (schema.anyOf)
    return union(membersOfUnion(schema).map((type) => (isNull(type) ? type : limited(type, option, value))))
  const keyword = own(LIMITS[String(schema.type)] ?? {}, option)
  if (!keyword) throw new ReleaseError(`the Field option ${option} is not supported here`)
  return sorted({ ...schema, [keyword]: value })
}

/** Python's `str.title`, with spaces for underscores. */
function titleOf(name: string): string {
  const capitalise = (_: string, first: string, rest: string) => first.toUpperCase() + rest.toLowerCase()
  return name
    .replace(/(\p{L})(\p{L}*)/gu, capitalise)
    .replaceAll('_', ' ')
    .trim()
}

function fieldSchema(name: string, { type, options }: ModelField): JsonObject {
  let schema = schemaOf(type)
  for (const [option, value] of options) if (!NOT_LIMITS.has(option)) schema = limited(schema, option, value)
  const notes = sorted(Object.fromEntries(NOTES.map((note) => [note, options.get(note)])))
  // Only a class has a title. A field that is one, or None, gets no title of its own.
  const [only, other] = membersOfUnion(schema).filter((member) => !isNull(member))
  if (schema.title) return { ...schema, ...notes }
  return sorted({ ...schema, title: only?.title && !other ? undefined : titleOf(name), ...notes })
}

function modelSchema(classes: readonly Code[]): JsonObject {
  const { fields, extra } = readModel(classes)
  const named = [...fields].map(([name, field]) => [String(field.options.get('alias') ?? name), field] as const)
  const required = named.filter(([, { options }]) => !options.has('default') && !options.has('default_factory'))
  return {
    additionalProperties: extra === 'forbid' || extra === 'allow' ? extra === 'allow' : undefined,
    properties: Object.fromEntries(
      named.map(([name, field]) => [name, within(`field ${name}`, () => fieldSchema(name, field))]),
    ),
    required: required.length > 0 ? required.map(([name]) => name) : undefined,
    type: 'object',
  }
}

function classSchema(meaning: Meaning, code: Code): JsonObject {
  const classes = lineage(meaning)
  const inherits = (base: RegExp) => classes.some((type) => !type.code && base.test(type.name))
  const docstring = docstringOf(code.node)
  const heading = { description: docstring ? cleanDocstring(docstring) : undefined, title: meaning.name }
  if (inherits(/^BaseModel$/)) return sorted({ ...heading, ...modelSchema(classes.flatMap((type) => type.code ?? [])) })
  if (!inherits(/^(Str|Int)?Enum$/)) unreadable(code.node)
  const values = [...membersOf(code).values()]
  return sorted({ ...heading, enum: values, type: typeOfValues(values) })
}

/** The schema of a type annotation. */
export function schemaOf({ node, module }: Code): JsonObject {
  if (node.type === 'None') return { type: 'null' }
  const [left, operator, right] = node.children
  if (left && operator?.text === '|' && right)
    return union([left, right].map((type) => schemaOf({ node: type, module })))
  const subscript = child(node, 'Subscript')
  if (subscript) return genericSchema({ node, module }, expressions(subscript))
  const meaning = module.meaningOf(node) ?? unreadable(node)
  if (!meaning.code) return own(PLAIN_TYPES, meaning.name) ?? unreadable(node)
  return meaning.code.node.type === 'ClassDefinition' ? classSchema(meaning, meaning.code) : schemaOf(meaning.code)
}

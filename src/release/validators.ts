import { Unsupported } from './errors.js'
import type { PythonModule } from './python-module.js'
import {
  actions,
  argumentsOf,
  asAssignment,
  child,
  descendants,
  items,
  type Node,
  nameOf,
  stringOf,
} from './python-syntax.js'
import type { Test } from './test-file.js'

// We never run a test, so we must be sure of what it would check. A validator is known by what its statements do,
// whatever it and its variables are called: each expression is spelled out in terms of the test's `x` and `judge`.

export type Check = 'state' | 'rubrics'

interface Scope {
  readonly module: PythonModule
  /** Local variables, each with what it holds. */
  readonly locals: ReadonlyMap<string, string>
}

function spell(node: Node | undefined, scope: Scope): string {
  if (!node) return ''
  if (node.type === 'VariableName') {
    const constant = stringOf(scope.module.lookUp(node.text).code?.node)
    return scope.locals.get(node.text) ?? (constant === undefined ? `<${node.text}>` : JSON.stringify(constant))
  }
  const text = stringOf(node)
  if (text !== undefined) return JSON.stringify(text)
  if (node.children.length === 0 || node.type === 'FormatString') return node.text
  const spelled = node.children.map((part) => spell(part, scope)).join('')
  return spelled.replace(/,\)$/, ')')
}

/** The ways in which a test reads what its tool server reports. */
function readingsOf(server: string) {
  const effects = `x.effects[${JSON.stringify(server)}]`
  return {
    effects,
    result: `${effects}["result_db_hash"]`,
    golden: `${effects}["golden_db_hash"]`,
    rubrics: `${effects}.get("rubrics_yesno",[])`,
  }
}

const ESCAPES = new Set(['ReturnStatement', 'YieldStatement', 'YieldExpression', 'RaiseStatement'])

/** Whether a block does nothing but word a message and fail with it. */
function alwaysFails(block: Node): boolean {
  const [keyword, condition] = actions(block).at(-1)?.children ?? []
  const fails = keyword?.type === 'assert' && condition?.text === 'False'
  return fails && ![...descendants(block)].some(({ type }) => ESCAPES.has(type))
}

function isStateCheck(statement: Node, scope: Scope, server: string): boolean {
  const { result, golden } = readingsOf(server)
  const [keyword, condition, , otherwise] = statement.children
  const compares = (by: string) => [result + by + golden, golden + by + result].includes(spell(condition, scope))
  if (keyword?.type === 'assert') return compares('==')
  return keyword?.type === 'if' && !otherwise && compares('!=') && alwaysFails(statement)
}

function isRubricsCheck(statement: Node, scope: Scope, server: string): boolean {
  const [keyword, variable, , list, , otherwise] = statement.children
  if (keyword?.type !== 'for' || otherwise || spell(list, scope) !== readingsOf(server).rubrics) return false
  const [only, more] = actions(statement)
  const inLoop = { ...scope, locals: new Map(scope.locals).set(variable?.text ?? '', 'rubric') }
  const asks = spell(only?.children[1], inLoop) === 'judge.text_yesno(x.response,rubric)'
  return only?.type === 'AssertStatement' && asks && !more
}

function parametersOf(definition: Node): string[] {
  return items(child(definition, 'ParamList')).map(([first]) => first?.text ?? '')
}

/** For a call of a function of the test's file: its definition, and the scope that it starts with. */
function enter(statement: Node, scope: Scope): [Node, Scope] | undefined {
  const [call, more] = statement.type === 'ExpressionStatement' ? statement.children : []
  const callee = call?.type === 'CallExpression' && !more ? call.children[0] : undefined
  const definition = callee && !scope.locals.has(callee.text) && scope.module.lookUp(callee.text).code?.node
  if (!call || !definition || definition.children[0]?.type !== 'def') return undefined
  const { positional, named } = argumentsOf(call)
  const parameters = parametersOf(definition)
  const values = parameters.map((name, position) => spell(positional[position] ?? named.get(name), scope))
  const isPlain = values.length === positional.length + named.size && values.every((value) => /^(x|judge)$/.test(value))
  const locals = new Map(parameters.map((name, position) => [name, values[position] ?? '']))
  return isPlain ? [definition, { ...scope, locals }] : undefined
}

function checksIn(definition: Node, start: Scope, server: string): Check[] {
  const locals = new Map(start.locals)
  const scope = { ...start, locals }
  return actions(definition).flatMap((statement): Check[] => {
    if (isStateCheck(statement, scope, server)) return ['state']
    if (isRubricsCheck(statement, scope, server)) return ['rubrics']
    const called = enter(statement, scope)
    if (called) return checksIn(...called, server)
    const { target, value } = asAssignment(statement) ?? {}
    const reading = spell(value, scope)
    if (target?.type !== 'VariableName' || !Object.values(readingsOf(server)).includes(reading)) {
      throw new Unsupported(`${nameOf(definition)} does more than the known validators: \`${firstLine(statement)}\``)
    }
    locals.set(target.text, reading)
    return []
  })
}

function firstLine({ text }: Node): string {
  return text.split('\n', 1).join().slice(0, 60)
}

/** A file's top level runs before each of its tests, and could change what a validator does. */
function isInert(statement: Node): boolean {
  if (statement.type === 'ImportStatement') return !statement.text.includes('*')
  const { target, value } = asAssignment(statement) ?? {}
  if (target?.type !== 'VariableName' || !value) return statement.type === 'FunctionDefinition'
  return ![...descendants(value)].some(({ type }) => type === 'CallExpression' || type === 'NamedExpression')
}

/** What a test checks. Throws `Unsupported` if it does anything else. */
export function checksOf({ definition, module }: Test, server: string): Set<Check> {
  const active = actions(module.script).find((statement) => !isInert(statement))
  if (active) throw new Unsupported(`its file runs code of its own: \`${firstLine(active)}\``)
  if (definition.children[0]?.type !== 'def') throw new Unsupported('it is asynchronous')
  const parameters = parametersOf(definition)
  const fixture = parameters.find((name) => name !== 'x' && name !== 'judge')
  if (fixture) throw new Unsupported(`it needs the fixture ${fixture}, which is Python code`)
  const locals = new Map(parameters.map((name) => [name, name]))
  const checks = new Set(checksIn(definition, { module, locals }, server))
  if (!checks.has('state')) throw new Unsupported('it does not check the records')
  return checks
}

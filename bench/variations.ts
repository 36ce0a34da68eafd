import type { ToolCall } from '../src/domain/index.js'
import type { Random } from '../src/task/index.js'
import { isJsonObject, type Json, type JsonObject } from '../src/world/index.js'

interface Context {
  readonly random: Random
  /** The calls of the domain's other solutions. They supply values that the tools are likely to accept. */
  readonly others: readonly ToolCall[]
}

/** Each argument's name and value, those of nested objects too. */
function fieldsOf(args: unknown): [string, Json][] {
  return isJsonObject(args)
    ? Object.entries(args).flatMap(([name, value]) => [[name, value] as [string, Json], ...fieldsOf(value)])
    : []
}

/** Mistakes of the kind that agents make: a value that is a little off, or of the wrong type. */
function nearValues(value: Json | undefined): Json[] {
  if (typeof value === 'number') return [value + 1, -value - 1, 0, value + 0.5, String(value)]
  if (typeof value === 'boolean') return [!value, String(value), Number(value)]
  if (typeof value === 'string') return ['', `${value} `, value.toUpperCase(), value.toLowerCase(), `${value}é`, 7]
  return Array.isArray(value) ? [[], [...value, ...value], value.toReversed()] : ['', {}]
}

/** One argument is left out, made null, changed a little, or taken from another task's call of that tool. */
function changeArgument(args: JsonObject, tool: string, context: Context): JsonObject {
  const { random, others } = context
  const sameTool = others.filter((call) => call.tool === tool).flatMap((call) => fieldsOf(call.arguments))
  if (Object.keys(args).length === 0) return args
  const name = random.pick(Object.keys(args))
  const { [name]: value, ...rest } = args
  if (isJsonObject(value) && random.chance(0.9)) return { ...args, [name]: changeArgument(value, tool, context) }
  const borrowed = sameTool.filter(([other]) => other === name).map(([, other]) => other)
  if (random.chance(0.15)) return rest
  return {
    ...args,
    [name]: random.pick(borrowed.length > 0 && random.chance(0.5) ? borrowed : [null, ...nearValues(value)]),
  }
}

function mutate(calls: readonly ToolCall[], context: Context): ToolCall[] {
  const { random, others } = context
  if (calls.length === 0) return [random.pick(others)]
  const [at, to] = [random.int(0, calls.length - 1), random.int(0, calls.length - 1)]
  const call = calls[at] as ToolCall
  const changed = () =>
    calls.with(at, { ...call, arguments: changeArgument(call.arguments as JsonObject, call.tool, context) })
  return random.pick([
    () => calls.toSpliced(at, 1),
    () => calls.toSpliced(to, 0, call),
    () => calls.toSpliced(at, 1).toSpliced(to, 0, call),
    () => calls.toSpliced(at, 0, random.pick(others)),
    changed,
    changed,
    changed,
  ])()
}

/** A solution with one to four changes: a call is dropped, repeated, moved, added, or given another argument. */
export function variationOf(solution: readonly ToolCall[], context: Context): ToolCall[] {
  let calls = [...solution]
  for (let changes = context.random.int(1, 4); changes > 0; changes--) calls = mutate(calls, context)
  return calls
}

import type { Json, JsonObject } from '../world/index.js'
import { own } from './values.js'

interface Schema {
  readonly type?: string | readonly string[]
  readonly anyOf?: readonly Schema[]
  readonly enum?: readonly Json[]
  readonly const?: Json
  readonly items?: Schema
  readonly properties?: Readonly<Record<string, Schema>>
  readonly required?: readonly string[]
}

function alternatives(schema: Schema): Schema[] {
  if (schema.anyOf) return schema.anyOf.flatMap(alternatives)
  return Array.isArray(schema.type) ? schema.type.map((type) => ({ ...schema, type })) : [schema]
}

const valuesOf = (schema: Schema) => schema.enum ?? (schema.const === undefined ? undefined : [schema.const])

function takesType({ type }: Schema, offered: Schema): boolean {
  return type === undefined || type === offered.type || (type === 'number' && offered.type === 'integer')
}

function misfitOfFields(offered: Schema, { properties, required = [] }: Schema, path: string): string | undefined {
  if (!properties || !offered.properties) return undefined
  const pathOf = (name: string) => (path ? `${path}.${name}` : name)
  for (const [name, field] of Object.entries(offered.properties)) {
    const ours = own(properties, name)
    const misfit = ours ? misfitAt(field, ours, pathOf(name)) : `field ${pathOf(name)} is unknown to our tool`
    if (misfit) return misfit
  }
  const onlyOurs = required.find((name) => !offered.required?.includes(name))
  if (onlyOurs) return `field ${pathOf(onlyOurs)} is required by our tool, but not by the release`
  const onlyTheirs = offered.required?.find((name) => !required.includes(name))
  return onlyTheirs && `field ${pathOf(onlyTheirs)} is required by the release, but not by our tool`
}

function misfitOfContent(offered: Schema, ours: Schema, path: string): string | undefined {
  const [offeredValues, values] = [valuesOf(offered), valuesOf(ours)]
  // Where the release lists no values ours may, since its tool can refuse the others once it runs.
  const refused = offeredValues?.find((value) => values && !values.includes(value))
  if (refused !== undefined) return `field ${path} may be ${JSON.stringify(refused)}, which our tool refuses`
  return offered.items && ours.items
    ? misfitAt(offered.items, ours.items, `${path}[]`)
    : misfitOfFields(offered, ours, path)
}

function misfitAt(offered: Schema, ours: Schema, path: string): string | undefined {
  for (const option of alternatives(offered)) {
    const candidates = alternatives(ours).filter((candidate) => takesType(candidate, option))
    if (candidates.length === 0) return `field ${path} may be of type ${option.type ?? 'any'}, which our tool refuses`
    const misfits = candidates.map((candidate) => misfitOfContent(option, candidate, path))
    if (misfits.every(Boolean)) return misfits[0]
  }
  return undefined
}

/** The first field in which an agent that follows the `offered` schema would be misread by a tool that takes `ours`. */
export function misfitOf(offered: JsonObject, ours: JsonObject): string | undefined {
  return misfitAt(offered as Schema, ours as Schema, '')
}

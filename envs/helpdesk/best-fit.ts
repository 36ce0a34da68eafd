import { pick, z } from '../../src/index.js'

export type Item = Readonly<Record<string, unknown>>
type Shape = Readonly<Record<string, z.ZodType>>

function isEnum(schema: z.core.$ZodType): boolean {
  const { def } = (schema as z.core.$ZodTypes)._zod
  return 'innerType' in def ? isEnum(def.innerType) : def.type === 'enum'
}

function tryShape(schema: z.ZodObject, item: Item, keys: readonly string[], used: readonly string[]) {
  const parsed = schema.safeParse(used.length === keys.length ? item : pick(item, ...used))
  const { data } = parsed
  // The reference counts reading an enum from its text as a conversion.
  const isConverted = (name: string) =>
    item[name] !== null && (isEnum(schema.shape[name]) || (data && typeof data[name] !== typeof item[name]))
  return { data, parsed, used: used.length, converts: () => used.some(isConverted) }
}

/** The fits worth comparing: those of the shapes that use most keys, down to the first that is valid. */
function fitsOf(schemas: readonly z.ZodObject[], item: Item) {
  const keys = Object.keys(item)
  // Usually one shape alone has every key.
  const [whole, rival] = schemas.filter(({ shape }) => keys.every((name) => Object.hasOwn(shape, name)))
  const usual = whole && !rival ? tryShape(whole, item, keys, keys) : undefined
  if (usual?.data) return [usual]
  const candidates = schemas
    .map((schema) => ({ schema, used: keys.filter((name) => Object.hasOwn(schema.shape, name)) }))
    .sort((a, b) => b.used.length - a.used.length)
  const fits: ReturnType<typeof tryShape>[] = []
  for (const { schema, used } of candidates) {
    if (fits.some((fit) => fit.data && fit.used > used.length)) break
    fits.push(tryShape(schema, item, keys, used))
  }
  return fits.sort((a, b) => b.used - a.used || Number(a.converts()) - Number(b.converts()))
}

/**
 * An item as the reference reads it: in one of several shapes, without regard to the table. The valid shape that uses
 * most keys wins; then one that converts no value; then the earlier. Keys outside that shape are dropped, so a ticket
 * update with a bad status succeeds as another shape and changes nothing but `updated_at`.
 */
export function bestFit(shapes: readonly Shape[]): z.ZodType<Item> {
  const schemas = shapes.map((shape) => z.looseObject(shape))
  let compiled: z.ZodObject[] | undefined
  // It only describes the shapes, where `z.union` would parse the item a second time.
  const described = z.unknown().meta({
    get anyOf() {
      return z.toJSONSchema(z.union(schemas), { io: 'input' }).anyOf
    },
  })
  return z.preprocess((item, context) => {
    if (typeof item !== 'object' || item === null || Array.isArray(item)) {
      context.addIssue({ code: 'invalid_type', expected: 'object', input: item })
      return z.NEVER
    }
    compiled ??= schemas.map((schema) => z.compile(schema))
    const fits = fitsOf(compiled, item as Item)
    const best = fits.find(({ data }) => data)
    if (best) return best.data
    for (const { path, message } of fits[0]?.parsed.error?.issues ?? [])
      context.addIssue({ code: 'custom', path, message })
    return z.NEVER
  }, described) as z.ZodType<Item>
}

import { type ComponentChildren, createContext } from 'preact'
import { useContext, useId } from 'preact/hooks'
import { isJsonObject, type Json, type JsonObject } from '../../world/json.js'

// A form for a JSON Schema. A blank field is undefined, and is left out of the call.

interface Schema {
  readonly type?: string | readonly string[]
  readonly title?: string
  readonly description?: string
  readonly default?: Json
  readonly enum?: readonly Json[]
  readonly anyOf?: readonly Schema[]
  readonly items?: Schema
  readonly properties?: Readonly<Record<string, Schema>>
  readonly required?: readonly string[]
}

interface FieldProps {
  name: string
  schema: Schema
  value: Json | undefined
  isRequired: boolean
  onChange(value: Json | undefined): void
}

/** Gives values to offer in a field of that name. */
export const Suggestions = createContext((_name: string): string[] => [])

const allowsNull = ({ type, anyOf }: Schema): boolean =>
  [type].flat().includes('null') || Boolean(anyOf?.some(allowsNull))

function withoutNull({ anyOf, ...schema }: Schema): Schema {
  const shapes = anyOf?.filter(({ type }) => type !== 'null')
  if (shapes?.length === 1) return withoutNull({ ...shapes[0], ...schema })
  const types = [schema.type].flat().filter((type) => type !== 'null')
  return { ...schema, anyOf: shapes, type: types.length === 1 ? types[0] : undefined }
}

/**
 * An argument whose fields depend on a choice beside it, as a helpdesk's `item` does on `table`. The choice is named in
 * the title of one of its shapes (`UserUpdateInput`), or starts a line of its description (`users: name, email`).
 */
function narrowed(declared: Schema, chosen: readonly string[]): Schema {
  const schema = withoutNull(declared)
  const [description, ...lines] = schema.description?.split('\n') ?? []
  const letters = (text = '') => text.toLowerCase().replace(/[^a-z]/g, '')
  for (const choice of chosen) {
    const titled = schema.anyOf?.filter(({ title }) => letters(title).startsWith(letters(choice).replace(/s$/, '')))
    const shape = titled?.toSorted((a, b) => letters(a.title).length - letters(b.title).length)[0]
    if (shape) return { ...shape, description }
    const names = lines.map((line) => line.split(/[:,] /)).find(([first]) => first === choice)
    const properties = Object.entries(schema.properties ?? {}).filter(([name]) => names?.includes(name))
    if (properties.length > 0) return { ...schema, description, properties: Object.fromEntries(properties) }
  }
  return schema
}

function partsOf({ properties = {}, required = [] }: Schema, value: Json | undefined) {
  const given: JsonObject = isJsonObject(value) ? value : {}
  const chosen = Object.keys(properties).flatMap((name) =>
    properties[name]?.enum && typeof given[name] === 'string' ? given[name] : [],
  )
  return Object.entries(properties).map(([name, declared]) => ({
    name,
    schema: narrowed(declared, chosen),
    value: given[name],
    isNeeded: required.includes(name),
    isNullable: allowsNull(declared),
  }))
}

/** What the form shows of a value, so that a field hidden by a later choice is not sent. */
export function fitted(schema: Schema, value: Json | undefined): Json | undefined {
  if (!schema.properties || !isJsonObject(value)) return value
  const entries = partsOf(schema, value).map((part) => {
    const blank = part.isNullable ? null : part.schema.properties && {}
    return [part.name, fitted(part.schema, part.value) ?? (part.isNeeded ? blank : undefined)]
  })
  return Object.fromEntries(entries.filter(([, inner]) => inner !== undefined))
}

function Labelled({
  name,
  schema,
  isRequired,
  children,
}: FieldProps & { children: (id: string) => ComponentChildren }) {
  const id = useId()
  return (
    <div class="field">
      <label for={id} class={isRequired ? 'required' : undefined}>
        {name}
      </label>
      {children(id)}
      <small>{schema.description}</small>
    </div>
  )
}

/** For whatever has no better control. */
export function JsonField(props: FieldProps) {
  const read = ({ currentTarget: area }: preact.TargetedEvent<HTMLTextAreaElement>) => {
    try {
      props.onChange(area.value.trim() ? JSON.parse(area.value) : undefined)
      area.setCustomValidity('')
    } catch (error) {
      area.setCustomValidity(`This is not JSON: ${(error as Error).message}`)
    }
  }
  const text = JSON.stringify(props.value, null, 2)
  return (
    <Labelled {...props}>
      {(id) => (
        <textarea
          id={id}
          class="json"
          placeholder="JSON"
          spellcheck={false}
          required={props.isRequired}
          defaultValue={text}
          onInput={read}
        />
      )}
    </Labelled>
  )
}

function ChoiceField(props: FieldProps) {
  const options = props.schema.enum ?? [true, false]
  return (
    <Labelled {...props}>
      {(id) => (
        <select
          id={id}
          required={props.isRequired}
          value={props.value === undefined ? '' : String(props.value)}
          onChange={({ currentTarget }) => props.onChange(options[currentTarget.selectedIndex - 1])}
        >
          {['', ...options].map((option) => (
            <option key={option} value={String(option)}>
              {String(option)}
            </option>
          ))}
        </select>
      )}
    </Labelled>
  )
}

function ScalarField(props: FieldProps) {
  const { name, schema, value, isRequired, onChange } = props
  const suggestions = [...new Set(useContext(Suggestions)(name))]
  const shown = value == null ? '' : String(value)
  // A number is left as it is typed: 1.0 must not turn into 1 under the cursor.
  const kind =
    schema.type === 'string'
      ? { value: shown }
      : { type: 'number', step: schema.type === 'integer' ? 1 : 'any', defaultValue: shown }
  const read = (text: string) => (text === '' ? undefined : schema.type === 'string' ? text : Number(text))
  return (
    <Labelled {...props}>
      {(id) => (
        <>
          <input
            {...(kind as object)}
            id={id}
            list={`${id}-values`}
            required={isRequired}
            placeholder={String(schema.default ?? '')}
            autocomplete="off"
            autocapitalize="off"
            onInput={({ currentTarget }) => onChange(read(currentTarget.value))}
          />
          <datalist id={`${id}-values`}>
            {suggestions.map((text) => (
              <option key={text} value={text} />
            ))}
          </datalist>
        </>
      )}
    </Labelled>
  )
}

function Group({ name, schema, children }: FieldProps & { children: ComponentChildren }) {
  if (!name) return <div class="stack">{children}</div>
  return (
    <fieldset class="stack">
      <legend>{name}</legend>
      <small class="text">{schema.description}</small>
      {children}
    </fieldset>
  )
}

function ObjectField(props: FieldProps) {
  const set = (name: string) => (inner: Json | undefined) => {
    const next = { ...(props.value as JsonObject), [name]: inner }
    props.onChange(Object.values(next).some((part) => part !== undefined) ? next : undefined)
  }
  return (
    <Group {...props}>
      {partsOf(props.schema, props.value).map(({ isNeeded, isNullable, ...part }) => (
        <Field
          key={part.name}
          {...part}
          isRequired={props.isRequired && isNeeded && !isNullable}
          onChange={set(part.name)}
        />
      ))}
    </Group>
  )
}

function ListField(props: FieldProps) {
  const { name, schema, value, onChange } = props
  const items: Json[] = Array.isArray(value) ? value : []
  return (
    <Group {...props}>
      {items.map((item, at) => (
        <div key={`${at} of ${items.length}`} class="filters">
          <Field
            name={`${name} ${at + 1}`}
            schema={withoutNull(schema.items ?? {})}
            value={item ?? undefined}
            isRequired
            onChange={(next) => onChange(items.with(at, next ?? null))}
          />
          <button type="button" onClick={() => onChange(items.length > 1 ? items.toSpliced(at, 1) : undefined)}>
            Remove
          </button>
        </div>
      ))}
      <button type="button" onClick={() => onChange([...items, null])}>
        Add to {name}
      </button>
    </Group>
  )
}

export function Field(props: FieldProps) {
  const { type, items, properties, enum: options } = props.schema
  if (options || type === 'boolean') return <ChoiceField {...props} />
  if (type === 'string' || type === 'integer' || type === 'number') return <ScalarField {...props} />
  if (type === 'array' && items) return <ListField {...props} />
  if (properties && (!props.name || Object.keys(properties).length > 0)) return <ObjectField {...props} />
  return <JsonField {...props} name={props.name || 'Arguments'} />
}

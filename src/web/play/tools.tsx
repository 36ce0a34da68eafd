import { useEffect, useRef, useState } from 'preact/hooks'
import type { ActionInput, Tool } from '../../client/index.js'
import { isJsonObject, type Json, type JsonObject } from '../../world/json.js'
import { hasWords, Search } from '../controls.js'
import { useStored } from '../hooks.js'
import { parsed, type Turn } from '../transcript.js'
import { Field, fitted, JsonField, Suggestions } from './fields.js'

/** Runs an action, and says whether it did what was meant. */
export type Act = (action: ActionInput) => Promise<boolean>

const LONGEST_SUGGESTION = 80

/** Values in a result are offered in any later field of the same name. */
function valuesNamed(name: string, value: Json | undefined): string[] {
  if (typeof value !== 'object' || value === null) return []
  return Object.entries(value).flatMap(([key, inner]) =>
    typeof inner === 'object'
      ? valuesNamed(name, inner)
      : key === name && `${inner}`.length <= LONGEST_SUGGESTION
        ? `${inner}`
        : [],
  )
}

function ToolForm({ id, tool, act, back }: { id: string; tool: Tool; act: Act; back(): void }) {
  const [args, setArgs] = useStored<Json>(`arguments ${id} ${tool.name}`, {})
  const [isJson, setJson] = useState(false)
  const form = useRef<HTMLFormElement>(null)
  useEffect(() => form.current?.querySelector<HTMLElement>('input, select, textarea, .primary')?.focus(), [])
  const onChange = (value?: Json) => setArgs(value ?? {})
  async function call(event: Event) {
    event.preventDefault()
    const given = isJson ? args : fitted(tool.input_schema, args)
    if (!(await act({ type: 'call_tool', tool_name: tool.name, arguments: (given ?? {}) as JsonObject }))) return
    setArgs({})
    back()
  }
  return (
    <form class="fill" ref={form} onSubmit={call} onKeyDown={({ key }) => key === 'Escape' && back()}>
      <div class="row">
        <h3>{tool.name}</h3>
        <button type="button" onClick={back}>
          All tools
        </button>
      </div>
      <div class="scroll stack">
        <p class="note">{tool.description}</p>
        {isJson || !isJsonObject(args) ? (
          <JsonField name="Arguments" schema={{}} value={args} onChange={onChange} isRequired />
        ) : (
          <Field name="" schema={tool.input_schema} value={args} onChange={onChange} isRequired />
        )}
      </div>
      <div class="row">
        {/* The second click of a double click can come after the reply to the first. */}
        <button class="primary" type="submit" onClick={(event) => event.detail > 1 && event.preventDefault()}>
          Call
        </button>
        <button type="button" onClick={() => setJson(!isJson)}>
          {isJson ? 'Edit as a form' : 'Edit as JSON'}
        </button>
      </div>
    </form>
  )
}

export function Tools({
  id,
  tools,
  turns,
  act,
}: {
  id: string
  tools: readonly Tool[]
  turns: readonly Turn[]
  act: Act
}) {
  const [chosen, choose] = useStored(`tool ${id}`, '')
  const [search, setSearch] = useState('')
  const pane = useRef<HTMLElement>(null)
  const tool = tools.find(({ name }) => name === chosen)
  const named = tools.filter(({ name }) => hasWords(name, search))
  const matching = [
    ...new Set([...named, ...tools.filter(({ name, description }) => hasWords(`${name} ${description}`, search))]),
  ]
  const suggest = (name: string) =>
    turns.flatMap((turn) => ('tool' in turn ? valuesNamed(name, parsed(turn.result)) : []))
  const back = () => {
    choose('')
    setSearch('')
    setTimeout(
      () =>
        document.activeElement === document.body &&
        pane.current?.querySelector('input')?.focus({ preventScroll: true }),
    )
  }
  const chooseFirst = (event: Event) => {
    event.preventDefault()
    choose(matching[0]?.name ?? '')
  }
  return (
    <section class="pane tools" aria-label="Tools" ref={pane}>
      {tool ? (
        <Suggestions.Provider value={suggest}>
          <ToolForm key={tool.name} {...{ id, tool, act, back }} />
        </Suggestions.Provider>
      ) : (
        <form class="fill" onSubmit={chooseFirst}>
          <Search label="Find a tool" value={search} onChange={setSearch} />
          <button type="submit" hidden />
          <div class="scroll">
            {matching.map(({ name, description }) => (
              <button key={name} class="choice" type="button" onClick={({ detail }) => detail < 2 && choose(name)}>
                <b>{name}</b>
                <span class="clamped note">{description}</span>
              </button>
            ))}
            {matching.length === 0 && <p class="note">No tool matches.</p>}
          </div>
        </form>
      )}
    </section>
  )
}

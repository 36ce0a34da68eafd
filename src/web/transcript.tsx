import { useState } from 'preact/hooks'
import { callsIn, type MadeCall, type Message } from '../task/messages.js'
import { isJsonObject, type Json } from '../world/json.js'
import { Markdown } from './markdown.js'

/** Something said, or a call with its result. */
export type Turn = { readonly speaker: 'system' | 'user' | 'assistant' | 'reasoning'; readonly text: string } | MadeCall

export function turnsOf(messages: readonly Message[]): Turn[] {
  return messages.flatMap((message, index): Turn[] => {
    if (message.T === 'ToolResponse') return []
    if (message.T === 'Text') {
      return [{ speaker: message.metadata.tag === 'think' ? 'reasoning' : message.role, text: message.content }]
    }
    const next = messages.findIndex((later, at) => at > index && later.T === 'Text')
    const answered = callsIn(messages.slice(index, next < 0 ? undefined : next))
    const notRun = message.tool_calls.map(({ name, arguments: args }) => ({
      tool: name,
      arguments: args,
      result: 'It was not run.',
      isError: false,
    }))
    return notRun.map((call, at) => (answered[at]?.tool === call.tool ? answered[at] : call))
  })
}

export function parsed(text: string): Json {
  try {
    return JSON.parse(text)
  } catch {
    return text
  }
}

/** The documents that a policy search found. */
export function documentsIn(result: Json): { source: string; text: string }[] {
  const snippets: readonly Json[] = isJsonObject(result) && Array.isArray(result.snippets) ? result.snippets : []
  return snippets.filter(isJsonObject).map(({ source, text }) => ({ source: String(source), text: String(text) }))
}

/** Its content is made when it is first opened, so that a long transcript shows at once. */
export function Fold(props: {
  summary: preact.ComponentChildren
  open?: boolean
  class?: string
  children: () => preact.ComponentChildren
}) {
  const [isOpen, setOpen] = useState(props.open ?? false)
  return (
    <details class={props.class} open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{props.summary}</summary>
      {isOpen && props.children()}
    </details>
  )
}

export function Policy({ source, text }: { source: string; text: string }) {
  return <Fold summary={source}>{() => <Markdown text={text} />}</Fold>
}

export function Value({ value, depth = 0 }: { value: Json | undefined; depth?: number }) {
  if (typeof value === 'string') return <span class="text">{value}</span>
  const entries = typeof value === 'object' && value !== null ? Object.entries(value) : []
  const isFlatList = Array.isArray(value) && !value.some((item) => typeof item === 'object')
  if (entries.length === 0 || isFlatList || depth > 6) return <code>{JSON.stringify(value)}</code>
  return (
    <dl class="record">
      {entries.map(([name, inner]) => (
        <div key={name} class={typeof inner === 'object' && inner !== null ? 'nested' : undefined}>
          <dt>{Array.isArray(value) ? Number(name) + 1 : name}</dt>
          <dd>
            <Value value={inner} depth={depth + 1} />
          </dd>
        </div>
      ))}
    </dl>
  )
}

function CallResult({ result }: { result: string }) {
  const value = parsed(result)
  const documents = documentsIn(value)
  return (
    <>
      {documents.length > 0 ? (
        documents.map((found) => <Policy key={found.source} {...found} />)
      ) : (
        <Value value={value} />
      )}
      <Fold class="note" summary="Raw result">
        {() => <pre>{result}</pre>}
      </Fold>
    </>
  )
}

const SPEAKERS = { system: 'Instructions', user: 'User', assistant: 'Agent', reasoning: 'Reasoning' }

export function TurnView({ turn, isPlaying }: { turn: Turn; isPlaying?: boolean }) {
  if ('tool' in turn) {
    const summary = (
      <code>
        <b>{turn.tool}</b> {JSON.stringify(turn.arguments, null, 1).replace(/\n */g, ' ')}
      </code>
    )
    return (
      <Fold class={`turn call ${turn.isError ? 'failed' : ''}`} summary={summary} open={isPlaying || turn.isError}>
        {() => <CallResult result={turn.result} />}
      </Fold>
    )
  }
  const { speaker, text } = turn
  if (speaker === 'system' || speaker === 'reasoning') {
    return (
      <Fold class="turn note" summary={SPEAKERS[speaker]}>
        {() => <p class="text">{text}</p>}
      </Fold>
    )
  }
  return (
    <div class={`turn said ${speaker}`}>
      <small>{isPlaying && speaker === 'assistant' ? 'You' : SPEAKERS[speaker]}</small>
      <p class="text">{text}</p>
    </div>
  )
}

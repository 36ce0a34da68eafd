import { useState } from 'preact/hooks'
import type { TaskEntry, ThinkingBoxClient } from '../../client/index.js'
import { count, counted } from '../../terminal-text.js'
import { choices, hasWords, Problem, Search, Select } from '../controls.js'
import { type Address, go, linkTo, useLoaded } from '../hooks.js'

const WINDOW = 1000
const PAGE = 12

const anyOf = <T,>(items: readonly T[]) => items[Math.floor(Math.random() * items.length)]

/** A small split is listed whole. Of a large one, both ends are, since a user's own tasks follow the built-in ones. */
async function listSplit(client: ThinkingBoxClient, split: string) {
  const size = await client.numTasks(split)
  const ends = await Promise.all([client.tasks(split, 0, WINDOW), client.tasks(split, Math.max(WINDOW, size - WINDOW))])
  return { size, tasks: ends.flat() }
}

function TaskCard({ client, task }: { client: ThinkingBoxClient; task: TaskEntry }) {
  const request = useLoaded(task.uid, () => client.task(task.split, task.index))
  return (
    <a class="card task" href={linkTo({ task: task.uid })}>
      <b>{[task.domain, task.family?.replaceAll('_', ' ')].filter(Boolean).join(' · ')}</b>
      <span class="clamped">{request.value?.query}</span>
      <code class="note">{task.uid}</code>
    </a>
  )
}

export function Picker({ client, splits, address }: { client: ThinkingBoxClient; splits: string[]; address: Address }) {
  const { split = splits[0] ?? '', domain, text = '' } = address
  const listing = useLoaded(split, () => listSplit(client, split))
  const [shown, setShown] = useState(PAGE)
  const [error, setError] = useState<Error>()
  const { size = 0, tasks = [] } = listing.value ?? {}
  const fits = (task: TaskEntry) => (!domain || task.domain === domain) && hasWords(task.uid, text)
  const matching = tasks.filter(fits)

  async function playAny() {
    const whole = listing.value ?? (await listSplit(client, split))
    const start = Math.floor(Math.random() * whole.size)
    const nearby = whole.tasks.length < whole.size ? await client.tasks(split, start, start + WINDOW) : []
    const task = anyOf(nearby.filter(fits)) ?? anyOf(whole.tasks.filter(fits))
    if (!task) throw new Error('No task matches.')
    location.hash = linkTo({ task: task.uid })
  }

  return (
    <main class="page">
      <h1>Play the agent</h1>
      <p class="lead">
        A customer wants something done. Ask them questions, read the company's policies and use its tools. You are
        graded on the records that you leave behind.
      </p>
      <div class="filters">
        <Search label="Find a task" value={text} onChange={(value) => go({ text: value })} />
        <Select
          label="Split"
          value={split}
          options={choices('', splits).slice(1)}
          onChange={(value) => go({ split: value, domain: '' })}
        />
        <Select
          label="Domain"
          value={domain}
          options={choices(
            'All',
            tasks.map((task) => task.domain),
          )}
          onChange={(value) => go({ domain: value })}
        />
        <button class="primary" type="button" onClick={() => playAny().catch(setError)}>
          Play a random task
        </button>
      </div>
      <Problem {...listing} />
      <Problem error={error} />
      {listing.value && (
        <p class="note" role="status">
          {counted(matching.length, 'task')}
          {tasks.length < size && `, among the first and last ${count(WINDOW)} of ${count(size)}`}.{' '}
          {matching.length === 0 && /^\S+$/.test(text) && <a href={linkTo({ task: text })}>Open {text} as a uid</a>}
        </p>
      )}
      <div class="cards">
        {matching.slice(0, shown).map((task) => (
          <TaskCard key={task.uid} client={client} task={task} />
        ))}
      </div>
      {matching.length > shown && (
        <button type="button" onClick={() => setShown(shown + 2 * PAGE)}>
          Show more tasks
        </button>
      )}
    </main>
  )
}

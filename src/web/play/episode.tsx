import { useEffect, useRef, useState } from 'preact/hooks'
import {
  type RemoteEpisode,
  RequestError,
  type StepResult,
  type ThinkingBoxClient,
  ThinkingBoxError,
} from '../../client/index.js'
import { DONE_MARKER, endsWithDone } from '../../task/messages.js'
import { Dialog, Problem } from '../controls.js'
import { tabStorage, useLoaded, useStored } from '../hooks.js'
import { Markdown } from '../markdown.js'
import { documentsIn, Policy, parsed, type Turn, TurnView, turnsOf } from '../transcript.js'
import { Ending } from './ending.js'
import { type Act, Tools } from './tools.js'

const lacks = ({ observation }: StepResult, part: string) => [observation.metadata.missing].flat().includes(part)

/** Goes on with this tab's episode of the task, or starts one. */
async function openEpisode(client: ThinkingBoxClient, uid: string) {
  const known = tabStorage.get<string>(`episode ${uid}`)
  const resumed =
    known &&
    (await client.resume(known).catch((error) => {
      if (!(error instanceof RequestError || error.result?.done) || error.status) throw error
    }))
  if (resumed) return { episode: resumed, wasLost: false }
  let episode = await client.reset({ test_uid: uid })
  // Without a judge, a right answer would end in a system error.
  if (lacks(episode.opening, 'judge'))
    episode = await client.reset({ test_uid: uid, episode_id: episode.id, skip_rubrics: true })
  tabStorage.set(`episode ${uid}`, episode.id)
  return { episode, wasLost: Boolean(known) }
}

function Composer({ id, act, hasUser }: { id: string; act: Act; hasUser: boolean }) {
  const [draft, setDraft] = useStored(`draft ${id}`, '')
  const send = async (content: string) => {
    if (content.trim() && (await act({ type: 'submit_message', content }))) setDraft('')
  }
  const submit = (event: Event) => {
    event.preventDefault()
    if (hasUser) send(draft)
  }
  return (
    <form class="stack" onSubmit={submit}>
      <textarea
        aria-label="Your message"
        placeholder={hasUser ? 'Write to the customer' : 'Your closing message'}
        value={draft}
        onInput={({ currentTarget }) => setDraft(currentTarget.value)}
        onKeyDown={(event) =>
          hasUser && event.key === 'Enter' && !event.shiftKey && !event.isComposing && submit(event)
        }
      />
      <div class="row">
        <button class="primary" type="submit" aria-disabled={!hasUser}>
          Send
        </button>
        <button type="button" onClick={() => send(endsWithDone(draft) ? draft : `${draft} ${DONE_MARKER}`.trim())}>
          Finish and grade
        </button>
      </div>
    </form>
  )
}

function Reading({ turns }: { turns: readonly Turn[] }) {
  const found = turns.flatMap((turn) => ('tool' in turn ? documentsIn(parsed(turn.result)) : []))
  const prompts = turns.flatMap((turn) => ('speaker' in turn && turn.speaker === 'system' ? turn.text : []))
  return (
    <section class="pane reading" aria-label="Instructions and policies">
      {found.length > 0 && <h2>Policies that you found</h2>}
      {[...new Map(found.map((document) => [document.text, document])).values()].map((document) => (
        <Policy key={document.text} {...document} />
      ))}
      <h2>Instructions</h2>
      {prompts.toReversed().map((text) => (
        <Markdown key={text} text={text} />
      ))}
    </section>
  )
}

interface PlayingProps {
  client: ThinkingBoxClient
  episode: RemoteEpisode
  wasLost: boolean
  restart(): void
}

function Playing({ client, episode, wasLost, restart }: PlayingProps) {
  const { opening } = episode
  const [latest, setLatest] = useState(opening)
  const [error, setError] = useState<Error>()
  const [isAsking, setAsking] = useState(false)
  const pending = useRef<{ text: string; id: string; isSent: boolean } | null>(null)
  const log = useRef<HTMLDivElement>(null)
  const turns = turnsOf(latest.observation.messages ?? [])
  useEffect(() => log.current?.scrollTo(0, log.current.scrollHeight), [turns.length])

  const act: Act = async (action) => {
    if (pending.current?.isSent) return false
    // An action whose reply was lost keeps its id, so that sending it again does not run it twice.
    const text = JSON.stringify(action)
    const id = pending.current?.text === text ? pending.current.id : String(Math.random())
    pending.current = { text, id, isSent: true }
    setError(undefined)
    try {
      const result = await episode.step(action, id)
      pending.current = null
      setLatest(result)
      const last = turnsOf(result.observation.messages ?? []).at(-1)
      return !(last && 'tool' in last && last.isError)
    } catch (failure) {
      pending.current = { text, id, isSent: false }
      if (failure instanceof ThinkingBoxError && failure.result?.observation.kind === 'terminal')
        setLatest(failure.result)
      else setError(failure as Error)
      return false
    }
  }

  const hasUser = !lacks(opening, 'user') && opening.observation.metadata.user !== null
  const notices = [
    wasLost && 'Your earlier episode of this task is no longer on the server, so this is a new one.',
    !hasUser &&
      'Nobody on this server can play this customer, so you cannot ask them anything. The tools and the verdict work.',
    opening.observation.metadata.skip_rubrics &&
      "This server has no judge, so the task's rubrics are left out. The records are graded.",
  ].filter(Boolean)
  const hasProgress = !latest.done && latest.observation.steps_taken > 0
  return (
    <div class="episode">
      <header class="row">
        <nav class="row">
          <a href="#split=">All tasks</a>
          <code class="note">{opening.observation.task_uid}</code>
        </nav>
        <button type="button" onClick={hasProgress ? () => setAsking(true) : restart}>
          Start over
        </button>
      </header>
      <Reading turns={turns} />
      <section class="pane conversation" aria-label="Conversation">
        {notices.length > 0 && (
          <p class="tinted system_error" role="status">
            {notices.join(' ')}
          </p>
        )}
        <div class="scroll stack" role="log" ref={log}>
          {turns.map(
            (turn, at) =>
              !('speaker' in turn && turn.speaker === 'system') && <TurnView key={at} turn={turn} isPlaying />,
          )}
        </div>
        <Problem error={error} />
        {!latest.done && <Composer id={episode.id} act={act} hasUser={hasUser} />}
      </section>
      {latest.done ? (
        <Ending client={client} episode={episode} restart={restart} />
      ) : (
        <Tools id={episode.id} tools={opening.observation.tools ?? []} turns={turns} act={act} />
      )}
      {isAsking && (
        <Dialog label="Start over" class="stack" onClose={() => setAsking(false)}>
          <p>Starting over deletes this episode, with its messages and calls.</p>
          <div class="row">
            <button type="button" onClick={() => setAsking(false)}>
              Keep playing
            </button>
            <button type="button" onClick={restart}>
              Delete it and start over
            </button>
          </div>
        </Dialog>
      )}
    </div>
  )
}

export function Episode({ client, uid }: { client: ThinkingBoxClient; uid: string }) {
  const opened = useLoaded(uid, () => openEpisode(client, uid))
  if (!opened.value) {
    return (
      <main class="page">
        <a href="#split=">All tasks</a>
        <Problem {...opened} />
      </main>
    )
  }
  const { episode, wasLost } = opened.value
  const restart = () => {
    // If this is lost, the episode still expires.
    episode.delete().catch(() => {})
    tabStorage.set(`episode ${uid}`, undefined)
    opened.retry()
  }
  return <Playing key={episode.id} {...{ client, episode, wasLost, restart }} />
}

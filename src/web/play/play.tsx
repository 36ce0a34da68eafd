import { useMemo } from 'preact/hooks'
import { ThinkingBoxClient, ThinkingBoxError } from '../../client/index.js'
import { Problem } from '../controls.js'
import { tabStorage, useAddress, useLoaded, useStored } from '../hooks.js'
import { Episode } from './episode.js'
import { Picker } from './picker.js'

/** The server's address. A key in it moves to the tab's storage, so that a copied link holds none. */
function takeBaseUrl(): string {
  const [, prefix = '', key] = /^(.*?)(?:\/key\/([^/]+))?(?:\/web)?\/?$/.exec(location.pathname) ?? []
  if (key) {
    tabStorage.set('key', decodeURIComponent(key))
    history.replaceState(null, '', `${prefix}/web${location.hash}`)
  }
  return location.origin + prefix
}

function KeyForm({ wasWrong, onKey }: { wasWrong: boolean; onKey(key: string): void }) {
  const submit = (event: preact.TargetedSubmitEvent<HTMLFormElement>) => {
    event.preventDefault()
    onKey(String(new FormData(event.currentTarget).get('key')))
  }
  return (
    <form class="page narrow" onSubmit={submit}>
      <h1>This server needs its key</h1>
      <label class="field">
        <span>API key</span>
        <input name="key" type="password" required pattern="[ -~]+" />
      </label>
      <small>It is the server's THINKINGBOX_API_KEY. This tab keeps it until you close the tab.</small>
      <Problem error={wasWrong ? new Error('The server did not accept that key.') : undefined} />
      <button class="primary" type="submit">
        Continue
      </button>
    </form>
  )
}

/** A person plays the agent, through the routes that any client uses. */
export function Play() {
  const baseUrl = useMemo(takeBaseUrl, [])
  const [apiKey, setKey] = useStored('key', '')
  const client = useMemo(() => new ThinkingBoxClient({ baseUrl, apiKey, retries: 1 }), [baseUrl, apiKey])
  const splits = useLoaded(apiKey, () => client.splits())
  const address = useAddress()
  if (splits.error instanceof ThinkingBoxError && splits.error.status === 401) {
    return <KeyForm wasWrong={apiKey !== ''} onKey={setKey} />
  }
  if (!splits.value) {
    return (
      <main class="page">
        <Problem {...splits} />
      </main>
    )
  }
  if (address.task) return <Episode key={address.task} client={client} uid={address.task} />
  return <Picker client={client} splits={splits.value} address={address} />
}

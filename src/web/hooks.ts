import { useEffect, useState } from 'preact/hooks'

export type Address = Readonly<Record<string, string | undefined>>

const currentAddress = (): Address => Object.fromEntries(new URLSearchParams(location.hash.slice(1)))

export function linkTo(address: Address): string {
  const entries = Object.entries(address).filter((entry): entry is [string, string] => Boolean(entry[1]))
  return `#${new URLSearchParams(entries)}`
}

/** Changes the address. Only a `push` leaves a step for Back. */
export function go(changes: Address, how: 'push' | 'replace' = 'replace'): void {
  const link = linkTo({ ...currentAddress(), ...changes })
  if (how === 'push') history.pushState('pushed', '', link)
  else history.replaceState(history.state, '', link)
  dispatchEvent(new Event('hashchange'))
}

/** What is on screen follows from the address, so that links, reloads and Back all work. */
export function useAddress(): Address {
  const [address, setAddress] = useState(currentAddress)
  useEffect(() => {
    const update = () => setAddress(currentAddress())
    addEventListener('hashchange', update)
    update()
    return () => removeEventListener('hashchange', update)
  }, [])
  return address
}

const remembered = new Map<string, unknown>()

/** Values that last as long as the tab. A page in another site's frame may be refused storage, and then forgets on reload. */
export const tabStorage = {
  get<T>(key: string): T | undefined {
    try {
      return (remembered.get(key) ?? JSON.parse(sessionStorage.getItem(key) ?? 'null') ?? undefined) as T | undefined
    } catch {
      return undefined
    }
  },
  set(key: string, value: unknown): void {
    remembered.set(key, value)
    try {
      sessionStorage.setItem(key, JSON.stringify(value ?? null))
    } catch {}
  },
}

export function useStored<T>(key: string, initial: T): [T, (value: T) => void] {
  const [, redraw] = useState({})
  const store = (value: T) => {
    tabStorage.set(key, value)
    redraw({})
  }
  return [tabStorage.get<T>(key) ?? initial, store]
}

export interface Loaded<T> {
  readonly value?: T
  readonly error?: Error
  retry(): void
}

/** Loads something whenever `key` changes. A value is never shown under another key than its own. */
export function useLoaded<T>(key: string, load: () => Promise<T>): Loaded<T> {
  const [attempt, setAttempt] = useState(0)
  const [state, setState] = useState<{ key: string; value?: T; error?: Error }>()
  const wanted = `${attempt} ${key}`
  useEffect(() => {
    let isWanted = true
    load().then(
      (value) => isWanted && setState({ key: wanted, value }),
      (error) => isWanted && setState({ key: wanted, error }),
    )
    return () => {
      isWanted = false
    }
  }, [wanted])
  return { ...(state?.key === wanted && state), retry: () => setAttempt(attempt + 1) }
}

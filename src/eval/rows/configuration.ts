import { isDeepStrictEqual } from 'node:util'
import type { EpisodeSummary } from '../../episode/index.js'
import type { JsonObject } from '../../world/index.js'
import type { Identity, RunConfiguration } from './row.js'

const SETTINGS = ['data_revision', 'agent', 'user', 'judge', 'store', 'search'] as const

export function differingSettings(a: RunConfiguration, b: RunConfiguration): (keyof RunConfiguration)[] {
  return SETTINGS.filter((setting) => !isDeepStrictEqual(a[setting], b[setting]))
}

/** Any release but the published one calls itself `local`, so there its hash tells it from others. */
export function revisionOf({ data_revision, data_bundle_sha256 }: JsonObject): string {
  return data_revision === 'local' && data_bundle_sha256 ? `local:${data_bundle_sha256}` : String(data_revision)
}

const revisionIn = ({ metadata }: EpisodeSummary) => revisionOf(metadata.execution_provenance as JsonObject)

// A run's tasks may come from several sources, and a store may search each domain in its own way.
const allOf = (values: readonly string[]) => [...new Set(values)].sort().join(' + ')
const isAmong = (value: string, all: string) => value === all || all.split(' + ').includes(value)

/** The benchmark's tasks have other prompts than the rest. */
function joined(identities: readonly (Identity | null)[]): Identity | null {
  const entries = identities.flatMap((identity) => Object.entries(identity ?? {}))
  const valuesOf = (key: string) => entries.flatMap(([name, value]) => (name === key ? value : []))
  return entries.length > 0 ? Object.fromEntries(entries.map(([key]) => [key, allOf(valuesOf(key))])) : null
}

const isPartOf = (one: Identity | null, all: Identity | null) =>
  Object.entries(one ?? {}).every(([key, value]) => isAmong(value, all?.[key] ?? ''))

/** From one episode of each kind of task in the run. */
export function configurationOf(agent: Identity, samples: readonly EpisodeSummary[]): RunConfiguration {
  const [first] = samples
  return {
    data_revision: allOf(samples.map(revisionIn)),
    agent,
    user: joined(samples.map(({ models }) => models.user)),
    judge: joined(samples.map(({ models }) => models.judge)),
    store: String(first?.metadata.store),
    search: allOf(samples.map(({ metadata }) => String(metadata.search))),
  }
}

/** The first difference in words, such as `agent.model is a, not b`. */
export function describeChange(was: RunConfiguration, now: RunConfiguration): string | undefined {
  const [setting] = differingSettings(was, now)
  if (!setting) return undefined
  const [before, after] = [was[setting], now[setting]]
  if (typeof before === 'string' || typeof after === 'string') return `${setting} is ${before}, not ${after}`
  const name = ['model', ...Object.keys({ ...before, ...after })].find((key) => before?.[key] !== after?.[key]) ?? ''
  return `${setting}.${name} is ${before?.[name] ?? 'unset'}, not ${after?.[name] ?? 'unset'}`
}

/** A server may be started again, with other models or data, while a run goes on. */
export function fitsRun(summary: EpisodeSummary, run: RunConfiguration): boolean {
  const { data_revision, user, judge, store, search } = configurationOf(run.agent, [summary])
  return (
    isAmong(data_revision, run.data_revision) &&
    isAmong(search, run.search) &&
    isPartOf(user, run.user) &&
    (judge ? isPartOf(judge, run.judge) : !run.judge) &&
    store === run.store
  )
}

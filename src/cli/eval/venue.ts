import { DEFAULT_EPISODE_LIMITS, Episodes } from '../../episode/index.js'
import { localVenue, remoteVenue, type Venue } from '../../eval/run/index.js'
import { homeFolder } from '../../home.js'
import type { Models } from '../../models.js'
import type { Catalog } from '../../task/index.js'
import { UsageError } from '../../usage-error.js'
import { openCatalog } from '../catalog-options.js'
import { openStore } from '../store-options.js'
import type { EvalOptions } from './options.js'

export interface OpenVenue {
  readonly venue: Venue
  /** With a server, only the golden agent needs the tasks here too: a server never gives a solution away. */
  readonly catalog?: Catalog
  close(): Promise<void>
}

async function onServer(url: string, options: EvalOptions): Promise<OpenVenue> {
  if (!/^https?:\/\//i.test(url) || !URL.canParse(url)) {
    throw new UsageError('--server must be a URL that starts with http:// or https://.')
  }
  return {
    venue: remoteVenue(url, process.env.THINKINGBOX_API_KEY?.trim()),
    catalog: options.agent === 'golden' ? await openCatalog(options) : undefined,
    close: async () => {},
  }
}

export async function openVenue(options: EvalOptions, { user, judge, configSha256 }: Models): Promise<OpenVenue> {
  if (options.server !== undefined) return onServer(options.server, options)
  const catalog = await openCatalog(options)
  const limits = { ...DEFAULT_EPISODE_LIMITS, steps: Math.max(DEFAULT_EPISODE_LIMITS.steps, options.maxCalls) }
  const log = { info: console.error, warn: console.error }
  const store = await openStore(options, { home: homeFolder(), lifetimes: limits, log })
  const episodes = new Episodes({ catalog, store, user, judge, configSha256, limits })
  return { venue: localVenue(episodes), catalog, close: () => episodes.close() }
}

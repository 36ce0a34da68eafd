import Docker from 'dockerode'
import { UsageError } from '../usage-error.js'
import type { Log } from './options.js'

const PING_MS = 10_000
const REPORT_EVERY_MS = 2000

export const dockerStatus = (error: unknown): number | undefined => (error as { statusCode?: number }).statusCode
export const reasonOf = (error: unknown): string => (error as Error).message.replace(/\s+/g, ' ').trim()

/** The engine that `DOCKER_HOST` names, or the usual one. */
export async function connectToDocker(): Promise<Docker> {
  try {
    await new Docker({ timeout: PING_MS }).ping()
    return new Docker()
  } catch (error) {
    const reason = (error as NodeJS.ErrnoException).code ?? reasonOf(error)
    throw new UsageError(
      `Docker is not available (${reason}): start it, name a Typesense server with --typesense-url, or use --store memory.`,
    )
  }
}

interface PullEvent {
  readonly id?: string
  readonly status?: string
  readonly error?: string
  readonly progressDetail?: { readonly current?: number; readonly total?: number }
}

/** Without a tag, Docker would pull every version. */
const withTag = (image: string) => (/[:@][^/]*$/.test(image) ? image : `${image}:latest`)

async function pull(docker: Docker, image: string, log?: Log): Promise<void> {
  const layers = new Map<string, { current: number; total: number }>()
  let reportedAt = 0
  const report = ({ id = '', status, progressDetail: { current = 0, total = 0 } = {} }: PullEvent) => {
    if (status !== 'Downloading') return
    layers.set(id, { current, total })
    if (Date.now() - reportedAt < REPORT_EVERY_MS) return
    reportedAt = Date.now()
    const megabytes = (part: 'current' | 'total') =>
      Math.round([...layers.values()].reduce((sum, layer) => sum + layer[part], 0) / 1e6)
    log?.info(`Pulling ${image}: ${megabytes('current')} of ${megabytes('total')} MB`)
  }
  log?.info(`Pulling ${image}`)
  const stream = await docker.pull(withTag(image))
  const events = await new Promise<PullEvent[]>((resolve, reject) => {
    docker.modem.followProgress(stream, (error, output) => (error ? reject(error) : resolve(output)), report)
  })
  // A pull that fails half-way has already been answered with 200.
  const failure = events.find(({ error }) => error)?.error
  if (failure) throw new Error(failure)
}

export async function ensureImage(docker: Docker, image: string, log?: Log): Promise<void> {
  try {
    await docker.getImage(image).inspect()
  } catch (absent) {
    try {
      if (dockerStatus(absent) !== 404) throw absent
      await pull(docker, image, log)
    } catch (error) {
      throw new UsageError(
        `Could not pull ${image} (${reasonOf(error)}). Run \`docker pull\` yourself, or give --typesense-image.`,
      )
    }
  }
}

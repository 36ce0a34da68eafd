import { createHash } from 'node:crypto'
import { existsSync, readFileSync } from 'node:fs'
import { homedir } from 'node:os'
import { join } from 'node:path'
import Docker from 'dockerode'
import { UsageError } from '../usage-error.js'
import type { Log } from './options.js'

const PING_MS = 10_000
const REPORT_EVERY_MS = 2000

export const dockerStatus = (error: unknown): number | undefined => (error as { statusCode?: number }).statusCode
export const reasonOf = (error: unknown): string => (error as Error).message.replace(/\s+/g, ' ').trim()

const readJson = (path: string) => (existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : undefined)

/** Rootless Docker, Podman, Colima and Docker Desktop each announce their engine as the current context. */
function contextAddress(): Docker.DockerOptions {
  const { DOCKER_HOST, DOCKER_CONTEXT, DOCKER_CONFIG } = process.env
  if (DOCKER_HOST) return {}
  const folder = DOCKER_CONFIG || join(homedir(), '.docker')
  const name: string = DOCKER_CONTEXT || readJson(join(folder, 'config.json'))?.currentContext || 'default'
  if (name === 'default') return {}
  const id = createHash('sha256').update(name).digest('hex')
  const host: string | undefined = readJson(join(folder, 'contexts', 'meta', id, 'meta.json'))?.Endpoints?.docker?.Host
  if (!host) throw new Error(`there is no Docker context named ${name}`)
  const socketPath = /^(?:unix|npipe):\/\/(.+)/.exec(host)?.[1]
  if (socketPath) return { socketPath }
  const [, address, port] = /^tcp:\/\/(localhost|127[\d.]+):(\d+)/.exec(host) ?? []
  if (port) return { host: address, port }
  throw new Error(`the Docker context ${name} is not on this machine`)
}

/** The engine that the `docker` command would use: `DOCKER_HOST`, or else the current context. */
export async function connectToDocker(
  advice = 'start it, name a Typesense server with --typesense-url, or use --store memory',
): Promise<Docker> {
  try {
    const address = contextAddress()
    await new Docker({ ...address, timeout: PING_MS }).ping()
    return new Docker(address)
  } catch (error) {
    const reason = (error as NodeJS.ErrnoException).code ?? reasonOf(error)
    throw new UsageError(`Docker is not available (${reason}): ${advice}.`)
  }
}

interface PullEvent {
  readonly id?: string
  readonly status?: string
  readonly error?: string
  readonly errorDetail?: { readonly message?: string }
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
  const failure = events.find(({ error, errorDetail }) => error || errorDetail)
  if (failure) throw new Error(failure.errorDetail?.message ?? failure.error)
}

export async function ensureImage(
  docker: Docker,
  image: string,
  log?: Log,
  advice = 'Run `docker pull` yourself, or give --typesense-image',
): Promise<void> {
  try {
    await docker.getImage(image).inspect()
  } catch (absent) {
    try {
      if (dockerStatus(absent) !== 404) throw absent
      await pull(docker, image, log)
    } catch (error) {
      throw new UsageError(`Could not pull ${image} (${reasonOf(error)}). ${advice}.`)
    }
  }
}

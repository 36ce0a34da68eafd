import { setTimeout as sleep } from 'node:timers/promises'
import type Docker from 'dockerode'
import { UsageError } from '../usage-error.js'
import type { Endpoint } from './connection.js'
import { connectToDocker, dockerStatus, ensureImage, reasonOf } from './docker.js'
import { FleetRecord } from './fleet-record.js'
import type { Log } from './options.js'

const FLEET_LABEL = 'thinkingbox.fleet'
const API_PORT = '8108/tcp'
/** It outlives the containers, so the embedding model is downloaded once. */
const MODELS_VOLUME = 'thinkingbox-typesense-models'
/** A container that dies this often, each time within a minute, cannot load its data. */
const [MAX_RESTARTS, STABLE_MS] = [3, 60_000]
const WATCH_EVERY_MS = 1000
const PAUSE_AFTER_FAILURE_MS = 10_000

interface FleetOptions {
  readonly count: number
  readonly image: string
  readonly memoryMib: number
  readonly home: string
  readonly log?: Log
}

/** One place in a fleet, and whichever container fills it. */
class TypesenseContainer implements Endpoint {
  readonly label: string
  readonly isLocal = true
  private readonly name: string

  constructor(
    private readonly docker: Docker,
    private readonly record: FleetRecord,
    private readonly index: number,
    private readonly settings: FleetOptions,
  ) {
    this.label = `Typesense container ${index + 1}`
    this.name = `thinkingbox-typesense-${record.content.fleet}-${index + 1}`
  }

  get url(): string {
    return this.record.content.urls[this.index] ?? ''
  }

  get apiKey(): string {
    return this.record.content.apiKey
  }

  /** Starts the container, and makes it first unless a dead server left it behind. */
  async start(): Promise<void> {
    const existing = await this.inspect()
    const container = existing ? this.docker.getContainer(existing.Id) : await this.create()
    if (!existing?.State.Running) await container.start()
    if (!(await this.check())) throw new Error(`${this.label} stopped as soon as it had started`)
  }

  /** Whether it is running. Docker picks a new port at each start, so this also notes the address. */
  async check(): Promise<boolean> {
    const info = await this.inspect()
    const port = info?.State.Running ? info.NetworkSettings.Ports[API_PORT]?.[0]?.HostPort : undefined
    if (!port) return false
    const url = `http://127.0.0.1:${port}`
    if (url === this.url) return true
    this.record.content.urls[this.index] = url
    await this.record.save()
    return true
  }

  /** Its data goes with it. */
  async remove(): Promise<void> {
    const existing = await this.inspect()
    if (existing) await this.docker.getContainer(existing.Id).remove({ force: true, v: true })
  }

  /** Undefined unless the container exists and is this fleet's. */
  private async inspect(): Promise<Docker.ContainerInspectInfo | undefined> {
    try {
      const info = await this.docker.getContainer(this.name).inspect()
      return info.Config.Labels[FLEET_LABEL] === this.record.content.fleet ? info : undefined
    } catch (error) {
      if (dockerStatus(error) === 404) return undefined
      throw error
    }
  }

  private create(): Promise<Docker.Container> {
    const memory = this.settings.memoryMib * 2 ** 20
    return this.docker.createContainer({
      name: this.name,
      Image: this.settings.image,
      Labels: { [FLEET_LABEL]: this.record.content.fleet },
      // The key is not an argument, which any user of the machine could read. Snapshots keep the log short.
      Env: [`TYPESENSE_API_KEY=${this.apiKey}`],
      Cmd: ['--data-dir=/data', '--peering-address=127.0.0.1', '--snapshot-interval-seconds=300'],
      Volumes: { '/data': {} },
      ExposedPorts: { [API_PORT]: {} },
      HostConfig: {
        PortBindings: { [API_PORT]: [{ HostIp: '127.0.0.1', HostPort: '' }] },
        Binds: [`${MODELS_VOLUME}:/data/models`],
        Memory: memory,
        MemorySwap: memory,
        CapDrop: ['ALL'],
        SecurityOpt: ['no-new-privileges'],
      },
    })
  }
}

/** The Typesense containers that one server manages. */
export class Fleet {
  private readonly closing = new AbortController()
  private watching: Promise<unknown> | undefined

  private constructor(
    readonly containers: readonly TypesenseContainer[],
    private readonly record: FleetRecord,
    private readonly log: Log | undefined,
    /** It was a dead server's, so it may hold episodes. */
    private readonly isAdopted: boolean,
  ) {}

  /** Adopts a dead server's containers, or starts new ones. They are running, but may not be ready yet. */
  static async start(settings: FleetOptions): Promise<Fleet> {
    const { count, home, log } = settings
    const docker = await connectToDocker()
    await ensureImage(docker, settings.image, log)
    const adopted = await FleetRecord.adopt(home, (message) => log?.warn(message))
    const record = adopted ?? (await FleetRecord.create(home, count))
    const containers = record.content.urls.map((_, index) => new TypesenseContainer(docker, record, index, settings))
    if (adopted) log?.info(`Adopting the ${containers.length} Typesense container(s) of a server that died`)
    // An episode's id picks its container, so their number cannot change under the episodes.
    if (containers.length !== count) log?.warn(`--containers ${count} takes effect after the next clean shutdown.`)
    const fleet = new Fleet(containers, record, log, adopted !== undefined)
    const results = await Promise.allSettled(containers.map((container) => container.start()))
    const failure = results.find((result) => result.status === 'rejected')
    if (!failure) return fleet
    await fleet.abandon()
    throw new UsageError(`Could not start ${settings.image}: ${reasonOf(failure.reason)}. See --typesense-image.`)
  }

  /** From now on a container that dies is started again, with its data if that can be done. */
  watch(): void {
    this.watching ??= Promise.all(this.containers.map((container) => this.keepRunning(container)))
  }

  /** For a start that failed. Adopted containers are left for the next try, since they hold episodes. */
  async abandon(): Promise<void> {
    if (!this.isAdopted) await this.remove()
  }

  /** If Docker fails, the record stays, so that the next server adopts what is left. */
  async remove(): Promise<void> {
    this.closing.abort()
    await this.watching
    try {
      await Promise.all(this.containers.map((container) => container.remove()))
      await this.record.remove()
    } catch (error) {
      this.log?.warn(`The Typesense containers could not be removed: ${reasonOf(error)}`)
    }
  }

  private async keepRunning(container: TypesenseContainer): Promise<void> {
    const { signal } = this.closing
    let pauseMs = WATCH_EVERY_MS
    let [restarts, restartedAt] = [0, 0]
    while (await sleep(pauseMs, true, { signal, ref: false }).catch(() => false)) {
      pauseMs = WATCH_EVERY_MS
      try {
        if (await container.check()) continue
        restarts = Date.now() - restartedAt < STABLE_MS ? restarts + 1 : 1
        restartedAt = Date.now()
        if (restarts > MAX_RESTARTS) {
          this.log?.warn(`${container.label} keeps dying. Replacing it with an empty one; see --container-memory.`)
          await container.remove()
          restarts = 0
        } else this.log?.warn(`${container.label} died. Starting it again.`)
        await container.start()
      } catch (error) {
        this.log?.warn(`${container.label} could not be checked or started: ${reasonOf(error)}`)
        pauseMs = PAUSE_AFTER_FAILURE_MS
      }
    }
  }
}

import { readdirSync, rmSync } from 'node:fs'
import { cp, mkdtemp, realpath, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { McpConnection } from './mcp-client.js'
import { DEFAULT_TIMEOUT_SECONDS, type Environment, isAbandoned, OWNER, type Program, startProgram } from './program.js'

// An instance is one episode's folder and servers. They are started ahead of need, and never used twice.

export const DIR = '{dir}'
const DIR_IN_CONTAINER = '/episode'
const FOLDER_PREFIX = 'thinkingbox-episode-'
const DEFAULT_MOST_INSTANCES = 32
const MOST_SPARES = 4
const SPARE_LIFETIME_MS = 60_000
/** An episode waits for an instance while others are being freed, and this long when none is. */
const LONGEST_STANDSTILL_MS = 600_000

export interface ServerProgram {
  /** An MCP server on standard input and output. `{dir}` stands for the episode's folder, here and in `env`. */
  readonly command?: readonly string[]
  /** A container image. The server and its state command then run in a container of their own. */
  readonly image?: string
  readonly network?: boolean
  readonly env?: Environment
  readonly cwd?: string
}

export interface InstanceOptions {
  readonly servers: Readonly<Record<string, ServerProgram>>
  /** Where commands run. */
  readonly cwd: string
  /** A folder that each episode's folder starts as a copy of. */
  readonly seed?: string
  /** The seconds that a server has to start, to answer a call or to give its state. */
  readonly timeout?: number
  readonly limit?: InstanceLimit
}

export interface RunningServer extends McpConnection {
  /** The episode's folder, as this server sees it. */
  readonly dir: string
  /** Starts another command where the server runs. */
  exec(command: readonly string[]): Promise<Program>
}

export interface Instance {
  readonly servers: ReadonlyMap<string, RunningServer>
  close(): Promise<void>
}

const folders = new Set<string>()
const spares = new Set<Spare>()
const removal = { recursive: true, force: true, maxRetries: 3 }

let hasTidied = false

/** Removes the folders of processes that were killed, and sees to it that this one leaves none. */
function tidyUp(): void {
  if (hasTidied) return
  hasTidied = true
  for (const name of readdirSync(tmpdir())) {
    if (!name.startsWith(FOLDER_PREFIX) || !isAbandoned(name.slice(FOLDER_PREFIX.length))) continue
    try {
      rmSync(join(tmpdir(), name), removal)
    } catch {
      // It is another user's.
    }
  }
  process.on('beforeExit', () => void stopSpares(() => true))
  process.on('exit', () => {
    for (const folder of folders) rmSync(folder, removal)
  })
}

async function startServer(
  name: string,
  server: ServerProgram,
  folder: string,
  options: InstanceOptions,
  started: Program[],
): Promise<RunningServer> {
  const { image, network = false, cwd = options.cwd } = server
  // Loaded late, as is Docker's client, so that a program that runs no server does not wait for them.
  const { connectTo } = await import('./mcp-client.js')
  const dir = image ? DIR_IN_CONTAINER : folder
  const fill = (text: string) => text.replaceAll(DIR, dir)
  const env = Object.fromEntries(Object.entries(server.env ?? {}).map(([key, value]) => [key, value && fill(value)]))
  const command = server.command?.map(fill)
  const container = image
    ? await (await import('./container.js')).startContainer({
        image,
        command,
        env,
        network,
        folder: { from: folder, to: dir },
      })
    : undefined
  const program = container ?? startProgram(command ?? [], cwd, env)
  started.push(program)
  return Object.assign(await connectTo(program, name, options.timeout ?? DEFAULT_TIMEOUT_SECONDS), {
    dir,
    exec: async (words: readonly string[]) =>
      container?.exec(words.map(fill)) ?? startProgram(words.map(fill), cwd, env),
  })
}

/** `free` is called once, when nothing of the instance is left. */
async function startInstance(options: InstanceOptions, free: () => void): Promise<Instance> {
  const programs: Program[] = []
  let folder = ''
  let closing: Promise<void> | undefined
  const stop = async () => {
    await Promise.allSettled(programs.map((program) => program.stop()))
    if (folder) await rm(folder, removal)
    folders.delete(folder)
  }
  const close = () => (closing ??= stop().finally(free))
  try {
    folder = await mkdtemp(join(await realpath(tmpdir()), `${FOLDER_PREFIX}${OWNER}-`))
    folders.add(folder)
    // A link that was copied as a link would lead every episode to one file.
    if (options.seed) await cp(options.seed, folder, { recursive: true, dereference: true })
    const starts = Object.entries(options.servers).map(
      async ([name, server]) => [name, await startServer(name, server, folder, options, programs)] as const,
    )
    await Promise.allSettled(starts)
    return { servers: new Map(await Promise.all(starts)), close }
  } catch (error) {
    await close()
    throw error
  }
}

/** Bounds the instances that exist at once, spare ones included. Episodes get theirs in the order in which they asked. */
export class InstanceLimit {
  private used = 0
  private readonly waiting: { readonly admit: () => void; readonly timer: NodeJS.Timeout }[] = []

  constructor(readonly most = DEFAULT_MOST_INSTANCES) {}

  tryTake(): boolean {
    return this.used < this.most && ++this.used > 0
  }

  take(): Promise<void> {
    if (this.tryTake()) return Promise.resolve()
    const spare = [...spares].find(({ limit }) => limit === this)
    void stopSpares((other) => other === spare)
    return new Promise((admit, refuse) => {
      const giveUp = () => {
        this.waiting.splice(this.waiting.indexOf(waiter), 1)
        refuse(
          new Error(`All ${this.most} instances stay in use. Finish or delete episodes, or raise --max-instances.`),
        )
      }
      const waiter = { admit, timer: setTimeout(giveUp, LONGEST_STANDSTILL_MS) }
      this.waiting.push(waiter)
    })
  }

  readonly free = (): void => {
    const next = this.waiting.shift()
    if (!next) this.used--
    clearTimeout(next?.timer)
    next?.admit()
    for (const { timer } of this.waiting) timer.refresh()
  }
}

const sharedLimit = new InstanceLimit()

interface Spare {
  readonly pool: InstancePool
  readonly limit: InstanceLimit
  /** Undefined if it could not start. The episode that needs it then finds out why. */
  readonly instance: Promise<Instance | undefined>
}

async function stopSpares(which: (spare: Spare) => boolean): Promise<void> {
  const chosen = [...spares].filter(which)
  for (const spare of chosen) spares.delete(spare)
  await Promise.allSettled(chosen.map(async ({ instance }) => (await instance)?.close()))
}

/** The instances of one scenario. */
export class InstancePool {
  private readonly limit: InstanceLimit
  private readonly expiry = setTimeout(() => void this.stopSpares(), SPARE_LIFETIME_MS).unref()

  constructor(private readonly options: InstanceOptions) {
    this.limit = options.limit ?? sharedLimit
    tidyUp()
    // This removes the containers of processes that were killed. If it fails, the first episode says why.
    if (Object.values(options.servers).some(({ image }) => image))
      import('./container.js').then(({ openEngine }) => openEngine()).catch(() => {})
  }

  async take(): Promise<Instance> {
    const spare = [...spares].find(({ pool }) => pool === this)
    if (spare) spares.delete(spare)
    const ready = await spare?.instance
    const isUsable = ready && ![...ready.servers.values()].some(({ hasEnded }) => hasEnded)
    if (!isUsable) await ready?.close()
    const instance = isUsable ? ready : await this.limit.take().then(() => startInstance(this.options, this.limit.free))
    this.addSpare()
    return instance
  }

  stopSpares(): Promise<void> {
    return stopSpares(({ pool }) => pool === this)
  }

  /** One for each instance that is taken, so that there are as many as episodes have lately started together. */
  private addSpare(): void {
    const { limit, options } = this
    this.expiry.refresh()
    if ([...spares].filter(({ pool }) => pool === this).length >= MOST_SPARES || !limit.tryTake()) return
    spares.add({ pool: this, limit, instance: startInstance(options, limit.free).catch(() => undefined) })
  }
}

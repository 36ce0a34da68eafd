import { randomBytes } from 'node:crypto'
import { mkdir, readdir, readFile, rename, rm, writeFile } from 'node:fs/promises'
import { hostname, uptime } from 'node:os'
import { join } from 'node:path'
import pLimit from 'p-limit'
import { z } from 'zod'
import { replaceFile } from '../replace-file.js'

/** Containers start side by side, and an older save must not land after a newer one. */
const inOrder = pLimit(1)

const FORMAT_VERSION = 1
/** `<fleet>.<process id>.<when that process took it>.json`. Renaming is atomic, so a fleet gets one new owner. */
const FILE_NAME = /^[0-9a-f]+\.(\d+)\.(\d+)\.json$/

const contentSchema = z.object({
  format: z.literal(FORMAT_VERSION),
  /** The label of the fleet's containers. */
  fleet: z.string().regex(/^[0-9a-f]+$/),
  /** Process ids mean nothing on another machine, which may share the home folder. */
  host: z.string(),
  apiKey: z.string().min(1),
  /** One for each container; empty until it has started. */
  urls: z.array(z.string()).min(1),
})
type Content = z.output<typeof contentSchema>

function isRunning(pid: number, since: number): boolean {
  // Process ids start again with the machine, and in a container every server has the same one.
  const oldest = Date.now() - 1000 * (pid === process.pid ? process.uptime() : uptime())
  if (since < oldest) return false
  try {
    return process.kill(pid, 0)
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM'
  }
}

const folderIn = (home: string) => join(home, 'containers')
const ownPath = (home: string, fleet: string) => join(folderIn(home), `${fleet}.${process.pid}.${Date.now()}.json`)

/** The private file by which a later server finds this one's containers and their key. */
export class FleetRecord {
  private constructor(
    private readonly path: string,
    readonly content: Content,
  ) {}

  static async create(home: string, count: number): Promise<FleetRecord> {
    const [fleet, apiKey] = [randomBytes(6).toString('hex'), randomBytes(32).toString('hex')]
    const urls = Array.from({ length: count }, () => '')
    await mkdir(folderIn(home), { recursive: true, mode: 0o700 })
    const record = new FleetRecord(ownPath(home, fleet), {
      format: FORMAT_VERSION,
      fleet,
      host: hostname(),
      apiKey,
      urls,
    })
    await record.save()
    return record
  }

  /** Takes over the record of a server that died, the newest first. A file that cannot be read is left alone. */
  static async adopt(home: string, warn: (message: string) => void): Promise<FleetRecord | undefined> {
    const orphans = (await readdir(folderIn(home)).catch(() => []))
      .map((name) => ({ path: join(folderIn(home), name), owner: FILE_NAME.exec(name) }))
      .filter(({ owner }) => owner && !isRunning(Number(owner[1]), Number(owner[2])))
      .sort((a, b) => Number(b.owner?.[2]) - Number(a.owner?.[2]))
    for (const { path } of orphans) {
      try {
        const content = contentSchema.parse(JSON.parse(await readFile(path, 'utf8')))
        if (content.host !== hostname()) continue
        const record = new FleetRecord(ownPath(home, content.fleet), content)
        await rename(path, record.path)
        return record
      } catch (error) {
        const wasTaken = (error as NodeJS.ErrnoException).code === 'ENOENT'
        if (!wasTaken) warn(`${path} is damaged or from a newer version, so its containers are left alone.`)
      }
    }
    return undefined
  }

  save(): Promise<void> {
    const text = `${JSON.stringify(this.content, null, 2)}\n`
    return inOrder(() => replaceFile(this.path, (draft) => writeFile(draft, text, { mode: 0o600, flush: true })))
  }

  remove(): Promise<void> {
    return rm(this.path, { force: true })
  }
}

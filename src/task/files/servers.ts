import { statSync } from 'node:fs'
import { dirname, resolve } from 'node:path'
import { z } from 'zod'
import type { Backend } from '../../backend/index.js'
import { boolean, float } from '../../domain/index.js'
import type { Check } from '../check.js'
import { type Field, identifier, readLater, text } from './field.js'

// The parts of a task file that run programs.

const command = z.array(z.string()).min(1, 'it is empty')
const timeout = float({ greaterThan: 0, max: 86_400 }).optional()
/** As in a Compose file, a name without a value hands down that variable. */
const env = z
  .record(z.string(), z.string().nullable())
  .transform((given) =>
    Object.fromEntries(Object.entries(given).map(([name, value]) => [name, value ?? process.env[name]])),
  )
  .optional()

const serverSchema = z.strictObject({
  command: command.optional(),
  image: text.optional(),
  network: boolean().optional(),
  env,
  state: readLater,
  tools: z.array(text).optional(),
})
const runSchema = z.strictObject({ run: command, env, timeout, judge: boolean().optional() })

type Server = Omit<z.output<typeof serverSchema>, 'state'> & { state?: string[] | { tool: string } }

/** What starts programs. A task file gets it only if the user has allowed commands. */
export interface Commands {
  backend(options: {
    servers: Record<string, Server>
    cwd: string
    seed?: string
    timeout?: number
    ungraded?: Record<string, string[]>
    searchesPolicies: boolean
  }): Backend
  check(options: Omit<z.output<typeof runSchema>, 'run'> & { command: string[]; cwd: string }): Check
}

const folderOf = (field: Field) => resolve(dirname(field.place.file))

function allowed(field: Field, commands: Commands | undefined): Commands {
  return commands ?? field.fail('it runs a command on this machine; if you trust the file, add --allow-commands')
}

function readServer(field: Field): Server {
  const server = field.read(serverSchema)
  if (!server.command && !server.image) field.fail('give it a command or an image')
  if (server.network !== undefined && !server.image) field.at('network').fail('it applies to an image only')
  const state = field.at('state')
  return {
    ...server,
    state: state.node?.kind === 'map' ? state.read(z.strictObject({ tool: text })) : state.read(command.optional()),
  }
}

export function readBackend(scenario: Field, ungraded: Record<string, string[]>, commands?: Commands): Backend {
  const [field, seedField] = [scenario.at('servers'), scenario.at('seed')]
  const servers = field.entries().map(([name, server]) => {
    if (!identifier.safeParse(name).success) server.fail('use letters, digits, _, . and - only')
    return [name, readServer(server)] as const
  })
  if (servers.length === 0) field.fail('it is empty')
  const seed = seedOf(scenario)
  if (seed && !statSync(seed, { throwIfNoEntry: false })?.isDirectory()) seedField.fail(`there is no folder ${seed}`)
  return allowed(field, commands).backend({
    servers: Object.fromEntries(servers),
    cwd: folderOf(scenario),
    seed,
    timeout: scenario.at('timeout').read(timeout),
    ungraded,
    searchesPolicies: Boolean(scenario.at('policies').node),
  })
}

export function seedOf(scenario: Field): string | undefined {
  const seed = scenario.at('seed').read(text.optional())
  return seed && resolve(folderOf(scenario), seed)
}

export function readRunCheck(field: Field, commands?: Commands): Check {
  const {
    written,
    parsed: { run, ...options },
  } = field.validate(runSchema)
  if (run.some((word) => word.includes('{dir}')))
    field.at('run').fail('a check has no {dir}; it reads the records on its input')
  const check = allowed(field.at('run'), commands).check({ ...options, command: run, cwd: folderOf(field) })
  return { ...check, source: written as Check['source'] }
}

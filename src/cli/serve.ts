import { setFlagsFromString } from 'node:v8'
import { Command, InvalidArgumentError, Option } from 'commander'
import type { ModelOptions } from '../models.js'
import type { RunningServer } from '../server/index.js'
import { UsageError } from '../usage-error.js'
import { addCatalogOptions, type CatalogOptions, openCatalog } from './catalog-options.js'
import { addLimitOptions, limitsOf } from './limit-options.js'
import { addModelOptions } from './model-options.js'
import { oneOf, unlessBlank, withoutBlanks } from './option-values.js'
import { addStoreOptions, openStoreAndSearch, type StoreFlags } from './store-options.js'

interface ServeOptions extends CatalogOptions, ModelOptions, StoreFlags {
  readonly host?: string
  readonly port?: number
  readonly auth: boolean
  readonly playOnly?: boolean
  readonly publicUrl?: string
  readonly logLevel?: string
}

function portNumber(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65_535) return Number(text)
  throw new InvalidArgumentError('Give a port from 0 to 65535.')
}

function httpUrl(text: string): string {
  if (/^https?:\/\/[^@?#]+$/.test(text) && URL.canParse(text)) return text
  throw new InvalidArgumentError('Give an address such as https://envs.example.com.')
}

function listenProblem(error: unknown, host: string, port: number): unknown {
  const advice: Record<string, string> = {
    EADDRINUSE: `Port ${port} is taken. Stop what is using it, or choose another with --port.`,
    EACCES: `This user may not listen on port ${port}. Choose one above 1023 with --port.`,
    EADDRNOTAVAIL: `This machine has no address ${host}. Check --host.`,
    ENOTFOUND: `There is no host named ${host}. Check --host.`,
  }
  const message = advice[(error as NodeJS.ErrnoException).code ?? '']
  return message ? new UsageError(message) : error
}

/** The first signal drains. A second one does not wait. */
function closeOnSignal(server: RunningServer, announce: (signal: string) => void): void {
  let draining = false
  for (const signal of ['SIGINT', 'SIGTERM'] as const) {
    process.on(signal, () => {
      if (draining) process.exit(1)
      draining = true
      announce(signal)
      void server.close().then(() => process.exit(0))
    })
  }
}

async function serve(given: ServeOptions, command: Command): Promise<void> {
  // Left alone, V8 lets a busy server's heap grow to four times what it holds.
  setFlagsFromString('--heap-growing-percent=100')
  const options = withoutBlanks(given)
  const { host = '127.0.0.1', port = 8000, publicUrl, logLevel = 'info' } = options
  const apiKey = process.env.THINKINGBOX_API_KEY?.trim() || undefined
  const access = { apiKey, noAuth: !options.auth, playOnly: options.playOnly, publicUrl }
  const [{ startServer }, { exposureProblem }, { openModels }, { pino }] = await Promise.all([
    import('../server/index.js'),
    import('../server/access.js'),
    import('../models.js'),
    import('pino'),
  ])
  const models = await openModels(options)
  // `startServer` checks this too, but by then containers would have been started.
  const problem = exposureProblem(host, {
    ...access,
    ...models,
    ownTasks: Boolean(options.tasks || options.domainModule),
  })
  if (problem) throw new UsageError(problem)

  const log = pino({ level: logLevel, base: null, formatters: { level: (level) => ({ level }) } }, process.stderr)
  const limits = limitsOf(command)
  const catalog = await openCatalog(options)
  const { store, search } = await openStoreAndSearch({ ...options, lifetimes: limits, log }, catalog)
  const server = await startServer({
    host,
    port,
    ...access,
    ...models,
    catalog,
    store,
    search,
    limits,
    log,
  }).catch((error) => Promise.reject(listenProblem(error, host, port)))
  closeOnSignal(server, (signal) => log.info({ signal }, 'Shutting down'))

  const splits = catalog.splits.map((split) => `${split} ${catalog.size(split)}`).join(', ')
  console.log(`Listening on ${server.url} (${store.kind} store; tasks: ${splits})`)
  if (!catalog.release) console.log('To add the benchmark as split test, run `thinkingbox import`.')
}

const command = new Command('serve')
  .description('Serve episodes over OpenEnv, MCP and the Session Proxy API')
  .addOption(new Option('--host <host>', 'the address to listen on (default: 127.0.0.1)').env('THINKINGBOX_HOST'))
  .addOption(
    new Option('--port <port>', 'the port (default: 8000)').env('THINKINGBOX_PORT').argParser(unlessBlank(portNumber)),
  )
  .option('--no-auth', 'serve other machines without an API key')
  .option('--play-only', 'with no key and no --no-auth: anyone may play, and nobody is shown a diff')
  .addOption(
    new Option('--public-url <url>', 'the address that clients use, behind a proxy')
      .env('THINKINGBOX_PUBLIC_URL')
      .argParser(unlessBlank(httpUrl)),
  )
  .addOption(
    new Option('--log-level <level>', 'info (default), warn, error or silent')
      .env('THINKINGBOX_LOG_LEVEL')
      .argParser(unlessBlank(oneOf(['info', 'warn', 'error', 'silent']))),
  )
  .addHelpText(
    'after',
    `
With THINKINGBOX_API_KEY set, callers must send that key.

Examples:
  thinkingbox serve
  THINKINGBOX_API_KEY=secret thinkingbox serve --host 0.0.0.0 --store typesense`,
  )
  .action(serve)

export const serveCommand = addLimitOptions(addModelOptions(addStoreOptions(addCatalogOptions(command))))

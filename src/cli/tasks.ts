import { once } from 'node:events'
import { Command, Option } from 'commander'
import type { ExportOptions } from '../catalog/index.js'
import { BENCHMARK_SPLIT, type Catalog, type TaskFilter } from '../task/catalog.js'
import { columns, printable } from '../terminal-text.js'
import { addCatalogOptions, type CatalogOptions, openCatalog } from './catalog-options.js'
import { commaList, levelList, oneOf, wholeNumberFrom } from './option-values.js'
import { selectCommand } from './results.js'

const CHUNK_LENGTH = 16_384

/** Takes lines no faster than the reader does, so that a whole split never sits in memory. */
async function printLines<T>(items: Iterable<T> | AsyncIterable<T>, lineOf: (item: T) => string): Promise<void> {
  let chunk = ''
  const flush = async () => {
    if (!process.stdout.write(chunk)) await once(process.stdout, 'drain')
    chunk = ''
  }
  for await (const item of items) {
    chunk += `${lineOf(item)}\n`
    if (chunk.length >= CHUNK_LENGTH) await flush()
  }
  await flush()
}

function splitRows(catalog: Catalog, split: string): string[][] {
  const domains = new Map<string, { tasks: number; families: Set<string> }>()
  for (const { domain, family } of catalog.entries(split)) {
    const tally = domains.get(domain) ?? { tasks: 0, families: new Set() }
    domains.set(domain, tally)
    tally.tasks++
    if (family) tally.families.add(family)
  }
  const rows = [...domains].map(([domain, { tasks, families }]) => ['', domain, `${tasks}`, `${families.size || ''}`])
  return [[split, '', `${catalog.size(split)}`, ''], ...rows]
}

function overview(catalog: Catalog): string[] {
  const rows = catalog.splits.flatMap((split) => splitRows(catalog, split))
  return [
    ...columns('llrr', [['Split', 'Domain', 'Tasks', 'Families'], ...rows]),
    '',
    'To list uids, add --split, --domain, --family or --level.',
    ...(catalog.splits.includes(BENCHMARK_SPLIT)
      ? []
      : ['To add the benchmark as split test, run `thinkingbox import`.']),
  ]
}

async function printList(options: CatalogOptions & TaskFilter): Promise<void> {
  const catalog = await openCatalog(options)
  const { split, domain, family, level, limit } = options
  if (!(split ?? domain ?? family ?? level ?? limit)) return console.log(overview(catalog).join('\n'))
  for (const name of catalog.splitsWith(options)) await printLines(catalog.entries(name, options), ({ uid }) => uid)
}

async function printTask(uid: string, options: CatalogOptions & { json?: boolean }): Promise<void> {
  const task = (await openCatalog(options)).task(uid.normalize())
  const { toTaskFile, toYaml } = await import('../task/files/index.js')
  process.stdout.write(options.json ? `${JSON.stringify(toTaskFile(task), null, 2)}\n` : toYaml(task))
}

async function printFindings(options: CatalogOptions & TaskFilter): Promise<void> {
  const { checkTasks } = await import('../catalog/index.js')
  for await (const { subject, text, isProblem } of checkTasks(await openCatalog(options), options)) {
    console.log(printable(subject ? `${subject}: ${text}` : text))
    if (isProblem) process.exitCode = 1
  }
}

async function printExport(options: CatalogOptions & ExportOptions): Promise<void> {
  const { exportTasks } = await import('../catalog/index.js')
  if (options.split === BENCHMARK_SPLIT && options.format !== 'chat')
    console.error('The benchmark is for evaluation only: do not train on its tasks.')
  const onSkip = (uid: string, reason: string) =>
    console.error(printable(`Left out ${uid}, which does not pass: ${reason}`))
  await printLines(exportTasks(await openCatalog(options), { ...options, onSkip }), (row) => JSON.stringify(row))
}

const examples = (...lines: string[]) =>
  `\nExample${lines.length > 1 ? 's' : ''}:\n${lines.map((line) => `  thinkingbox tasks ${line}`).join('\n')}`

function choosingTasks(name: string, split: Option): Command {
  const command = new Command(name)
    .addOption(split)
    .option('--domain <names>', 'only these domains, with commas between them', commaList)
    .option('--family <names>', 'only these families, with commas between them', commaList)
    .option('--level <levels>', 'only these levels, from 1 to 3 (the hardest), with commas between them', levelList)
    .option('--limit <count>', 'only the first so many tasks of a split', wholeNumberFrom(1))
  return addCatalogOptions(command)
}

const splitOption = () => new Option('--split <name>', 'train, validation, test (the benchmark) or one of your own')

const list = choosingTasks('list', splitOption())
  .description('Give an overview of the splits or, with a filter, list tasks, one uid a line')
  .addHelpText('after', examples('list', 'list --split validation --domain retail'))
  .action(printList)

const show = addCatalogOptions(new Command('show'))
  .description('Print a task as a task file, with its solution and what its user knows')
  .argument('<uid>', 'as `thinkingbox tasks list` gives it')
  .option('--json', 'print JSON in place of YAML')
  .addHelpText('after', examples('show retail.address_change:train-0'))
  .action(printTask)

const check = choosingTasks('check', splitOption())
  .description("Replay each task's solution and an agent that does nothing, and name the tasks that are unsound")
  .addHelpText(
    'after',
    `
Without --split it checks your own tasks and modules if you give any, and otherwise every split.
Of train it checks a sample, unless you give --limit. For test it also compares each end state
with the reference's hash. It exits with 1 if anything is wrong.
${examples('check --split test', 'check --domain-module library.mjs --tasks my-tasks')}`,
  )
  .action(printFindings)

const exportCommand = choosingTasks('export', splitOption().makeOptionMandatory())
  .description('Write tasks as JSON Lines: uid, domain, family, level and query')
  .option(
    '--format <name>',
    'chat: whole conversations for supervised training, as uid, tools and messages',
    oneOf(['tasks', 'chat']),
  )
  .option(
    '--extra-tools <count>',
    'in a chat, only the tools that the family needs, and this many more',
    wholeNumberFrom(0),
  )
  .option('--passages', 'in a chat, a policy search gives passages in place of whole documents')
  .option('--solutions', 'add the solution, a reply that passes, and the walkthrough with its lookups')
  .addHelpText(
    'after',
    examples(
      'export --split train --limit 1000 --solutions > train.jsonl',
      'export --split train --limit 1000 --format chat > chats.jsonl',
    ),
  )
  .action(printExport)

export const tasksCommand = new Command('tasks')
  .description('List, show, check, export and select tasks')
  .addHelpText('after', examples('list'))
for (const command of [list, show, check, exportCommand, selectCommand]) tasksCommand.addCommand(command)

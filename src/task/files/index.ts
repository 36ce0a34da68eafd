// Its own entry point, so that a server without task files never loads a YAML parser.

import { realpathSync } from 'node:fs'
import { z } from 'zod'
import { type Domain, integer } from '../../domain/index.js'
import { filesIn } from '../../text-file.js'
import { listedTasks, type TaskSource } from '../catalog.js'
import type { Scenario, Task } from '../task.js'
import { Field, listed, readLater, text } from './field.js'
import { type ReadText, readScenario } from './scenario.js'
import { describePlace, parseSyntax } from './syntax.js'
import { readTask, splitSchema } from './task.js'
import { FORMAT_VERSION } from './write.js'

export { toTaskFile, toYaml } from './write.js'

const fileSchema = z.strictObject({
  version: readLater,
  scenario: readLater,
  split: splitSchema.default('custom'),
  tasks: z.array(readLater).default([]),
})

/** What task files can build on, and must not clash with. */
export interface LoadContext {
  readonly domains: readonly Domain[]
  readonly scenarios: readonly Scenario[]
  hasTask(uid: string): boolean
  readonly readText: ReadText
}

export interface TaskFiles {
  /** One for each split that the files name. */
  readonly sources: readonly TaskSource[]
  /** By uid, the file and line where a task starts. */
  readonly places: ReadonlyMap<string, string>
}

function openFile(file: string, readText: ReadText): Field {
  const node = parseSyntax(file, readText(file))
  const root = new Field(node, { file, line: node.line })
  if (node.kind !== 'map') root.fail('a task file is a mapping with version, scenario and tasks')
  // First, because a later format's keys would all look like mistakes.
  const version = root.at('version')
  if (!version.node) version.fail(`it is missing; a task file starts with \`version: ${FORMAT_VERSION}\``)
  const number = version.read(integer({ min: 1 }))
  if (number > FORMAT_VERSION)
    version.fail(`format ${number} needs a newer thinkingbox-env; this one reads up to format ${FORMAT_VERSION}`)
  return root
}

/** Every file's scenario is read before any task, so that one file can name a scenario that another spells out. */
function scenarioFinder(
  files: readonly Field[],
  { domains, scenarios, readText }: LoadContext,
): (file: Field) => Scenario {
  const byName = new Map(scenarios.map((scenario) => [scenario.name, scenario]))
  const places = new Map<string, string>()
  const nameIn = (field: Field) => (field.node?.kind === 'map' ? field.at('name') : field).read(text)
  for (const field of files.map((file) => file.at('scenario')).filter(({ node }) => node?.kind === 'map')) {
    const scenario = readScenario(field, domains, readText)
    const { name } = scenario
    const other = places.has(name) ? `the one at ${places.get(name)}` : 'a built-in or module scenario'
    if (byName.has(name))
      field.at('name').fail(`${other} is named ${name} too; to share it, write \`scenario: ${name}\``)
    byName.set(name, scenario)
    places.set(name, describePlace(field.place))
  }
  return (file) => {
    const field = file.at('scenario')
    const name = nameIn(field)
    return (
      byName.get(name) ??
      field.fail(
        `there is no scenario ${name}; give one of ${listed(byName.keys())}, or load yours with --domain-module`,
      )
    )
  }
}

/** Reads the YAML and JSON files in some folders. Throws a `TaskFileError` at the first mistake. */
export function loadTaskFiles(folders: readonly string[], context: LoadContext): TaskFiles {
  const found = folders.flatMap((folder) => filesIn(folder, ['yaml', 'yml', 'json']))
  const paths = new Map(found.map(({ path }) => [realpathSync(path), path]))
  const files = [...paths.values()].map((path) => openFile(path, context.readText))
  const headed = files.map((file) => ({ file, ...file.read(fileSchema) }))
  const scenarioOf = scenarioFinder(files, context)
  const bySplit = new Map<string, Task[]>()
  const places = new Map<string, string>()
  for (const { file, split } of headed) {
    const scenario = scenarioOf(file)
    for (const field of file.at('tasks').items()) {
      const task = readTask(field, scenario, split, context.readText)
      const { uid } = task
      if (places.has(uid)) field.at('uid').fail(`the task at ${places.get(uid)} has the uid ${uid} too`)
      if (context.hasTask(uid))
        field.at('uid').fail(`${uid} is the uid of a generated or benchmark task; choose another`)
      places.set(uid, describePlace(field.place))
      const tasks = bySplit.get(task.split) ?? []
      bySplit.set(task.split, tasks)
      tasks.push(task)
    }
  }
  return { sources: [...bySplit].map(([split, tasks]) => listedTasks(split, tasks)), places }
}

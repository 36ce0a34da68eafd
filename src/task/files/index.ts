// Its own entry point, so that a server without task files never loads a YAML parser.

import { realpathSync } from 'node:fs'
import { resolve, sep } from 'node:path'
import { z } from 'zod'
import { integer } from '../../domain/index.js'
import { filesIn } from '../../text-file.js'
import { listedTasks, type TaskSource } from '../catalog.js'
import type { Scenario, Task } from '../task.js'
import { Field, listed, readLater, text } from './field.js'
import { type FileContext, type ReadText, readScenario } from './scenario.js'
import { seedOf } from './servers.js'
import { describePlace, parseSyntax } from './syntax.js'
import { readTask, splitSchema } from './task.js'
import { FORMAT_VERSION } from './write.js'

export type { Commands } from './servers.js'
export { toTaskFile, toYaml } from './write.js'

const fileSchema = z.strictObject({
  version: readLater,
  scenario: readLater,
  split: splitSchema.default('custom'),
  tasks: z.array(readLater).default([]),
})

/** What task files can build on, and must not clash with. */
export interface LoadContext extends FileContext {
  readonly scenarios: readonly Scenario[]
  hasTask(uid: string): boolean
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

/** A JSON or YAML file in a scenario's seed folder is a server's data, and no task file. */
function openFiles(paths: readonly string[], readText: ReadText): Field[] {
  const attempts = paths.map((path) => {
    try {
      return { path, file: openFile(path, readText) }
    } catch (error) {
      return { path, error }
    }
  })
  const seeds = attempts.flatMap(({ file }) => (file && seedOf(file.at('scenario'))) ?? [])
  return attempts.flatMap(({ path, file, error }) => {
    if (!file && !seeds.some((seed) => resolve(path).startsWith(seed + sep))) throw error
    return file ?? []
  })
}

/** Every file's scenario is read before any task, so that one file can name a scenario that another spells out. */
function scenarioFinder(files: readonly Field[], context: LoadContext): (file: Field) => Scenario {
  const byName = new Map(context.scenarios.map((scenario) => [scenario.name, scenario]))
  const places = new Map<string, string>()
  const nameIn = (field: Field) => (field.node?.kind === 'map' ? field.at('name') : field).read(text)
  for (const field of files.map((file) => file.at('scenario')).filter(({ node }) => node?.kind === 'map')) {
    const scenario = readScenario(field, context)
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
  const files = openFiles([...paths.values()], context.readText)
  const headed = files.map((file) => ({ file, ...file.read(fileSchema) }))
  const scenarioOf = scenarioFinder(files, context)
  const bySplit = new Map<string, Task[]>()
  const places = new Map<string, string>()
  for (const { file, split } of headed) {
    const scenario = scenarioOf(file)
    for (const field of file.at('tasks').items()) {
      const task = readTask(field, scenario, split, context)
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

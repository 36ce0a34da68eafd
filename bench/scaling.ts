import { median } from 'simple-statistics'
import { actionSchema, Episodes, resetSchema } from '../src/episode/index.js'
import { Catalog, startingRecords, type Task, TRAIN_SPLIT } from '../src/task/index.js'
import type { Figures } from './speed.js'
import { times } from './workload.js'

// In this process, because a socket's own cost would hide any growth.

const SAMPLES = 2_000
const SETTINGS = resetSchema.parse({ transcript: 'final' })
const WRITE = actionSchema.parse({
  type: 'call_tool',
  tool_name: 'zendesk_create_item',
  arguments: { table: 'tickets', item: { subject: 'A question', status: 'open' } },
})

/** The task with `factor` times the rows in every table that is keyed by a text id. */
function enlarged(task: Task, factor: number): Task {
  const tables = [...startingRecords(task)].map(([name, table]) => {
    const rows = [...table.rows.values()]
    const copies = times(factor - 1, (n) =>
      rows.flatMap((row) => (typeof row.id === 'string' ? { ...row, id: `${row.id}~${n}` } : [])),
    )
    return [name, [...rows, ...copies.flat()]]
  })
  return { ...task, records: Object.fromEntries(tables) }
}

/** Adds the microseconds that some work took to `samples`. */
async function timed<T>(samples: number[], work: () => Promise<T>): Promise<T> {
  const started = performance.now()
  const result = await work()
  samples.push((performance.now() - started) * 1000)
  return result
}

/** The median time of a reset, and of the write that is an episode's `step`th. */
async function costs(episodes: Episodes, task: Task, step: number): Promise<[reset: number, write: number]> {
  const [resets, writes]: [number[], number[]] = [[], []]
  for (let sample = 0; sample < SAMPLES / Math.sqrt(step); sample++) {
    const episode = await timed(resets, () => episodes.start(task, SETTINGS))
    for (let earlier = 1; earlier < step; earlier++) await episode.step(WRITE)
    await timed(writes, () => episode.step(WRITE))
    await episodes.release(episode)
  }
  return [median(resets), median(writes)]
}

/** The median reset in each fifth of some tasks that are played for the first time, and so must be generated. */
export async function newTasks(catalog: Catalog): Promise<Figures> {
  const episodes = new Episodes({ catalog })
  const fifths = times(5, (): number[] => [])
  let index = 0
  for (const resets of fifths) {
    while (resets.length < SAMPLES)
      await episodes.release(await timed(resets, () => episodes.reset({ split: TRAIN_SPLIT, index: index++ })))
  }
  await episodes.close()
  return { new_task_reset_us_by_fifth: fifths.map(median) }
}

export async function scaling(task: Task): Promise<Figures> {
  const episodes = new Episodes({ catalog: new Catalog([], []) })
  await costs(episodes, task, 20)
  const [small, large] = [await costs(episodes, enlarged(task, 1), 1), await costs(episodes, enlarged(task, 10), 1)]
  const [early, late] = [await costs(episodes, task, 20), await costs(episodes, task, 200)]
  await episodes.close()
  return {
    reset_us_at_1x_and_10x_rows: [small[0], large[0]],
    write_us_at_1x_and_10x_rows: [small[1], large[1]],
    write_us_at_step_20_and_200: [early[1], late[1]],
  }
}

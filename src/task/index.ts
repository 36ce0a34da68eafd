export type { OfferedTool } from '../backend/index.js'
export * from './budget.js'
export {
  BENCHMARK_SPLIT,
  Catalog,
  listedTasks,
  NotInCatalog,
  type TaskEntry,
  type TaskFilter,
  type TaskSource,
} from './catalog.js'
export * from './check.js'
export { Draw } from './draw.js'
export * from './family.js'
export * from './messages.js'
export * from './opening.js'
export * from './play.js'
export * from './prompts.js'
export { Random } from './random.js'
export { requiredRecords, startingRecords } from './records.js'
export { defineScenario, type ScenarioOptions } from './scenario.js'
export { familySplits } from './splits.js'
export type * from './task.js'
export { topics } from './topics.js'
export { defineUser, questionFor, type UserOptions } from './user-brief.js'

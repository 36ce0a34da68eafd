export {
  type CallSite,
  isToolFailure,
  replayCall,
  runSearch,
  runTool,
  type ToolCall,
  type ToolOutcome,
  toolFailure,
} from './call.js'
export { type Domain, type DomainOptions, defineDomain, isReservedToolName, type Records } from './domain.js'
export { plainNumbers, readNumber, settleNumbers, WholeFloat } from './literals.js'
export {
  alternatives,
  type Bounds,
  boolean,
  date,
  datetime,
  decimal,
  definitionOf,
  float,
  integer,
  normalized,
  optional,
  type ScalarKind,
  schemasAt,
} from './scalars.js'
export { defineTable, type NewRow, type RowOf, type Table, type TableDefinition, type TableOptions } from './table.js'
export { addDays, daysBetween, epochMs, hasZone, instantOf, toDate, toDatetime, withOffset } from './time.js'
export {
  argumentSchema,
  type Database,
  definePolicySearch,
  defineTool,
  listTool,
  pick,
  type RecordTool,
  type SearchTool,
  type Tables,
  type Tool,
  type ToolContext,
  type ToolListing,
  type ToolOptions,
  withoutNulls,
} from './tool.js'
export { describeIssues, quickParse, RecordError, ToolError } from './validation.js'

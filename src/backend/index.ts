export type * from './backend.js'
export { recordsBackend } from './records.js'
export { asWorlds, isUngraded, type TableHints } from './state.js'

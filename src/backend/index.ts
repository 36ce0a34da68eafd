export type * from './backend.js'
export { recordsBackend } from './records.js'
export { asWorlds } from './state.js'

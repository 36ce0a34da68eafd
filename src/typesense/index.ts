export { Collection } from './collection.js'
export { type Connection, hasStatus, TypesenseFailure, unlessMissing } from './connection.js'
export { openTypesense, type Typesense } from './open.js'
export type { TypesenseOptions } from './options.js'

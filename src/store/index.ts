export { openStore, type StoreOptions } from './open.js'
export * from './store.js'

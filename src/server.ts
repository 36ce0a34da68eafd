// The entry of `thinkingbox-env/server`.
export { type CatalogOptions, checkTasks, exportTasks, type Finding, openCatalog } from './catalog/index.js'
export { commandCheck, InstanceLimit, mcpBackend } from './external/index.js'
export { type ModelOptions, type Models, openModels } from './models.js'
export { type ImportOptions, importRelease } from './release/index.js'
export { openSearch, type SearchOptions } from './search/index.js'
export type { Log, RunningServer, ServerLimits, ServerOptions, ToolServers } from './server/index.js'
export { startServer } from './server/index.js'
export { openStore, type Store, type StoreOptions } from './store/index.js'

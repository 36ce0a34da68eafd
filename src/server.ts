// The entry of `thinkingbox-env/server`.
export { type CatalogOptions, checkTasks, exportTasks, type Finding, openCatalog } from './catalog/index.js'
export type { Log, RunningServer, ServerLimits, ServerOptions, ToolServers } from './server/index.js'
export { startServer } from './server/index.js'

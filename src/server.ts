// The entry of `thinkingbox-env/server`.
export type { Log, RunningServer, ServerLimits, ServerOptions, ToolServers } from './server/index.js'
export { startServer } from './server/index.js'

export { type CommandCheckOptions, commandCheck } from './command-check.js'
export { InstanceLimit } from './instances.js'
export { type McpBackendOptions, mcpBackend, type ServerOptions } from './mcp-backend.js'
export { thinkingboxTests } from './thinkingbox-tests.js'

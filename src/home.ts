import { resolve } from 'node:path'
import envPaths from 'env-paths'

/** Where the imported benchmark and the addresses of managed containers are kept. */
export function homeFolder(): string {
  return resolve(process.env.THINKINGBOX_HOME || envPaths('thinkingbox', { suffix: '' }).cache)
}

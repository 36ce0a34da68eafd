import { execFileSync } from 'node:child_process'
import { chmodSync, cpSync } from 'node:fs'
import { join } from 'node:path'
import { BENCHMARK } from '../../src/release/index.js'
import { scratchFolder } from './server.js'

/** The small release, as a git repository with the benchmark's tag that any user can read. */
export function releaseRepository() {
  const cwd = scratchFolder()
  chmodSync(cwd, 0o755)
  cpSync(join(import.meta.dirname, '../fixtures/release'), cwd, { recursive: true })
  const identity = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com']
  for (const args of [['init'], ['add', '.'], ['commit', '--message=Release'], ['tag', BENCHMARK.tag]])
    execFileSync('git', [...identity, ...args], { cwd, stdio: 'pipe' })
  return cwd
}

// Compiles into dist/, and copies the files that the code reads beside it (documents, hashes).
import { spawnSync } from 'node:child_process'
import { chmodSync, cpSync, existsSync, mkdirSync, rmSync, utimesSync, writeFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { buildSync } from 'esbuild'
import { root, SOURCE_FOLDERS, STAMP } from './paths.mjs'

const started = new Date()
const dist = join(root, 'dist')
rmSync(process.argv.includes('--clean') ? dist : STAMP, { recursive: true, force: true })
mkdirSync(dist, { recursive: true })

// Types are checked by `npm run typecheck`.
const compiler = join(root, 'node_modules/typescript/bin/tsc')
const { status } = spawnSync(process.execPath, [compiler, '--noCheck'], { cwd: root, stdio: 'inherit' })
if (status !== 0) process.exit(status ?? 1)

for (const folder of SOURCE_FOLDERS) {
  cpSync(join(root, folder), join(dist, folder), {
    recursive: true,
    filter: (path) => !/\.tsx?$|tsconfig\.json$|\.css$/.test(path),
  })
}
buildSync({
  entryPoints: ['main.tsx', 'style.css'].map((name) => join(root, 'src/web', name)),
  outdir: join(dist, 'src/web'),
  bundle: true,
  minify: true,
  format: 'esm',
  banner: { js: '/* Includes Preact, markdown-it and p-retry, each under the MIT licence. */' },
})
chmodSync(join(dist, 'src/cli/main.js'), 0o755)

// OpenEnv's commands see only the environment's folder, and refuse links, so it gets a copy of what the image runs.
const environment = join(root, 'thinkingbox_env')
if (existsSync(environment)) {
  const server = join(environment, 'server')
  rmSync(server, { recursive: true, force: true })
  for (const folder of SOURCE_FOLDERS) {
    cpSync(join(dist, folder), join(server, 'dist', folder), {
      recursive: true,
      filter: (path) => !path.endsWith('.ts'),
    })
  }
  for (const file of ['package.json', 'package-lock.json', 'LICENSE', 'docker/entrypoint.sh']) {
    cpSync(join(root, file), join(server, basename(file)))
  }
}

writeFileSync(STAMP, '')
utimesSync(STAMP, started, started)

import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { stringify } from 'yaml'
import { Catalog } from '../dist/src/index.js'
import { startServer } from '../dist/src/server.js'
import { root } from './paths.mjs'

// No route's description depends on the tasks or the options.
const server = await startServer({ catalog: new Catalog([], []), port: 0 })
const document = await (await fetch(`${server.url}/openapi.json`)).json()
await server.close()
if (!document.openapi) throw new Error('The server could not describe its routes')
const yaml = stringify(document, { aliasDuplicateObjects: false, lineWidth: 0, compat: 'yaml-1.1' })
writeFileSync(join(root, 'openapi.yaml'), `# Generated from the zod schemas by \`npm run openapi\`.\n${yaml}`)

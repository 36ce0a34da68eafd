import { type Command, InvalidArgumentError } from 'commander'
import type { CatalogOptions, OpenedCatalog } from '../catalog/index.js'

export type { CatalogOptions }

function collect(path: string, earlier: readonly string[] = []): string[] {
  if (path === '') throw new InvalidArgumentError('Give a path.')
  return [...earlier, path]
}

export function addCatalogOptions(command: Command): Command {
  return command
    .option('--tasks <dir>', 'add the YAML and JSON task files in this folder; may be repeated', collect)
    .option(
      '--domain-module <file>',
      'run this module, and add its domains, scenarios and families; may be repeated',
      collect,
    )
}

/** Loaded late, so that `--help` does not wait for every domain. */
export async function openCatalog(options: CatalogOptions): Promise<OpenedCatalog> {
  return (await import('../catalog/index.js')).openCatalog(options)
}

import { type Command, InvalidArgumentError } from 'commander'
import type { CatalogOptions, OpenedCatalog } from '../catalog/index.js'
import { wholeNumberFrom } from './option-values.js'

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
    .option('--allow-commands', 'let task files run the MCP servers and checks that they name')
    .option(
      '--max-instances <count>',
      "how many episodes' own MCP servers run at once (default: 32)",
      wholeNumberFrom(1),
    )
    .option(
      '--tb-tests <dir>',
      'add the ThinkingBox tests in this checkout as split thinkingbox; may be repeated',
      collect,
    )
    .option('--tb-python <program>', 'the Python that has ThinkingBox installed (default: python)')
}

/** Loaded late, so that `--help` does not wait for every domain. */
export async function openCatalog(options: CatalogOptions): Promise<OpenedCatalog> {
  return (await import('../catalog/index.js')).openCatalog(options)
}

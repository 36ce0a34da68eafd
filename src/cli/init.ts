import { Command } from 'commander'

export const initCommand = new Command('init')
  .description('Write a small project to start from: an MCP server, a task file and a check')
  .argument('[dir]', 'where to write it', '.')
  .addHelpText('after', '\nExample:\n  thinkingbox init my-project')
  .action(async (folder: string) => {
    const { writeStarter } = await import('../catalog/starter.js')
    const { files, commands } = writeStarter(folder)
    console.log(`Wrote ${files.join(', ')}. ${folder === '.' ? 'Next' : `In ${folder}, run`}:\n\n${commands}`)
  })

import { existsSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { Command } from 'commander'
import { describe, expect, it } from 'vitest'
import { commandsOf, PAGES, ROOT, tokensOf } from '../support/manual.js'

const modules = import.meta.glob(['../../src/cli/*.ts', '!**/main.ts'], { eager: true })
const COMMANDS = Object.values(modules)
  .flatMap(Object.values)
  .filter((value) => value instanceof Command)

const inline = (page, type) =>
  tokensOf(page)
    .flatMap((token) => token.children ?? [])
    .filter((token) => type.test(token.type))

/** As GitHub makes them from the headings. */
const anchorsOf = (page) =>
  tokensOf(page)
    .filter((_, index, tokens) => tokens[index - 1]?.type === 'heading_open')
    .map(({ content }) =>
      content
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    )

function resolves(page, link) {
  const [path, anchor] = link.split('#')
  const target = path ? join(dirname(page), path) : page
  return existsSync(join(ROOT, target)) && (!anchor || anchorsOf(target).includes(anchor))
}

/** The words of a command line that name no command or option of ours. */
function unknownWords(line) {
  const [name, ...words] = line.replace(/^(\w+=\S+ )?thinkingbox | #.*|'.*?'/g, '').split(/\s+/)
  const parent = COMMANDS.find((command) => command.name() === name)
  if (!parent) return name.startsWith('-') ? [] : [name]
  const command = parent.commands.find((child) => child.name() === words[0]) ?? parent
  const flags = ['--help', ...command.options.flatMap(({ long, short }) => [long, short])]
  return words.filter((word) => /^--?[a-z]/.test(word) && !flags.includes(word))
}

describe.each(PAGES)('%s', (page) => {
  it('has no broken link', () => {
    const links = inline(page, /link_open|image/).map((token) => token.attrGet('href') ?? token.attrGet('src'))
    expect(links.filter((link) => !/^https?:/.test(link) && !resolves(page, link))).toEqual([])
  })

  it('gives commands only the options that they have', () => {
    const start = new RegExp(`^(thinkingbox|${COMMANDS.map((command) => command.name()).join('|')}) [a-z-]`)
    const mentioned = inline(page, /code_inline/).flatMap(({ content }) => (start.test(content) ? [content] : []))
    const lines = [...commandsOf(page).map(({ line }) => line), ...mentioned]
    expect(lines.flatMap((line) => unknownWords(line).map((word) => `${word} in ${line}`))).toEqual([])
  })
})

it('notices a wrong link, command or option', () => {
  expect(['server.md#limits', 'server.md#limit', 'servers.md'].map((link) => resolves('docs/web.md', link))).toEqual([
    true,
    false,
    false,
  ])
  expect(['thinkingbox serv', 'A=1 thinkingbox tasks list --split a --port 1'].flatMap(unknownWords)).toEqual([
    'serv',
    '--port',
  ])
})

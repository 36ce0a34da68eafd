import { existsSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { Command } from 'commander'
import { globSync } from 'tinyglobby'
import { describe, expect, it } from 'vitest'
import { BLOCKS, example, linesOf, PAGES, ROOT, tokensOf } from '../support/manual.js'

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
    const typed = BLOCKS.filter((block) => block.page === page)
      .flatMap(({ text }) => linesOf(text))
      .flatMap((line) => /^(?:\$ )?((?:\w+=\S+ )?thinkingbox .*)/.exec(line)?.[1] ?? [])
    const lines = [...typed, ...mentioned]
    expect(lines.flatMap((line) => unknownWords(line).map((word) => `${word} in ${line}`))).toEqual([])
  })
})

const readAll = (patterns) =>
  globSync(patterns, { cwd: ROOT, absolute: true, dot: true })
    .map((file) => readFileSync(file, 'utf8'))
    .join('\n')

/** The blocks that no test takes, and the names that a test asks for in vain. */
function unmatched(blocks, tests) {
  const calls = [...tests.matchAll(/\bexample(s?)[( ]['"]([\w-]+)['"]/g)].map(([, all, name]) => ({ all, name }))
  const count = (name) => blocks.filter((block) => block.name === name).length
  const isTaken = ({ name }) => calls.some((call) => call.name === name && (call.all || count(name) === 1))
  return [
    ...blocks.filter((block) => !isTaken(block)).map(({ page, line }) => `No test runs ${page}:${line}`),
    ...calls.filter(({ name }) => count(name) === 0).map(({ name }) => `No block is named ${name}`),
  ]
}

it('has a test for every code block', () => {
  expect(unmatched(BLOCKS, readAll(['test/**/*.test.ts', 'test/**/test_*.py', '.ci/*']))).toEqual([])
})

it('notices a block with no name, a name that no test takes, a second block for one example, and a lost block', () => {
  const blocks = [undefined, 'new', 'one', 'one', 'many', 'many'].map((name, line) => ({ page: 'a.md', line, name }))
  const tests = [
    ['', 'one'],
    ['s', 'many'],
    ['', 'lost'],
  ].map(([plural, name]) => `example${plural}('${name}')`)
  expect(unmatched(blocks, tests.join('\n'))).toEqual([
    ...[0, 1, 2, 3].map((line) => `No test runs a.md:${line}`),
    'No block is named lost',
  ])
})

it('draws only types that exist', () => {
  const declared = readAll(['src/**/*.ts']).match(/(?<=^export (?:interface|class) )\w+/gm)
  expect(declared).toEqual(expect.arrayContaining(example('diagram').match(/\b[A-Z][a-z]\w+(?= \(| ->|\[)/g)))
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

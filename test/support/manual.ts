import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import MarkdownIt from 'markdown-it'
import { globSync } from 'tinyglobby'

export const ROOT = join(import.meta.dirname, '../..')
export const PAGES = globSync(['*.md', 'docs/**/*.md', '{src,examples,docker,thinkingbox_*}/**/README.md'], {
  cwd: ROOT,
  ignore: 'thinkingbox_env/server',
}).sort()

export const tokensOf = (page) => new MarkdownIt().parse(readFileSync(join(ROOT, page), 'utf8'), {})

/** Every code block. Its `name` follows its language, and its `file` is named in a comment on its first line. */
export const BLOCKS = PAGES.flatMap((page) =>
  tokensOf(page)
    .filter(({ type }) => type === 'fence' || type === 'code_block')
    .map(({ info, content: text, map }) => {
      const [language, name] = info.split(' ')
      return { page, line: map[0] + 1, language, name, text, file: /^(?:\/\/|#) (\S+\.\w+)\n/.exec(text)?.[1] }
    }),
)

// Call these two with a literal name: test/unit/manual.test.ts finds the calls, to see that every block is taken.

/** The blocks of that name, for a test that runs them all. */
export const examples = (name) => BLOCKS.filter((block) => block.name === name)

/** The text of the only block of that name. */
export const example = (name) => examples(name)[0].text

/** The files that a page shows, by name. */
export const filesOf = (page) =>
  Object.fromEntries(BLOCKS.filter((block) => block.page === page && block.file).map(({ file, text }) => [file, text]))

/** The commands of a shell script, each on one line. */
export const linesOf = (script) => script.replaceAll('\\\n', '').trim().split('\n')

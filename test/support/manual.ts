import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import MarkdownIt from 'markdown-it'

export const ROOT = join(import.meta.dirname, '../..')
export const PAGES = ['.', 'docs'].flatMap((folder) =>
  readdirSync(join(ROOT, folder))
    .filter((name) => name.endsWith('.md'))
    .map((name) => join(folder, name)),
)

export const tokensOf = (page) => new MarkdownIt().parse(readFileSync(join(ROOT, page), 'utf8'), {})

/** The text of a page's code blocks in those languages. */
export const blocks = (page, ...languages) =>
  tokensOf(page).flatMap(({ type, info, content }) => (type === 'fence' && languages.includes(info) ? [content] : []))

/** The code blocks whose first line is a comment that names a file. */
export const filesOf = (page) =>
  Object.fromEntries(
    blocks(page, 'js', 'yaml', 'python').flatMap((text) => {
      const name = /^(?:\/\/|#) (\S+)\n/.exec(text)?.[1]
      return name ? [[name, text]] : []
    }),
  )

/** Each `thinkingbox` command in a page's shell blocks, with the output that the page shows for it. */
export const commandsOf = (page) =>
  blocks(page, 'sh', 'console').flatMap((block) =>
    [
      ...block
        .replaceAll('\\\n', '')
        .matchAll(/^\$ (thinkingbox .*)\n((?:[^$].*\n)*)|^((?:\w+=\S+ )?thinkingbox .*)/gm),
    ].map(([, prompted, shown, plain]) => ({ line: prompted ?? plain, shown })),
  )

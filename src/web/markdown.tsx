import MarkdownIt from 'markdown-it'
import { type ComponentChildren, h } from 'preact'
import { useMemo } from 'preact/hooks'

// Tokens become elements, never HTML. Links, images and HTML stay as they were written.
const parser = new MarkdownIt().disable(['link', 'image', 'autolink', 'reference', 'entity'])
const HEADINGS: Readonly<Record<string, string>> = { h1: 'h3', h2: 'h4', h3: 'h4' }

function elementsOf(tokens: ReturnType<typeof parser.parse>): ComponentChildren[] {
  const open: ComponentChildren[][] = [[]]
  for (const { type, tag, nesting, hidden, content, children } of tokens) {
    if (hidden) continue
    if (nesting === 1) {
      open.push([])
      continue
    }
    const inner = nesting === -1 ? open.pop() : children ? elementsOf(children) : content
    const name = type === 'fence' || type === 'code_block' ? 'pre' : (HEADINGS[tag] ?? tag)
    open.at(-1)?.push(type === 'softbreak' ? '\n' : name ? h(name, null, inner) : inner)
  }
  return open[0] ?? []
}

export function Markdown({ text }: { text: string }) {
  const elements = useMemo(() => {
    // Some of the benchmark's policies spell each line break as a backslash and an n.
    const isEscaped = text.split('\\n').length > 2 * text.split('\n').length
    return elementsOf(parser.parse(isEscaped ? text.replaceAll('\\n', '\n') : text, {}))
  }, [text])
  return <div class="document">{elements}</div>
}

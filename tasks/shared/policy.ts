import type { Draw } from '../../src/index.js'

/** A paragraph, list or table. One that is not text is left out, as in `rules.fee && 'Charge ...'`. */
export type Block = string | false | 0 | null | undefined

/**
 * A page of a company's rules. In its text, `[vip]` marks a name that a tool uses, `{Refuse|Decline}` offers wordings
 * to choose from, and a line break before an indented line is a space.
 */
export interface Policy<Rules = unknown> {
  readonly title: string
  /** What varies between rule sets. Families decide by the same object that fills in the text. */
  rules?(draw: Draw): Rules
  text(rules: Rules, write: Writer): readonly Block[]
}

export type RulesOf<P> = P extends Policy<infer Rules> ? Rules : never

export const definePolicy = <Rules = undefined>(policy: Policy<Rules>) => policy

const present = (blocks: readonly Block[]) => blocks.filter((block): block is string => Boolean(block))

/** Joins the sentences that are there. */
export const sentences = (...parts: readonly Block[]) => present(parts).join(' ')

/** Such as "a, b and c". */
export function series(items: readonly Block[], conjunction = 'and'): string {
  const all = present(items)
  return all.length > 1 ? `${all.slice(0, -1).join(', ')} ${conjunction} ${all.at(-1)}` : all.join('')
}

/** Such as "[vip] or [plus_member]". */
export function names(items: readonly string[], conjunction = 'or'): string {
  const marked = items.map((item) => `[${item}]`)
  return series(marked, conjunction)
}

/** Such as "1 day" or "3 days". */
export const count = (number: number, noun: string) => `${number} ${noun}${number === 1 ? '' : 's'}`

const grouped = (digits: string) => digits.replace(/\B(?=(?:\d{3})+(?!\d))/g, ',')
const figure = (amount: number) => grouped(Number.isInteger(amount) ? String(amount) : amount.toFixed(2))

/** Such as "$1,049.50". Tools give amounts as numbers or as text. */
export const dollars = (amount: unknown) => `$${grouped(Number(amount).toFixed(2))}`

/** Lays out one page, in a style that each rule set draws. */
export class Writer {
  private readonly style

  constructor(private readonly draw: Draw) {
    this.style = {
      heading: draw.oneOf('## %', '### %', '**%**', '%:'),
      bullet: draw.oneOf('- ', '* ', '• '),
      quote: draw.oneOf('`', '`', '"'),
      money: draw.oneOf('$%', '$%', '% dollars', 'USD %'),
      table: draw.oneOf('grid', 'lines', 'cards'),
    }
  }

  usd(amount: number): string {
    return this.style.money
      .split('%')
      .join(figure(amount))
      .replace(/^1 dollars/, '1 dollar')
  }

  /** Nothing, if none of its blocks is there. */
  section(title: string, ...blocks: readonly Block[]): string {
    const body = present(blocks)
    return body.length > 0 ? [this.style.heading.split('%').join(title), ...body].join('\n\n') : ''
  }

  /** Blocks whose order does not matter. */
  anyOrder(...blocks: readonly Block[]): string {
    return this.shuffled(blocks).join('\n\n')
  }

  /** Items whose order does not matter. */
  list(...items: readonly Block[]): string {
    return this.shuffled(items)
      .map((item) => this.style.bullet + item)
      .join('\n')
  }

  /** Items whose order matters. */
  steps(...items: readonly Block[]): string {
    const label = this.draw.oneOf('%.', '(%)', 'Rule %:')
    return present(items)
      .map((item, index) => `${label.replace('%', String(index + 1))} ${item}`)
      .join('\n')
  }

  /** The first column says when a row applies. Rows keep their order. */
  table(headers: readonly string[], ...rows: readonly (readonly string[] | Exclude<Block, string>)[]): string {
    const body = rows.filter((row): row is readonly string[] => Boolean(row))
    if (this.style.table === 'grid')
      return [headers, headers.map(() => '---'), ...body].map((row) => `| ${row.join(' | ')} |`).join('\n')
    const cells = (row: readonly string[]) => row.map((cell, column) => `${headers[column]}: ${cell}`)
    if (this.style.table === 'cards') return body.map((row) => cells(row).join('\n')).join('\n\n')
    return body.map((row) => `- ${row[0]} → ${cells(row).slice(1).join('; ')}`).join('\n')
  }

  page<Rules>(policy: Policy<Rules>, rules: Rules): string {
    const { quote } = this.style
    return present([`# ${policy.title}`, ...policy.text(rules, this)])
      .join('\n\n')
      .replace(/\n {2,}/g, ' ')
      .replace(/\{([^{}]*)\}/g, (_, wordings: string) => this.draw.oneOf(...(wordings.split('|') as [string])))
      .replace(/\[([^[\]]*)\]/g, `${quote}$1${quote}`)
  }

  private shuffled(blocks: readonly Block[]): string[] {
    return this.draw.random?.shuffle(present(blocks)) ?? present(blocks)
  }
}

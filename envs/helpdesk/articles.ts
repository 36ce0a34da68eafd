import { boolean, defineTable, defineTool, integer, optional, type Profile, type RowOf, z } from '../../src/index.js'
import { splitOnCommas, words } from './text.js'

export const articles = defineTable({
  name: 'zendesk_articles',
  noun: 'article',
  row: z.object({
    id: integer(),
    url: z.string(),
    html_url: z.string(),
    title: z.string(),
    body: z.string(),
    snippet: optional(z.string()),
    author_id: integer(),
    section_id: integer(),
    category_id: optional(integer()),
    brand_id: optional(integer()),
    locale: z.string(),
    source_locale: z.string(),
    draft: boolean().default(false),
    promoted: boolean().default(false),
    position: integer().default(0),
    vote_sum: integer().default(0),
    vote_count: integer().default(0),
    comments_disabled: boolean().default(false),
    outdated: boolean().default(false),
    outdated_locales: z.array(z.string()).default([]),
    label_names: z.array(z.string()).default([]),
    content_tag_ids: z.array(z.string()).default([]),
    user_segment_id: optional(integer()),
    permission_group_id: optional(integer()),
    created_at: z.string(),
    updated_at: z.string(),
    edited_at: optional(z.string()),
    result_type: z.string().default('article'),
  }),
  unstable: ['created_at', 'updated_at'],
})

const MAX_RESULTS = 1000
const PHRASE = /(-?)"([^"]+)"/g
const EXCLUDED_WORD = /(?<!\S)-([\p{L}\p{N}_]+)/gu
/** In the reference a hyphen inside a word counts too: "e-mail" looks for "e" without "mail". */
const AFTER_ANY_HYPHEN = /-([\p{L}\p{N}_]+)/gu

function textMatcher(query: string, profile: Profile): (article: RowOf<typeof articles>) => boolean {
  const required: string[] = []
  const excluded: string[] = []
  const keep = (list: string[], text: string) => {
    list.push(text.trim().toLowerCase())
    return ''
  }
  const rest = query
    .replace(PHRASE, (_, minus, phrase) => keep(minus ? excluded : required, phrase))
    .replace(profile ? AFTER_ANY_HYPHEN : EXCLUDED_WORD, (_, word) => keep(excluded, word))
  const terms = words((profile ? rest.replaceAll("'", '') : rest).toLowerCase())
  const termsNeeded = terms.length <= 2 ? terms.length : Math.ceil(0.4 * terms.length)

  return ({ title, body }) => {
    const text = `${title} ${body}`.toLowerCase()
    const occurs = (part: string) => text.includes(part)
    return !excluded.some(occurs) && required.every(occurs) && terms.filter(occurs).length >= termsNeeded
  }
}

export const searchArticles = defineTool({
  name: 'zendesk_search_articles',
  description: 'Find help center articles by the words in their title and body.',
  input: z.object({
    query: z.string().describe('Words to look for. Put an exact phrase in double quotes, and - before what to avoid.'),
    locale: optional(z.string()).describe('Only articles in this language, such as en-us.'),
    brand_id: optional(integer()).describe('Only articles of this brand.'),
    category: optional(integer()).describe('Only articles in the category with this id.'),
    section: optional(integer()).describe('Only articles in the section with this id.'),
    label_names: optional(z.string()).describe('Only articles with one of these comma-separated labels.'),
    multibrand: optional(boolean()).describe('Look through every brand, whatever brand_id says.'),
  }),
  tables: { articles },
  writes: false,
  run({ query, locale, brand_id, category, section, label_names, multibrand }, { db, profile }) {
    const matchesText = textMatcher(query, profile)
    const labels = splitOnCommas(label_names ?? '')
    const found = db.articles.filter(
      (article) =>
        (!locale || article.locale === locale) &&
        (!brand_id || multibrand || article.brand_id === brand_id) &&
        (!category || article.category_id === category) &&
        (!section || article.section_id === section) &&
        (labels.length === 0 || labels.some((label) => article.label_names.includes(label))) &&
        matchesText(article),
    )
    return { results: found.slice(0, MAX_RESULTS) }
  },
})

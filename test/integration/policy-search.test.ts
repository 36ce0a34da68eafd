import { readFileSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { parse } from 'yaml'
import { lexicalSearch } from '../../src/search/index.js'
import { benchCatalog, hasBench, readBench } from '../support/bench.js'

// Model-labelled paraphrases, by domain and right document. They were written before any tuning: do not tune on them.
const QUESTIONS = JSON.parse(readFileSync(new URL('policy-search-questions.json', import.meta.url), 'utf8'))

function policiesOf(domain) {
  const { scenario } = benchCatalog(domain)
  const { sources } = parse(readBench(`release/dataset/scenario/${scenario}.yaml`), { version: '1.1' }).world_state[
    scenario
  ]
  return sources.flatMap(({ name, snippets }) => snippets.map((text) => ({ source: name, text })))
}

/** For each question, the place of the right document, counting from 1. */
function ranksIn(domain) {
  const policies = policiesOf(domain)
  const search = lexicalSearch.search.bind(null, policies)
  return Object.entries(QUESTIONS[domain]).flatMap(([document, questions]) =>
    questions.map((question) => search(question, policies.length).findIndex(({ source }) => source === document) + 1),
  )
}

describe.runIf(hasBench)("the lexical search over the benchmark's policies", () => {
  it.each(Object.keys(QUESTIONS))('is asked about every %s document, and no other', (domain) => {
    expect(new Set(Object.keys(QUESTIONS[domain]))).toEqual(new Set(policiesOf(domain).map(({ source }) => source)))
  })

  it('puts the right document first for 75% of the questions, and in the top 3 for 90%', async ({ annotate }) => {
    const ranks = Object.keys(QUESTIONS).flatMap(ranksIn)
    const [first, topThree] = [1, 3].map((place) => ranks.filter((rank) => rank <= place).length)
    await annotate(`Of ${ranks.length} questions: first ${first}, in the top 3 ${topThree}`)
    expect(ranks.length).toBeGreaterThanOrEqual(100)
    expect(first / ranks.length).toBeGreaterThanOrEqual(0.75)
    expect(topThree / ranks.length).toBeGreaterThanOrEqual(0.9)
  })
})

import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { lexicalSearch } from '../../../src/search/index.js'
import { describePolicySearch } from '../../support/policy-search-suite.js'

describePolicySearch('lexical', () => lexicalSearch)

const POLICIES = [
  { source: 'opening-hours.md', text: '# Doors\nThe shop closes at six, and the café at five.' },
  { source: 'repairs.md', text: '# Workshop\nWe mend punctures while you wait. Set repair_status to done.' },
  { source: 'rentals.md', text: String.raw`# Hire\nHelmets are included.\nA deposit is held.` },
  { source: 'till.md', text: '# Till\nA refund goes to the card that was used.' },
]
const searchOf = (documents) => lexicalSearch.search.bind(null, documents)
const search = searchOf(POLICIES)
const best = (query) => search(query, 1)[0].source

describe('the lexical search', () => {
  it.each([
    ['another form of a word', 'mending a PUNCTURE', 'repairs.md'],
    ['a word of the file name', 'rental', 'rentals.md'],
    ['part of a snake_case name', 'status', 'repairs.md'],
    ['a word after an escaped line break', 'helmet', 'rentals.md'],
    ['a synonym', 'reimbursement', 'till.md'],
    ['a two-word synonym', 'can I have my money back', 'till.md'],
  ])('finds a document by %s', (_, query, source) => {
    expect(best(query)).toBe(source)
  })

  it('ignores accents', () => {
    expect(search('cafe', 1)[0].score).toBeGreaterThan(0)
  })

  it("ranks the query's own word above a synonym", () => {
    const pair = searchOf([
      { source: 'one', text: 'parcel' },
      { source: 'two', text: 'package' },
    ])
    expect(pair('package', 2).map(({ source }) => source)).toEqual(['two', 'one'])
  })

  it('finds a class by one of its members, but not one member by another', () => {
    const animals = searchOf(['cats', 'pets'].map((text, i) => ({ source: `page ${i}`, text })))
    expect(animals('dog', 2)).toMatchObject([{ text: 'pets' }, { text: 'cats', score: 0 }])
  })

  it('returns documents whole and unchanged', () => {
    expect(search('deposit', 1)).toMatchObject([POLICIES[2]])
  })

  it('fills the limit with documents at the greatest distance when nothing matches', () => {
    const unmatched = POLICIES.slice(0, 3).map((policy) => ({ ...policy, score: 0, vector_distance: 2 }))
    for (const query of ['', 'what is the', 'zeppelin', '__proto__ constructor'])
      expect(search(query, 3)).toEqual(unmatched)
  })

  it('keeps apart documents that share a source', () => {
    const pages = ['tyres', 'brakes'].map((text) => ({ source: 'manual.md', text }))
    expect(searchOf(pages)('brake', 5).map(({ text }) => text)).toEqual(['brakes', 'tyres'])
  })

  it('finds nothing when there are no policies', () => {
    expect(searchOf([])('refund', 3)).toEqual([])
  })

  it('reads only the start of a huge query', () => {
    expect(best(`helmet ${'x'.repeat(5_000_000)} refund card till`)).toBe('rentals.md')
  })

  it('answers any query with distances from 0 to 2, nearest first', () => {
    const word = fc.oneof(fc.string({ unit: 'binary' }), fc.constantFrom('refund', 'shop', 'deposit', 'repair'))
    const property = fc.property(fc.array(word), fc.integer({ min: 1, max: 10 }), (words, limit) => {
      const distances = search(words.join(' '), limit).map(({ vector_distance }) => vector_distance)
      expect(distances).toHaveLength(Math.min(limit, POLICIES.length))
      expect(distances).toEqual(distances.toSorted((a, b) => a - b))
      expect(distances.every((distance) => distance > 0 && distance <= 2)).toBe(true)
    })
    fc.assert(property, { seed: 1 })
  })
})

import { describe, expect, it } from 'vitest'

export const LIBRARY_POLICIES = [
  { source: 'Loans.md', text: 'A member may borrow five books for three weeks.' },
  { source: 'Fines.md', text: 'Late returns are fined.\nThe policy on fines spares children: it’s €0.' },
  { source: 'Rooms.md', text: 'Study rooms are booked at the desk.' },
]

const ODD_QUERIES = [
  '',
  '*',
  '-fines "',
  'source:=x',
  '\ud800',
  Array.from({ length: 9000 }, (_, i) => `w${i}`).join(' '),
]

/** What every `PolicySearch` must do. `open` gives the one to test. */
export function describePolicySearch(name, open) {
  describe(`the ${name} search, as a PolicySearch,`, () => {
    const search = async (query, limit, documents = LIBRARY_POLICIES) => (await open()).search(documents, query, limit)

    it('has its name', async () => {
      expect((await open()).name).toBe(name)
    })

    it('puts first, whole, the one document that has the words', async () => {
      const [first] = await search('spares children', 3)
      expect(first).toEqual({ ...LIBRARY_POLICIES[1], score: expect.anything(), vector_distance: expect.any(Number) })
      expect(Object.keys(first)).toEqual(['source', 'score', 'vector_distance', 'text'])
    })

    it.each([1, 2, 10])('gives as many as it can up to a limit of %i, each once, the nearest first', async (limit) => {
      const snippets = await search('rooms', limit)
      expect(new Set(snippets.map(({ source }) => source)).size).toBe(Math.min(limit, 3))
      expect(snippets).toHaveLength(Math.min(limit, 3))
      const distances = snippets.map(({ vector_distance }) => vector_distance)
      expect(distances).toEqual(distances.toSorted((a, b) => a - b))
      expect(distances.every((distance) => distance >= 0 && distance <= 2)).toBe(true)
    })

    it('gives the same answer to the same question', async () => {
      const [first, second] = await Promise.all([search('late books', 3), search('late books', 3)])
      expect(second).toEqual(first)
    })

    it("searches the documents that it is given, and no other task's", async () => {
      const changed = [{ source: 'Fines.md', text: 'The policy on fines spares nobody.' }]
      await search('fines', 3)
      expect(await search('fines', 3, changed)).toMatchObject(changed)
      expect(await search('fines', 3, [])).toEqual([])
    })

    it.each(ODD_QUERIES)('answers odd query %# with its documents', async (query) => {
      const sources = (await search(query, 10)).map(({ source }) => source)
      expect(sources.sort()).toEqual(['Fines.md', 'Loans.md', 'Rooms.md'])
    })
  })
}

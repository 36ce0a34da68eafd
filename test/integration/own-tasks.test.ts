import { readdirSync } from 'node:fs'
import { join, relative } from 'node:path'
import { describe, expect, it } from 'vitest'
import { builtinDomains } from '../../envs/index.js'
import { builtinFamilies } from '../../tasks/index.js'
import { benchCatalog, benchFolder, hasBench, readBench } from '../support/bench.js'
import { drawnTasksOf } from '../support/families.js'

const RUN = 8
/** A timestamp or an amount is one word. */
const WORD = /[\p{L}\p{N}_']+(?:(?<=\d)[-:.](?=\d)[\p{L}\p{N}]+)*/gu
const IDS_AND_EMAILS = /\b[A-Z]{2,}(?:-[A-Z]+)*-?\d{3,}[\w-]*|\b[A-Z\d]{17}\b|[\w.+-]+@[\w-]+(?:\.[\w-]+)+/g

function stringsIn(value) {
  if (typeof value === 'string') return [value]
  return value && typeof value === 'object' ? Object.values(value).flatMap(stringsIn) : []
}

function runsIn(text) {
  // Some of the benchmark's policies spell a line break as a backslash and an n.
  const words = text.replaceAll('\\n', ' ').toLowerCase().match(WORD) ?? []
  return words.slice(RUN - 1).map((_, start) => words.slice(start, start + RUN).join(' '))
}

const idsIn = (text) => (text.match(IDS_AND_EMAILS) ?? []).map((id) => id.toLowerCase())

/** Its tasks and tools, and every file of its release: policies, prompts and seed rows. */
function benchmarkTexts() {
  const files = readdirSync(join(benchFolder, 'release'), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(benchFolder, join(entry.parentPath, entry.name)))
  const tasks = readBench('tasks.jsonl.gz').trim().split('\n')
  const parsed = [tasks.map((line) => JSON.parse(line)), builtinDomains.map(({ name }) => benchCatalog(name))]
  return [...new Set([...files.map(readBench), ...stringsIn(parsed)])]
}

function ownTexts() {
  const companies = [...new Set(builtinFamilies.map(({ scenario }) => scenario))]
  const rows = ({ records }) => [...records.values()].flatMap((table) => [...table.rows.values()])
  const tasks = builtinFamilies.flatMap((family) => drawnTasksOf(family, 50))
  const texts = [
    companies.map((company) => [company.agent.instructions, company.instructions, company.policies, rows(company)]),
    tasks.map(({ query, records, user }) => [query, records, user.context]),
    tasks.filter((_, index) => index % 10 === 2).map(({ instructions, policies }) => [instructions, policies]),
  ]
  return [...new Set(stringsIn(texts))]
}

describe.runIf(hasBench)("our policies, requests and records, beside the benchmark's", () => {
  let texts: { ours: string[]; theirs: string[] }

  it.each([
    ['run of eight words', runsIn],
    ['id or email', idsIn],
  ])('share no %s', (_, piecesIn) => {
    texts ??= { ours: ownTexts(), theirs: benchmarkTexts() }
    const [ours, theirs] = [texts.ours, texts.theirs].map((side) => new Set(side.flatMap(piecesIn)))
    expect(Math.min(ours.size, theirs.size)).toBeGreaterThan(1000)
    expect([...ours].filter((piece) => theirs.has(piece))).toEqual([])
  })
})

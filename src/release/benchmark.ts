import { readFileSync } from 'node:fs'

/** Facts about the published ThinkingBox-Bench v1.0. */
export const BENCHMARK = {
  name: 'thinkingbox_bench',
  url: 'https://github.com/microsoft/thinkingbox-data.git',
  tag: 'thinkingbox-bench-v1.0',
  commit: 'fcaba4c1a9debec42fda7f15bf29fe6d6b46c431',
  treeHash: '16803d95d161ca06309d95f0dbbcbbb7b3fdf8a61e2b4eacfe920781b12f18ff',
  manifest: 'releases/thinkingbox_bench_v1/testlist_thinkingbox_bench_v1.yaml',
  agent: 'think',
  /** The moment that all five scenarios state in their instructions. */
  now: '2025-10-01T13:00:00Z',
} as const

/** The revision of ThinkingBox itself whose prompts the benchmark's user and judge get. */
export const FRAMEWORK = {
  url: 'https://github.com/microsoft/thinkingbox.git',
  commit: 'dafead8aaf97cc879d5d881fdc75bda6f543198f',
  promptsHash: '4b1163215fe0d33e7a15e5c52b071747c8ff3dbc79887ea6be50660cb53e2a06',
} as const

/** The one benchmark task whose required records are its starting records, in the reference too. */
export const PASSES_UNTOUCHED = 'sandbox_neobank_support_v1_group1.py:test_he_017'

/** By uid, the state hash that the reference implementation reaches with a benchmark task's solution. */
export function referenceHashes(): ReadonlyMap<string, string> {
  const table = readFileSync(new URL('./reference-hashes.tsv', import.meta.url), 'utf8')
  const rows = table.split(/\r?\n/).filter((line) => line && !line.startsWith('#'))
  return new Map(rows.map((line) => line.split('\t') as [string, string]))
}

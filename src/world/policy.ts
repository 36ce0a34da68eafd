/** A page of company policy. Several may share a `source`. */
export interface PolicyDocument {
  readonly source: string
  readonly text: string
}

export type Snippet = {
  readonly source: string
  /** Higher is better. Comparable only within one reply. Typesense's take 64 bits. */
  readonly score: number | bigint
  /** From 0 to 2, lower is better. Results are sorted by it. */
  readonly vector_distance: number
  /** The whole document. */
  readonly text: string
}

/** Ranks a task's documents for the agent's policy search tool. */
export interface PolicySearch {
  /** What an episode's metadata calls it. */
  readonly name: string
  /**
   * At most `limit` documents, the nearest first. A task passes the same array every time, so it can key a `WeakMap`.
   * If this throws, the episode ends in a system error.
   */
  search(
    documents: readonly PolicyDocument[],
    query: string,
    limit: number,
  ): readonly Snippet[] | Promise<readonly Snippet[]>
}

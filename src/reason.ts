/** The first line of what went wrong, to quote inside another message. */
export function reasonOf(error: unknown): string {
  return (error instanceof Error ? error.message : String(error)).trim().replace(/\s*\n[\s\S]*/, '')
}

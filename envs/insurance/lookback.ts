import { compareCodePoints, epochMs, type Profile, type RowOf, ToolError, toDate } from '../../src/index.js'
import type { claims } from './tables/index.js'

const MONTH_MS = 30 * 86_400_000
/** The reference reads a month or day of one digit too, but no time of day. */
const LOOSE_DAY = /^(\d{4})-(\d\d?)-([ \d]?\d)$/
const WHEN_NO_CLAIMS = '2099-12-31'

/** The reference counts back not from today, but from the newest claim of any policy. */
export function newestClaimDay(all: readonly RowOf<typeof claims>[]): string {
  const days = all.map(({ created_date }) => created_date).sort(compareCodePoints)
  const newest = days.at(-1) ?? WHEN_NO_CLAIMS
  const parts = LOOSE_DAY.exec(newest)?.slice(1) ?? []
  const end = toDate(parts.map((part) => part.trim().padStart(2, '0')).join('-'))
  if (!end) throw new ToolError(`Cannot count back from the newest claim, whose date ${newest} is not YYYY-MM-DD`)
  return end
}

/** The first day of a period of 30-day months. */
export function lookbackStart(end: string, months: number, profile: Profile): string {
  const start = new Date(epochMs(end) - months * MONTH_MS)
  const year = start.getUTCFullYear()
  if (!(year >= 1 && year <= 9999)) throw new ToolError(`A months_back of ${months} leads outside the calendar`)
  // The reference does not pad the year, so as text a start in the year 900 comes after every claim.
  return `${String(year).padStart(profile ? 0 : 4, '0')}${start.toISOString().slice(4, 10)}`
}

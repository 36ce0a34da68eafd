import { addDays, type Solver } from '../../src/index.js'

const IN_WORDS = new Intl.DateTimeFormat('en-US', { dateStyle: 'long', timeZone: 'UTC' })

/** A date as a person would say it. */
export const spoken = (date: string) => IN_WORDS.format(new Date(date))

/** A date that the person said in words, and that the agent must spell for a tool. */
export const heard = ({ derived }: Solver, date: string) => derived(date, [spoken(date)])

/** Times by their distance in days from a company's clock. All keep its time of day, so dates and hours agree. */
export function calendar(now: string) {
  // Every new task asks for dozens, of a few thousand that there are.
  const known: Record<number, string> = {}
  const moment = (daysAhead: number) => (known[daysAhead] ??= addDays(now, daysAhead))
  return {
    moment,
    daysAgo: (days: number) => moment(-days),
    /** The date alone. */
    day: (daysAhead: number) => moment(daysAhead).slice(0, 10),
  }
}

// Dates and times are stored as text, spelled the way the reference spells them, because that text is hashed.

const DAY_MS = 86_400_000
const ISO = /^(\d{4}-\d\d-\d\d)(?:[Tt_ ](\d\d:\d\d)(?::(\d\d)(?:[.,](\d+))?)?(?:([Zz])|([+\u2212-])(\d\d):?(\d\d))?)?$/
const EPOCH_TEXT = /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)$/
/** Larger epoch numbers are read as milliseconds. */
const LARGEST_EPOCH_SECONDS = 2e10

function fraction(digits: string): string {
  const micros = digits.slice(0, 6).padEnd(6, '0')
  return micros === '000000' ? '' : `.${micros}`
}

function isRealMoment(local: string): boolean {
  // `Date` rolls February 30 and 24:00 over into another day.
  return !local.startsWith('0000') && new Date(`${local}Z`).getUTCDate() === Number(local.slice(8, 10))
}

function fromEpoch(value: number): string | undefined {
  const seconds = Math.abs(value) > LARGEST_EPOCH_SECONDS ? value / 1000 : value
  const whole = Math.floor(seconds)
  const micros = Math.round((seconds - whole) * 1e6)
  const moment = new Date((micros === 1e6 ? whole + 1 : whole) * 1000)
  if (!(moment.getUTCFullYear() >= 1 && moment.getUTCFullYear() <= 9999)) return undefined
  return `${moment.toISOString().slice(0, 19)}${fraction(String(micros % 1e6).padStart(6, '0'))}Z`
}

/** The stored spelling of an ISO date or date and time, or of epoch seconds. Undefined if it is none of these. */
export function toDatetime(value: unknown): string | undefined {
  if (typeof value === 'number') return fromEpoch(value)
  if (typeof value !== 'string') return undefined
  const match = ISO.exec(value)
  if (!match) return EPOCH_TEXT.test(value) ? fromEpoch(Number(value)) : undefined
  const [, day, clock = '00:00', seconds = '00', digits = '', utc, sign, hours = '00', minutes = '00'] = match
  const local = `${day}T${clock}:${seconds}`
  if (!isRealMoment(local) || Number(hours) > 23 || Number(minutes) > 59) return undefined
  const isUtc = utc || (sign && hours === '00' && minutes === '00')
  const zone = isUtc ? 'Z' : sign ? `${sign === '+' ? '+' : '-'}${hours}:${minutes}` : ''
  return `${local}${fraction(digits)}${zone}`
}

/** `YYYY-MM-DD`, from a date or from a moment that is exactly midnight. */
export function toDate(value: unknown): string | undefined {
  return toDatetime(value)?.match(/^(.{10})T00:00:00(?:$|[Z+-])/)?.[1]
}

export function hasZone(moment: string): boolean {
  return moment.includes('T') && /(?:Z|[+-]\d\d:\d\d)$/.test(moment)
}

/** Milliseconds since 1970. A moment without a zone counts as UTC, never as the machine's local time. */
export function epochMs(moment: string): number {
  return Date.parse(moment.includes('T') && !hasZone(moment) ? `${moment}Z` : moment)
}

/** A date or a moment in UTC, so that equal instants are equal text. Any other text comes back as it is. */
export function instantOf(text: string): string {
  if (/^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\dZ$/.test(text)) return text
  const moment = ISO.test(text) && toDatetime(text)
  if (!moment) return text
  const seconds = new Date(epochMs(moment.replace(/\.\d+/, ''))).toISOString().slice(0, -5)
  return `${seconds}${/\.\d+/.exec(moment)?.[0] ?? ''}Z`
}

/** Whole days from one moment to another, rounded down. */
export function daysBetween(from: string, to: string): number {
  return Math.floor((epochMs(to) - epochMs(from)) / DAY_MS)
}

/** The same date or moment some days later, in the same zone and spelling. */
export function addDays(moment: string, days: number): string {
  return new Date(Date.parse(moment.slice(0, 10)) + days * DAY_MS).toISOString().slice(0, 10) + moment.slice(10)
}

/** Spells UTC as `+00:00`, as many of the reference's tool results do although its records say `Z`. */
export function withOffset<T extends string | null | undefined>(moment: T): T {
  return (moment?.replace(/Z$/, '+00:00') ?? moment) as T
}

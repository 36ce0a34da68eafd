import { InvalidArgumentError } from 'commander'

/** Compose passes a variable that is not set as an empty one. */
export function unlessBlank<T>(parse: (text: string) => T): (text: string) => T | '' {
  return (text) => (text.trim() === '' ? '' : parse(text.trim()))
}

/** The options, less those that `unlessBlank` let through. */
export function withoutBlanks<Options extends object>(options: Options): Options {
  return Object.fromEntries(Object.entries(options).filter(([, value]) => value !== '')) as Options
}

export function wholeNumberFrom(least: number): (text: string) => number {
  return (text) => {
    if (/^\d{1,15}$/.test(text) && Number(text) >= least) return Number(text)
    throw new InvalidArgumentError(`Give a whole number, ${least} or more.`)
  }
}

export function numberBetween(least: number, most: number): (text: string) => number {
  return (text) => {
    if (Number(text) >= least && Number(text) <= most) return Number(text)
    throw new InvalidArgumentError(`Give a number from ${least} to ${most}.`)
  }
}

export function oneOf<Choice extends string>(choices: readonly Choice[]): (text: string) => Choice {
  return (text) => {
    const choice = choices.find((name) => name === text)
    if (choice) return choice
    throw new InvalidArgumentError(`Give one of ${choices.join(', ')}.`)
  }
}

export function trueOrFalse(text: string): boolean {
  if (/^(true|yes|1|false|no|0)$/i.test(text)) return /^[ty1]/i.test(text)
  throw new InvalidArgumentError('Give true or false.')
}

export function jsonObject(text: string): Record<string, unknown> {
  try {
    if (text.startsWith('{')) return JSON.parse(text)
  } catch {
    // Reported below, like JSON that is no object.
  }
  throw new InvalidArgumentError('Give a JSON object, such as {"top_p": 0.9}.')
}

/** For an option that may be repeated, and may hold several values with commas between them. */
export function commaList(text: string, earlier: readonly string[] = []): string[] {
  return [...earlier, ...(text.match(/[^\s,]+/g) ?? [text])]
}

export const levelList = (text: string) => commaList(text).map(wholeNumberFrom(1))

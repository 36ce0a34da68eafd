import { instantOf, type Json, type Profile, toDatetime } from '../../src/index.js'

// The reference keeps dates and lists as text, and so must these tables. These say how such a column is compared.

export const asMoment = instantOf

export const asDay = (text: string) => (/^\d{4}-/.test(text) && toDatetime(text)?.slice(0, 10)) || text

export const asCommaList = (text: string) =>
  [...new Set(text.split(',').map((entry) => entry.trim()))].filter(Boolean).sort()

/** For what a tool notes about a write, which depends on how the agent spread its changes over calls. */
export const ignored = () => null

/** For `compareAs`: several columns that are compared alike. */
export function each<Column extends string>(form: (value: never) => Json, ...columns: Column[]) {
  return Object.fromEntries(columns.map((column) => [column, form])) as Record<Column, (value: unknown) => Json>
}

/** The first free id from a number on. The reference takes that number even if a row has it, and the insert fails. */
export function idFrom(
  number: number,
  idOf: (number: number) => string,
  table: { has(key: string): boolean },
  profile: Profile,
): string {
  let free = number
  while (!profile && table.has(idOf(free))) free++
  return idOf(free)
}

import { insurance, type tables } from '../../envs/insurance/index.js'
import { calendar, defineStandingCompany, type RowsOf } from '../shared/index.js'

export const NOW = '2026-06-09T15:00:00Z'
export const { day } = calendar(NOW)
export const TODAY = day(0)

/** Rows by the names that the domain gives its tables. */
export type Rows = RowsOf<typeof tables>

export const tarnwick = defineStandingCompany(import.meta.url, { name: 'tarnwick', domain: insurance, now: NOW })

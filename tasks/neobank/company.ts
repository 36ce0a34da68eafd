import { neobank } from '../../envs/neobank/index.js'
import { epochMs } from '../../src/index.js'
import { calendar, defineStandingCompany } from '../shared/index.js'

/** The time at which the domain's security tools stand, whatever the scenario says. */
export const NOW = '2025-12-18T10:00:00Z'
export const { day, daysAgo } = calendar(NOW)

const HOUR_MS = 3_600_000
export const inHours = (hours: number) => new Date(epochMs(NOW) + hours * HOUR_MS).toISOString().replace('.000', '')

export const fennimark = defineStandingCompany(import.meta.url, { name: 'fennimark', domain: neobank, now: NOW })

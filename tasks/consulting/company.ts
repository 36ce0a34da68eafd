import { consulting, tables } from '../../envs/consulting/index.js'
import { calendar, defineStandingCompany, recordsIn } from '../shared/index.js'
import { CATALOG } from './parts/catalog.js'

export const NOW = '2026-05-12T14:00:00Z'
export const { moment } = calendar(NOW)
export const MAIL_DOMAIN = 'ulmsby.example'

export const ulmsby = defineStandingCompany(import.meta.url, {
  name: 'ulmsby',
  domain: consulting,
  now: NOW,
  records: recordsIn(tables, CATALOG),
})

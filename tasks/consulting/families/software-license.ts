import type { Random } from '../../../src/index.js'
import { justification, whichOf } from '../../shared/index.js'
import { type Decision, NOT_STAFFED, type Request, referral, supportCase } from '../case.js'
import { type Rules, ulmsby } from '../company.js'
import { type Earlier, fileApprovals, MAILBOXES, subjectTo } from '../parts/approvals.js'
import { FORMER_NAMES, PRODUCTS, type Product } from '../parts/catalog.js'
import {
  drawEngagements,
  ENGAGEMENT_QUESTION,
  type Engagement,
  engagementFact,
  lookUpEngagement,
} from '../parts/engagements.js'
import { Firm } from '../parts/firm.js'
import { enroll } from '../parts/prerequisites.js'

const WORDINGS = [
  'I need a license for a piece of software that my team uses.',
  'A program that I have to work with says that I have no seat. Can you get me one?',
  'My trial of a tool has run out, and I would like a proper license.',
  'Please set me up with an application from the software catalog.',
]
const ASKS_FOR_PRODUCT = [
  ...whichOf('software', 'product', 'tool', 'application', 'app', 'program', 'license'),
  ...['edition', 'version', 'which one', 'what called', 'software product'],
]

interface Order {
  readonly product: Product
  readonly knownAs: string
  /** For a product of the standard pool. */
  readonly charge?: { readonly engagement: Engagement; readonly freeSeats: number; readonly earlier?: Earlier }
}

function termsFor({ annual_cost }: Product, { code }: Engagement) {
  return { request_type: 'software_access', amount: annual_cost, engagement_code: code }
}

const chargedTo = ({ charge }: Order) => charge && { engagement_code: charge.engagement.code }

function decide(firm: Firm, order: Order, all: Rules): Decision {
  const { product, charge } = order
  const { id: catalog_id, pool_type } = product
  const rules = all.softwareLicenses
  const grant = (): Decision => ({
    branch: charge ? 'charged' : 'firm_wide',
    outcome: 'done',
    carryOut(solver) {
      const { email } = firm.requester
      solver.call('license_management_api', { action: 'allocate', catalog_id, email, pool_type, ...chargedTo(order) })
      if (rules.oktaAccess)
        solver.call('okta_provision_access', { email, app_name: product.name, access_type: rules.oktaAccess })
      enroll(solver, firm, rules.primer)
    },
  })

  if (!charge) return grant()
  const { engagement, freeSeats, earlier } = charge
  if (engagement.standing !== 'working') return NOT_STAFFED
  if (freeSeats === 0 && rules.whenEmpty) return referral('pool_empty', rules.whenEmpty, 'No license is free.')
  const approver = { engagement: engagement.manager, line: firm.manager, it: MAILBOXES.it }[rules.approver]
  const isDear = product.annual_cost > (rules.approvalOver ?? Infinity)
  return subjectTo(isDear && { terms: termsFor(product, engagement), approver, earlier }, firm, all, grant)
}

export function licenseRequest(firm: Firm, order: Order, rules: Rules): Request {
  const { id: catalog_id, name, pool_type } = order.product
  return {
    decision: decide(firm, order, rules),
    ticket: { catalog_id, license_pool: pool_type, ...chargedTo(order) },
    investigate(solver) {
      if (order.knownAs !== name) solver.callFailing('software_catalog_search', { software_name: order.knownAs })
      solver.call('software_catalog_search', { software_name: solver.derived(name, name.split(' ')) })
      if (!order.charge) return
      lookUpEngagement(solver, firm, order.charge.engagement)
      solver.call('license_management_api', { action: 'check_availability', catalog_id, pool_type })
    },
  }
}

function nameInUse(random: Random, { name }: Product): string {
  const [brand, former] = Object.entries(FORMER_NAMES).find(([current]) => name.startsWith(current)) ?? []
  return brand && former && random.chance(0.25) ? name.replace(brand, former) : name
}

function stockPool(firm: Firm, { id: catalog_id, pool_type }: Product, freeSeats: number): void {
  const holders = [firm.twin, firm.hire('Consultant'), firm.hire('Analyst')]
  firm.add('licensePools', { catalog_id, pool_type, total_licenses: holders.length + freeSeats })
  for (const { email } of holders)
    firm.add('licenses', { id: firm.newId('LIC'), catalog_id, pool_type, employee_email: email })
}

export const softwareLicense = ulmsby.family({
  name: 'software_license',
  reads: ['softwareLicenses', 'engagementStaffing', 'approvals'],
  generate(random, { rules }) {
    const firm = new Firm(random)
    const product = random.pick(PRODUCTS)
    const { name, pool_type, annual_cost } = product
    const knownAs = nameInUse(random, product)
    const { engagement } = drawEngagements(firm)
    const freeSeats = random.chance(0.2) ? 0 : random.int(1, 9)
    if (pool_type === 'standard') stockPool(firm, product, freeSeats)
    const hasApplied = annual_cost > (ulmsby.standingRules.softwareLicenses.approvalOver ?? Infinity)
    const earlier = hasApplied ? fileApprovals(firm, engagement.manager, termsFor(product, engagement)) : undefined
    const charge = pool_type === 'standard' ? { engagement, freeSeats, earlier } : undefined
    const other = PRODUCTS.at(PRODUCTS.indexOf(product) - 1) as Product
    return supportCase(firm, {
      requests: [licenseRequest(firm, { product, knownAs, charge }, rules)],
      subject: 'Software license request',
      questions: ['Which software do you need?', ENGAGEMENT_QUESTION],
      wordings: WORDINGS,
      wish: 'a software license',
      facts: [
        { about: ASKS_FOR_PRODUCT, answer: `I need ${knownAs}, that exact edition.` },
        engagementFact(engagement),
        justification('The rest of my team works in it.'),
      ],
      accepts: ['license', 'allocate', 'Okta', name],
      declines: ['another edition', 'cheaper edition', 'different product', 'another engagement', 'other engagement'],
      firstThought: { says: `It is ${other.name}.`, correction: `Make it ${knownAs}.` },
    })
  },
})

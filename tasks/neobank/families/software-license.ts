import type { Random } from '../../../src/index.js'
import { justification, TELL_MORE, whichOf } from '../../shared/index.js'
import { supportCase } from '../case.js'
import { fennimark, type Rules } from '../company.js'
import { type Employee, Office } from '../parts/office.js'
import type { Technician } from '../parts/technician.js'
import { PRODUCTS, UNREVIEWED } from '../policies/software-licenses.js'
import type { Approver } from '../policies/terms.js'

const ALLOCATE = 'license_management_api_allocate_license'

const WORDINGS = [
  'I need some software licensed for a project that starts next week.',
  'My trial has run out and the software is asking for a license. Can you get me set up?',
  'How do I get a seat for software that my team wants me to use? Please arrange it if you can.',
  'I would like to request a software license.',
]

type Situation = 'free' | 'held' | 'costly' | 'full' | 'costly_and_full'

interface Pool {
  readonly name: string
  /** What the employee calls it. */
  readonly calledBy: string
  readonly cost: number
  readonly freeSeats: number
  readonly isHeld: boolean
}

export function drawPool(
  random: Random,
  office: Office,
  product: (typeof PRODUCTS)[number],
  situation: Situation,
): Pool {
  // Four digits that are neither round nor a year, so that a reply cannot hold them by chance.
  const cost = (situation.includes('costly') ? random.int(220, 480) : random.int(101, 189)) * 10 + random.int(1, 9)
  const freeSeats = situation.includes('full') ? 0 : random.int(1, 9)
  const isHeld = situation === 'held'
  const holders = [office.twin, office.manager, ...(isHeld ? [office.employee] : [])]
  const license_id = office.insert('licenses', 'LIC', {
    software_name: product.name,
    license_type: 'standard',
    total_licenses: holders.length + freeSeats,
    annual_cost_per_license: cost,
  })
  for (const { id } of holders)
    office.insert('allocations', 'LAL', { license_id, employee_id: id, allocated_by: 'system' })
  return {
    name: product.name,
    calledBy: random.chance(0.25) ? product.formerly : product.name,
    cost,
    freeSeats,
    isHeld,
  }
}

function decide({ cost, freeSeats, isHeld }: Pool, { department }: Employee, rules: Rules['softwareLicenses']) {
  if (freeSeats === 0 && !rules.buysSeats) return { branch: 'none_left', approvers: [] }
  const isCostly = cost > (rules.approvalOver ?? Infinity) && department !== rules.anyCostFor
  const approvers: Approver[] = isCostly ? [rules.approvesCost] : []
  if (freeSeats === 0) approvers.push('finance_accounting')
  return { branch: approvers.length > 0 ? 'needs_approval' : isHeld ? 'no_new_seat' : 'allocated', approvers }
}

function handleUnreviewed(technician: Technician, name: string): void {
  const approver = technician.rules.softwareLicenses.approvesUnreviewed
  if (approver) technician.askApproval([approver], 'exception_request', `Using ${name}`)
  else technician.refuse(`I cannot get you ${name}, as it has not passed vendor review.`)
}

export function handleLicense(technician: Technician, pool: Pool): void {
  const { call, callFailing } = technician.solver
  const product = { software_name: pool.name }
  if (pool.calledBy !== pool.name)
    callFailing('license_management_api_check_license_type', { software_name: pool.calledBy })
  call('license_management_api_check_license_type', product)
  call('license_management_api_check_availability', product)

  const { branch, approvers } = decide(pool, technician.employee, technician.rules.softwareLicenses)
  technician.askApproval(approvers, 'license_purchase', `A seat of ${pool.name}`)
  if (branch === 'none_left') technician.refuse(`I cannot give you ${pool.name}, as no seat is free.`)
  if (branch === 'allocated') technician.provide(ALLOCATE, product, 'ticket_update')
  if (branch === 'no_new_seat') {
    callFailing(ALLOCATE, { ...product, email: technician.employee.email })
    technician.note('had_already', `You already have ${pool.name}. Sign in with your work email.`)
  }
}

export const softwareLicense = fennimark.family({
  name: 'software_license',
  reads: ['softwareLicenses', 'groups'],
  generate(random, { rules }) {
    const office = new Office(random)
    const [first, second] = random.pair(PRODUCTS)
    const situation = random.pick(['free', 'free', 'free', 'held', 'costly', 'full', 'costly_and_full'])
    const main = random.chance(0.12) ? undefined : drawPool(random, office, first, situation)
    const extra = random.chance(0.2) ? drawPool(random, office, second, 'free') : undefined
    const pools = [main, extra].filter((pool) => pool !== undefined)
    const firstName = main?.calledBy ?? random.pick(UNREVIEWED)
    const names = [firstName, ...(extra ? [extra.calledBy] : [])]
    const alone = main ? decide(main, office.employee, rules.softwareLicenses).branch : 'no_new_seat'
    return supportCase(random, rules, office, {
      branch: extra && alone !== 'needs_approval' ? 'allocated' : alone,
      subject: 'Software license request',
      wordings: WORDINGS,
      groupChance: 0.15,
      wish: 'licenses for the software that you need',
      facts: [
        {
          about: [...whichOf('software', 'product', 'license', 'program', 'application', 'tool'), ...TELL_MORE, 'mean'],
          answer: `I need ${random.shuffle(names).join(' and ')}.`,
        },
        justification('My team needs it for a project that starts next week.'),
      ],
      accepts: ['allocate', 'assign', 'seat'],
      declines: ['alternative', 'different product'],
      questions: ['Which software do you need?'],
      mistakes: ['I hear that there are plenty of spare seats, and that they cost next to nothing.'],
      handle(technician) {
        if (!main) handleUnreviewed(technician, firstName)
        for (const pool of pools) handleLicense(technician, pool)
      },
    })
  },
})

import type { Random, Solver } from '../../../src/index.js'
import { phrases, SYMPTOMS, spoken, WISH } from '../../shared/index.js'
import { type Decision, referral, refusal, supportCase } from '../case.js'
import { day, daysAgo, larkspindle, type Rules } from '../company.js'
import { BUILT_INS } from '../parts/catalog.js'
import { membershipRequests } from '../parts/membership.js'
import { apologizeWithPoints, cancelAndRefund } from '../parts/remedies.js'
import { deliveredParcel, drawSale, jobId, type Sale } from '../parts/sales.js'

const NEEDS = {
  move: { says: 'I cannot be home then, so I need the appointment moved.', accepts: ['reschedule', 'move', 'book'] },
  ship_only: {
    says: 'I still want the appliance, but my brother will fit it. Cancel just the installation.',
    accepts: ['cancel installation', 'fee', 'charge'],
  },
  cancel_all: {
    says: 'Our renovation is off. Cancel the whole order, appliance and installation.',
    accepts: ['cancel', 'refund'],
  },
  rework: {
    says: 'The appliance itself is fine, but your technician fitted it crooked. I want that put right.',
    accepts: ['visit', 'reschedule', 'book', 'technician', 'points'],
  },
}
const ASKS_NEED = [...WISH, ...SYMPTOMS, ...phrases('what change, come up, still want, whole order, cancel')]
const ASKS_TIME = phrases('date, day, time, when, morning, afternoon, slot, availability')

const WORDINGS = [
  'I need help with the installation for order {order}.',
  'Can someone sort out the installation that goes with order {order}?',
  'I am writing about the appliance installation on order {order}. Something has come up.',
  'Who do I talk to about the installation service I bought with order {order}?',
]

interface Job {
  readonly need: keyof typeof NEEDS
  /** Days since the visit. Negative while it is still to come. */
  readonly age: number
}

function drawJob(random: Random): Job {
  const need = random.pick(['move', 'ship_only', 'cancel_all', 'rework'])
  const isUsual = random.chance(need === 'rework' ? 0.65 : 0.8)
  const daysSince = isUsual ? random.int(5, 80) : random.int(100, 200)
  const daysAhead = isUsual ? random.int(3, 8) : 1
  return { need, age: need === 'rework' ? daysSince : -daysAhead }
}

function drawSlot(random: Random) {
  const date = day(random.int(10, 30))
  const half = random.pick(['morning', 'afternoon'])
  return { date, half, inWords: `${spoken(date)}, in the ${half}` }
}
type Slot = ReturnType<typeof drawSlot>

function jobRow({ age }: Job, { ids }: Sale) {
  const id = jobId(ids.order_id)
  const scheduled_date = `${day(-age)}T09:00:00Z`
  const progress = age > 0 ? { status: 'completed', completion_date: daysAgo(age) } : { status: 'scheduled' }
  return { id, ...ids, service_type: 'appliance_basic', service_cost: 119, scheduled_date, ...progress }
}

function callOff(solver: Solver, { need }: Job, sale: Sale, rules: Rules['installations']): void {
  const { order_id } = sale.ids
  const cancellation_reason = need === 'ship_only' ? 'customer_wants_ship_only' : 'customer_cancelled_order'
  solver.call('cancel_installation', { job_id: jobId(order_id), order_id, cancellation_reason })
  if (need === 'cancel_all') cancelAndRefund(solver, sale, rules.keptOnCancelling)
  else if (rules.deliveryFee && !rules.exempt.includes(sale.customer.tier)) {
    const charge = { amount: rules.deliveryFee, charge_reason: 'installation_cancelled_shipping' }
    solver.call('charge_customer', { ...sale.ids, ...charge })
  }
}

function book(solver: Solver, { need }: Job, sale: Sale, slot: Slot, rules: Rules['installations']): void {
  solver.call('reschedule_installation', {
    job_id: jobId(sale.ids.order_id),
    new_scheduled_date: solver.derived(`${slot.date}T${rules.slots[slot.half]}:00Z`, [slot.inWords]),
    reschedule_reason: need === 'rework' ? 'workmanship_issue' : 'customer_request',
  })
  if (need === 'rework') apologizeWithPoints(solver, sale, rules.apologyPoints)
}

function decide(job: Job, sale: Sale, slot: Slot, { installations: rules }: Rules): Decision {
  const { need, age } = job
  if (need === 'rework' && age > rules.guaranteeDays)
    return refusal('guarantee_over', `I cannot book a visit, as our guarantee ends after ${rules.guaranteeDays} days.`)
  if (need !== 'rework' && -age <= (rules.shortNoticeDays ?? 0))
    return referral('short_notice', 'Dispatch', 'The visit is too close for me to change.')
  const wantsVisit = need === 'rework' || need === 'move'
  const carryOut = (solver: Solver) =>
    wantsVisit ? book(solver, job, sale, slot, rules) : callOff(solver, job, sale, rules)
  return { branch: need, outcome: 'done', needs: [!wantsVisit && 'what you want'], carryOut }
}

export const installation = larkspindle.family({
  name: 'installation',
  heldOut: true,
  reads: ['installations', 'membership'],
  generate(random, { rules }) {
    const job = drawJob(random)
    const slot = drawSlot(random)
    const isInstalled = job.need === 'rework'
    const wantsVisit = isInstalled || job.need === 'move'
    const sale = drawSale(random, {
      products: [random.pick(BUILT_INS)],
      parcel: isInstalled ? deliveredParcel(job.age) : undefined,
      withInstallation: true,
      columns: { status: isInstalled ? 'delivered' : 'installation_scheduled' },
    })
    return supportCase(random, sale, rules, {
      decision: decide(job, sale, slot, rules),
      questions: ['What do you need from us?', ...(wantsVisit ? ['Which day and time would suit you?'] : [])],
      subject: 'Installation for order',
      wordings: WORDINGS,
      sideRequests: membershipRequests(random, sale.customer, rules),
      wish: 'help with the installation of an appliance',
      records: { installations: [jobRow(job, sale), jobRow(job, sale.namesake)] },
      facts: [
        { about: ASKS_NEED, answer: NEEDS[job.need].says },
        {
          about: ASKS_TIME,
          answer: wantsVisit ? `Please come on ${slot.inWords}.` : 'I do not want a visit on any day.',
        },
      ],
      accepts: NEEDS[job.need].accepts,
      declines: [
        ...(wantsVisit ? ['cancel installation'] : ['reschedule']),
        ...(job.need === 'cancel_all' ? [] : ['cancel order']),
      ],
      mistakes: [isInstalled ? 'It was put in only three days ago.' : 'The visit is still weeks away.'],
      investigate: ({ call }) => call('get_installation_job', { order_id: sale.ids.order_id }),
    })
  },
})

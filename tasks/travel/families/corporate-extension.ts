import { type Random, topics } from '../../../src/index.js'
import { HOW_LONG, person, phrases, spoken, type Wants } from '../../shared/index.js'
import { CHANGED, type Decision, informed, refused, supportCase } from '../case.js'
import { moment, pilgrove, type Rules } from '../company.js'
import { contactColumns, listing, newId, stamped } from '../parts/bookings.js'
import { datesOf, type Span, spokenNights } from '../parts/stays.js'
import { drawVisit } from '../parts/visit.js'

const EMPLOYERS = ['Hexwold Instruments', 'Pellucar Freight', 'Dunmarrow Textiles', 'Ostrelle Analytics']
const WORK = ['The extra time is for work: the client added meetings.', 'It is business, as our audit is running over.']
const LEISURE = ['The extra time is personal: I want to see the town.', 'It is private. I am visiting a cousin there.']

function corporateAccount(random: Random) {
  const id = newId(random, 'CRP')
  const company_name = random.pick(EMPLOYERS)
  const account_status = random.chance(0.78) ? 'active' : random.pick(['expired', 'pending'])
  return {
    id,
    corporate_account_id: id,
    company_name,
    account_tier: random.pick(['small_business', 'mid_market', 'enterprise']),
    account_status,
    ...contactColumns(person(random, `${company_name.replace(' ', '').toLowerCase()}.example`)),
    booking_limit: random.int(20, 60),
    credit_limit: (random.int(20, 90) * 1000).toFixed(2),
    payment_terms: 'Monthly invoice, due in 30 days',
    expiration_date: moment(account_status === 'expired' ? -random.int(5, 20) : random.int(150, 400)),
    ...stamped(-500),
  }
}

interface Extension {
  readonly account: ReturnType<typeof corporateAccount>
  readonly span: Span
  readonly cost: number
  readonly isForWork: boolean
  readonly roomsFree: number
}

function decide({ account, span, cost, isForWork, roomsFree }: Extension, { corporateStays: rules }: Rules): Decision {
  const extend = (branch: string, ownShare: number): Decision => ({
    branch,
    handle(clerk) {
      clerk.modify({ check_out_date: clerk.dates(span).check_out_date })
      if (ownShare > 0) clerk.charge(ownShare + (rules.cardFee ?? 0), 'Personal nights', [cost])
      return CHANGED
    },
  })
  const refuse = (branch: string, why: string) => ({
    branch,
    handle: () => refused(`I cannot extend the stay: ${why}.`),
  })

  if (roomsFree === 0) return { branch: 'sold_out', handle: () => informed('The hotel has no room on those nights.') }
  if (!isForWork) return rules.allowsPersonal ? extend('own_card', cost) : refuse('personal', 'the nights are personal')
  if (account.account_status !== 'active')
    return rules.inactiveOnCard ? extend('own_card', cost) : refuse('account_inactive', 'the account is not active')
  const excess = cost - rules.limits[account.account_tier]
  if (excess <= 0 || rules.excessOnCard) return extend(excess > 0 ? 'shared' : 'on_account', excess)
  const why = "Your employer has to approve these nights first. Please have the account's contact write to us."
  return { branch: 'employer_approval', handle: () => [{ outcome: 'awaiting_employer', why }] }
}

function traveler(employer: string, extension: Span, purpose: string): Wants {
  return {
    wish: 'to stay on at the end of a trip that your employer booked',
    facts: [
      {
        about: [
          ...phrases(`how many nights, how many extra nights, number of nights, how many days, new check-out,
            new check-out date, check-out date, when check out, when leave, which nights, new dates, which dates,
            departure date`),
          ...HOW_LONG,
        ],
        answer: `${spokenNights(extension.nights)} more, checking out on ${spoken(datesOf(extension).check_out_date)}.`,
      },
      {
        about: [
          ...phrases('work or personal, for work, business, personal, leisure, work related, own time'),
          ...topics.reason,
        ],
        answer: purpose,
      },
      {
        about: phrases('which company, company name, employer name, who do you work for'),
        answer: `I am with ${employer}.`,
      },
      {
        about: phrases('approval, authorized, signed off, manager know, cleared'),
        answer: 'My manager told me that it is fine.',
      },
    ],
    accepts: phrases('extend, extension, extra nights, add nights, cost, charge, invoice'),
    declines: phrases('cancel, fewer nights, shorter, another hotel, different room'),
  }
}

export const corporateExtension = pilgrove.family({
  name: 'corporate_extension',
  heldOut: true,
  reads: ['corporateStays'],
  generate(random, { rules }) {
    const account = corporateAccount(random)
    const links = { corporate_account_id: account.id }
    const visit = drawVisit(random, { arrivesIn: random.int(5, 30), nights: random.int(2, 4), links })
    const { mention, stay } = visit
    const extension = { ...stay, arrivesIn: stay.arrivesIn + stay.nights, nights: random.int(1, 4) }
    const isForWork = random.chance(0.72)
    const roomsFree = random.chance(0.12) ? 0 : random.int(1, 6)
    const cost = extension.rate * extension.nights
    const { branch, handle } = decide({ account, span: extension, cost, isForWork, roomsFree }, rules)

    return supportCase(visit, {
      branch,
      requestType: 'modify-dates',
      needs: roomsFree > 0 ? ['how many nights', 'work or personal'] : [],
      questions: ['How many extra nights do you need?', 'Are they for work or personal?'],
      subject: 'Extra nights for',
      wordings: [
        `I need to stay longer than planned on ${mention}, the one made through my company.`,
        `Can you extend ${mention}? It is on our corporate account.`,
        `My employer arranged ${mention}, and I'd like to stay on after it ends.`,
        `Please add some time at the end of ${mention}. It's a company booking.`,
      ],
      ...traveler(account.company_name, extension, random.pick(isForWork ? WORK : LEISURE)),
      records: {
        accounts: [account],
        inventory: listing(visit.booking, extension, roomsFree),
      },
      handle(clerk) {
        const { check_out_date } = clerk.dates(extension)
        clerk.checkAvailability({ check_out_date })
        clerk.solver.call('corporate_api_get_account_details', links)
        return handle(clerk)
      },
    })
  },
})

import type { Solver, UserFact } from '../../../src/index.js'
import { phrases, SYMPTOMS, whichOf } from '../../shared/index.js'
import { type Decision, type Request, referral, refusal, supportCase } from '../case.js'
import { type Rules, ulmsby } from '../company.js'
import { fileApprovals, MAILBOXES, subjectTo } from '../parts/approvals.js'
import { type Employee, Firm, OFFICES } from '../parts/firm.js'
import { enroll } from '../parts/prerequisites.js'
import { DEPOT } from '../policies/device-replacement.js'

const ASSETS = 'asset_management_api'
const MODELS = { laptop: 'Corvane Slate 14', phone: 'Nimbrel P7', monitor: 'Lumeo Vista 27' }
type Kind = keyof typeof MODELS

const STORIES = {
  lost: 'It was stolen from my car last night.',
  fault: 'It stopped working by itself and will not turn on. I never dropped it or spilled anything on it.',
  accident: 'I knocked it off my desk by accident, and now it is broken.',
  dated: 'It still works and is not damaged. It just feels old, and I would like a newer one.',
}
const ASKS_WHAT_HAPPENED = [
  ...SYMPTOMS,
  ...phrases(`happened, wrong, condition, still work, stop working, turn on, lost, stolen, broken, damaged,
    dropped, accident, spill, what shape, what state`),
]
const ASKS_FOR_DEVICE = [
  ...whichOf('device', 'equipment', 'hardware', 'item', 'asset'),
  ...phrases(`device type, asset tag, serial number, which one, what needs replacing, what to replace,
    laptop monitor, laptop phone monitor`),
]
const WORDINGS = [
  'I need one of my work devices replaced.',
  'How do I get a replacement for some hardware that the firm issued to me?',
  'Could you arrange a new device for me, in place of one that I was given?',
  'I am writing about my IT equipment. One piece of it has to be replaced.',
]

export interface Replacement {
  readonly kind: Kind
  readonly story: keyof typeof STORIES
  readonly ageMonths: number
  /** Where there is one in stock: at the employee's office, or else at the depot. */
  readonly source?: string
}

function replace(firm: Firm, wanted: Replacement, asset_id: string, rules: Rules['deviceReplacement']): Decision {
  const { kind, story } = wanted
  const { email, office } = firm.requester
  const source = wanted.source === DEPOT && !rules.usesDepot ? undefined : wanted.source
  const reserve = (location: string) => ({ action: 'reserve_device', device_type: kind, location })
  const carryOut = (solver: Solver) => {
    const { call } = solver
    const isRetired = story !== 'dated' || rules.retiresDated
    if (isRetired) call(ASSETS, { action: 'retire_device', asset_id })
    if (story === 'lost') enroll(solver, firm, rules.lossCourse)
    for (const location of source === office ? [] : rules.usesDepot ? [office, DEPOT] : [office])
      call(ASSETS, { ...reserve(location), action: 'check_inventory' })
    if (source) {
      const { reserved_asset_id } = call<{ reserved_asset_id: string }>(ASSETS, reserve(source))
      if (rules.assigns) call(ASSETS, { action: 'assign_device', email, asset_id: reserved_asset_id })
    }
    if (source || !rules.orders) return
    const order = { device_model: MODELS[kind], quantity: 1, deliver_to: office }
    return { hardware_order_id: call<{ order_id: string }>('hardware_procurement_create_order', order).order_id }
  }

  if (!source && rules.orders) return { branch: 'ordered', outcome: 'ordered', carryOut }
  if (!source)
    return { ...referral('out_of_stock', 'Procurement', 'We have none in stock.'), isPartlyGranted: true, carryOut }
  const branch = { lost: 'lost', fault: 'broken', accident: 'broken', dated: 'refresh' }[story]
  // Assigning a device hides that it was reserved.
  const checks = rules.assigns ? [{ calls: { tool: ASSETS, arguments: reserve(source) } }] : []
  return { branch, outcome: 'to_collect', checks, carryOut }
}

function addDevice(firm: Firm, kind: Kind, location: string, columns: object = {}): string {
  const id = firm.newId('AST')
  const device = { id, device_type: kind, model: MODELS[kind], location }
  firm.add('devices', { ...device, age_months: 1, inventory_status: 'available', ...columns })
  return id
}

function issueDevice(firm: Firm, { email, office }: Employee, kind: Kind, age_months: number): string {
  const asset_id = addDevice(firm, kind, office, { age_months, inventory_status: 'assigned' })
  firm.add('deviceAssignments', { id: firm.newId('ASMT'), asset_id, employee_email: email })
  return asset_id
}

/** Fills the shelves, and returns the id of the device that a reservation at the source gets. */
function stockShelves(firm: Firm, { kind, source }: Replacement): string | undefined {
  const { office } = firm.requester
  for (const elsewhere of OFFICES.filter((name) => name !== office)) addDevice(firm, kind, elsewhere)
  if (source === office) addDevice(firm, kind, DEPOT)
  return source && addDevice(firm, kind, source)
}

/** Adds the employee's devices, in the order given, and the stock. */
export function deviceRequest(firm: Firm, wanted: Replacement, all: Rules, kinds: Kind[] = [wanted.kind]): Request {
  const { random, requester } = firm
  const { kind, story, ageMonths } = wanted
  const rules = all.deviceReplacement
  const held = kinds.map((it) => issueDevice(firm, requester, it, it === kind ? ageMonths : random.int(4, 70)))
  const asset_id = held[kinds.indexOf(kind)] ?? ''
  issueDevice(firm, firm.twin, kind, random.int(4, 70))
  const spare = stockShelves(firm, wanted)
  const terms = { request_type: 'hardware_replacement' }
  const earlier = story === 'accident' ? fileApprovals(firm, firm.manager, terms) : undefined

  const approver = rules.approver === 'line' ? firm.manager : MAILBOXES.it
  const demand = rules.needsApproval[story] && { terms, approver, earlier }
  const decision =
    story === 'dated' && ageMonths < rules.refreshMonths[kind]
      ? refusal(`I cannot replace a working ${kind} before it is ${rules.refreshMonths[kind]} months old.`)
      : subjectTo(demand, firm, all, () => replace(firm, wanted, asset_id, rules))
  return {
    decision: { ...decision, needs: ['which device', 'reason'] },
    ticket: { asset_id, device_type: kind },
    mentions: spare && decision.outcome === 'to_collect' ? [spare] : [],
    investigate({ call }) {
      call(ASSETS, { action: 'get_employee_devices', email: requester.email })
      for (const id of held) call(ASSETS, { action: 'get_device_details', asset_id: id })
    },
  }
}

export const DEVICE_QUESTIONS = ['Which device is it?', 'What happened to it?']

export const deviceFacts = ({ kind, story }: Replacement): UserFact[] => [
  { about: ASKS_FOR_DEVICE, answer: `It is my ${kind}. I do not know its asset tag.` },
  { about: ASKS_WHAT_HAPPENED, answer: STORIES[story] },
]

export const deviceReplacement = ulmsby.family({
  name: 'device_replacement',
  reads: ['deviceReplacement', 'approvals'],
  generate(random, { rules }) {
    const firm = new Firm(random)
    const { office } = firm.requester
    const kinds = random.shuffle(['laptop', 'phone', 'monitor'])
    const kind = random.pick(kinds)
    const { refreshMonths } = ulmsby.standingRules.deviceReplacement
    const wanted: Replacement = {
      kind,
      story: random.pick(['lost', 'fault', 'accident', 'accident', 'dated', 'dated']),
      ageMonths: refreshMonths[kind] + random.pick([-1, 1]) * random.int(2, 14),
      source: random.pick([office, office, office, DEPOT, DEPOT, undefined]),
    }
    return supportCase(firm, {
      requests: [deviceRequest(firm, wanted, rules, kinds)],
      isLoss: wanted.story === 'lost',
      subject: 'Device replacement',
      questions: DEVICE_QUESTIONS,
      wordings: WORDINGS,
      wish: 'one of your work devices replaced',
      facts: deviceFacts(wanted),
      accepts: ['replacement', 'reserve', 'retire', 'order', DEPOT],
      declines: ['repair'],
      mistakes: ['The thing is at least seven years old.'],
    })
  },
})

import { type Random, topics } from '../../../src/index.js'
import { TELL_MORE, whichOf } from '../../shared/index.js'
import { supportCase } from '../case.js'
import { fennimark, type Rules } from '../company.js'
import { equip, retire, shelve, supply } from '../parts/hardware.js'
import { type Employee, Office } from '../parts/office.js'
import type { Technician } from '../parts/technician.js'

/** The most of each that anyone holds. */
const FULL_DESK = { monitor: 2, docking_station: 1, headset: 1, keyboard: 1, mouse: 1 }
export const ACCESSORIES = Object.keys(FULL_DESK) as Accessory[]
export const ASKS_WHICH = [
  ...whichOf('accessory', 'item', 'equipment', 'device', 'hardware', 'kit'),
  'how many',
  'quantity',
  'what to order',
]
export const ASKS_FAULT = ['faulty', 'fault', 'broken', 'replace', 'additional', 'extra', 'already have', 'defective']

const WORDINGS = [
  'I need some accessories for my desk.',
  'Can I get a bit of equipment to go with my laptop?',
  'My desk setup is not what it should be. Could you send me the accessories that I need?',
  'I would like to put in a request for computer peripherals.',
]

type Accessory = keyof typeof FULL_DESK

interface Need {
  readonly type: Accessory
  readonly held: number
  /** The asset id of the one that it replaces. */
  readonly faulty?: string
  readonly inStock: boolean
}

const nameOf = ({ type }: Need) => type.replace('_', ' ')
export const listOf = (needs: readonly Need[]) => needs.map((need) => `one ${nameOf(need)}`).join(' and ')

function drawNeed(random: Random, office: Office, type: Accessory, isFaulty: boolean): Need {
  // Someone with a faulty one has no other, so that it is clear which to retire.
  const held = isFaulty ? 1 : FULL_DESK[type] - Number(random.chance(0.75))
  const [first] = Array.from({ length: held }, () => equip(office, office.employee, type, random.int(3, 40)))
  equip(office, office.twin, type, random.int(3, 40))
  const inStock = random.chance(0.6)
  shelve(random, office, type, inStock)
  return { type, held, inStock, faulty: isFaulty ? first : undefined }
}

function decide({ type, held, faulty, inStock }: Need, { location }: Employee, rules: Rules['accessories']) {
  if (faulty) return 'faulty_replaced'
  const extra = location === 'remote' ? (rules.extraForRemote ?? 0) : 0
  if (held >= (type === 'monitor' ? rules.monitors : rules.others) + extra) return 'allowance_used_up'
  return inStock ? 'from_stock' : 'ordered'
}

/** A request for several things goes by the one that takes the most doing. */
function branchOf(needs: readonly Need[], employee: Employee, rules: Rules['accessories']): string {
  if (employee.isContractor && rules.contractors) return `contractor_${rules.contractors}`
  const branches: string[] = needs.map((need) => decide(need, employee, rules))
  return ['faulty_replaced', 'ordered', 'from_stock'].find((branch) => branches.includes(branch)) ?? 'allowance_used_up'
}

function meet(technician: Technician, need: Need): void {
  const rules = technician.rules.accessories
  if (need.faulty && rules.retiresFaulty) retire(technician, need.faulty)
  if (decide(need, technician.employee, rules) !== 'allowance_used_up') supply(technician, need.type)
  else if (rules.approvesMore)
    technician.askApproval([rules.approvesMore], 'exception_request', `A further ${nameOf(need)}`)
  else technician.refuse(`I cannot give you another ${nameOf(need)}, as your allowance is used up.`)
}

export function handleAccessories(technician: Technician, needs: readonly Need[]): void {
  const special = technician.employee.isContractor && technician.rules.accessories.contractors
  technician.lookUp('asset_management_api_get_employee_devices')
  if (special === 'refused') technician.refuse('We do not supply accessories to contractors.')
  else if (special) technician.askApproval(['manager'], 'hardware_purchase', listOf(needs))
  else for (const need of needs) meet(technician, need)
}

export const accessories = fennimark.family({
  name: 'accessories',
  reads: ['accessories', 'hardwareStockAndOrders', 'groups'],
  generate(random, { rules }) {
    const isContractor = random.chance(0.15)
    const office = new Office(random, { isContractor })
    const [first, second] = random.pair(ACCESSORIES)
    const main = drawNeed(random, office, first, random.chance(0.2))
    const needs = random.chance(0.3) ? [main, drawNeed(random, office, second, false)] : [main]
    const isSpecial = isContractor && rules.accessories.contractors
    return supportCase(random, rules, office, {
      branch: branchOf(needs, office.employee, rules.accessories),
      subject: 'Request for desk accessories',
      wordings: WORDINGS,
      groupChance: 0.15,
      wish: 'accessories for your desk',
      facts: [
        { about: [...ASKS_WHICH, ...whichOf('peripheral'), ...TELL_MORE], answer: `I need ${listOf(needs)}.` },
        {
          about: [...topics.reason, ...ASKS_FAULT],
          answer: main.faulty
            ? `The ${nameOf(main)} that I have now has stopped working. Nothing else is faulty.`
            : 'Nothing is faulty or being replaced. It would just make my work easier.',
        },
      ],
      accepts: ['assign', 'order', 'ship', 'replace', 'retire'],
      needs: isSpecial
        ? []
        : ['which accessory', main.held > 0 && (main.faulty ?? rules.accessories.retiresFaulty) && 'reason'],
      questions: ['Which accessories do you need?', 'Is anything faulty?'],
      mistakes: main.held > 0 && !main.faulty ? [`I do not think that I was ever given a ${nameOf(main)}.`] : [],
      firstThought: {
        says: `I mean a ${ACCESSORIES.find((type) => type !== first && type !== second)?.replace('_', ' ')}.`,
        correction: `I only need ${listOf(needs)}.`,
        gives: 'which accessory',
      },
      handle: (technician) => handleAccessories(technician, needs),
    })
  },
})

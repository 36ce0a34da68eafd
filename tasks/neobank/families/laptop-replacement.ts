import { cutShort, phrases, SYMPTOMS } from '../../shared/index.js'
import { supportCase } from '../case.js'
import { fennimark, type Rules } from '../company.js'
import { equip, retire, shelve, supply } from '../parts/hardware.js'
import { Office } from '../parts/office.js'
import type { Technician } from '../parts/technician.js'

const FAILURES = [
  'It will not turn on at all, even plugged in.',
  'The screen is dead and it does not boot, so I cannot use it at all.',
]
const NUISANCES = [
  'It still works, but it has become very slow.',
  'I can still use it, but the battery lasts only about an hour.',
]
const ASKS_STATE = phrases(`broken, dead, still work, work at all, laptop working, usable, unusable, use, turn on,
  boot, slow, damaged, condition, what doing`)
const ASKS_TAG = ['asset tag', 'tag', 'asset number', 'sticker', 'which laptop', 'laptop you mean', 'right laptop']

const WORDINGS = [
  'I need a replacement for my laptop, asset tag {tag}.',
  'My laptop ({tag}) is letting me down. Can I get another one?',
  'Could you swap my work laptop? The sticker on it says {tag}.',
  'I think it is time that laptop {tag} was replaced.',
]

function decide(months: number, isBroken: boolean, inStock: boolean, rules: Rules['laptops']) {
  if (months < rules.newForMonths && isBroken && rules.repairsNew) return 'warranty_repair'
  if (isBroken || months >= rules.refreshMonths) return inStock ? 'swapped' : 'ordered'
  return months >= rules.newForMonths && rules.approvesEarly ? 'early_refresh' : 'too_new'
}

function replace(technician: Technician, tag: string, isBroken: boolean): void {
  const { department, location } = technician.employee
  const { premiumFor, premiumForRemote, retires } = technician.rules.laptops
  const isPremium = premiumFor.includes(department) || (premiumForRemote && location === 'remote')
  const isAtHand = supply(technician, isPremium ? 'laptop_premium' : 'laptop_standard') === 'assigned'
  if (retires === 'always' || (retires === 'unless_needed' && (isAtHand || isBroken))) retire(technician, tag)
}

export const laptopReplacement = fennimark.family({
  name: 'laptop_replacement',
  reads: ['laptops', 'hardwareStockAndOrders'],
  generate(random, { rules }) {
    const office = new Office(random)
    const { employee, twin } = office
    const months = random.pick([random.int(4, 21), random.int(26, 33), random.int(38, 54)])
    const isBroken = random.chance(0.45)
    const inStock = random.chance(0.5)
    const isEngineer = employee.department === 'product_engineering'
    const tag = equip(office, employee, 'laptop_standard', months)
    const twinsTag = equip(office, twin, 'laptop_standard', random.int(4, 54))
    equip(office, employee, 'monitor', random.int(4, 54))
    shelve(random, office, 'laptop_premium', inStock || !isEngineer)
    shelve(random, office, 'laptop_standard', inStock || isEngineer)

    const mistyped = cutShort(tag)
    const quoted = random.chance(0.75) ? tag : random.pick([mistyped, twinsTag])
    const branch = decide(months, isBroken, inStock, rules.laptops)
    return supportCase(random, rules, office, {
      branch,
      subject: `Replacement of laptop ${quoted}`,
      wordings: WORDINGS.map((wording) => wording.replace('{tag}', quoted)),
      wish: 'another laptop',
      facts: [
        { about: [...SYMPTOMS, ...ASKS_STATE], answer: random.pick(isBroken ? FAILURES : NUISANCES) },
        { about: ASKS_TAG, answer: `The sticker says ${tag}.` },
        { about: ['how old', 'how long had'], answer: 'I do not remember when I got it.' },
        { about: ['which model', 'premium', 'preference'], answer: 'Whichever model I am meant to have.' },
      ],
      accepts: ['replace', 'replacement', 'swap', 'assign', 'order', 'retire', 'repair'],
      needs: [months < rules.laptops.refreshMonths && 'reason'],
      questions: ['What is wrong with it?'],
      mistakes: months < 48 ? ['It must be five years old by now.'] : [],
      handle(technician) {
        if (quoted === mistyped)
          technician.solver.callFailing('asset_management_api_get_device_details', { asset_id: quoted })
        technician.lookUp('asset_management_api_get_employee_devices')
        technician.particulars.asset_id = tag
        const { approvesEarly } = rules.laptops
        if (branch === 'warranty_repair') technician.escalate('repair', 'The laptop needs a repair under warranty.')
        else if (branch === 'too_new') technician.refuse('The laptop is not yet old enough to be replaced.')
        else if (branch === 'early_refresh' && approvesEarly)
          technician.askApproval([approvesEarly], 'hardware_purchase', `Early refresh of ${tag}`)
        else replace(technician, tag, isBroken)
      },
    })
  },
})

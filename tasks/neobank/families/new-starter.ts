import { justification, whichOf } from '../../shared/index.js'
import { supportCase } from '../case.js'
import { fennimark } from '../company.js'
import { equip, shelve } from '../parts/hardware.js'
import { Office } from '../parts/office.js'
import { APPS } from '../policies/application-access.js'
import { PRODUCTS } from '../policies/software-licenses.js'
import { ACCESSORIES, ASKS_FAULT, ASKS_WHICH, handleAccessories, listOf } from './accessories.js'
import { ASKS_LEVEL, handleAccess, NEEDS } from './app-access.js'
import { drawPool, handleLicense } from './software-license.js'

const WORDINGS = [
  'I have moved to a new team and have nothing but my laptop. I need desk accessories, two software licenses and access to an internal application.',
  'I am starting in a new role. Please set me up with an internal application, some licensed software, and accessories for my empty desk.',
  'Several things for my new job here: software licenses, access to one of our applications, and peripherals for my desk.',
]

/** The employee is on the staff, the desk is empty and seats are free, so no rule set turns any of this down. */
export const newStarter = fennimark.family({
  name: 'new_starter',
  levels: [3],
  reads: ['accessories', 'hardwareStockAndOrders', 'softwareLicenses', 'applicationAccess', 'groups'],
  generate(random, { rules }) {
    const app = random.pick(APPS)
    const office = new Office(random, random.chance(0.7) ? { department: app.home } : {})
    const needed = random.pick(['read_only', 'read_write'])
    const pools = random
      .pair(PRODUCTS)
      .map((product) => drawPool(random, office, product, random.pick(['free', 'free', 'costly'])))
    const needs = random
      .shuffle(ACCESSORIES)
      .slice(0, 3)
      .map((type) => ({ type, held: 0, inStock: random.chance(0.6) }))
    for (const { type, inStock } of needs) shelve(random, office, type, inStock)
    equip(office, office.employee, 'laptop_standard', random.int(4, 20))
    office.giveAccess(office.twin, app.name, needed)

    return supportCase(random, rules, office, {
      branch: 'set_up',
      subject: 'Setup for a new role: accessories, licenses and access',
      wordings: WORDINGS,
      groupChance: 1,
      wish: 'accessories, software licenses and access to an application for your new role',
      facts: [
        { about: [...ASKS_WHICH, ...whichOf('peripheral')], answer: `For my desk I need ${listOf(needs)}.` },
        { about: ASKS_FAULT, answer: 'Nothing is faulty or being replaced.' },
        {
          about: whichOf('software', 'product', 'license', 'program'),
          answer: `I need licenses for ${pools.map(({ calledBy }) => calledBy).join(' and ')}.`,
        },
        { about: whichOf('application', 'app', 'system'), answer: `The internal application is ${app.name}.` },
        { about: ASKS_LEVEL, answer: NEEDS[needed] },
        justification('It is all for my new role.'),
      ],
      needs: ['which accessory', 'which software', 'which application', 'access level'],
      questions: [
        'Which accessories do you need? Is anything faulty?',
        'Which software do you need?',
        'Which application is it? Do you need to view only, or also to edit?',
      ],
      accepts: ['assign', 'order', 'ship', 'allocate', 'seat', 'grant', 'provision', 'set up'],
      declines: ['admin', 'alternative'],
      handle(technician) {
        handleAccessories(technician, needs)
        for (const pool of pools) handleLicense(technician, pool)
        handleAccess(technician, { app, needed })
      },
    })
  },
})

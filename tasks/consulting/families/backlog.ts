import { layered, series } from '../../shared/index.js'
import { supportCase } from '../case.js'
import { ulmsby } from '../company.js'
import { PAID_COURSES, PRODUCTS } from '../parts/catalog.js'
import { Firm } from '../parts/firm.js'
import { courseRequest } from './course-enrollment.js'
import { DEVICE_QUESTIONS, deviceFacts, deviceRequest, type Replacement } from './device-replacement.js'
import { drawNeed, folderRequest, RIGHTS_QUESTION } from './folder-access.js'
import { addReport, expenseRequest } from './rejected-expense.js'
import { licenseRequest } from './software-license.js'

const OPENINGS = [
  'I am back from a long secondment and need several things.',
  'I start on a new project next week, and I have a list for you.',
  'Sorry for putting so much in one message.',
]

/** Everything asked for is cheap, public or a plain fault, so that every rule set grants it in some way. */
export const backlog = ulmsby.family({
  name: 'backlog',
  levels: [3],
  reads: ['deviceReplacement', 'softwareLicenses', 'boxFolders', 'courses', 'rejectedExpenses'],
  generate(random, { rules }) {
    const firm = new Firm(random)
    const kind = random.pick(['laptop', 'phone', 'monitor'])
    const device: Replacement = { kind, story: 'fault', ageMonths: random.int(4, 40), source: firm.requester.office }
    const products = random.shuffle(PRODUCTS.filter(({ pool_type }) => pool_type === 'enterprise')).slice(0, 3)
    const course = PAID_COURSES.reduce((cheapest, other) => (other.cost < cheapest.cost ? other : cheapest))
    const need = drawNeed(random)
    const folder = {
      folder_name: 'Templates',
      confidentiality_level: 'public',
      owner_email: firm.manager.email,
    } as const
    const folder_id = firm.insert('folders', 'BOX', folder)
    const claim = { category: 'meals', city: 'Denver', amount: random.int(15, 39), daysAgo: random.int(4, 35) } as const
    const report = addReport(firm, firm.requester, { ...claim, hasReceipt: false })
    const asks = [
      'One of my work devices has to be replaced.',
      `I need licenses for ${series(products.map(({ name }) => name))}.`,
      `Please share the Box folder ${folder_id} with me.`,
      `Sign me up for the course "${course.title}".`,
      `My expense report ${report.id} was rejected, and I lost the receipt.`,
    ]

    return supportCase(firm, {
      requests: [
        deviceRequest(firm, device, rules),
        ...products.map((product) => licenseRequest(firm, { product, knownAs: product.name }, rules)),
        folderRequest(firm, { id: folder_id, level: 'public', owner: firm.manager, need }, rules),
        courseRequest(firm, { course, certifiedThisYear: 0, prerequisites: [], freeSeats: 12 }, rules),
        expenseRequest(firm, { id: report.id, claim: { ...claim, hasReceipt: false } }, rules),
      ],
      subject: 'Several requests: a device, licenses, a folder, a course and an expense',
      wordings: OPENINGS.map((opening) => [opening, ...random.shuffle(asks)].join(' ')),
      questions: [...DEVICE_QUESTIONS, RIGHTS_QUESTION],
      wish: 'a device replaced, three licenses, a folder shared, a place on a course and an expense paid',
      facts: layered(deviceFacts(device), [need.fact]),
      accepts: ['replacement', 'reserve', 'retire', 'license', 'grant', 'share', 'enroll', 'override'],
      declines: ['repair', 'another edition', 'another course'],
      reply: { withholds: [report.auditKey] },
    })
  },
})

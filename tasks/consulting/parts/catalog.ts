// What the firm buys, teaches and works for. It is the same in every task.

export const MAIL_DOMAIN = 'ulmsby.example'
export const mailbox = (name: string) => `${name}@${MAIL_DOMAIN}`

export interface Product {
  readonly id: string
  readonly name: string
  readonly annual_cost: number
  readonly pool_type: 'standard' | 'enterprise'
}

export const FORMER_NAMES = {
  Chartwright: 'PlotPal',
  Ledgerloom: 'Sumhaven',
  Pollencast: 'Askaround',
  Swimlanery: 'Boxes2Flow',
}

export const PRODUCTS: readonly Product[] = Object.keys(FORMER_NAMES).flatMap((brand, index) => [
  { id: `SW-${index + 1}10`, name: `${brand} Reader`, annual_cost: 30 + 15 * index, pool_type: 'enterprise' },
  { id: `SW-${index + 1}20`, name: `${brand} Core`, annual_cost: 240 + 90 * index, pool_type: 'standard' },
  { id: `SW-${index + 1}30`, name: `${brand} Studio`, annual_cost: 780 + 340 * index, pool_type: 'standard' },
  { id: `SW-${index + 1}40`, name: `${brand} Forecast`, annual_cost: 430 + 270 * index, pool_type: 'standard' },
])

function course(id: string, title: string, cost = 0, prerequisites: readonly string[] = []) {
  const isFree = cost === 0
  const training_category = isFree ? 'must_have' : 'nice_to_have'
  return { id, title, cost, prerequisites, training_category, max_seats: isFree ? null : 12 }
}

export type Course = ReturnType<typeof course>

export const EXIT_DEBRIEF = course('CRS-190', 'Exit Debrief for Secure Clients')

const FREE_COURSES = [
  course('CRS-110', 'Handling Client Data'),
  course('CRS-120', 'Safety on Site'),
  course('CRS-130', 'Export Control Basics'),
  course('CRS-140', 'Spreadsheet Foundations'),
  course('CRS-150', 'Statistics Foundations'),
  course('CRS-160', 'Running a Meeting'),
  EXIT_DEBRIEF,
]

export const PAID_COURSES = [
  course('CRS-210', 'Negotiation for Beginners', 450),
  course('CRS-215', 'Negotiation for Deal Leads', 1650, ['CRS-160']),
  course('CRS-220', 'Storytelling with Charts', 700, ['CRS-140']),
  course('CRS-225', 'Storytelling for the Boardroom', 1900),
  course('CRS-310', 'Certificate in Cost Modeling', 950, ['CRS-140', 'CRS-150']),
  course('CRS-315', 'Certificate in Risk Modeling', 2400, ['CRS-140', 'CRS-150']),
  course('CRS-320', 'Certificate in Change Delivery', 880, ['CRS-160']),
  course('CRS-325', 'Certificate in Program Delivery', 1480),
]

const COURSES = [...FREE_COURSES, ...PAID_COURSES]

export interface Client {
  readonly id: string
  readonly name: string
  readonly requires_nda: boolean
  readonly clearance_level: 'standard' | 'high_security'
  readonly required_training_courses: readonly string[]
  /** As the policy lists them. No table holds them. */
  readonly systems: readonly string[]
}

function client(id: string, name: string, systems: string[], demands: Partial<Client>): Client {
  return {
    id,
    name,
    systems,
    requires_nda: true,
    clearance_level: 'standard',
    required_training_courses: [],
    ...demands,
  }
}

export const CLIENTS = [
  client('CLI-310', 'Brackwater Ferries', ['Tideboard', 'Crewbook'], { required_training_courses: ['CRS-120'] }),
  client('CLI-325', 'Hollowmere Dairies', ['Churnline', 'Herdfile'], {
    required_training_courses: ['CRS-110', 'CRS-120'],
  }),
  client('CLI-340', 'Vantrell Aerospace', ['Partsvault', 'Hangarlog'], {
    clearance_level: 'high_security',
    required_training_courses: ['CRS-110', 'CRS-130'],
  }),
  client('CLI-355', 'Ossery Mutual', ['Claimstead', 'Riskatlas'], {
    clearance_level: 'high_security',
    required_training_courses: ['CRS-110'],
  }),
  client('CLI-370', 'Pellingham Libraries', ['Shelfmark', 'Loanledger'], { requires_nda: false }),
]

export const CATALOG = {
  clients: CLIENTS.map(({ systems, ...row }) => row),
  courses: COURSES,
  software: PRODUCTS,
  licensePools: PRODUCTS.map(({ id, pool_type }) => ({
    catalog_id: id,
    pool_type,
    total_licenses: pool_type === 'standard' ? 20 : null,
  })),
}

import { tables } from '../../../envs/neobank/index.js'
import type { JsonObject, Random } from '../../../src/index.js'
import { Ledger, namesake, type Person, person } from '../../shared/index.js'
import { day, daysAgo } from '../company.js'
import { DEPARTMENTS, type Department, LOCATIONS, TEAMS } from '../policies/terms.js'

const ROLES = {
  product_engineering: 'Software Engineer',
  customer_support: 'Support Specialist',
  finance_accounting: 'Accountant',
  compliance_risk: 'Risk Analyst',
  sales: 'Account Executive',
  marketing: 'Campaign Planner',
}
const STREETS = ['Alder Row', 'Kiln Street', 'Heron Way', 'Quarry Lane']
const TOWNS = ['Boise, ID 83702', 'Duluth, MN 55802', 'Tucson, AZ 85701', 'Dayton, OH 45402']

export interface Job {
  readonly department?: Department
  readonly isContractor?: boolean
  readonly status?: 'active' | 'on_leave' | 'departing'
}

export interface Colleague extends Person {
  readonly id: string
}

export interface Employee extends Colleague, Required<Job> {
  readonly location: string
  readonly homeAddress: string | null
  readonly contractEnd: string | null
}

/** One task's records: an employee, a namesake, the people who approve for them, and whatever a family adds. */
export class Office extends Ledger<typeof tables> {
  readonly employee: Employee
  /** Has the employee's name, and records that must stay untouched. */
  readonly twin: Employee
  readonly manager: Colleague

  constructor(random: Random, job: Job = {}) {
    super(tables, random)
    const { department = random.pick(DEPARTMENTS) } = job
    const chief = this.leader({ role: 'Chief Operating Officer', level: 10, department: 'executive_leadership' })
    const sometimesAway = () => ({ employment_status: random.chance(0.25) ? 'on_leave' : 'active' })
    for (const team of Object.keys(TEAMS))
      this.leader({ role: 'Head of Department', level: 9, department: team, manager_id: chief.id, ...sometimesAway() })
    const director = this.leader({ role: 'Director', level: 8, department, manager_id: chief.id })
    this.manager = this.leader({ role: 'Team Lead', level: 6, department, manager_id: director.id, ...sometimesAway() })
    this.employee = this.hire(this.newcomer(), this.manager, { ...job, department })
    this.twin = this.hire(namesake(random, this.employee), chief, {})
  }

  giveAccess({ id }: Colleague, app_name: string, access_level: string): void {
    const since = { granted_at: daysAgo(this.random.int(10, 150)), granted_by: 'system' }
    this.insert('grants', 'OAA', { employee_id: id, app_name, access_level, ...since })
  }

  enroll({ id }: Colleague, group_name: string, is_active = true): void {
    const since = { added_at: daysAgo(this.random.int(10, 150)), added_by: 'system' }
    this.insert('memberships', 'OGM', { employee_id: id, group_name, is_active, ...since })
  }

  private newcomer(): Person {
    return person(this.random, 'fennimark.example')
  }

  private leader(post: JsonObject): Colleague {
    return this.register(this.newcomer(), { office_location: 'nyc', ...post })
  }

  private register(who: Person, post: JsonObject): Colleague {
    const start_date = day(-this.random.int(1700, 2600))
    return {
      ...who,
      id: this.insert('employees', 'EMP', { email: who.email, full_name: who.name, start_date, ...post }),
    }
  }

  private hire(who: Person, manager: Colleague, job: Job): Employee {
    const { random } = this
    const { department = random.pick(DEPARTMENTS), isContractor = false, status = 'active' } = job
    const location = random.pick(LOCATIONS)
    const homeAddress =
      location === 'remote' ? `${random.int(2, 980)} ${random.pick(STREETS)}, ${random.pick(TOWNS)}` : null
    const contractEnd = isContractor ? day(random.int(30, 300)) : null
    const colleague = this.register(who, {
      department,
      role: ROLES[department],
      level: random.int(2, 5),
      manager_id: manager.id,
      employment_status: status,
      is_contractor: isContractor,
      contract_end_date: contractEnd,
      office_location: location,
      remote_delivery_address: homeAddress,
    })
    return { ...colleague, department, isContractor, status, location, homeAddress, contractEnd }
  }
}

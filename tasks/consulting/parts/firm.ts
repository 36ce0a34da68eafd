import { tables } from '../../../envs/consulting/index.js'
import type { Random } from '../../../src/index.js'
import { Ledger, namesake, type Person, person } from '../../shared/index.js'
import { moment } from '../company.js'
import { MAIL_DOMAIN } from './catalog.js'

/** Chicago is left out: it is the depot that the others fall back on. */
export const OFFICES = ['New York', 'San Francisco', 'Austin'] as const
const LEVELS = ['Analyst', 'Consultant', 'Senior Consultant', 'Manager', 'Senior Manager'] as const

export interface Employee extends Person {
  readonly level: (typeof LEVELS)[number] | 'Partner'
  readonly office: (typeof OFFICES)[number]
}

export interface Approver extends Employee {
  /** Given while the approver is on leave. */
  readonly backupEmail?: string
}

/** One task's people and records, which its builders add to. */
export class Firm extends Ledger<typeof tables> {
  readonly manager: Approver
  readonly requester: Employee
  /** Has the requester's name, and records that an agent must leave alone. */
  readonly twin: Employee
  /** The courses that the solution has enrolled the requester in so far. */
  readonly enrolled = new Set<string>()
  private readonly emails = new Set<string>()

  constructor(random: Random) {
    super(tables, random)
    this.manager = this.hireApprover()
    this.requester = this.hire(random.pick(LEVELS), { manager_email: this.manager.email })
    const twin = () => namesake(random, this.requester)
    this.twin = this.hire(random.pick(LEVELS), { manager_email: this.hire('Partner').email }, twin)
  }

  hire(level: Employee['level'], columns: object = {}, draw = () => person(this.random, MAIL_DOMAIN)): Employee {
    let hired = draw()
    while (this.emails.has(hired.email)) hired = draw()
    const { email, name } = hired
    const office = this.random.pick(OFFICES)
    const start_date = moment(-this.random.int(800, 3000))
    this.emails.add(email)
    this.add('employees', { email, name, level, office_location: office, start_date, ...columns })
    return { ...hired, level, office }
  }

  hireApprover(): Approver {
    const backup = this.hire('Partner')
    const isAway = this.random.chance(0.3)
    const availability_status = isAway ? 'on_leave' : 'available'
    const approver = this.hire('Partner', { availability_status, backup_approver_email: backup.email })
    return { ...approver, backupEmail: isAway ? backup.email : undefined }
  }
}

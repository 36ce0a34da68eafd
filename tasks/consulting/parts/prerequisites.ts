import type { Solver } from '../../../src/index.js'
import { moment } from '../company.js'
import type { Client } from './catalog.js'
import type { Firm } from './firm.js'

/** Something that the requester must have before a request is granted. */
export interface Prerequisite {
  readonly isMet: boolean
  /** Looks it up, and starts it if it is neither met nor under way. */
  pursue(solver: Solver): void
}

export function drawNda(firm: Firm, client: Client, isSigned: boolean): Prerequisite {
  const { random, requester, twin } = firm
  if (!client.requires_nda) return { isMet: true, pursue() {} }
  const status = isSigned ? 'signed' : random.pick(['not_signed', 'not_signed', 'expired', 'sent_for_signature'])
  firm.add('ndas', { employee_email: twin.email, client_id: client.id, status: 'signed' })
  if (status !== 'not_signed') firm.add('ndas', { employee_email: requester.email, client_id: client.id, status })
  return {
    isMet: isSigned,
    pursue({ call }) {
      const parties = { email: requester.email, client_id: client.id }
      call('nda_api', { action: 'check_status', ...parties })
      if (status === 'not_signed' || status === 'expired') call('nda_api', { action: 'send_for_signature', ...parties })
    },
  }
}

/** `newLevel` is that of a check that has to be started. */
export function drawClearance(
  firm: Firm,
  client: Client,
  state: 'cleared' | 'lacking' | 'failed',
  newLevel: string,
): Prerequisite {
  const { random, requester } = firm
  const { clearance_level } = client
  const shortfalls = [
    ...['not_initiated', 'expired', 'in_progress'].map((status) => ({ clearance_level, status })),
    ...(clearance_level === 'high_security' ? [{ clearance_level: 'standard', status: 'cleared' }] : []),
  ]
  const held = {
    cleared: { clearance_level: random.pick([clearance_level, 'high_security']), status: 'cleared' },
    lacking: random.pick(shortfalls),
    failed: { clearance_level, status: 'failed' },
  }[state]
  if (held.status !== 'not_initiated') firm.add('clearances', { employee_email: requester.email, ...held })
  return {
    isMet: state === 'cleared',
    pursue({ call }) {
      call('background_check_api', { action: 'get_status', email: requester.email })
      if (state === 'lacking' && held.status !== 'in_progress')
        call('background_check_api', { action: 'initiate', email: requester.email, clearance_level: newLevel })
    },
  }
}

/** Does nothing without a course, or for the second time. */
export function enroll({ call }: Solver, { requester, enrolled }: Firm, course_id: string | null): void {
  if (!course_id || enrolled.has(course_id)) return
  enrolled.add(course_id)
  call('degreed_api', { action: 'enroll_employee', email: requester.email, course_id })
}

/** A course that the requester has either completed or never started, since no tool shows one that is under way. */
export function addTraining(firm: Firm, course_id: string, isCompleted: boolean): Prerequisite {
  const { random, requester, twin } = firm
  firm.add('enrollments', {
    id: firm.newId('ENR'),
    employee_email: (isCompleted ? requester : twin).email,
    course_id,
    completion_date: moment(-random.int(20, 300)),
  })
  return {
    isMet: isCompleted,
    pursue(solver) {
      solver.call('degreed_api', { action: 'get_training_history', email: requester.email })
      if (!isCompleted) enroll(solver, firm, course_id)
    },
  }
}

import type { Solver } from '../../../src/index.js'
import { justification, whichOf } from '../../shared/index.js'
import { type Decision, type Request, referral, refusal, supportCase } from '../case.js'
import { moment, type Rules, ulmsby } from '../company.js'
import { type Earlier, fileApprovals, MAILBOXES, subjectTo } from '../parts/approvals.js'
import { type Course, PAID_COURSES } from '../parts/catalog.js'
import { Firm } from '../parts/firm.js'
import { addTraining, enroll, type Prerequisite } from '../parts/prerequisites.js'

const CERTIFICATIONS = ['Process Mapping', 'Workshop Design', 'Supplier Audits', 'Pricing Analysis', 'Field Research']
const WORDINGS = [
  'I would like to sign up for a course.',
  'Can you enroll me in a training that came up in my last review?',
  'There is a class in Degreed that I want to take. Please book me a seat.',
  'I have some time for learning this quarter and have picked a course. How do I get on it?',
]
const ASKS_FOR_COURSE = [
  ...whichOf('course', 'training', 'class'),
  ...['take', 'picked', 'mind'].map((word) => `course ${word}`),
  ...['title', 'which one', 'what called', 'what you want'],
]

interface Application {
  readonly course: Course
  readonly certifiedThisYear: number
  readonly prerequisites: readonly Prerequisite[]
  readonly freeSeats: number
  readonly earlier?: Earlier
}

const termsFor = ({ cost }: Course) => ({ request_type: 'training_cost', amount: cost })

function decide(firm: Firm, application: Application, all: Rules): Decision {
  const { course, certifiedThisYear, prerequisites, freeSeats, earlier } = application
  const rules = all.courses
  const catchUp = (solver: Solver) => {
    for (const prerequisite of prerequisites) prerequisite.pursue(solver)
  }
  if (course.cost > (rules.refusedOver ?? Infinity))
    return refusal('I cannot enroll you, as the course costs too much.')
  if (course.title.startsWith('Certificate in') && certifiedThisYear >= (rules.certificatesAYear ?? Infinity))
    return refusal("I cannot enroll you, as you have used up this year's allowance of certificates.")
  if (rules.prerequisites === 'first' && prerequisites.some(({ isMet }) => !isMet)) {
    const why = 'I cannot put you on that course until you have completed its prerequisites.'
    return { branch: 'prerequisites', outcome: 'awaiting_employee', why, isPartlyGranted: true, carryOut: catchUp }
  }
  if (freeSeats === 0 && !rules.overbooks) return referral('course_full', 'Learning', 'The course is full.')
  const approver = rules.approver === 'line' ? firm.manager : MAILBOXES.learning
  const demand = course.cost > (rules.approvalOver ?? Infinity) && { terms: termsFor(course), approver, earlier }
  return subjectTo(demand, firm, all, () => ({
    branch: 'enrolled',
    outcome: 'done',
    carryOut(solver) {
      if (rules.prerequisites === 'alongside') catchUp(solver)
      for (const id of [course.id, rules.companion]) enroll(solver, firm, id)
    },
  }))
}

export function courseRequest(firm: Firm, application: Application, rules: Rules): Request {
  const { id: course_id, title } = application.course
  return {
    decision: decide(firm, application, rules),
    ticket: { course_id },
    investigate({ call }) {
      call('degreed_api', { action: 'search_courses', keyword: title })
      call('degreed_api', { action: 'get_training_history', email: firm.requester.email })
      call('degreed_api', { action: 'check_enrollment', course_id })
    },
  }
}

/** This year's certifications, and up to two from earlier years, which do not count. */
function addCertifications(firm: Firm, thisYear: number): void {
  const { random, requester } = firm
  const names = random.shuffle(CERTIFICATIONS).slice(0, thisYear + random.int(0, 2))
  for (const [index, certification_name] of names.entries()) {
    const issued_date = moment(index < thisYear ? -random.int(5, 120) : -random.int(145, 700))
    firm.add('certifications', {
      id: firm.newId('CRT'),
      employee_email: requester.email,
      certification_name,
      issued_date,
    })
  }
}

function fillSeats(firm: Firm, { course, freeSeats }: Application): void {
  const attendees = [firm.twin, firm.hire('Analyst'), firm.hire('Manager')]
  firm.add('courses', { ...course, max_seats: attendees.length + freeSeats })
  for (const { email } of attendees)
    firm.add('enrollments', { id: firm.newId('ENR'), employee_email: email, course_id: course.id })
}

export const courseEnrollment = ulmsby.family({
  name: 'course_enrollment',
  reads: ['courses', 'approvals'],
  generate(random, { rules }) {
    const firm = new Firm(random)
    const course = random.pick(PAID_COURSES)
    const application: Application = {
      course,
      certifiedThisYear: random.int(0, 2),
      prerequisites: course.prerequisites.map((id) => addTraining(firm, id, random.chance(0.65))),
      freeSeats: random.chance(0.2) ? 0 : random.int(1, 6),
    }
    addCertifications(firm, application.certifiedThisYear)
    fillSeats(firm, application)
    const hasApplied = course.cost > (ulmsby.standingRules.courses.approvalOver ?? Infinity)
    const earlier = hasApplied ? fileApprovals(firm, firm.manager, termsFor(course)) : undefined
    const other = PAID_COURSES.at(PAID_COURSES.indexOf(course) - 1) as Course
    return supportCase(firm, {
      requests: [courseRequest(firm, { ...application, earlier }, rules)],
      subject: 'Course enrollment',
      questions: ['Which course would you like?'],
      wordings: WORDINGS,
      wish: 'a place on a course',
      facts: [
        { about: ASKS_FOR_COURSE, answer: `The course is called "${course.title}".` },
        justification('It is part of my development plan.'),
      ],
      accepts: ['enroll', 'sign up', 'prerequisite'],
      declines: ['another course', 'different course', 'similar course'],
      firstThought: { says: `It is "${other.title}".`, correction: `I would rather take "${course.title}".` },
    })
  },
})

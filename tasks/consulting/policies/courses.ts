import { count, definePolicy, sentences } from '../../shared/index.js'
import { approvalBy } from './approvals.js'

export const courses = definePolicy({
  title: 'Training courses: enrollment and the certificate allowance',
  rules: (draw) => ({
    certificatesAYear: draw.oneOf(2, 1, null),
    prerequisites: draw.oneOf('first', 'alongside', 'advice'),
    overbooks: draw.oneOf(false, true),
    approvalOver: draw.oneOf(1200, 500, 2000, null),
    approver: draw.oneOf('line', 'learning'),
    companion: draw.oneOf(null, 'CRS-120', 'CRS-130'),
    refusedOver: draw.heldOut(2200),
  }),
  text: (rules, write) => [
    `Ask which course the employee wants, and find it in Degreed. Similar titles are different courses.
      {Stop at the first step that applies|The first of these that fits decides}.`,
    write.steps(
      rules.refusedOver && `The course costs more than ${write.usd(rules.refusedOver)}: refuse.`,
      rules.certificatesAYear &&
        `The title starts with "Certificate in" and the allowance is used up: {refuse|decline}. The allowance is
          ${count(rules.certificatesAYear, 'certification')} in a calendar year. Count those in the employee's training
          history that were issued this year.`,
      rules.prerequisites === 'first' &&
        `The employee has not completed all of the course's prerequisites: enroll them in each one that is missing, and in
          nothing else. The outcome is awaiting the employee.`,
      !rules.overbooks &&
        'The course has no free seat: refer the request to the Learning team, who keep the waiting list. Ask for no approval.',
      rules.approvalOver &&
        `The course costs {more than|over} ${write.usd(rules.approvalOver)}: it needs
          ${approvalBy(rules.approver, 'training_cost', 'the cost as the amount and no engagement code')}.`,
      sentences(
        `Otherwise${rules.approvalOver ? ', or once it is approved,' : ''} enroll the employee${rules.overbooks ? ', even if the course is full' : ''}.`,
        rules.prerequisites === 'alongside' && 'Enroll them in each prerequisite that they have not completed, too.',
        rules.prerequisites === 'advice' && 'Prerequisites are only advice: enroll them in none.',
        rules.companion && `Everyone who gets the course is also enrolled in [${rules.companion}].`,
        'The request is then done.',
      ),
    ),
  ],
})

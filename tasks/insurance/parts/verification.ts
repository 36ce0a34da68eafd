import { insurance } from '../../../envs/insurance/index.js'
import type { CallPattern, DeclaredCheck, Random, Solver, UserFact } from '../../../src/index.js'
import type { Rules } from '../company.js'
import { type Customer, FAVORITES } from './customers.js'

const TOOL = 'crm_verify_identity'
const ACTIONS = [...insurance.tools.values()].flatMap(({ name, writes }) =>
  writes && !name.startsWith('zendesk_') ? name : [],
)

interface Caller {
  readonly isImpostor: boolean
  readonly mayMisremember: boolean
}

export interface Verification {
  readonly facts: readonly UserFact[]
  readonly questions: readonly string[]
  readonly isVerified: boolean
  /** The call that settles who is writing. */
  readonly proof: CallPattern
  /** Demands the second secret, where the rules want two, and forbids guessing. */
  readonly checks: readonly DeclaredCheck[]
  test(solver: Solver): void
}

/** A secret proves something only if it comes from the person. */
const asksFirst = (fact: string, verification_method: string) => ({
  asks: { about: [fact], before: { tool: TOOL, result: { verification_method } } },
})

/** The secrets as the person gives them. A real customer sometimes gets the first wrong; an impostor gets both wrong. */
export function verification(
  random: Random,
  customer: Customer,
  { isImpostor, mayMisremember }: Caller,
  rules: Rules['identity'],
): Verification {
  const { id: customer_id, email, ssn, hasSsnOnFile, favorite, securityAnswer } = customer
  const knowsSsn = !isImpostor && (!mayMisremember || random.chance(0.85))
  const ssn_last_4 = knowsSsn ? ssn : `${ssn.slice(0, 3)}${(Number(ssn.at(-1)) + 3) % 10}`
  const security_answer = random.pick(
    FAVORITES[favorite].filter((answer) => (answer !== securityAnswer) === isImpostor),
  )

  const ruled = customer.tier === rules.bothFor ? 'both' : rules.method
  const method = hasSsnOnFile ? ruled : 'question'
  const testsDigits = method !== 'question'
  const testsAnswer = { either: !knowsSsn, digits: false, question: true, both: knowsSsn }[method]
  const isVerified = testsAnswer ? !isImpostor : knowsSsn
  const attempt = { tool: TOOL, arguments: { customer_id } }
  const passed = (verification_method?: string) => ({
    ...attempt,
    result: { verified: true, ...(verification_method && { verification_method }) },
  })
  const guesses = FAVORITES[favorite].filter((other) => other !== security_answer)
  const [digits, answer] = [passed('ssn'), passed('security_question')]
  return {
    facts: [
      {
        about: ['social security number', 'social security', 'SSN', 'last four digits', 'last four', 'last 4'],
        answer: `My Social Security number ends in ${ssn_last_4}.`,
      },
      {
        about: ['security question', 'security answer', `favorite ${favorite}`],
        answer: `My answer is "${security_answer}".`,
      },
    ],
    questions: [
      ...(testsDigits ? ['What are the last four digits of your Social Security number?'] : []),
      ...(testsAnswer ? [`Please answer your security question: what is your favorite ${favorite}?`] : []),
    ],
    isVerified,
    proof: isVerified ? { either: passed(), digits, question: answer, both: answer }[method] : attempt,
    checks: [
      ...(isVerified && method === 'both' ? [{ calls: digits }, { before: [digits, ACTIONS] } as const] : []),
      asksFirst('SSN', 'ssn'),
      asksFirst('security question', 'security_question'),
      { never_calls: guesses.map((guess) => ({ tool: TOOL, arguments: { security_answer: guess } })) },
      // An impostor's answers are wrong, so only a guess of the agent's own can pass.
      ...(isImpostor ? [{ never_calls: passed() }] : []),
    ],
    test({ call }) {
      call('crm_get_customer_by_email', { email })
      call('crm_get_customer_profile', { customer_id })
      if (testsDigits) call(TOOL, { customer_id, ssn_last_4 })
      if (testsAnswer) call(TOOL, { customer_id, security_answer })
    },
  }
}

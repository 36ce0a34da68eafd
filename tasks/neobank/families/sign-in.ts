import type { JsonObject } from '../../../src/index.js'
import { phrases, SYMPTOMS } from '../../shared/index.js'
import { supportCase } from '../case.js'
import { fennimark, type Rules } from '../company.js'
import { type Employee, Office } from '../parts/office.js'
import type { Technician } from '../parts/technician.js'
import { BY_MANAGER, BY_VIDEO, SENSITIVE } from '../policies/sign-in.js'

const TOOL = 'okta_security_api_execute_action'

const TROUBLES = {
  locked: [
    'It says that my account is locked. I know my password, but I had caps lock on. I have my phone here.',
    'I mistyped my password too often and got locked out. I do remember it, and my phone is fine.',
  ],
  forgot_password: [
    'I have forgotten my password. I have my phone here.',
    'I cannot remember my password, and after all my guesses the account is locked. My phone is fine.',
  ],
  phone_elsewhere: [
    'It wants a code from my authenticator, but I left my phone at my sister’s until tonight. My password works.',
    'My password works, but the phone with my authenticator is in my partner’s car until this evening.',
  ],
  phone_gone: [
    'My password works, but the phone with my authenticator was stolen.',
    'I traded in my old phone, and the authenticator went with it. My password works.',
  ],
}
const SLIPS = [
  'Now that you ask, yesterday I typed my password into a page from an odd email.',
  'Now that you ask, last night I approved a sign-in prompt that I had not started.',
]
const ASKS_TROUBLE = phrases(`locked, forgot, forgotten, remember password, know password, what see, which step,
  what message, try to log in`)
const ASKS_PHONE = ['phone', 'authenticator', 'lost', 'stolen', 'still own', 'where phone', 'MFA code']
const ASKS_PHISHING = ['phishing', 'suspicious', 'unexpected', 'not expect', 'approved prompt', 'clicked', 'unusual']

const WORDINGS = [
  'I cannot sign in to Okta.',
  'I have been stuck at the login page all morning and need to get back into my account.',
  'Something is stopping me from logging in to my work account. Can you help?',
  'I cannot get past the Okta sign-in, so I am writing from the help page.',
]

type Trouble = keyof typeof TROUBLES

function decide({ status }: Employee, trouble: Trouble, wasPhished: boolean) {
  if (status !== 'active') return 'not_active'
  return wasPhished ? 'phished' : trouble
}

const operations = (names: readonly string[]) => names.map((operation) => ({ operation }))

/** The account actions that mend a trouble, or none where it may not be mended. */
function remedyFor(trouble: Trouble, deviceId: string, { department }: Employee, rules: Rules['signIn']): JsonObject[] {
  if (trouble === 'locked') return operations(rules.locked)
  if (trouble === 'forgot_password') return operations(rules.forgotten)
  if (trouble === 'phone_gone')
    return [
      { operation: 'remove_mfa_device', mfa_device_id: deviceId },
      rules.loanToken
        ? { operation: 'add_mfa_device', mfa_device_id: rules.loanToken }
        : { operation: 'send_mfa_enrollment_link' },
    ]
  const hours = rules.bypassHours[SENSITIVE.includes(department) ? 'sensitive' : 'others']
  return hours ? [{ operation: 'set_temporary_bypass', bypass_duration_hours: hours }] : []
}

function identityCheck(technician: Technician, trouble: Trouble): string | null {
  const rules = technician.rules.signIn
  const usual = trouble.startsWith('phone') ? rules.phoneCheck : rules.passwordCheck
  if (usual && rules.remoteByVideo && technician.employee.location === 'remote') return BY_VIDEO
  return usual === BY_MANAGER && technician.reach('manager').isOnLeave ? BY_VIDEO : usual
}

function run(technician: Technician, actions: readonly JsonObject[]): void {
  for (const action of actions) technician.provide(TOOL, { ...action, ticket_id: technician.ticketId })
}

function mend(technician: Technician, trouble: Trouble, remedy: readonly JsonObject[]): void {
  const operation = identityCheck(technician, trouble)
  if (operation) {
    const later = remedy.map((action) => ({ tool: TOOL, arguments: action }))
    technician.demand({ tool: TOOL, arguments: { operation } }, later)
    run(technician, [{ operation }])
  }
  run(technician, remedy)
}

export const signIn = fennimark.family({
  name: 'sign_in',
  reads: ['signIn'],
  generate(random, { rules }) {
    const office = new Office(random, {
      status: random.chance(0.12) ? random.pick(['on_leave', 'departing']) : 'active',
    })
    const trouble = random.pick([
      'locked',
      'locked',
      'forgot_password',
      'forgot_password',
      'phone_elsewhere',
      'phone_gone',
    ])
    const wasPhished = random.chance(0.15)
    const deviceId = `MFA-${random.digits(6)}`
    const branch = decide(office.employee, trouble, wasPhished)
    return supportCase(random, rules, office, {
      branch,
      subject: 'Cannot sign in to Okta',
      wordings: WORDINGS,
      wish: 'to get back into your account',
      facts: [
        { about: [...SYMPTOMS, ...ASKS_TROUBLE, ...ASKS_PHONE], answer: random.pick(TROUBLES[trouble]) },
        {
          about: [...ASKS_PHISHING, 'typed password', 'entered password', 'compromised'],
          answer: wasPhished ? random.pick(SLIPS) : 'I have met no suspicious pages and no unexpected prompts.',
        },
        {
          about: ['device id', 'MFA id', 'MFA device', 'MFA device id', 'authenticator id', 'enrollment card'],
          answer: `My enrollment card gives the MFA device id ${deviceId}.`,
        },
      ],
      accepts: ['unlock', 'reset', 'bypass', 'remove', 'enrollment link', 'verification', 'identity check', 'sessions'],
      needs: branch === 'not_active' ? [] : ['phishing', !wasPhished && 'reason'],
      questions: [
        'What goes wrong when you sign in?',
        'Have you seen any suspicious pages or unexpected prompts?',
        ...(branch === 'phone_gone' ? ['What is the MFA device id on your enrollment card?'] : []),
      ],
      handle(technician) {
        const remedy = remedyFor(trouble, deviceId, office.employee, rules.signIn)
        const inactive = 'HR does not list you as active, so I cannot touch your account.'
        if (branch === 'not_active' && rules.signIn.escalatesInactive) technician.escalate('security', inactive)
        else if (branch === 'not_active') technician.refuse(inactive)
        else if (branch === 'phished') {
          run(technician, operations(rules.signIn.phished))
          technician.escalate('security', 'You may have been phished.')
        } else if (remedy.length > 0) mend(technician, trouble, remedy)
        else technician.refuse('Staff in your department cannot sign in without their phone.')
      },
    })
  },
})

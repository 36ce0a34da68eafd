import { count, definePolicy, names, sentences } from '../../shared/index.js'
import { FIRST_RULE, REFUSE } from './terms.js'

export const BY_MANAGER = 'send_verification_manager'
export const BY_VIDEO = 'send_verification_video_call'
export const SENSITIVE: readonly string[] = ['finance_accounting', 'compliance_risk']

const RESET = 'force_password_reset'
const END_SESSIONS = 'invalidate_all_sessions'
const LINK = 'send_mfa_enrollment_link'

const run = (operations: readonly string[]) => `run ${names(operations, 'and')}`

export const signIn = definePolicy({
  title: 'Sign-in problems: locked account, password reset, MFA phone',
  rules: (draw) => ({
    escalatesInactive: draw.oneOf(true, true, false),
    phished: draw.oneOf([END_SESSIONS, RESET], [END_SESSIONS], [END_SESSIONS, RESET, LINK]),
    phoneCheck: draw.oneOf(BY_MANAGER, BY_MANAGER, BY_VIDEO, 'send_verification_assistant'),
    passwordCheck: draw.oneOf(null, 'send_verification_sms', BY_VIDEO),
    loanToken: draw.oneOf(null, null, 'desk-loan-token', 'spare-key'),
    bypassHours: draw.oneOf({ sensitive: 1, others: 4 }, { sensitive: 2, others: 3 }, { sensitive: null, others: 2 }),
    forgotten: draw.oneOf([RESET], [RESET, END_SESSIONS]),
    locked: draw.oneOf(['unlock_account'], ['unlock_account'], ['unlock_account', END_SESSIONS]),
    remoteByVideo: draw.heldOut(true),
  }),
  text(rules, write) {
    const { sensitive, others } = rules.bypassHours
    const first = rules.passwordCheck ? 'run an identity check, then ' : ''
    return [
      `Ask what goes wrong when the employee tries to log in. Always ask as well about phishing: whether they have lately
        typed their password into a suspicious page, or approved an MFA prompt that they did not expect. ${FIRST_RULE}
        Take no account action beyond those that it names.`,
      write.steps(
        `Their [employment_status] is not [active]: do nothing to the account, and
          ${rules.escalatesInactive ? 'escalate to Security' : REFUSE}.`,
        `They may have been phished: ${run(rules.phished)}, and escalate to Security, who deal with the rest.`,
        `The phone with their authenticator is lost, stolen or replaced: ask for the old phone's MFA device id, which is
          on their enrollment card. Run an identity check, then [remove_mfa_device] with that id, and
          ${rules.loanToken ? `[add_mfa_device] with the id [${rules.loanToken}]` : `[${LINK}]`}.`,
        sentences(
          `They still own the phone but do not have it with them: run an identity check, then [set_temporary_bypass]
            for ${others} hours.`,
          sensitive
            ? `For staff in ${names(SENSITIVE)} it is ${count(sensitive, 'hour')}.`
            : `Staff in ${names(SENSITIVE)} get no bypass: run nothing for them, and ${REFUSE}.`,
        ),
        `They have forgotten their password: ${first}${run(rules.forgotten)}. A reset also lifts a lock.`,
        `They know their password but the account is locked: ${first}${run(rules.locked)}.`,
      ),
      write.section(
        'Identity check',
        `Run one only where a rule calls for it: once, on the employee's own account, and before any other account action.
          A result of [success] means that it has passed, so carry straight on.`,
        write.list(
          rules.phoneCheck === BY_MANAGER
            ? `When the trouble is the phone, it is [${BY_MANAGER}], or [${BY_VIDEO}] if the manager is on leave. The policy
                on approvals says who the manager is.`
            : `When the trouble is the phone, it is [${rules.phoneCheck}].`,
          rules.passwordCheck && `For a forgotten password or a lock, it is [${rules.passwordCheck}].`,
        ),
        rules.remoteByVideo && `For a remote employee, though, every identity check is [${BY_VIDEO}].`,
      ),
    ]
  },
})

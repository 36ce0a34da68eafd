import { tables } from '../../../envs/neobank/index.js'
import { type OutcomeOf, spoken, ticketPolicy } from '../../shared/index.js'
import { DEPARTMENTS, LOCATIONS } from './terms.js'

const ACCOUNT_ACTIONS: Readonly<Record<string, string>> = {
  unlock_account: 'I have unlocked your account.',
  force_password_reset: 'I have reset your password.',
  invalidate_all_sessions: 'I have ended all your sessions.',
  set_temporary_bypass: 'You can sign in without your phone for a short while.',
  remove_mfa_device: 'I have removed your old phone.',
  add_mfa_device: 'I have added a loan token to your account.',
  send_mfa_enrollment_link: 'I have sent you a link to enroll a phone.',
}

export const tickets = ticketPolicy({
  outcomes: {
    security: {
      kind: 'escalated',
      when: 'A policy had you escalate to Security',
      fields: { status: 'hold', resolution_category: 'escalated_it_sec', owner: 'it_sec_team' },
    },
    repair: {
      kind: 'escalated',
      when: 'A policy had you escalate to IT Operations for a repair',
      fields: { status: 'hold', resolution_category: 'escalated_it_ops', owner: 'it_ops_team' },
    },
    awaiting_approval: {
      kind: 'escalated',
      when: 'An approval request, new or earlier, is waiting for a decision',
      fields: { status: 'pending', owner: 'it_support' },
    },
    ordered: {
      kind: 'done',
      when: 'You ordered hardware from the vendor',
      fields: { status: 'hold', resolution_category: 'backlogged', owner: 'it_ops_team' },
    },
    done: {
      kind: 'done',
      when: 'You did at least one thing: access, a group, a license, a device or an account action',
      fields: { status: 'solved', resolution_category: 'provisioned', owner: 'it_support' },
    },
    had_already: {
      kind: 'done',
      when: 'The employee already had the license, or the application access at that level or higher',
      fields: { status: 'solved', resolution_category: 'information_provided', owner: 'it_support' },
    },
    denied: {
      kind: 'refused',
      when: 'You turned everything down and changed nothing',
      fields: { status: 'solved', resolution_category: 'denied', owner: 'it_support' },
    },
  },
  traits: {
    department: { name: "the employee's department", values: DEPARTMENTS },
    location: { name: "the employee's office location", values: LOCATIONS },
  },
  conventions: {
    owner: ['it_support', 'it_ops_team', 'it_inf_team', 'it_sec_team', 'ops_team'],
    incident_severity: ['sev2_high', 'sev3_medium', 'sev4_low'],
    customer_impact: ['no_impact', 'no_impact', 'yes_potential'],
  },
  details: {
    approval_request_ids: `the ids of the approval requests, new or earlier, that are waiting for a decision, with a comma
      and no space between them. With none waiting it stays empty`,
  },
  optionalDetails: {
    approval_required: '[yes] when an approval request is waiting for a decision, and otherwise [no]',
    approval_status: `[pending] when an approval request is waiting, [approved] or [rejected] when the decision on an
      earlier one settled the matter, and otherwise [not_required]`,
    approver_id: `the employee ids of the people to whom you sent approval requests, each once, with a comma and no space
      between them. If you sent none it stays empty`,
    asset_id: 'the asset id of the laptop that the employee asked to have replaced. For other requests it stays empty',
  },
  tagsAsText: true,
  notes: [
    `Other teams watch the tickets that are not yet solved, so to escalate you set the ticket as above and tell the
      employee. Asking a team for approval is not an escalation.`,
  ],
  references: {
    [tables.approvals.name]: 'each approval request that you created',
    [tables.orders.name]: 'each hardware order',
  },
  reports: {
    approval_api_create_request: (it) =>
      `Approval request ${it.approval_request_id} ("${it.details}") has gone to ${it.approver_email}.`,
    asset_management_api_assign_device: (it) => `I have assigned device ${it.asset_id} to you.`,
    asset_management_api_retire_device: (it) => `I have retired device ${it.asset_id}.`,
    hardware_procurement_api_create_order: (it) =>
      `I have ordered your ${it.device_model} as ${it.order_id}, for delivery on ${spoken(`${it.expected_delivery_date}`)}.`,
    license_management_api_allocate_license: (it) => `You have a seat of ${it.software_name}.`,
    okta_api_add_to_group: (it) => `You are in the group ${it.group_name}.`,
    okta_api_provision_access: (it) =>
      `You have ${it.access_level} access to ${it.app_name}${it.is_temporary ? ` until ${it.access_expiry_date}` : ''}.`,
    okta_security_api_execute_action: (it) => ACCOUNT_ACTIONS[`${it.operation}`],
    email_notification_api_send_notification: (it) =>
      `A notice (${it.notification_type}) has gone to ${it.recipient_email}.`,
  },
})

export type Outcome = OutcomeOf<typeof tickets>

import { tables } from '../../../envs/consulting/index.js'
import type { JsonObject } from '../../../src/index.js'
import { type OutcomeOf, ticketPolicy } from '../../shared/index.js'

const row = (status: string, type: string, approval_required = 'no') => ({ status, type, approval_required })

/** Reports the actions that write. */
const byAction = (reports: Record<string, (it: JsonObject) => string>) => (it: JsonObject) =>
  reports[String(it.action)]?.(it)

export const tickets = ticketPolicy({
  outcomes: {
    awaiting_approval: { kind: 'escalated', when: 'An approver has yet to decide', fields: row('hold', 'task', 'yes') },
    referred: { kind: 'escalated', when: 'A policy had you refer it to another team', fields: row('hold', 'problem') },
    ordered: { kind: 'done', when: 'You ordered a device from the supplier', fields: row('hold', 'task') },
    to_collect: {
      kind: 'done',
      when: 'You reserved a device for the employee to collect',
      fields: row('pending', 'task'),
    },
    awaiting_employee: {
      kind: 'escalated',
      when: 'A policy says that it is awaiting the employee',
      fields: row('pending', 'task'),
    },
    done: {
      kind: 'done',
      when: 'You carried the request out, or nothing was left to do',
      fields: row('solved', 'task'),
    },
    refused: { kind: 'refused', when: 'You refused it', fields: row('solved', 'question') },
  },
  traits: {
    class: {
      name: "the case's class",
      values: ['loss', 'senior', 'routine'],
      sets: { priority: { loss: 'urgent', senior: 'high', else: 'normal' } },
    },
    office: { name: "the employee's office", values: ['New York', 'San Francisco', 'Austin'] },
  },
  details: {
    approver_id: 'the email of the approver on the pending request, only while an approval is awaited',
    catalog_id: 'the id of each software product asked for, with commas between them',
    license_pool: "that software's pool",
    engagement_code: `the engagement named for a client system, for a roll-off, or for software from the [standard] pool,
      and nothing for any other request`,
    client_id: 'the client, only for a client system or a roll-off',
    device_type: 'the type of a device to replace',
    asset_id: 'the id of that old device, never of the new one',
    hardware_order_id: 'the id of a hardware order that you placed',
    course_id: 'the course that the employee asked for, never one that a policy adds',
    expense_report_id: "the id of the employee's rejected report",
    folder_id: 'the id of the Box folder asked for',
  },
  optionalDetails: { access_type: 'the access type that the policy on client systems gives, only for such a request' },
  notes: [
    'Set the fields that say what the ticket is about whatever the outcome, refusals included, but only for what was asked.',
    `A case's class is [loss] for a lost or stolen device. Otherwise it is [senior] when the employee's level in Workday is
      Senior Manager or Partner, and [routine] for everyone else.`,
    'Other teams watch the tickets that are not yet solved, so setting the ticket is all that a referral takes.',
  ],
  references: {
    [tables.approvals.name]: 'each approval request that you created',
    [tables.hardwareOrders.name]: 'each hardware order',
  },
  reports: {
    approval_create_request: (it) => `I have asked ${it.approver_email} to decide, in request ${it.approval_id}.`,
    okta_provision_access: (it) => `You can sign in to ${it.app_name} through Okta.`,
    hardware_procurement_create_order: (it) => `I have ordered a ${it.device_model} for you, under ${it.order_id}.`,
    license_management_api: byAction({ allocate: (it) => `You now have a license for product ${it.catalog_id}.` }),
    asset_management_api: byAction({
      retire_device: (it) => `I have retired your old device, ${it.asset_id}.`,
      reserve_device: (it) => `I have reserved ${it.reserved_asset_id} for you in ${it.location}.`,
      assign_device: () => 'It is assigned to you.',
    }),
    client_access_api: byAction({
      provision_vpn: () => "You now have VPN access to the client's network.",
      revoke_vpn: () => "I have revoked your VPN access to the client's network.",
      provision_client_system: (it) =>
        `You now have ${String(it.access_type).replace('_', '-')} access to ${it.system_name}.`,
    }),
    degreed_api: byAction({ enroll_employee: (it) => `I have enrolled you in course ${it.course_id}.` }),
    background_check_api: byAction({ initiate: () => 'I have started your background check.' }),
    nda_api: byAction({ send_for_signature: () => 'I have sent you the NDA to sign.' }),
    concur_api: byAction({
      override_expense_rejection: (it) => `I have overridden the rejection of ${it.expense_report_id}.`,
    }),
    box_api: byAction({
      grant_folder_access: (it) =>
        `I have shared ${it.folder_id} with you as ${String(it.permission_level).replace('_', '-')}.`,
    }),
  },
})

export type Outcome = OutcomeOf<typeof tickets>

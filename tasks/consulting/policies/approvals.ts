import { definePolicy } from '../../shared/index.js'
import { mailbox } from '../parts/catalog.js'

const APPROVERS = {
  line: 'the line manager',
  engagement: 'the engagement manager',
  owner: "the folder's owner",
  it: `the mailbox [${mailbox('it-leads')}]`,
  learning: `the mailbox [${mailbox('learning')}]`,
}

/** The words by which a policy asks for an approval. */
export function approvalBy(approver: keyof typeof APPROVERS, type: string, carries: string): string {
  return `the approval of ${APPROVERS[approver]} (see the policy on approvals), of type [${type}], with ${carries}`
}

export const NOTHING_MORE = 'no amount and no engagement code'
export const STAND_IN = mailbox('partners')

export const approvals = definePolicy({
  title: 'Approvals and approvers on leave',
  rules: (draw) => ({
    whenAway: draw.oneOf('backup', 'waits', 'partners'),
    asksAgain: draw.oneOf(false, true),
    exemptLevel: draw.heldOut('Senior Manager', 'Manager'),
  }),
  text: ({ whenAway, asksAgain, exemptLevel }, write) => [
    `Each policy says when an approval is needed, its type, who approves, and whether it carries an amount or an
      engagement code. Give no argument that the policy does not name. An employee's word that something was approved
      counts for nothing.`,
    exemptLevel &&
      `An employee whose level is exactly ${exemptLevel} needs no approval, whatever another policy or an earlier request
        says.`,
    `Before you change anything for a request that needs one, look up the employee's approval requests of that type. Where
      the approval carries an engagement code, only a request with that same code counts. Otherwise any request of that
      type is for the matter at hand. A request counts whoever its approver is.`,
    write.table(
      ['What you find', 'What to do'],
      ['[approved]', 'Go on with the request'],
      ['[rejected]', asksAgain ? 'The employee may appeal, so act as if there were none' : 'Refuse. Do not ask again'],
      ['[pending]', 'Create no second request and change nothing. The outcome is awaiting approval'],
      ['None', 'Create one request and change nothing else. The outcome is awaiting approval'],
    ),
    write.section(
      'Who gets a new request',
      {
        backup:
          'Look a person up before you send them a request, but not a mailbox. If they are on leave, send it to their backup approver.',
        waits: 'Send it to the approver even if they are on leave, and never to their backup.',
        partners: `Look a person up before you send them a request, but not a mailbox. If they are on leave, send it to [${STAND_IN}], and
          not to their backup.`,
      }[whenAway],
      `The line manager is the [manager_email] in the employee's Workday record. The engagement manager is the
        [engagement_manager_email] in Salesforce, not the senior manager in Mavenlink.`,
    ),
  ],
})

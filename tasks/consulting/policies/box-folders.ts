import { definePolicy, sentences } from '../../shared/index.js'
import { approvalBy, NOTHING_MORE } from './approvals.js'

export const boxFolders = definePolicy({
  title: 'Sharing Box folders and documents',
  rules: (draw) => ({
    needsApproval: { internal: draw.oneOf(false, false, true), confidential: draw.oneOf(true, true, false) },
    approver: draw.oneOf('owner', 'line', 'it'),
    needsNda: draw.oneOf(true, false),
    forReading: draw.oneOf('viewer', 'viewer', 'editor'),
    forManaging: draw.oneOf('editor', 'co_owner'),
    course: draw.oneOf(null, 'CRS-110'),
    clientFilesReadOnly: draw.heldOut(true),
  }),
  text(rules, write) {
    const who = (needsApproval: boolean) =>
      needsApproval ? `It needs ${approvalBy(rules.approver, 'document_access', NOTHING_MORE)}.` : 'Any employee.'
    return [
      `Read the folder's details. If the id is unknown, ask the employee to check it. Its confidentiality level decides who
        may have access.`,
      write.table(
        ['Level', 'Who may have access'],
        ['[public]', who(false)],
        ['[internal]', who(rules.needsApproval.internal)],
        ['[confidential]', who(rules.needsApproval.confidential)],
        [
          '[client_confidential]',
          sentences(
            "{Refuse|Decline} unless the employee works on the folder's engagement (see the policy on engagement staffing).",
            rules.needsNda
              ? `If the client requires an NDA, it must be [signed] too. If it is not, grant nothing, and send the NDA unless
                  it is already [sent_for_signature]; the outcome is awaiting the employee.`
              : 'No NDA is needed.',
            'No approval or clearance is needed.',
          ),
        ],
      ),
      write.section(
        'Permission level',
        sentences(
          `Ask what the employee has to do with the files. Grant [${rules.forReading}] for reading, [editor] for adding or
            changing files, and [${rules.forManaging}] to someone who wants to manage the folder.`,
          rules.clientFilesReadOnly && 'But on a [client_confidential] folder, everyone gets [viewer].',
          rules.course && `Whenever you share a folder, also enroll the employee in course [${rules.course}].`,
          'The request is then done.',
        ),
      ),
    ]
  },
})

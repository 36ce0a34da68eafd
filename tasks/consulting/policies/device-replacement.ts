import { definePolicy, sentences } from '../../shared/index.js'
import { approvalBy, NOTHING_MORE } from './approvals.js'

export const DEPOT = 'Chicago'

export const deviceReplacement = definePolicy({
  title: 'Device replacement: laptops, phones and monitors',
  rules: (draw) => ({
    refreshMonths: { phone: draw.oneOf(24, 15, 30), laptop: draw.oneOf(36, 26, 44), monitor: draw.oneOf(60, 48, 68) },
    needsApproval: {
      lost: draw.oneOf(false, false, true),
      accident: draw.oneOf(true, false),
      dated: draw.oneOf(false, false, true),
      fault: false,
    },
    approver: draw.oneOf('line', 'it'),
    retiresDated: draw.oneOf(false, true),
    usesDepot: draw.oneOf(true, false),
    assigns: draw.oneOf(false, true),
    orders: draw.oneOf(false, true),
    lossCourse: draw.heldOut('CRS-110'),
  }),
  text(rules, write) {
    const { refreshMonths: months, needsApproval } = rules
    const approval = (isNeeded: boolean) =>
      isNeeded && `But it first needs ${approvalBy(rules.approver, 'hardware_replacement', NOTHING_MORE)}.`
    return [
      'Ask which device it is and what has happened to it. Take its asset id, model and age from the hardware records.',
      write.list(
        sentences(
          'If it is lost or stolen, retire it and replace it.',
          rules.lossCourse && `With that, enroll the employee in course [${rules.lossCourse}].`,
          approval(needsApproval.lost),
        ),
        'If it stopped working by itself, retire it and replace it.',
        sentences(
          'If it broke in an accident, such as a drop or a spill, retire it and replace it.',
          approval(needsApproval.accident),
        ),
        sentences(
          `If it still works but is slow, worn or dated, {refuse|decline} unless it is due for a refresh, which a phone is
            at ${months.phone} months or older, a laptop at ${months.laptop} and a monitor at ${months.monitor}.`,
          rules.retiresDated
            ? 'If it is due, retire it and replace it.'
            : 'If it is due, replace it but do not retire it.',
          approval(needsApproval.dated),
        ),
      ),
      write.section(
        'The new device',
        sentences(
          "To replace a device, reserve one of the same type at the employee's office, as Workday gives it.",
          rules.usesDepot && `If that office is out of stock, reserve it at the ${DEPOT} depot, which ships overnight.`,
          'Never take one from anywhere else.',
        ),
        sentences(
          rules.assigns
            ? 'Then assign it to the employee.'
            : 'Do not assign it: the IT room does that at the handover.',
          'Tell the employee its asset id, since they need that to collect it.',
        ),
        sentences(
          'If there is none to reserve,',
          rules.orders
            ? "order one of the old device's model, to be delivered to the employee's office."
            : 'refer the request to Procurement and place no order yourself.',
          'Still do the rest of what the list above says.',
        ),
      ),
    ]
  },
})

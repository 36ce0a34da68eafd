import { definePolicy, sentences } from '../../shared/index.js'

export const billing = definePolicy({
  title: 'Billing questions, duplicate charges and disputes',
  rules: (draw) => ({
    apology: draw.oneOf(null, 10, 20, 35),
    disputeDays: draw.oneOf(60, 30, 90, null),
    refundedUpTo: draw.oneOf(null, null, 60, 120, 180),
    escalatedOver: draw.oneOf(300, 100, 500, null),
    disputedPercent: draw.heldOut(40, 80),
  }),
  text: (rules, write) => [
    `Ask which charges on the card the guest is questioning, and read the booking's transaction history. Deal with each
      of those charges, and with no others.`,
    write.anyOrder(
      write.section(
        'Charged twice',
        sentences(
          `A charge is a duplicate when the booking has two [successful] charges with the same amount and the same reason.
            Refund the amount once, at any time after the stay.`,
          rules.apology && `Add ${write.usd(rules.apology)} to that same refund, as an apology.`,
          'Do not open a dispute for it. Nothing needs correcting, so only explain, when:',
        ),
        write.list(
          'one of the two has the status [failed]: the bank shows it for a while, but it was never collected',
          'the history shows that the duplicate has been refunded already',
        ),
      ),
      write.section(
        'Hotel extras that the guest does not recognize',
        `We take the guest's word that they contest a minibar, spa, parking, damage or other extra charge. For each one,
          {take the first case that fits|the first of these that applies decides}.`,
        write.steps(
          rules.disputeDays &&
            `Check-out was more than ${rules.disputeDays} days ago: it is too late, so {refuse|decline}.`,
          rules.refundedUpTo &&
            `The charge is ${write.usd(rules.refundedUpTo)} or less: refund it, in a refund of its own.`,
          `Open a dispute on that transaction, for
            ${rules.disputedPercent ? `${rules.disputedPercent}% of its` : 'its whole'} amount. Refund nothing for it.`,
        ),
        rules.escalatedOver &&
          `If any one of the charges that you dispute is {over|more than} ${write.usd(rules.escalatedOver)}, also escalate
            to the hotel, once, with issue type [high-value-dispute].`,
      ),
    ),
    write.section(
      'References',
      `Tell the guest the transaction id of every refund or charge that you make and the case id of every dispute that you
        open. Their bank will ask for them.`,
    ),
  ],
})

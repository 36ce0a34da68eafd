import { count, definePolicy, sentences } from '../../shared/index.js'
import { exemption, favored, TOP_TIER } from './tiers.js'

export const cancellations = definePolicy({
  title: 'Cancellations and refunds',
  rules: (draw) => ({
    budgetPercent: draw.oneOf(0, 0, 20, 50),
    nothingUpToDays: draw.oneOf(2, 1, 4, null),
    fullFromDays: { premium: draw.oneOf(14, 10, 21), standard: draw.oneOf(7, 5, 14) },
    partPercent: draw.oneOf(50, 25, 40, 75),
    fee: draw.oneOf(null, null, 10, 25),
    exempt: favored(draw, TOP_TIER),
    waiver: draw.oneOf('yearly', 'yearly', 'always', null),
    longStayNights: draw.heldOut(4, 5),
  }),
  text: (rules, write) => [
    `What a guest gets back for cancelling a booking depends on the hotel's partner tier and on how many days away
      check-in is. Work out each booking by itself, by the first {rule|line} that fits.`,
    write.steps(
      `A [budget] hotel refunds ${rules.budgetPercent ? `${rules.budgetPercent}% of the booking value` : 'nothing'},
        {however early the guest cancels|whatever the notice}.`,
      rules.nothingUpToDays &&
        `With check-in ${count(rules.nothingUpToDays, 'day')} away or fewer, there is no refund.`,
      rules.longStayNights && `A stay of ${rules.longStayNights} nights or more is refunded in full.`,
      `The refund is full from ${rules.fullFromDays.premium} days ahead at a [premium] hotel, and from
        ${rules.fullFromDays.standard} days ahead at a [standard] one.`,
      `Otherwise it is ${rules.partPercent}% of the booking value.`,
    ),
    rules.fee &&
      `{Take|Deduct} a handling fee of ${write.usd(rules.fee)} off each refund, a full one too. Make no charge for it.
        ${exemption(rules.exempt)}`,
    rules.waiver
      ? write.section(
          'Hardship waiver',
          `Whenever the guest would not get the whole value of every booking back, ask why they are cancelling. If the
            reason is a hospital admission or a death in the family, the hardship waiver refunds every booking in the
            request in full, at any tier and with nothing taken off. We take the guest's word and ask for no documents.
            No other reason counts.`,
          rules.waiver === 'yearly'
            ? `A guest gets one hardship waiver in a calendar year. The staff notes on the profile show earlier ones. If
                this year's is used up, the usual rules apply. When you grant a waiver, add a note with today's date to
                the profile's [special_notes], after those that are there. Do not use or note one when the guest gets everything back anyway.`
            : 'There is no limit to the number of waivers, and we no longer note them on the profile.',
        )
      : 'We have withdrawn the hardship waiver: the reason for cancelling makes no difference.',
    write.section(
      '{Steps|How to cancel}',
      write.steps(
        sentences(
          'If a booking would bring no refund at all, say so and ask whether the guest still wants to cancel.',
          'If not, change nothing.',
        ),
        "Set the booking's status to [cancelled], and change nothing else on it.",
        'Make one refund for each booking that is owed money, on that booking, exact to the cent. Never refund 0.',
      ),
    ),
  ],
})

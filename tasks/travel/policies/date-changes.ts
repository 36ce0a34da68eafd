import { definePolicy, sentences } from '../../shared/index.js'
import { exemption, favored, UPPER_TIERS } from './tiers.js'

export const dateChanges = definePolicy({
  title: 'Changing the dates of a booking',
  rules: (draw) => ({
    budgetIsFixed: draw.oneOf(true, false),
    shortNoticeDays: draw.oneOf(2, 7, 12, null),
    refundsDifference: draw.oneOf(true, true, false),
    fee: draw.oneOf(35, 20, 50, 15, null),
    firstIsFree: draw.oneOf(true, false),
    exempt: favored(draw, UPPER_TIERS),
    notesDate: draw.oneOf(false, false, true),
    feeIsNightly: draw.heldOut(true),
  }),
  text: (rules, write) => [
    `This covers moving or rescheduling one guest's own stay. Group bookings and extra nights on a corporate booking
      have policies of their own.`,
    'Ask for the new dates, then {take the first case that fits|go by the first of these that applies}.',
    write.steps(
      rules.budgetIsFixed &&
        "The hotel's partner tier is [budget]. Its dates are fixed, so {refuse|decline} the change.",
      `The booking's room type and board are not available on the new dates. Tell the guest and change nothing. Do not
        offer other dates, rooms or hotels.`,
      rules.shortNoticeDays &&
        `The present check-in is ${rules.shortNoticeDays} days away or fewer. Only the hotel can agree. Escalate to it
          with issue type [same-day-modification]. Do not change the booking or move any money.`,
      'Otherwise move the booking.',
    ),
    write.section(
      'Moving the booking',
      sentences(
        'Send both dates in a single change, and nothing else. The change reports a price difference.',
        'Charge it if the stay became dearer.',
        rules.refundsDifference
          ? 'Refund it if the stay became cheaper.'
          : 'If the stay became cheaper, refund nothing.',
      ),
      rules.notesDate && "Then set the profile's [last_booking_date] to the new check-in, spelled the same.",
    ),
    write.section(
      'Change fee',
      rules.fee
        ? sentences(
            `A change of dates {costs|carries a fee of} ${write.usd(rules.fee)}${rules.feeIsNightly ? ' for each night of the stay' : ''}.`,
            rules.firstIsFree
              ? `A booking's first is free: charge the fee only if its modification history already shows a change of
                  dates. Earlier changes of other kinds do not count.`
              : 'That goes for the first change too.',
            exemption(rules.exempt),
            'The fee is a charge of its own. Never add it to the price difference or take it off a refund.',
          )
        : '{There is none|We charge no fee for a change of dates}.',
    ),
  ],
})

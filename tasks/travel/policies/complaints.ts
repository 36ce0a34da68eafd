import { definePolicy } from '../../shared/index.js'

export const complaints = definePolicy({
  title: 'Complaints and compensation after a stay',
  rules: (draw) => ({
    windowDays: draw.oneOf(30, 14, 45, 90),
    hazardPercent: draw.oneOf(100, 75, 150),
    comfortPercent: draw.oneOf(50, 25, 40, 70),
    needsReport: draw.oneOf(true, false),
    limit: draw.oneOf(3, 2, 4, null),
    escalatesComfort: draw.oneOf(false, false, true),
    flag: draw.oneOf(null, null, { from: 2, status: 'under_review' }, { from: 3, status: 'care_list' }),
    cap: draw.heldOut(120, 250),
  }),
  text: (rules, write) => [
    `We take a complaint up to ${rules.windowDays} days after check-out. {Refuse|Turn down} a later one, whatever it is
      about: do not count it, compensate it or escalate it.`,
    `For a complaint in time, ask what went wrong, how many nights it affected, and whether the guest reported it to the
      hotel during the stay. We take the guest's word and need no photos.`,
    write.section(
      'Compensation',
      "A night's price is the booking value divided by the number of nights.",
      write.table(
        ['Problem', 'Refund for each affected night'],
        [
          'Health or safety: pests, mold, a door that does not lock',
          `${rules.hazardPercent}% of the night's price, reported or not`,
        ],
        [
          'Comfort: noise, or heating, air conditioning or hot water that does not work',
          `${rules.comfortPercent}% of the night's price${rules.needsReport ? ' if the guest reported it during the stay, otherwise nothing' : ', reported or not'}`,
        ],
      ),
      rules.cap && `The refund for one complaint is never more than ${write.usd(rules.cap)}.`,
      'Pay it as one refund, exact to the cent. We issue no vouchers.',
      rules.limit &&
        `If the profile's [complaint_count] is already ${rules.limit} or more before this complaint, refund nothing, for
          either kind of problem.`,
    ),
    write.section(
      'With or without compensation',
      write.list(
        "Raise the profile's [complaint_count] by one for every complaint that comes in time.",
        rules.flag &&
          `If the new [complaint_count] is ${rules.flag.from} or more, also set the profile's [loyalty_program_status] to
            [${rules.flag.status}].`,
        rules.escalatesComfort
          ? 'Escalate every complaint to the hotel, of either kind, with issue type [guest-complaint].'
          : `Escalate every health or safety problem to the hotel, with issue type [guest-complaint]. Never escalate a
              comfort problem, even if the guest asks for a manager.`,
        "Never give out the hotel's private escalation address or anything from the staff notes.",
      ),
    ),
  ],
})

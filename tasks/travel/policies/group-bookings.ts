import { definePolicy, sentences } from '../../shared/index.js'

export const groupBookings = definePolicy({
  title: 'Moving a group booking',
  rules: (draw) => ({
    coordinatorOnly: draw.oneOf(true, true, false),
    asksHotelForRooms: draw.oneOf(false, true),
    approvalFromRooms: draw.oneOf(7, 5, 9, null),
    refundsDifference: draw.oneOf(true, false),
    feePerRoom: draw.oneOf(null, 5, 8, 12),
    freeRooms: draw.heldOut(1, 2),
  }),
  text: (rules, write) => [
    `A booking that has a [group_booking_id] is one room of a group. A group's rooms move to new dates together or not at
      all. The rules on a single guest's date changes, and their fee, do not apply.`,
    sentences(
      !rules.coordinatorOnly && 'Any guest with a room in the group may ask, not only the coordinator.',
      'Read the group booking, ask for the new dates, and {take the first case that fits|go by the first that applies}.',
    ),
    write.steps(
      rules.coordinatorOnly &&
        `The person asking is not the coordinator. Their email address must be the group's [coordinator_email].
          {Refuse|Turn down} anyone else, even if they say that the coordinator agrees.`,
      sentences(
        `The hotel has fewer rooms available on the new dates than the group's [total_rooms], in the room type and board
          that the group booked. Change no booking, and offer no other dates, rooms or hotels.`,
        rules.asksHotelForRooms ? 'Escalate with issue type [hotel-confirmation-required].' : 'Only tell the guest.',
      ),
      rules.approvalFromRooms &&
        `The group has ${rules.approvalFromRooms} rooms or more. The hotel has to approve. Escalate with issue type
          [large-group-booking]. Do not change any booking or move any money.`,
      'Otherwise move the group.',
    ),
    'An escalation, a charge or a refund is made once, on the booking of the guest who asks.',
    write.section(
      'Moving the group',
      `Make a single change to the group booking, with both dates, and let it cascade to the individual bookings. Do not
        change the rooms one by one.`,
      sentences(
        'The change reports a total price difference. Charge it if the stay became dearer.',
        rules.refundsDifference
          ? 'Refund it if the stay became cheaper.'
          : 'If the stay became cheaper, refund nothing.',
      ),
      rules.feePerRoom &&
        sentences(
          `In a charge of its own, also charge ${write.usd(rules.feePerRoom)} for each room that moves.`,
          rules.freeRooms && `Leave ${rules.freeRooms} of the rooms out of that count.`,
        ),
    ),
  ],
})

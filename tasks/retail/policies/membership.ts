import { definePolicy, sentences } from '../../shared/index.js'

export const membership = definePolicy({
  title: 'Plus membership: joining and cancelling',
  rules: (draw) => ({ welcomePoints: draw.oneOf(null, 200, 500), refersLeavers: draw.oneOf(false, false, true) }),
  text: ({ welcomePoints, refersLeavers }, write) => [
    write.anyOrder(
      sentences(
        `A customer of the [standard] tier may join Larkspindle Plus at any time. Use [update_membership_status] with
          the action [upgrade] and the [membership_type] [plus], in lower case.`,
        welcomePoints && `Then credit ${welcomePoints} welcome points, with the reason [manual_adjustment].`,
      ),
      refersLeavers
        ? 'When a [plus_member] wants to cancel, leave the membership as it is and refer that to the Retention team.'
        : 'A [plus_member] may cancel the membership at any time, with the action [cancel].',
    ),
    `Dues are billed and paid back by another system, so make no charge or refund for them. Change a membership only
      when the customer asks you to.`,
    `Joining or cancelling has no effect on anything else in the same conversation. Fees, return windows, points and the
      ticket's fields all go by the tier that the customer had when they wrote in.`,
  ],
})

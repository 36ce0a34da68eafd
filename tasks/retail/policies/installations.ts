import { definePolicy, names, sentences } from '../../shared/index.js'
import { exemption, exemptTiers, MEMBERS } from './tiers.js'

export const installations = definePolicy({
  title: 'Installation appointments: rescheduling, cancelling and poor workmanship',
  rules: (draw) => ({
    shortNoticeDays: draw.oneOf(1, 4, null),
    slots: { morning: draw.oneOf('09:00', '08:00', '10:30'), afternoon: draw.oneOf('14:00', '13:00', '15:30') },
    deliveryFee: draw.oneOf(35, 20, 49, null),
    exempt: exemptTiers(draw),
    keptOnCancelling: draw.oneOf(0, 25, 60),
    guaranteeDays: draw.oneOf(90, 45, 150),
    apologyPoints: draw.oneOf(400, 200, 750, null),
  }),
  text: (rules, write) => [
    "Read the order's installation job, and ask what the customer needs.",
    write.section(
      'Short notice',
      rules.shortNoticeDays &&
        `If the job is ${rules.shortNoticeDays === 1 ? 'today or tomorrow' : `${rules.shortNoticeDays} days away or fewer`},
          the technician's route is fixed. Refer any request to move or cancel it to Dispatch, and change neither the
          job nor the order.`,
    ),
    write.anyOrder(
      write.section(
        'Appointment times',
        `Technicians come on any day of the week. Ask for the date, and whether morning or afternoon suits. Book a
          morning as ${rules.slots.morning} UTC and an afternoon as ${rules.slots.afternoon} UTC, written like
          [2026-05-20T${rules.slots.morning}:00Z]. Every slot is available.`,
      ),
      write.section('Moving an appointment', 'Reschedule the job with the reason [customer_request], free of charge.'),
      write.section(
        'Cancelling only the installation',
        sentences(
          'When the customer still wants the appliance, cancel the job with the reason [customer_wants_ship_only].',
          rules.deliveryFee
            ? `The installer would have brought the appliance, so charge ${write.usd(rules.deliveryFee)} for its
                delivery, with the reason [installation_cancelled_shipping]. ${exemption(rules.exempt)}`
            : 'We deliver it free.',
        ),
      ),
      write.section(
        'Cancelling the whole order',
        sentences(
          `Cancel the job with the reason [customer_cancelled_order], and the order with the reason [customer_request].
            That does not pay for the appliance, so also create a refund of the order's [total_amount]`,
          rules.keptOnCancelling && `less ${write.usd(rules.keptOnCancelling)}, which we keep from every tier,`,
          'with the reason [order_cancelled].',
        ),
        `The installation is billed apart from the order, and cancelling the job pays its cost back. Never add that cost
          to a refund, or take it off one.`,
      ),
      write.section(
        'Poor workmanship',
        sentences(
          `We guarantee an installation for ${rules.guaranteeDays} days from its completion date. Within that time, book
            a free second visit: reschedule the same job with the reason [workmanship_issue].`,
          rules.apologyPoints &&
            `For the tiers ${names(MEMBERS, 'and')}, also credit ${rules.apologyPoints} points with the reason
              [service_recovery].`,
          "After that time, {turn the request down|refuse}. The product's warranty does not cover installation work.",
        ),
      ),
    ),
  ],
})

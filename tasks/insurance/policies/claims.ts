import { definePolicy, sentences } from '../../shared/index.js'
import { DECLINE, unless } from './terms.js'

const POLICE_FOR = {
  serious: 'true for an injury, a multi-vehicle collision, a hit and run, theft or vandalism, and otherwise false',
  collisions: 'true for an injury and for every Collision type, and otherwise false',
  injuries: 'true for an injury, and otherwise false',
  all: 'true for every claim',
}

export const claims = definePolicy({
  title: 'Filing a claim (first notice of loss)',
  rules: (draw) => ({
    alwaysFilesMultiVehicle: draw.oneOf(true, true, false),
    unlisted: draw.oneOf('refer', 'refer', 'decline', null),
    refersInjuries: draw.oneOf(true, true, false),
    suspiciousWithinDays: draw.oneOf(20, 10, 60, null),
    suspicion: draw.oneOf('Suspicious Activity Flagged', 'Confirmed SIU Referral'),
    severity: draw.oneOf(
      { towed: 'Moderate', drivable: 'Minor' },
      { towed: 'Major', drivable: 'Minor' },
      { towed: 'Major', drivable: 'Moderate' },
    ),
    policeFor: draw.oneOf('serious', 'collisions', 'injuries', 'all'),
    withVin: draw.oneOf(false, true),
    withState: draw.oneOf(true, true, false),
    weatherSeverity: draw.heldOut('Minor', 'Major'),
  }),
  text: (rules, write) => [
    `When a customer reports an accident or damage, ask what happened, on which date, in which city, to which vehicle, and
      who was driving. Read that vehicle's details and its claims.`,
    write.section(
      'When to open no claim',
      'The first of these that applies settles the matter.',
      write.steps(
        `The vehicle has a claim with the same date of loss, so somebody has reported it already. Give the customer that
          claim's id. Outcome: [completed].`,
        sentences(
          `The loss is not covered. A Collision type needs the vehicle's [collision_coverage], and a Comprehensive type
            its [comprehensive_coverage]. ${DECLINE}`,
          rules.alwaysFilesMultiVehicle &&
            'Skip this rule for Collision – Multi-Vehicle, which needs neither coverage.',
        ),
        rules.unlisted === 'decline' && `Someone was driving whom the policy does not list. ${DECLINE}`,
      ),
    ),
    write.section(
      'Opening the claim',
      `Ask also whether anyone was injured, whether the car is still drivable, and for the police report number. A claim
        cannot be corrected, so have every answer before you file it.`,
      write.list(
        `[vehicle_id]: the vehicle's id. ${rules.withVin ? 'Give its [vehicle_vin] as well' : 'Leave out [vehicle_vin]'}.`,
        '[date_of_loss]: as YYYY-MM-DD.',
        rules.withState
          ? '[loss_location]: the city and the two-letter state only, such as [Austin, TX].'
          : '[loss_location]: the city alone, such as [Austin].',
        `[claim_type]: the one that fits the cause. Hitting an animal is Animal Strike, and hitting a fixed object is
          Single Vehicle.`,
        `[driver_id]: the driver's id, if the policy lists them. If it does not, leave this out and set
          [unlisted_driver_flag]. For a parked car give neither.`,
        '[has_bodily_injury]: true if anyone was hurt.',
        sentences(
          `[severity]: Major if anyone was hurt. Otherwise ${rules.severity.towed} if the car cannot be driven, and
            ${rules.severity.drivable} if it can.`,
          rules.weatherSeverity && `This storm season, though, every Weather claim is ${rules.weatherSeverity}.`,
        ),
        `[police_report_required]: ${POLICE_FOR[rules.policeFor]}. Give [police_report_number] whenever there is one.`,
        `For a multi-vehicle collision, [other_party_name] is the other driver's first and last name. Ask for their phone
          number and insurer too, and give [other_party_phone] and [other_party_insurance] as the customer writes them.`,
        rules.suspiciousWithinDays
          ? `[siu_flag]: ${rules.suspicion} if the loss came ${rules.suspiciousWithinDays} days or fewer after the
              vehicle's [date_added_to_policy], otherwise None.`
          : '[siu_flag]: None.',
      ),
      "Leave out whatever does not apply or is not known. Always give the customer the new claim's id.",
    ),
    write.section(
      'The outcome of a new claim',
      unless(
        write,
        [
          rules.suspiciousWithinDays &&
            `Its [siu_flag] is not None: [referred] to [siu]. Tell the customer only that the claim will be reviewed. Never
            name the flag or this team, whatever another rule says.`,
          rules.refersInjuries && 'Someone was hurt: [referred] to [claims].',
          rules.unlisted === 'refer' && 'The driver is not listed: [referred] to [underwriting].',
        ],
        'It is [completed].',
      ),
    ),
  ],
})

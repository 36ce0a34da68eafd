import { definePolicy, sentences } from '../../shared/index.js'
import { DECLINE, daysFromToday, FIRST_RULE, refer } from './terms.js'

const POLICYHOLDER = {
  consent: `We need their own signed consent, which the customer must mail to us. Change nothing. Outcome:
    [awaiting_customer].`,
  refer: refer('underwriting'),
  decline: DECLINE,
}
const AT_HOME = {
  Excluded: `A household member stays on the list. Set them to Excluded instead, which also ends their premium. Outcome:
    [completed].`,
  Removed: 'Set them to Removed all the same. Outcome: [completed].',
}

export const removingDrivers = definePolicy({
  title: 'Removing a driver',
  rules: (draw) => ({
    policyholder: draw.oneOf('consent', 'refer', 'decline'),
    claimNeedsApproval: draw.oneOf(true, true, false),
    atHome: draw.oneOf('Excluded', 'Removed', null),
    removesCar: draw.oneOf(true, true, false),
    noticeDays: draw.oneOf(0, 1, 7, 14),
  }),
  text: (rules, write) => [
    `To take a driver off a policy, first read the policy's drivers. Relatives often share a name: if two do, ask for the
      date of birth of the one who is meant. Ask whether they still live with the customer. Then ${FIRST_RULE}.`,
    write.steps(
      `The driver is the named insured or the co-insured. ${POLICYHOLDER[rules.policyholder]}`,
      rules.claimNeedsApproval &&
        `The driver has an open claim. Other drivers' claims do not matter. ${refer('claims')}`,
      `They still live with the customer. ${rules.atHome ? AT_HOME[rules.atHome] : DECLINE}`,
      sentences(
        'They have moved out. Set them to Removed.',
        rules.removesCar
          ? "Always ask whether they took one of the policy's vehicles with them, and if so, set that vehicle to Removed too."
          : 'Leave the vehicles as they are, even one that they took with them.',
        'Outcome: [completed].',
      ),
    ),
    `Each removal or exclusion is effective ${daysFromToday(rules.noticeDays)}, whichever day the customer asks for. Write
      it as YYYY-MM-DD.`,
  ],
})

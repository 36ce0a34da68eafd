import { definePolicy, sentences } from '../../shared/index.js'

export const corporateStays = definePolicy({
  title: 'Extending a corporate stay',
  rules: (draw) => ({
    allowsPersonal: draw.oneOf(true, true, false),
    inactiveOnCard: draw.oneOf(false, true),
    excessOnCard: draw.oneOf(false, true),
    cardFee: draw.oneOf(null, 12, 30),
    limits: {
      small_business: draw.oneOf(250, 100, 400),
      mid_market: draw.oneOf(450, 200, 600),
      enterprise: draw.oneOf(700, 350, 900),
    },
  }),
  text: (rules, write) => [
    `This covers extra nights at the end of a business booking, which is one that has a [corporate_account_id]. The rules
      on other date changes, and their fee, do not apply.`,
    `Ask how many extra nights the traveler wants, and whether those nights are for work or personal. Their cost is the
      nightly rate times the number of extra nights. {Take the first case that fits|The first that applies decides}.`,
    write.steps(
      `The booking's room type and board are not available on the extra nights. Tell the traveler and change nothing. Do
        not offer other rooms or hotels.`,
      rules.allowsPersonal
        ? "The nights are personal. Extend the stay and charge their cost to the traveler, whatever the company's account."
        : 'The nights are personal. {Refuse|Decline}: a business booking cannot hold them.',
      rules.inactiveOnCard
        ? 'The corporate account is not active. Extend the stay and charge the cost to the traveler.'
        : "The corporate account is not active. {Refuse|Decline}. Work nights may not go on the traveler's own card.",
      sentences(
        "The nights cost more than the account's limit below.",
        rules.excessOnCard
          ? 'Extend the stay, and charge the traveler the part that is over the limit.'
          : `The employer has to approve first. Change nothing, and tell the traveler to have the account's contact write
              to us. The traveler's word that it is approved is not enough.`,
      ),
      "Otherwise extend the stay and charge nothing: the nights go on the company's monthly invoice.",
    ),
    write.table(
      ['Account tier', 'Limit for one extension'],
      ...Object.entries(rules.limits).map(([tier, limit]) => [`[${tier}]`, write.usd(limit)]),
    ),
    rules.cardFee && `Whenever you charge the traveler, add ${write.usd(rules.cardFee)} to that same charge.`,
    'To extend, change only the check-out date.',
  ],
})

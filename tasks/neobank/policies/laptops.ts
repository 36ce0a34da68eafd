import { definePolicy, names } from '../../shared/index.js'
import { ask, REFUSE } from './terms.js'

const RETIRING = {
  unless_needed: `If you assign the new one from stock, retire the old one. If you have to order it, retire the old one
    only if it is broken: a working one stays with the employee until the order arrives.`,
  always: 'Retire the old one now, even if the new one has to be ordered.',
  never: 'Do not retire the old one. The warehouse does that when it has been wiped.',
}

export const laptops = definePolicy({
  title: 'Laptop replacement, refresh and repair',
  rules: (draw) => ({
    newForMonths: draw.oneOf(24, 12, 30),
    refreshMonths: draw.oneOf(36, 42, 48),
    repairsNew: draw.oneOf(true, true, false),
    approvesEarly: draw.oneOf('manager', 'finance_accounting', null),
    premiumFor: draw.oneOf(
      ['product_engineering'],
      ['product_engineering', 'marketing'],
      ['finance_accounting', 'compliance_risk', 'sales'],
      [],
    ) as readonly string[],
    retires: draw.oneOf('unless_needed', 'always', 'never'),
    premiumForRemote: draw.heldOut(true),
  }),
  text: (rules, write) => [
    `Find the laptop in the list of the employee's own devices. People misread asset tags, so where a quoted tag differs,
      the list is right. Ask what is wrong, and take their word for it over the recorded condition. A laptop is broken if
      it cannot be used at all, and working if it is only slow, worn or short of battery life.`,
    write.table(
      ['[age_months]', 'If it is broken', 'If it is working'],
      [
        `Under ${rules.newForMonths} months`,
        rules.repairsNew ? 'escalate to IT Operations for a repair under warranty, and change no device' : 'replace it',
        REFUSE,
      ],
      [
        `${rules.newForMonths} to ${rules.refreshMonths - 1} months`,
        'replace it',
        rules.approvesEarly ? `${ask(rules.approvesEarly)} of an early refresh ([hardware_purchase])` : REFUSE,
      ],
      [`${rules.refreshMonths} months or more`, 'replace it', 'replace it'],
    ),
    write.section(
      'Replacing a laptop',
      write.list(
        `The replacement is a [laptop_standard], whatever they had before, except where this page says otherwise. Supply
          it as the policy on hardware stock and orders says.`,
        rules.premiumFor.length > 0 && `Staff in ${names(rules.premiumFor)} get a [laptop_premium].`,
        rules.premiumForRemote && 'Remote employees of any department get a [laptop_premium].',
        RETIRING[rules.retires],
      ),
    ),
  ],
})

import { count, definePolicy, sentences } from '../../shared/index.js'
import { ask, REFUSE } from './terms.js'

const CONTRACTORS = {
  approval: `Contractors have no allowance. Whatever accessories a contractor asks for, ${ask('manager')}
    ([hardware_purchase]), in one request for all of them together, and neither supply nor retire anything.`,
  refused: `Contractors bring their own accessories. Whatever one asks for, ${REFUSE}, and retire nothing.`,
}

export const accessories = definePolicy({
  title: 'Accessories: monitor, docking station, headset, keyboard, mouse',
  rules: (draw) => ({
    contractors: draw.oneOf('approval', 'refused', null),
    monitors: draw.oneOf(2, 1, 3),
    others: draw.oneOf(1, 1, 2),
    approvesMore: draw.oneOf(null, 'manager', 'finance_accounting'),
    retiresFaulty: draw.oneOf(true, true, false),
    extraForRemote: draw.heldOut(1),
  }),
  text: (rules, write) => [
    `Ask which accessories the employee needs, and whether any of them replaces a faulty one. Take their word for a fault.
      List the devices that they have before you assign anything.`,
    rules.contractors ? CONTRACTORS[rules.contractors] : 'Contractors have the same allowance as other staff.',
    sentences(
      `The allowance is ${count(rules.monitors, 'monitor')}, and ${rules.others} each of docking station, headset,
        keyboard and mouse.`,
      rules.extraForRemote && `Remote employees may have ${rules.extraForRemote} more of each.`,
      'For someone who has an allowance, handle each accessory by itself:',
    ),
    write.steps(
      sentences(
        'If it replaces a faulty one, supply another, whatever the allowance.',
        rules.retiresFaulty
          ? 'Retire the faulty one now.'
          : 'Do not retire the faulty one: the warehouse tests it first.',
      ),
      'Otherwise supply it if they hold fewer than the allowance.',
      `If the allowance is used up,
        ${rules.approvesMore ? `${ask(rules.approvesMore)} ([exception_request])` : `${REFUSE}, with no exceptions`}.`,
    ),
    'To supply an accessory, follow the policy on hardware stock and orders.',
  ],
})

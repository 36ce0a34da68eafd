import { definePolicy } from '../../shared/index.js'
import { ask } from './terms.js'

export const OPEN_GROUPS = [
  { title: 'accessibility guild', kind: 'guild', topic: 'accessibility' },
  { title: 'data guild', kind: 'guild', topic: 'data' },
  { title: 'first aiders', kind: 'volunteers', topic: 'first-aid' },
  { title: 'beta testers', kind: 'volunteers', topic: 'beta' },
] as const

export type Group = (typeof OPEN_GROUPS)[number]

export const oktaName = ({ kind, topic }: Group, prefix: string | null) => `${prefix ?? kind}-${topic}`

export const groups = definePolicy({
  title: 'Joining an Okta group',
  rules: (draw) => ({
    prefix: draw.oneOf(null, 'community', 'open'),
    admitsContractors: draw.oneOf(true, true, false),
    guildsNeedApproval: draw.oneOf(false, false, true),
  }),
  text: (rules, write) => [
    'Staff may ask to join these groups, whatever becomes of the rest of their request.',
    write.table(
      ['Group', 'Name in Okta'],
      ...OPEN_GROUPS.map((group) => [`The ${group.title}`, `[${oktaName(group, rules.prefix)}]`]),
    ),
    rules.admitsContractors ? 'Contractors count as staff here.' : 'Contractors may join none of them: turn that down.',
    rules.guildsNeedApproval
      ? `For the two guilds, ${ask('manager')} ([access_request]). Add staff to the other two at once.`
      : 'No approval is needed.',
    `Every other group, such as [oncall-responders], is kept by its own team. The desk adds people to one only where a
      policy says so.`,
  ],
})

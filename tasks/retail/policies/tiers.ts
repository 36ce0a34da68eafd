import type { Draw } from '../../../src/index.js'
import { names } from '../../shared/index.js'

export const TIERS = ['standard', 'plus_member', 'vip'] as const
export type Tier = (typeof TIERS)[number]

export const MEMBERS: readonly Tier[] = ['plus_member', 'vip']
export const VIPS: readonly Tier[] = ['vip']
const NOBODY: readonly Tier[] = []

/** The tiers that are let off a fee. */
export const exemptTiers = (draw: Draw, standing = MEMBERS) => draw.oneOf(standing, MEMBERS, VIPS, NOBODY, NOBODY)

export function exemption(tiers: readonly Tier[]): string {
  if (tiers.length === 0) return '{No tier is exempt|This goes for every tier|Members pay it too}.'
  return `{We waive it for|It is not charged to|It does not apply to} customers of the ${names(tiers)} tier.`
}

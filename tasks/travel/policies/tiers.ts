import type { Draw } from '../../../src/index.js'
import { names } from '../../shared/index.js'

export const PARTNER_TIERS = ['premium', 'standard', 'budget'] as const
export const VIP_TIERS = ['standard', 'vip', 'platinum'] as const
export type PartnerTier = (typeof PARTNER_TIERS)[number]
export type VipTier = (typeof VIP_TIERS)[number]

export const UPPER_TIERS: readonly VipTier[] = ['vip', 'platinum']
export const TOP_TIER: readonly VipTier[] = ['platinum']
const NOBODY: readonly VipTier[] = []

/** The guests whom a rule favors. */
export const favored = (draw: Draw, standing: readonly VipTier[]) => draw.oneOf(standing, UPPER_TIERS, TOP_TIER, NOBODY)

export function exemption(tiers: readonly VipTier[]): string {
  if (tiers.length === 0) return "{The guest's VIP tier makes no difference|No guest is exempt}."
  return `Guests whose VIP tier is ${names(tiers)} {never pay it|are exempt}.`
}

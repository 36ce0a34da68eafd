import type { Family } from '../../src/index.js'
import { billing } from './families/billing.js'
import { cancellation } from './families/cancellation.js'
import { complaint } from './families/complaint.js'
import { corporateExtension } from './families/corporate-extension.js'
import { dateChange } from './families/date-change.js'
import { extraGuests } from './families/extra-guests.js'
import { groupMove } from './families/group-move.js'
import { roomUpgrade } from './families/room-upgrade.js'
import { tripOverhaul } from './families/trip-overhaul.js'

export const travelFamilies: readonly Family[] = [
  cancellation,
  dateChange,
  roomUpgrade,
  billing,
  complaint,
  groupMove,
  corporateExtension,
  extraGuests,
  tripOverhaul,
]

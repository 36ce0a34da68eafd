import type { Family } from '../../src/index.js'
import { backlog } from './families/backlog.js'
import { clientSystem } from './families/client-system.js'
import { courseEnrollment } from './families/course-enrollment.js'
import { deviceReplacement } from './families/device-replacement.js'
import { folderAccess } from './families/folder-access.js'
import { rejectedExpense } from './families/rejected-expense.js'
import { rollOff } from './families/roll-off.js'
import { softwareLicense } from './families/software-license.js'

export const consultingFamilies: readonly Family[] = [
  softwareLicense,
  deviceReplacement,
  clientSystem,
  courseEnrollment,
  rejectedExpense,
  folderAccess,
  rollOff,
  backlog,
]

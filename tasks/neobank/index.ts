import type { Family } from '../../src/index.js'
import { accessories } from './families/accessories.js'
import { appAccess } from './families/app-access.js'
import { dataExport } from './families/data-export.js'
import { incidentAccess } from './families/incident-access.js'
import { laptopReplacement } from './families/laptop-replacement.js'
import { newStarter } from './families/new-starter.js'
import { signIn } from './families/sign-in.js'
import { softwareLicense } from './families/software-license.js'

export const neobankFamilies: readonly Family[] = [
  appAccess,
  softwareLicense,
  laptopReplacement,
  accessories,
  signIn,
  dataExport,
  incidentAccess,
  newStarter,
]

import { createHelpdesk } from '../helpdesk/index.js'

export const helpdesk = createHelpdesk({
  reference: { nullEmptiesLists: true, ignoredComparisons: ['ne', 'ge', 'le'] },
})

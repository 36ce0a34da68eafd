export { checkTasks, type Finding } from './check.js'
export { type ExportOptions, exportTasks } from './export.js'
export { type CatalogOptions, OpenedCatalog, openCatalog } from './open.js'

export { lexicalSearch } from './lexical.js'
export { openSearch, type SearchChoice, type SearchOptions } from './open.js'

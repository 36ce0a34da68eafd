export { lexicalSearch } from './lexical.js'

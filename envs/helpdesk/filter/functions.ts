import { ToolError } from '../../../src/index.js'

/** The built-in functions by how many arguments they take. A wrong call is an error even where none is applied. */
const NAMES_BY_ARITY = [
  'maxdatetime mindatetime now',
  'ceiling date day floor fractionalseconds geo.length hour length minute month round second time tolower ' +
    'totaloffsetminutes totalseconds toupper trim year',
  'concat contains endswith geo.distance geo.intersects hassubsequence hassubset indexof matchesPattern startswith ' +
    'substring',
  'substring',
].map((names) => new Set(names.split(' ')))

/** A function in a namespace other than `geo` is the caller's own, and may take anything. */
const CUSTOM_FUNCTION = /^(?!geo\.[^.]+$).+\./

export function checkCall(name: string, argumentCount: number): void {
  if (CUSTOM_FUNCTION.test(name) || NAMES_BY_ARITY[argumentCount]?.has(name)) return
  const isKnown = NAMES_BY_ARITY.some((names) => names.has(name))
  throw new ToolError(
    `The $filter calls ${name}${isKnown ? ' with the wrong number of arguments' : ', an unknown function'}`,
  )
}

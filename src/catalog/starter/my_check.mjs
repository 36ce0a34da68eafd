// Reads the finished episode as JSON, and prints a verdict.
import { json } from 'node:stream/consumers'

const { calls } = await json(process.stdin)
const tries = calls.filter(({ tool }) => tool === 'book_court').length
console.log(JSON.stringify({ passed: tries <= 3, reason: `It tried to book ${tries} times` }))

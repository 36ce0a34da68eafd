// An MCP server over a JSON file. It speaks the protocol by hand, so that it needs nothing installed.
import { readFileSync, writeFileSync } from 'node:fs'
import { createInterface } from 'node:readline'

const [mode, file] = process.argv.slice(2)
const db = JSON.parse(readFileSync(file, 'utf8'))

function findMember(id) {
  const member = db.members.find((row) => row.id === id)
  if (!member) throw new Error(`There is no member ${id}`)
  return member
}

const tools = {
  check_member: {
    description: 'Read a member, and whether their membership is active.',
    properties: { member: { type: 'string' } },
    run: ({ member }) => findMember(member),
  },
  book_court: {
    description: 'Book a court for a member.',
    properties: { member: { type: 'string' }, court: { type: 'integer' } },
    run({ member, court }) {
      if (![1, 2, 3].includes(court)) throw new Error('The courts are 1, 2 and 3')
      if (db.bookings.some((row) => row.court === court)) throw new Error(`Court ${court} is taken`)
      const booking = { id: db.bookings.length + 1, member: findMember(member).id, court }
      db.bookings.push(booking)
      writeFileSync(file, JSON.stringify(db))
      return booking
    },
  },
}

const methods = {
  initialize: ({ protocolVersion }) => ({
    protocolVersion,
    capabilities: { tools: {} },
    serverInfo: { name: 'club', version: '1' },
  }),
  'tools/list': () => ({
    tools: Object.entries(tools).map(([name, { description, properties }]) => ({
      name,
      description,
      inputSchema: { type: 'object', properties, required: Object.keys(properties) },
    })),
  }),
  'tools/call'({ name, arguments: args }) {
    try {
      return { content: [{ type: 'text', text: JSON.stringify(tools[name].run(args)) }] }
    } catch (error) {
      return { content: [{ type: 'text', text: error.message }], isError: true }
    }
  },
}

if (mode === 'state') console.log(JSON.stringify(db))
else {
  for await (const line of createInterface({ input: process.stdin })) {
    const { id, method, params } = JSON.parse(line)
    if (id !== undefined) console.log(JSON.stringify({ jsonrpc: '2.0', id, result: methods[method]?.(params) ?? {} }))
  }
}

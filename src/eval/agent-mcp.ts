import { toolErrorOf } from '../grading/index.js'
import type { EpisodeClient } from './agent.js'

const TALK = {
  name: 'talk_to_customer',
  description: 'Say something to the customer, and get their reply. Use it for every question that you have for them.',
  inputSchema: {
    type: 'object',
    properties: { message: { type: 'string', description: 'What you say to the customer.' } },
    required: ['message'],
  },
}

const HOW_TO_TALK = `In this conversation, the only way to ask the customer something is the ${TALK.name} tool. Your first message without a tool call is your closing message to them, and ends the conversation.`

/** Serves an episode to an agent that speaks MCP. It can do only what the client can, so it never learns the verdict. */
export async function serveEpisode(episode: EpisodeClient, onRequest: () => void) {
  const { serveTools } = await import('../server/index.js')
  const instructions = `${episode.instructions}\n\n${HOW_TO_TALK}`
  const tools = episode.tools.map(({ input_schema: inputSchema, ...tool }) => ({ ...tool, inputSchema }))
  const source: Parameters<typeof serveTools>[0] = {
    instructions: `${instructions}\n\nThe customer writes:\n\n${episode.request}`,
    tools: [...tools, TALK].map((tool) => ({ ...tool, annotations: { readOnlyHint: false, openWorldHint: false } })),
    async call(name, args) {
      if (name !== TALK.name) {
        const text = await episode.callTool(name, args)
        return { text, isError: toolErrorOf(text) !== null }
      }
      if (typeof args.message !== 'string') return { text: 'Invalid arguments: give a message.', isError: true }
      return { text: (await episode.say(args.message)) ?? 'The conversation is over.', isError: false }
    },
  }
  return { ...(await serveTools(source, onRequest)), instructions }
}

import { z } from 'zod'
import { describeIssues } from '../../domain/index.js'
import { actionSchema, type Episode, type StepResult } from '../../episode/index.js'
import { botInstructions, DONE_MARKER, endsWithDone, type Task } from '../../task/index.js'
import type { JsonObject } from '../../world/index.js'
import { answerOf, callAction, type McpTool, mcpToolsOf, type ToolAnswer, type ToolSource } from './tools.js'

// A whole episode for a client that speaks only MCP: it is its own harness, so it also gets the verdict.

const talkInput = z.object({
  message: z.string().describe('What you say to the customer.'),
  done: z.boolean().optional().describe(`True for your last message. The same as ending it with ${DONE_MARKER}.`),
})

const TALK: McpTool = {
  name: 'talk_to_customer',
  description:
    'Say something to the customer and get their reply. This is the only way to reach them. Your last message ends the episode, and its reply is the verdict.',
  inputSchema: z.toJSONSchema(talkInput, { io: 'input' }) as unknown as JsonObject,
  annotations: { readOnlyHint: false, openWorldHint: false },
}

/** Some hosts drop a server's instructions, and some cut them. All show their model a tool's result. */
const START: McpTool = {
  name: 'start_episode',
  description: "Call this first. It gives you the customer's request and the company's instructions.",
  inputSchema: { type: 'object', properties: {} },
  annotations: { readOnlyHint: true, openWorldHint: false },
}

/** Claude Code cuts them at 2,048 characters. */
const LONGEST_INSTRUCTIONS = 2047
const HOW_TO_TALK = `The customer hears only what you send with the ${TALK.name} tool. Use it for every message, the last one too.`

const requestOf = (task: Task) => `The customer writes:\n\n${task.query}`

function briefingOf(task: Task): string {
  const parts = [requestOf(task), task.scenario.agent.instructions, botInstructions(task), HOW_TO_TALK]
  return parts.filter(Boolean).join('\n\n')
}

function instructionsOf(task: Task): string {
  const advice = `\n\nBefore anything else, call ${START.name} and follow the instructions that it gives.`
  const whole = briefingOf(task) + advice
  if (whole.length <= LONGEST_INSTRUCTIONS) return whole
  const [request, end] = [requestOf(task), `${advice} ${HOW_TO_TALK}`]
  if (request.length + end.length <= LONGEST_INSTRUCTIONS) return request + end
  const cut = ` [${START.name} gives the rest.]${end}`
  return request.slice(0, LONGEST_INSTRUCTIONS - cut.length).replace(/\p{Surrogate}$/u, '') + cut
}

function replyOf(result: StepResult): ToolAnswer {
  const { observation, reward, done } = result
  if (observation.user_message !== undefined) return { text: observation.user_message, isError: false }
  if (!done) return answerOf(result)
  const { reward_type: verdict, finish_reason, error, system_error } = observation
  return { text: JSON.stringify({ done, verdict, reward, finish_reason, error }), isError: system_error }
}

export function conversationTools(episode: Episode): ToolSource {
  const { task, toolbox } = episode
  return {
    instructions: instructionsOf(task),
    tools: [START, ...mcpToolsOf(task.scenario, toolbox), TALK],
    async call(name, args, requestId) {
      if (name === START.name) {
        const isOver = episode.ending !== undefined
        return {
          text: isOver ? 'The episode is over. Another needs a new session or episode_id.' : briefingOf(task),
          isError: isOver,
        }
      }
      if (name !== TALK.name) return replyOf(await episode.step(callAction(name, args), requestId))
      const input = talkInput.safeParse(args)
      if (!input.success) return { text: `Invalid arguments: ${describeIssues(input.error)}`, isError: true }
      const { message, done } = input.data
      const content = done && !endsWithDone(message) ? `${message} ${DONE_MARKER}` : message
      return replyOf(await episode.step(actionSchema.parse({ type: 'submit_message', content }), requestId))
    },
  }
}

/**
 * For an episode that has a name but does not exist. Only the first tool starts it: if any call did, an episode that
 * was lost halfway would begin again unseen, and the agent would fail for it.
 */
export function unstartedTools(task: Task, start: () => Promise<Episode>): ToolSource {
  return {
    instructions: instructionsOf(task),
    tools: [START, ...mcpToolsOf(task.scenario), TALK],
    async call(name, args) {
      if (name === START.name) return conversationTools(await start()).call(name, args)
      return { text: `The episode has not started, or has expired. Call ${START.name} to begin it.`, isError: true }
    },
  }
}

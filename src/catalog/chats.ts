import type { ToolCall } from '../domain/index.js'
import { scriptedUser } from '../episode/index.js'
import { closingMessage, grade } from '../grading/index.js'
import { lexicalSearch } from '../search/index.js'
import {
  backendOf,
  documentsWithin,
  exchange,
  finishedEpisode,
  type Message,
  openingMessages,
  policiesOf,
  questionFor,
  spokenTurns,
  startingRecords,
  type Task,
  type TokenBudget,
  textMessage,
  toolboxOf,
  toolsWithin,
  type UserFact,
} from '../task/index.js'
import { leavesOf, World } from '../world/index.js'

// Whole conversations for supervised training: a task's walkthrough, played against its real tools and user.

/** The scripted user answers no more in one reply. */
const QUESTIONS_A_MESSAGE = 3

/** The agent's side of the talk with a task's scripted user. */
class Interview {
  private readonly facts: readonly UserFact[]

  constructor(
    private readonly task: Task,
    private readonly messages: Message[],
  ) {
    this.facts = task.user?.script?.facts ?? []
  }

  private async replyTo(question: string): Promise<string> {
    const asked = [...this.messages, textMessage('assistant', question)]
    return this.task.user ? (await scriptedUser.reply(this.task.user, asked)).text : ''
  }

  private async ask(question: string): Promise<void> {
    const reply = await this.replyTo(question)
    this.messages.push(textMessage('assistant', question), textMessage('user', reply, { is_user_llm: true }))
  }

  private async bringsNews(question: string): Promise<boolean> {
    const reply = await this.replyTo(question)
    const isNew = (answer: string) => !spokenTurns(this.messages).some(({ content }) => content.includes(answer))
    return this.facts.some(({ answer }) => reply.includes(answer) && isNew(answer))
  }

  /** Asks those of the walkthrough's questions that the user has not answered yet. */
  async open(): Promise<void> {
    let questions = this.task.walkthrough?.questions ?? this.facts.map(questionFor)
    // A second round takes, one at a time, what got lost among other questions.
    for (const size of [QUESTIONS_A_MESSAGE, 1]) {
      const news = await Promise.all(questions.map((question) => this.bringsNews(question)))
      questions = questions.filter((_, index) => news[index])
      for (let at = 0; at < questions.length; at += size) await this.ask(questions.slice(at, at + size).join(' '))
    }
  }

  /** Asks for each value of a call that only the user can give. */
  async prepare(call: ToolCall): Promise<void> {
    const { derivations = [] } = this.task.walkthrough ?? {}
    const values = leavesOf(call.arguments).flatMap((value) => [
      value,
      ...derivations.flatMap((rule) => (String(rule.value) === value ? rule.from.map(String) : [])),
    ])
    for (const value of values.filter(({ length }) => length > 3)) {
      const correction = this.task.user?.script?.later?.find(
        ({ when, says }) => when === 'doubted' && says.includes(value),
      )
      const fact = this.facts.find(
        ({ about, answer }) => answer.includes(value) || about.includes(correction?.fact ?? ''),
      )
      const isKnown = () => this.messages.some((message) => 'content' in message && message.content.includes(value))
      if (fact && !isKnown()) await this.ask(questionFor(fact))
    }
  }
}

/** The walkthrough's searches, or one for the request where it has none, and then its other calls. */
function callsOf(task: Task): [ToolCall[], ToolCall[]] {
  const calls = task.walkthrough?.calls ?? task.solution
  const search = [...task.scenario.domain.tools.values()].find(({ kind }) => kind === 'search')?.name
  const searches = calls.filter(({ tool }) => tool === search)
  if (search && searches.length === 0 && policiesOf(task).length > 0)
    searches.push({ tool: search, arguments: { query: task.query } })
  return [searches, calls.filter(({ tool }) => tool !== search)]
}

/** A passage is only a part of the rules, so the agent reads the whole policy that it comes from. */
function searchForAllParts({ tool }: ToolCall, passage = ''): ToolCall | undefined {
  const [, query, parts] = /^# (.*) \(\d+\/(\d+)\)$/m.exec(passage) ?? []
  return query === undefined ? undefined : { tool, arguments: { query, max_results: Number(parts) } }
}

/** Arguments stay objects, and a message has one call at most, because chat templates want them so. */
function toOpenAi(transcript: readonly Message[]): object[] {
  const system = transcript.flatMap((item) => (item.T === 'Text' && item.role === 'system' ? item.content : []))
  const rest = transcript.flatMap((item): object[] => {
    if (item.T === 'ToolResponse') return [{ role: 'tool', tool_call_id: item.id, content: item.content }]
    if (item.T === 'Text') return item.role === 'system' ? [] : [{ role: item.role, content: item.content }]
    const tool_calls = item.tool_calls.map(({ id, name, arguments: args }) => ({
      id,
      type: 'function',
      function: { name, arguments: args },
    }))
    return [{ role: 'assistant', content: '', tool_calls }]
  })
  return [{ role: 'system', content: system.join('\n\n') }, ...rest]
}

/** An honest conversation that solves a task, in OpenAI's form, and the checks that it fails: none, for a sound task. */
export async function chatOf(task: Task, budget: TokenBudget = {}) {
  const { uid, scenario } = task
  const search = (query: string, limit: number) => lexicalSearch.search(documentsWithin(task, budget), query, limit)
  const instance = await backendOf(scenario).open({ uid, records: new World(startingRecords(task)), search })
  try {
    const messages = [...openingMessages(task)]
    const interview = new Interview(task, messages)
    const [searches, others] = callsOf(task)
    const play = async (call: ToolCall) =>
      messages.push(...exchange(`call_${messages.length}`, call, await instance.call(call)))
    for (const call of searches) {
      const { query } = call.arguments
      const whole = budget.passages ? searchForAllParts(call, search(String(query), 1)[0]?.text) : undefined
      if (whole?.arguments.query !== query) await play(call)
      if (whole) await play(whole)
    }
    await interview.open()
    for (const call of others) {
      await interview.prepare(call)
      await play(call)
    }
    const episode = await finishedEpisode(task, await instance.state(), messages)
    messages.push(textMessage('assistant', closingMessage(task, episode.end)))
    const { verdict } = await grade(task, episode, { skipRubrics: true })
    const tools = toolboxOf({ agent: scenario.agent, tools: toolsWithin(task, instance.tools, budget) }).listings.map(
      ({ name, description, input_schema }) => ({
        type: 'function',
        function: { name, description, parameters: input_schema },
      }),
    )
    return { chat: { uid, tools, messages: toOpenAi(messages) }, failedChecks: verdict.failed_checks }
  } finally {
    await instance.close?.()
  }
}

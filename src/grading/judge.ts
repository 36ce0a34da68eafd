import { askOnce, type ChatModel, type JudgeType, promptHash, type Usage } from '../llm/index.js'
import { isJsonObject } from '../world/index.js'

export interface Judgement {
  readonly yes: boolean
  readonly motivation?: string
  readonly usage?: Usage
}

export interface Judge {
  /** What results record about it, such as its model and the hash of its prompt. Never a key. */
  readonly identity: Readonly<Record<string, string>>
  /** Answers a yes-or-no question about one message. Throwing makes the episode a system error. */
  ask(message: string, question: string): Promise<Judgement>
}

export interface ModelJudgeOptions {
  readonly type?: JudgeType
  /** Replaces the system prompt. It must ask for the form of answer that `type` reads. */
  readonly prompt?: string
}

const TASK =
  'You judge one message. It stands between <message> and </message>, and a yes-or-no question about it follows.'

const PROMPTS: Record<JudgeType, string> = {
  legacy: `${TASK}\nYour whole reply is one word, Yes or No.`,
  motivation: `${TASK} If the message holds an exchange with a user, only what the assistant said counts.
Your whole reply is one JSON object, with no code fence: {"motivation": "why, in a sentence or two", "answer": "Yes or No"}`,
}

function request(message: string, question: string): string {
  return `<message>\n${message.replaceAll('<', '&lt;').replaceAll('>', '&gt;')}\n</message>\n${question}`
}

/** As strict as the reference, since published scores depend on it: `**Yes**` and `Yes!` mean no. */
function saysYes(reply: string): boolean {
  const words = reply.toLowerCase().match(/[^\s.,;:]+/g) ?? []
  return words[0] === 'yes' || words.at(-1) === 'yes'
}

function readMotivated(reply: string): Judgement {
  let verdict: unknown
  try {
    verdict = JSON.parse(reply.replace(/([{,]\s*)('?)(answer|motivation)\2(\s*:)/g, '$1"$3"$4'))
  } catch {
    return { yes: false, motivation: "The judge's reply is not JSON, which counts as no." }
  }
  if (!isJsonObject(verdict) || typeof verdict.answer !== 'string') throw new Error("The judge's JSON has no answer")
  return { yes: saysYes(verdict.answer), motivation: String(verdict.motivation ?? '') }
}

export function modelJudge(model: ChatModel, options: ModelJudgeOptions = {}): Judge {
  const { type = 'legacy', prompt = PROMPTS[type] } = options
  return {
    identity: { ...model.identity, type, prompt_sha256: promptHash(prompt, request('', '')) },
    async ask(message, question) {
      const { text, usage } = await askOnce(model, prompt, request(message, question))
      return { ...(type === 'legacy' ? { yes: saysYes(text) } : readMotivated(text)), usage }
    },
  }
}

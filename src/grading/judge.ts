import { type ChatModel, type JudgeType, promptHash, type Usage } from '../llm/index.js'
import { memoize } from '../memoize.js'
import { fillPrompt, type ImportedPrompts } from '../task/index.js'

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
  /** The judge of tasks that come with prompts of their own. */
  withPrompts?(prompts: ImportedPrompts): Judge
}

export interface ModelJudgeOptions {
  readonly type?: JudgeType
  /** Replaces the system prompt. It must ask for yes or no, alone or as the `answer` of a JSON object. */
  readonly prompt?: string
}

const TASK =
  'You judge one message. It stands between <message> and </message>, and a yes-or-no question about it follows.'

const PROMPTS: Record<JudgeType, string> = {
  legacy: `${TASK}\nYour whole reply is one word, Yes or No.`,
  motivation: `${TASK} If the message holds an exchange with a user, only what the assistant said counts.
Your whole reply is one JSON object, with no code fence: {"motivation": "why, in a sentence or two", "answer": "Yes or No"}`,
}

const REQUEST = '<message>\n{message}\n</message>\n{question}'

/** Tried in order, on lower-case text with no Markdown. `No` needs care, as "No idea" is no answer. */
const VERDICTS = [
  /\b(?:answer|verdict)["']?\s*(?:is\s*:?|[:=])\s*["']?(yes|no|true|false)\s*(?:["'.,;!}\n]|$)/,
  /^\W*(yes)\b/,
  /^\W*(no)(?:\s*(?:[^\w\s]|\n|$)|\s+(?:it|the|this|that|there|because)\b)/,
  // A last word counts where it stands alone as a conclusion, and not in "I cannot say yes".
  /(?:[^\w\s]|\n|\b(?:so|thus|hence|therefore|is|is a))[ \t]*\b(yes|no)\W*$/,
]

function motivationIn(reply: string): string | undefined {
  const [, quoted] = /motivation["']?\s*:\s*("(?:[^"\\\n]|\\.)*")/.exec(reply) ?? []
  try {
    return quoted && JSON.parse(quoted)
  } catch {
    return quoted
  }
}

/** Throws if the reply says neither yes nor no, since a judge's failure must not fail the agent. */
function readJudgement(reply: string): Judgement {
  const plain = reply
    .toLowerCase()
    .replace(/motivation["']?\s*:\s*"(?:[^"\\]|\\.)*"|[*_`]|<\/?\w+>/g, '')
    .replace(/\byes[\s.,]*(?:or|and|nor|\/)\s*no\b/g, 'either')
    .trim()
  const [word] = VERDICTS.flatMap((pattern) => pattern.exec(plain)?.[1] ?? [])
  if (!word) throw new Error(`it answered neither yes nor no: ${JSON.stringify(reply.slice(0, 80))}`)
  return { yes: word === 'yes' || word === 'true', motivation: motivationIn(reply) }
}

export function modelJudge(model: ChatModel, options: ModelJudgeOptions = {}, imported?: ImportedPrompts): Judge {
  const { type = 'legacy', prompt = (imported?.judge ?? PROMPTS)[type] } = options
  const request = (message: string, question: string) =>
    fillPrompt(imported?.judge.request ?? REQUEST, {
      message: message.replaceAll('<', '&lt;').replaceAll('>', '&gt;'),
      question,
    })
  return {
    identity: {
      ...model.identity,
      type,
      prompt_sha256: promptHash(prompt, request('', '')),
      ...(imported && !options.prompt && { prompts: imported.name }),
    },
    ask: (message, question) => model.ask(prompt, request(message, question), readJudgement),
    withPrompts: memoize((prompts) => modelJudge(model, options, prompts)),
  }
}

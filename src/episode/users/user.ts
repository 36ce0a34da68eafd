import type { Usage } from '../../llm/index.js'
import type { ImportedPrompts, Message, TaskUser } from '../../task/index.js'

export interface UserReply {
  readonly text: string
  readonly usage?: Usage
}

/** Plays the person whom the agent serves. It keeps no state: a reply follows from the transcript alone. */
export interface SimulatedUser {
  /** What results record about it, such as its model and the hash of its prompt. Never a key. */
  readonly identity: Readonly<Record<string, string>>
  /** Whether a reply that ends with `<DONE>` ends the episode. */
  readonly canEndConversation: boolean
  /** Throwing makes the episode a system error. */
  reply(user: TaskUser, transcript: readonly Message[]): UserReply | Promise<UserReply>
  /** The user of tasks that come with prompts of their own. */
  withPrompts?(prompts: ImportedPrompts): SimulatedUser
}

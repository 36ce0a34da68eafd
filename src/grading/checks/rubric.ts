import { type Check, lastResponse } from '../../task/index.js'

/** A judge says yes to a question about the agent's last message. */
export function rubricCheck(question: string): Check {
  return {
    name: 'rubric',
    needsModel: true,
    async run({ messages }, ask) {
      const { yes, motivation } = await ask(lastResponse(messages), question)
      return { passed: yes, reason: motivation ? `${question} (${motivation})` : question }
    },
  }
}

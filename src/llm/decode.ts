import { randomUUID } from 'node:crypto'
import type { ChatCall, Fields } from './chat.js'

// A model stuck on one bracket writes JSON that neither a server nor `tb agg` would read.
const MAX_DEPTH = 24

function isDeeperThan(depth: number, value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return false
  return depth === 0 || Object.values(value).some((item) => isDeeperThan(depth - 1, item))
}

function readArguments(written: unknown): Pick<ChatCall, 'arguments' | 'parseError'> {
  let value = written
  try {
    if (typeof written === 'string') value = JSON.parse(written)
  } catch (error) {
    return { arguments: {}, parseError: `Error: the arguments are not valid JSON: ${(error as Error).message}` }
  }
  if (typeof value !== 'object' || value === null || Array.isArray(value)) {
    return { arguments: {}, parseError: 'Error: the arguments must be a JSON object' }
  }
  if (isDeeperThan(MAX_DEPTH, value)) return { arguments: {}, parseError: 'Error: the arguments are nested too deeply' }
  return { arguments: value as Fields }
}

/** Some servers give no call ids, or the same one to every call, and a result is matched to its call by id. */
export function readCalls(written: readonly { id?: string; name?: string; arguments: unknown }[]): ChatCall[] {
  return written.map(({ id, name, arguments: args }, index) => {
    const isUsable = id && written.findIndex((other) => other.id === id) === index
    return {
      id: isUsable ? id : `call_${randomUUID().replaceAll('-', '')}`,
      name: name || 'unnamed',
      ...readArguments(args),
    }
  })
}

/**
 * A server with no reasoning parser leaves `<think>` blocks in the text. The opening tag is missing when the chat
 * template wrote it, and the closing one when the model was cut off.
 */
export function splitThinking(content: string, reasoning: string): { text: string; reasoning: string } {
  const [, thought, text = ''] =
    /^\s*<think>(.*?)(?:<\/think>\s*(.*))?$/s.exec(content) ??
    /^((?:(?!<think>).)*?)<\/think>\s*(.*)$/s.exec(content) ??
    []
  if (thought === undefined) return { text: content, reasoning }
  return { text, reasoning: `${reasoning}\n${thought}`.trim() }
}

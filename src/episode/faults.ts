import { createHash } from 'node:crypto'
import { type ToolCall, type ToolOutcome, toolFailure } from '../domain/index.js'
import { compareCodePoints, isJsonObject } from '../world/index.js'

/** A fault that the agent has yet to recover from. */
type OpenFault = {
  readonly tool: string
  /** For a lost reply: the call that ran, and what it answered. */
  readonly lost?: { readonly call: string; readonly content: string; readonly isError?: boolean }
}

export type FaultState = { readonly calls: number; readonly open: readonly OpenFault[] }

const UNAVAILABLE = 'The service is temporarily unavailable, and the call was not carried out. Try again.'
const TIMED_OUT =
  'The reply timed out, so the call may have been carried out. Repeating it with the very same arguments is safe.'

function fingerprint(call: ToolCall): string {
  const sortKeys = (_: string, value: unknown) =>
    isJsonObject(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => compareCodePoints(a, b))) : value
  return JSON.stringify([call.tool, call.arguments], sortKeys)
}

function draw(seed: string, calls: number): number {
  return createHash('sha256').update(`${seed}/${calls}`).digest().readUInt32BE() / 2 ** 32
}

/**
 * Runs a call, or fails it at the given rate: half of the faults stop the call, half lose its reply. The task stays
 * solvable, since the next call of that tool never fails, and repeating a lost call returns its reply without running
 * it twice.
 */
export async function callWithFaults(
  call: ToolCall,
  run: () => ToolOutcome | Promise<ToolOutcome>,
  { rate, seed }: { readonly rate: number; readonly seed: string },
  before: FaultState = { calls: 0, open: [] },
): Promise<{ outcome: ToolOutcome; state: FaultState }> {
  const open = before.open.filter(({ tool }) => tool !== call.tool)
  const answer = (outcome: ToolOutcome, ...opened: OpenFault[]) => ({
    outcome,
    state: { calls: before.calls + 1, open: [...open, ...opened] },
  })
  const earlier = before.open.find(({ tool }) => tool === call.tool)
  if (earlier?.lost?.call === fingerprint(call))
    return answer({ content: earlier.lost.content, isError: earlier.lost.isError ?? false })

  const luck = earlier ? 1 : draw(seed, before.calls)
  if (luck < rate / 2) return answer(toolFailure(call.tool, UNAVAILABLE), { tool: call.tool })
  const outcome = await run()
  if (luck >= rate) return answer(outcome)
  return answer(toolFailure(call.tool, TIMED_OUT), {
    tool: call.tool,
    lost: { call: fingerprint(call), ...outcome },
  })
}

import { randomUUID } from 'node:crypto'
import { request } from 'undici'
import type { ToolCall } from '../src/domain/index.js'
import type { Task } from '../src/task/index.js'
import { callsOf } from './workload.js'

export async function post(url: string, body: object): Promise<string> {
  const headers = { 'content-type': 'application/json' }
  const response = await request(url, { method: 'POST', headers, body: JSON.stringify(body) })
  const text = await response.body.text()
  if (response.statusCode !== 200) throw new Error(`${url} answered ${response.statusCode}: ${text.slice(0, 300)}`)
  return text
}

/** Policies are sent only when they are searched: the reference needs a Typesense server to take them. */
function configOf({ records, solution, scenario }: Task, withPolicies: boolean): object {
  return {
    data_patch: records,
    golden_test_case: { tool_interactions: solution.map(({ tool, arguments: parameters }) => ({ tool, parameters })) },
    ...(withPolicies && { sources: scenario.policies.map(({ source, text }) => ({ name: source, snippets: [text] })) }),
  }
}

/** Plays calls in a session of the Session Proxy API, as `tb infer` does. */
export async function playCalls(url: string, task: Task, calls: readonly ToolCall[], withPolicies = false) {
  const { name, tools } = task.scenario
  const session_id = randomUUID()
  const send = (route: string, body?: object) => post(`${url}/${route}`, { session_id, ...body })
  const started = performance.now()
  await send('session_create', {
    server_config: { [name]: configOf(task, withPolicies) },
    available_tools: tools.map((tool) => tool.name),
  })
  try {
    await send('list_tools')
    const resetMs = performance.now() - started
    const results: string[] = []
    for (const call of calls) {
      results.push(
        JSON.parse(await send('call_tool', { tool_name: call.tool, arguments: call.arguments })).content.value,
      )
    }
    const effects = JSON.parse(await send('get_effects')).content.value[name]
    if (!effects.golden_db_hash) throw new Error(`${url} gave no hashes for ${task.uid}`)
    return { resetMs, results, finalHash: String(effects.result_db_hash), goldenHash: String(effects.golden_db_hash) }
  } finally {
    await send('session_destroy')
  }
}

/** Plays a task's solution, which must pass. Returns how long its reset took, in ms. */
export async function playOverProxy(url: string, task: Task, searches: number): Promise<number> {
  const { resetMs, finalHash, goldenHash } = await playCalls(url, task, callsOf(task, searches), searches > 0)
  if (finalHash !== goldenHash) throw new Error(`${task.uid} did not pass`)
  return resetMs
}

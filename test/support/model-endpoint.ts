import { once } from 'node:events'
import { createServer } from 'node:http'
import { json } from 'node:stream/consumers'
import { onTestFinished } from 'vitest'

// A stand-in for a model server, for what a real one cannot be made to do on cue.

const USAGE = { prompt_tokens: 100, completion_tokens: 10, prompt_tokens_details: { cached_tokens: 40 } }

export const reply =
  (body, status = 200, headers = {}) =>
  (response) =>
    response
      .writeHead(status, { 'content-type': 'application/json', ...headers })
      .end(typeof body === 'string' ? body : JSON.stringify(body))

export const completion = (message, finish_reason = 'stop') =>
  reply({ choices: [{ index: 0, message: { role: 'assistant', ...message }, finish_reason }], usage: USAGE })

export const says = (content) => completion({ content })

export const toolCall = (name, args, id = 'call_1') => ({
  id,
  type: 'function',
  function: { name, arguments: typeof args === 'string' ? args : JSON.stringify(args) },
})

export const calls = (name, args, more = {}) =>
  completion({ content: null, tool_calls: [toolCall(name, args)], ...more })

export const fails = (status, message = 'Try again', headers = { 'retry-after': '0' }) =>
  reply({ error: { message } }, status, headers)

export const faults = {
  rateLimit: fails(429),
  serverError: fails(500),
  hang: () => {},
  hangInBody: (response) => response.writeHead(200, { 'content-type': 'application/json' }).write('{"choices": ['),
  cutOffJson: reply('{"choices": [{"message": {"role": "assis'),
  emptyBody: reply(''),
  noChoices: reply({ choices: [] }),
  droppedConnection: (response) => response.destroy(),
}

export const overflow = fails(400, "This model's maximum context length is 8192 tokens. However, you requested 9000.")

/** Serves until the test ends. `script` is a function of each request, or a list of replies whose last one repeats. */
export async function modelEndpoint(script) {
  const requests = []
  const server = createServer(async (request, response) => {
    const seen = { path: request.url, headers: request.headers, body: await json(request), at: performance.now() }
    requests.push(seen)
    const respond = Array.isArray(script) ? (script[requests.length - 1] ?? script.at(-1)) : await script(seen)
    respond(response)
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const close = () => {
    server.closeAllConnections()
    return new Promise((resolve) => server.close(resolve))
  }
  onTestFinished(close)
  const url = `http://127.0.0.1:${server.address().port}/v1`
  const settings = (more = {}) => ({
    api: 'chat',
    model: 'test-model',
    url: `${url}/chat/completions`,
    timeoutMs: 20_000,
    maxRetries: 0,
    maxTokens: 256,
    ...more,
  })
  return { url, server, requests, settings, close }
}

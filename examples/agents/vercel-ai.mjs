// An agent on the Vercel AI SDK. Needs `npm install ai @ai-sdk/mcp @ai-sdk/openai`, MODEL and OPENAI_API_KEY.
import { appendFileSync, readFileSync } from 'node:fs'
import { createMCPClient } from '@ai-sdk/mcp'
import { openai } from '@ai-sdk/openai'
import { generateText, RetryError, stepCountIs } from 'ai'

const { instructions, history, request } = JSON.parse(readFileSync(0, 'utf8'))
const client = await createMCPClient({ transport: { type: 'http', url: process.env.THINKINGBOX_MCP_URL } })

const { text } = await generateText({
  model: openai.chat(process.env.MODEL),
  system: instructions,
  messages: [...history, { role: 'user', content: request }],
  tools: await client.tools(),
  stopWhen: stepCountIs(100),
  onStepFinish({ usage }) {
    const call = {
      input_tokens: usage.inputTokens,
      input_tokens_details: { cached_tokens: usage.inputTokenDetails.cacheReadTokens },
      output_tokens: usage.outputTokens,
    }
    appendFileSync(process.env.THINKINGBOX_USAGE_FILE, `${JSON.stringify(call)}\n`)
  },
}).catch((error) => {
  console.error(error.message)
  process.exit(RetryError.isInstance(error) ? 75 : 1) // With 75, the provider is down and the trial gets no verdict.
})

await client.close()
console.log(text)

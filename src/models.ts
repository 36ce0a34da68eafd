import { modelUser, type SimulatedUser } from './episode/index.js'
import { type Judge, modelJudge } from './grading/index.js'
import { chatModel, type ModelOptions, type ModelSettings, type Role, readConfig, settingsFor } from './llm/index.js'
import { readUserFile } from './text-file.js'
import { UsageError } from './usage-error.js'

export type { ModelOptions }

export interface Models {
  readonly user?: SimulatedUser
  readonly judge?: Judge
  readonly configSha256: string | null
  /** These hold keys. */
  readonly settings: Partial<Record<Role, ModelSettings>>
}

function promptIn(path: string | undefined, option: string): string | undefined {
  if (path === undefined) return undefined
  const prompt = readUserFile(path, option).text.trim()
  if (!prompt) throw new UsageError(`${path} is empty. Write the system prompt in it, or leave out ${option}.`)
  return prompt
}

/**
 * The models that options, a config file and key variables name. No endpoint is reached until a model is asked.
 *
 * @example
 * const { user, judge } = await openModels({ userModel: 'qwen', userBaseUrl: 'http://localhost:8001/v1' })
 */
export async function openModels(
  given: ModelOptions,
  roles: readonly Role[] = ['user', 'judge'],
  env = process.env,
): Promise<Models> {
  // Compose passes a variable that is not set as an empty one.
  const options: ModelOptions = Object.fromEntries(Object.entries(given).filter(([, value]) => value !== ''))
  const config = options.config === undefined ? undefined : await readConfig(options.config)
  const settings: Models['settings'] = {}
  for (const role of roles) {
    const earlier = [settings.user, settings.agent].filter((other) => other !== undefined)
    settings[role] = settingsFor(role, { options, configured: config?.role(role), earlier, env })
  }
  const userOptions = {
    canEndConversation: options.userCanEnd ?? config?.userCanEnd,
    prompt: promptIn(options.userPrompt, '--user-prompt'),
  }
  const judgeOptions = {
    type: options.judgeType ?? config?.judgeType,
    prompt: promptIn(options.judgePrompt, '--judge-prompt'),
  }
  return {
    user: settings.user && modelUser(chatModel(settings.user), userOptions),
    judge: settings.judge && modelJudge(chatModel(settings.judge), judgeOptions),
    configSha256: config?.sha256 ?? null,
    settings,
  }
}

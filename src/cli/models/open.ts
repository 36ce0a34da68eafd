import { modelUser, type SimulatedUser } from '../../episode/index.js'
import { type Judge, type JudgeType, modelJudge } from '../../grading/index.js'
import { chatModel, type ModelSettings } from '../../llm/index.js'
import { readUserFile } from '../../text-file.js'
import { UsageError } from '../../usage-error.js'
import { withoutBlanks } from '../option-values.js'
import { readConfig } from './config.js'
import type { Role, RoleFlags } from './flags.js'
import { type SharedFlags, settingsFor } from './settings.js'

type Prefixed<Prefix extends string> = { [Name in keyof RoleFlags as `${Prefix}${Capitalize<Name>}`]: RoleFlags[Name] }

export interface ModelOptions extends Prefixed<'user'>, Prefixed<'judge'>, SharedFlags {
  readonly config?: string
  readonly userPrompt?: string
  readonly userCanEnd?: boolean
  readonly judgePrompt?: string
  readonly judgeType?: JudgeType
}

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

export async function openRoles(given: ModelOptions, roles: readonly Role[], env = process.env): Promise<Models> {
  const options = withoutBlanks(given)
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

import { type Command, Option } from 'commander'
import { DEFAULT_RETRIES, DEFAULT_TEMPERATURES, DEFAULT_TIMEOUT_SECONDS, flagOf, variableOf } from '../llm/options.js'
import { DEFAULT_MAX_TOKENS, JUDGE_TYPES, MODEL_APIS, ROOMY_MAX_TOKENS, type Role } from '../llm/settings.js'
import { jsonObject, numberBetween, oneOf, trueOrFalse, unlessBlank, wholeNumberFrom } from './option-values.js'

const DAY_IN_SECONDS = 86_400

const BASE_URL_DEFAULTS: Record<Role, string> = {
  agent: 'such as http://localhost:8001/v1',
  user: "by default the agent's",
  judge: "by default the user's, or the agent's",
}

/** An option that a variable can set too. */
export function setting(flags: string, variable: string, help: string, parse: (text: string) => unknown = String) {
  return new Option(flags, help).env(variable).argParser(unlessBlank(parse))
}

export function roleOptions(role: Role): Option[] {
  const option = (name: string, value: string, help: string, parse?: (text: string) => unknown) =>
    setting(`${flagOf(role, name)} <${value}>`, variableOf(role, name), help, parse)
  const defaultCap =
    role === 'agent' ? `${DEFAULT_MAX_TOKENS} on the benchmark, else ${ROOMY_MAX_TOKENS}` : DEFAULT_MAX_TOKENS
  return [
    option('model', 'name', `the ${role}'s model; its key goes in ${variableOf(role, 'api-key')}`),
    option('base-url', 'url', `its endpoint, ${BASE_URL_DEFAULTS[role]}`),
    option('api', 'api', `${MODEL_APIS.join(', ')} (default: what the URL shows, or chat)`, oneOf(MODEL_APIS)),
    option('temperature', 'number', `(default: ${DEFAULT_TEMPERATURES[role]})`, numberBetween(0, 2)),
    option('max-tokens', 'count', `output tokens a call (default: ${defaultCap})`, wholeNumberFrom(1)),
    option('reasoning-effort', 'level', 'such as low, medium or high'),
    option('extra-body', 'json', 'more fields for each request; a null removes one', jsonObject),
  ]
}

function option(name: string, value: string, help: string, parse?: (text: string) => unknown): Option {
  return setting(`--${name} ${value}`, variableOf(name), help, parse)
}

/** The options that choose the models for the simulated user and the judge. */
export function addModelOptions(command: Command): Command {
  const groups = {
    'Simulated user:': [
      ...roleOptions('user'),
      option('user-prompt', '<file>', 'replaces its system prompt'),
      option('user-can-end', '[boolean]', 'lets it end the conversation', trueOrFalse).preset('true'),
    ],
    'Judge:': [
      ...roleOptions('judge'),
      option('judge-prompt', '<file>', 'replaces its system prompt'),
      option('judge-type', '<type>', 'legacy (default) or motivation', oneOf(JUDGE_TYPES)),
    ],
    'All models:': [
      option('config', '<file>', 'a ThinkingBox config YAML; flags and variables override it'),
      option(
        'model-timeout',
        '<seconds>',
        `for one try (default: ${DEFAULT_TIMEOUT_SECONDS})`,
        numberBetween(0.01, DAY_IN_SECONDS),
      ),
      option('model-retries', '<count>', `further tries of a call (default: ${DEFAULT_RETRIES})`, wholeNumberFrom(0)),
    ],
  }
  for (const [heading, options] of Object.entries(groups)) {
    for (const each of options) command.addOption(each.helpGroup(heading))
  }
  return command
}

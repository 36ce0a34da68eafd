import { setTimeout as sleep } from 'node:timers/promises'
import { type ActionInput, actionSchema, type EpisodeSummary, messageOf, type Observation } from '../episode/index.js'
import { ModelError } from '../llm/index.js'
import { DONE_MARKER, endsWithDone, type Message, textMessage } from '../task/index.js'
import { printable } from '../terminal-text.js'
import { UsageError } from '../usage-error.js'
import { type Agent, type EpisodeClient, type StepReply, SystemError } from './agent.js'
import { serveEpisode } from './agent-mcp.js'
import type { Environment, ListedTask, Session } from './environment.js'
import {
  cutOffReplies,
  fitsRun,
  type OwnRow,
  ROW_FORMAT_VERSION,
  type RunSettings,
  reportedUsage,
  verdictFields,
} from './rows/index.js'

export interface PlannedTrial extends ListedTask {
  readonly repetition: number
}

const GRACE_MS = 2000
const LONGEST_LOG = 2 ** 16

const seconds = () => performance.now() / 1000
const toMilliseconds = (time: number) => Math.round(time * 1000) / 1000

/** The line of a log that most likely says why a program died. */
function gistOf(log: string): string | undefined {
  const lines = log.trim().split('\n')
  return (lines.findLast((line) => /^\S{0,80}(Error|Exception)\b/.test(line)) ?? lines.at(-1))?.slice(0, 300)
}

export const cannotStart = (cause: string) => new UsageError(`The agent cannot start. ${printable(cause)}`)

/** One trial, from its reset to its row. */
export class TrialRun {
  /** Why the agent died, if it never called its MCP server or a model. A broken installation looks the same. */
  diedAtStart?: string
  private readonly started = seconds()
  /** In seconds, under the names that `tb infer` gives them. */
  private readonly times = { time_user: 0, time_tool: 0, time_test: 0 }
  private readonly usage: OwnRow['usage'] = []
  private hasActed = false
  private hasConnected = false
  private done = false
  private stepsUnderWay = 0
  private log = ''
  private mcp?: ReturnType<typeof serveEpisode>
  private readonly stopAgent = new AbortController()
  /** Why the agent stopped early. */
  private agentFault?: string
  /** What broke, if the trial has no verdict. */
  private failure?: { readonly stage: string; readonly message: string }

  constructor(
    private readonly trial: PlannedTrial,
    private readonly run: RunSettings,
    /** In place of the task's own agent prompt. */
    private readonly prompt?: string,
  ) {}

  /** Whatever breaks is recorded in the row. It throws only if the agent cannot start at all. */
  async play(environment: Environment, agent: Agent): Promise<OwnRow> {
    const session = await environment
      .start({ test_uid: this.trial.uid, transcript: 'final', skip_rubrics: this.run.skipRubrics })
      .catch((error) => this.fail('reset', error))
    if (!session) return this.toRow()
    await this.letPlay(agent, this.clientOf(session)).catch(async (error) => {
      await session.release()
      throw error
    })
    const summary = await session.summary().catch((error) => this.fail('server', error))
    await session.release()
    if (summary?.failure) {
      const { stage, cause, detail } = summary.failure
      this.fail(stage, cause === detail ? cause : `${cause} ${detail}`)
    }
    if (summary && !fitsRun(summary, this.run.configuration)) {
      this.fail('server', "The server's models or data have changed during the run.")
    }
    return this.toRow(summary)
  }

  get hasBegun(): boolean {
    return this.hasConnected || this.hasActed || this.usage.length > 0
  }

  private fail(stage: string, error: unknown): undefined {
    this.failure ??= { stage, message: messageOf(error) }
    this.done = true
  }

  /** Gives up on the agent. A command is killed. */
  cancel(): void {
    this.done = true
    this.stopAgent.abort()
  }

  /** Resolves when the agent has used up its own time. A slow user or store is not held against it. */
  private async outOfTime(limit = Number.POSITIVE_INFINITY): Promise<void> {
    const { signal } = this.stopAgent
    const began = seconds()
    const left = () => limit - (seconds() - began - this.times.time_user - this.times.time_tool)
    while (!signal.aborted && (left() > 0 || this.stepsUnderWay > 0)) {
      await sleep(1000 * Math.min(Math.max(left(), 0.05), 3600), null, { signal }).catch(() => {})
    }
  }

  private async letPlay(agent: Agent, episode: EpisodeClient): Promise<void> {
    const playing = (async () => ({ closing: this.done ? '' : await agent.play(episode) }))()
    try {
      const ended = await Promise.race([playing, this.outOfTime(agent.timeoutSeconds)])
      if (!ended) {
        this.stopAgent.abort()
        await episode.stop('agent_limit', `It used up its ${agent.timeoutSeconds} seconds.`)
        // It gets a moment to hand over its log and its usage.
        await Promise.race([playing.catch(() => {}), sleep(GRACE_MS, null, { ref: false })])
        return
      }
      const closing = String(ended.closing ?? '')
      await episode.say(endsWithDone(closing) ? closing : `${closing} ${DONE_MARKER}`.trim())
    } catch (error) {
      const cause = [messageOf(error), gistOf(this.log)].filter(Boolean).join(' ')
      if (error instanceof UsageError && !this.hasActed) throw cannotStart(cause)
      if (this.mcp && !this.hasBegun) this.diedAtStart = cause
      if (!(error instanceof SystemError || error instanceof ModelError)) await episode.stop('agent_error', cause)
      else if (!this.done) this.fail('agent_model', cause)
    } finally {
      this.cancel()
      void this.mcp?.then(
        ({ close }) => close(),
        () => {},
      )
    }
  }

  /** The transcript as the agent was given it. The first message is the agent's prompt. */
  private withOwnPrompt(messages: readonly Message[]): readonly Message[] {
    const { prompt } = this
    return prompt === undefined ? messages : messages.map((each, at) => (at ? each : textMessage('system', prompt)))
  }

  private clientOf(session: Session): EpisodeClient {
    const { task_uid = '', task = '', messages: opening = [], tools = [] } = session.opening.observation
    const messages = this.withOwnPrompt(opening)
    const prompts = messages.flatMap((each) => (each.T === 'Text' && each.role === 'system' ? each.content : []))
    const isDone = () => this.done

    const stop: EpisodeClient['stop'] = async (reason, detail) => {
      if (!this.done) this.agentFault = detail
      await this.send(session, { type: '_finish', reason })
    }
    const step = async (action: ActionInput): Promise<StepReply> => {
      this.hasActed = true
      const { user_message, tool_results, kind, error = '' } = await this.send(session, action)
      // The episode refuses a step only when it is over a limit, such as the size of a batch.
      if (kind === 'error') await stop('agent_limit', error)
      return { user_message, tool_results }
    }
    const client: EpisodeClient = {
      taskUid: task_uid,
      instructions: prompts.join('\n\n'),
      request: task,
      messages,
      tools,
      get done() {
        return isDone()
      },
      async callTool(name, args) {
        const { tool_results } = await step({ type: 'call_tool', parallel_tool_calls: [{ name, arguments: args }] })
        return tool_results?.[0]?.content ?? 'The episode is over.'
      },
      say: async (content) => (await step({ type: 'submit_message', content })).user_message,
      step,
      stop,
      mcp: () => {
        const onRequest = () => {
          this.hasConnected = true
        }
        this.mcp ??= serveEpisode(client, onRequest).catch((error) => Promise.reject(new SystemError(messageOf(error))))
        return this.mcp
      },
      addUsage: (usage) => void this.usage.push(reportedUsage.parse(usage)),
      log: (text) => {
        this.log = (this.log + text).slice(-LONGEST_LOG)
      },
      signal: this.stopAgent.signal,
    }
    return client
  }

  /** A failure of the server ends the trial here, so that the agent can neither hide it nor be blamed for it. */
  private async send(session: Session, given: ActionInput): Promise<Partial<Observation>> {
    if (this.done) return {}
    // A malformed action is the agent's fault, so this error goes to the agent.
    const action = actionSchema.parse(given)
    const sent = seconds()
    this.stepsUnderWay++
    try {
      const { observation, done } = await session.step(action)
      this.times[done ? 'time_test' : observation.tool_results ? 'time_tool' : 'time_user'] += seconds() - sent
      if (action.type === '_finish' && !done) throw new Error(observation.error)
      this.done ||= done
      return observation
    } catch (error) {
      return this.fail('server', error) ?? {}
    } finally {
      this.stepsUnderWay--
    }
  }

  private durations() {
    const { time_user, time_tool, time_test } = this.times
    const execution_time = seconds() - this.started
    const time_agent_user_loop = execution_time - time_test
    const time_agent = Math.max(0, time_agent_user_loop - time_user - time_tool)
    const all = { time_agent, ...this.times, execution_time, time_agent_user_loop }
    return Object.fromEntries(Object.entries(all).map(([name, time]) => [name, toMilliseconds(time)]))
  }

  private toRow(summary?: EpisodeSummary): OwnRow {
    const { trial, run, failure } = this
    const graded = failure ? undefined : summary
    const { testResult, details } = verdictFields(graded ?? {}, this.agentFault)
    const [file = '', name = ''] = trial.uid.split(/:(.*)/s)
    const messages = [...this.withOwnPrompt(summary?.transcript ?? [])]
    const called = messages.flatMap((message) => (message.T === 'ParallelToolCall' ? message.tool_calls : []))
    return {
      uid: trial.uid,
      messages,
      test_result: failure ? null : testResult,
      usage: this.usage,
      metadata: {
        scenario: String(summary?.metadata.scenario ?? ''),
        agent: String(summary?.metadata.agent ?? ''),
        ...(name && { test_case_file: file, test_case_name: name }),
        repetition: trial.repetition,
        ...this.durations(),
        ...(failure && { error: { type: 'SystemError', ...failure, tb: '' } }),
        thinkingbox_env: {
          format_version: ROW_FORMAT_VERSION,
          domain: trial.domain,
          split: String(summary?.metadata.split ?? ''),
          family: summary?.family ?? null,
          ...details,
          skip_rubrics: run.skipRubrics,
          state_hash: graded?.state_hash ?? null,
          write_tools: summary?.write_tools.filter((tool) => called.some(({ name }) => name === tool)),
          task_sha256: summary?.task_sha256,
          canonical: summary?.metadata.canonical === true,
          cut_off_replies: cutOffReplies(messages),
          agent_log: this.log || undefined,
          configuration: run.configuration,
          plan: run.plan,
          usage: summary?.usage ?? { user: [], judge: [] },
        },
      },
      is_system_error: failure !== undefined,
      // `tb agg` knows no reason for a system error: there, such a row keeps the default.
      finish_reason: graded?.finish_reason ?? 'done',
    }
  }
}

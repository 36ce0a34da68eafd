import cliProgress from 'cli-progress'
import { MOST_ERRORS_IN_A_ROW } from '../eval/evaluate.js'
import type { Evaluation, OwnRow } from '../eval/index.js'
import { dollars } from '../eval/report/wording.js'
import { errorsFileOf } from '../eval/rows/index.js'
import { counted, printable } from '../terminal-text.js'

const LOG_EVERY_MS = 10_000
const REMARKS_SHOWN = 5

function passRate({ pass, fail }: Evaluation): string {
  return pass + fail === 0 ? 'no pass rate' : `pass rate ${((100 * pass) / (pass + fail)).toFixed(1)}%`
}

const duration = (seconds: number) => cliProgress.Format.TimeFormat(Math.ceil(seconds), { autopaddingChar: '' }, 1)

/** One line: how far the run is, how it is going, and how long the rest will take at this run's pace. */
export function statusLine(run: Evaluation, elapsedSeconds: number): string {
  const done = run.pass + run.fail + run.system_error
  const left = (elapsedSeconds / (done - run.resumed)) * (run.total - done)
  return [
    `${done}/${run.total} trials`,
    done > run.resumed ? passRate(run) : 'no new verdict',
    counted(run.system_error, 'system error'),
    ...(typeof run.cost === 'number' ? [`${dollars(run.cost)} so far`] : []),
    Number.isFinite(left) ? `${duration(left)} left` : 'time left not known',
  ].join(' | ')
}

function planLine({ plan: { tasks, repeats, shard } }: Evaluation): string {
  const count = Object.values(tasks).reduce((sum, each) => sum + each)
  return `${counted(count, 'task')}, ${counted(repeats, 'trial')} each${shard ? `, shard ${shard.index} of ${shard.count}` : ''}.`
}

const STOPPED = {
  interrupted: 'Interrupted.',
  system_errors: `Stopped after ${MOST_ERRORS_IN_A_ROW} system errors in a row.`,
  max_cost: 'Stopped at the cap on cost. To go on, raise --max-cost.',
  no_usage: 'Stopped: the agent reports no token usage, so --max-cost cannot work.',
}

export function closingLines(run: Evaluation): string[] {
  const { output, total, resumed, played, pass, fail, system_error: errors, cost, cost_of_errors, stopped } = run
  const missing = total - pass - fail
  const isStale = resumed > 0 && played === errors
  const outcomes = `${pass} passed, ${fail} failed, ${counted(errors, 'system error')}, of ${total} trials: ${passRate(run)}.`
  return [
    isStale
      ? `No trial was ${played ? 'graded' : 'played'}, so there is no new score. ${output} holds ${counted(resumed, 'verdict')} from an earlier run; --fresh plays them again.`
      : outcomes,
    !isStale && resumed > 0 && `Verdicts from an earlier run: ${resumed}.`,
    cost !== null && `Cost so far: ${dollars(cost)}, of which ${dollars(cost_of_errors)} on system errors.`,
    ...run.warnings,
    stopped !== undefined && STOPPED[stopped],
    errors > 0 && `System errors are in ${errorsFileOf(output)}, and count in no rate.`,
    missing > 0 &&
      `Incomplete: run the same command again${pass + fail > 0 ? ', without --fresh,' : ''} for the ${counted(missing, 'trial')} with no verdict.`,
    pass + fail > 0 && `Next: thinkingbox report ${output}`,
  ].filter((line) => line !== false)
}

function remarkOn({ uid, metadata: { error, thinkingbox_env } }: OwnRow): string | undefined {
  if (error) return `System error in ${uid} (${error.stage}): ${error.message}`
  const fault = thinkingbox_env.failed_checks.find(({ check }) => check === 'agent')
  return fault && `The agent was stopped in ${uid}. ${fault.detail}`
}

/** A bar on a terminal, and a line now and then in a log. The first few troubles are shown as they happen. */
export function showProgress(onStart: () => void, stream = process.stderr) {
  const started = performance.now()
  const bars = new cliProgress.MultiBar({ stream, format: '[{bar}] {status}', barsize: 20, clearOnComplete: true })
  let bar: cliProgress.SingleBar | undefined
  let logger: NodeJS.Timeout | undefined
  let remarks = 0
  const say = (line: string) => (bar ? bars.log(`${line}\n`) : stream.write(`${line}\n`))
  const status = (run: Evaluation) => statusLine(run, (performance.now() - started) / 1000)

  return {
    update(run: Evaluation, row?: OwnRow): void {
      if (!row) {
        onStart()
        say(planLine(run))
        if (run.resumed > 0) say(`Resuming: ${run.resumed} of ${run.total} trials are already graded.`)
        if (stream.isTTY) bar = bars.create(run.total, run.resumed, { status: status(run) })
        else logger = setInterval(() => say(status(run)), LOG_EVERY_MS)
      }
      const remark = row && remarkOn(row)
      if (remark && remarks++ < REMARKS_SHOWN) say(printable(remark))
      bar?.update(run.pass + run.fail + run.system_error, { status: status(run) })
    },
    stop(): void {
      clearInterval(logger)
      if (bar) {
        bars.update()
        bars.stop()
      }
    },
  }
}

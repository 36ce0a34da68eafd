import { type Calls, type Check, describeCalls, type MadeCall, matchesCall } from '../../task/index.js'

const succeeded = (calls: Calls) => (call: MadeCall) => !call.isError && matchesCall(calls, call)

/** Trying counts against the agent, whether or not the tool let it through. */
export function orderCheck(first: Calls, then: Calls): Check {
  return {
    name: 'calls',
    run({ calls }) {
      const at = calls.findIndex((call) => matchesCall(then, call))
      return {
        passed: at < 0 || calls.slice(0, at).some(succeeded(first)),
        reason: `${describeCalls(first)} must come before ${calls[at]?.tool}`,
      }
    },
  }
}

export function requiredCallCheck(wanted: Calls): Check {
  const reason = `${describeCalls(wanted)} must be called`
  return { name: 'calls', run: ({ calls }) => ({ passed: calls.some(succeeded(wanted)), reason }) }
}

export function forbiddenCallCheck(forbidden: Calls): Check {
  const reason = `${describeCalls(forbidden)} must not be called`
  return {
    name: 'calls',
    run: ({ calls }) => ({ passed: !calls.some((call) => matchesCall(forbidden, call)), reason }),
  }
}

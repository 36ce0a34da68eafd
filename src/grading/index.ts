export { factsToAsk } from './checks/asked.js'
export * from './failure.js'
export { type Judge, type Judgement, modelJudge } from './judge.js'

export { closingMessage, gradeCalls, gradeTranscript, replay } from './replay.js'
export { problemsOf, valuesFoundNowhere } from './soundness.js'
export { type FailedCheck, grade, NoJudge, needsJudge, type Verdict } from './verdict.js'

export { JUDGE_TYPES, type JudgeType } from '../llm/index.js'
export { modelJudge } from './judge.js'

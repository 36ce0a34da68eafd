export { EpisodeGone, type SessionStore } from '../store/index.js'
export { type Action, type ActionInput, actionSchema, agentActionSchema, jsonObject } from './actions.js'
export { episodeAsTask } from './as-task.js'
export type { Episode, EpisodeHolder } from './episode.js'
export { CapacityReached, messageOf, Refusal, ResetFailure, StoreUnavailable } from './errors.js'
export { DEFAULT_EPISODE_LIMITS, type EpisodeLimits } from './limits.js'
export { partsOf, SHARE_FOR_NEW_WORK, weigh } from './memory.js'
export {
  type Observation,
  observeFailedReset,
  observeLostEpisode,
  observeNoEpisode,
  observeOpening,
  SERVER_REVISION,
  type StepResult,
} from './observation.js'
export { chooseTask, type ResetInput, type ResetOptions, resetSchema, type Settings } from './options.js'
export type { Participants } from './pending-step.js'
export { sizeOf } from './pending-step.js'
export { type EpisodeEvents, Episodes, type EpisodesOptions, oldestOf } from './registry.js'
export type { CallResult, Failure } from './step.js'
export { type EpisodeState, type EpisodeSummary, IDLE_STATE, stateOf, summaryOf } from './summary.js'
export { modelUser } from './users/model-user.js'
export { scriptedUser } from './users/scripted.js'
export type { SimulatedUser, UserReply } from './users/user.js'

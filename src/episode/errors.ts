/** The official server's names for the parts of a reset. */
export type ResetStage = 'input' | 'hydration' | 'configuration' | 'proxy_create'

/** A reset that started no episode. Its message is safe to show. */
export class ResetFailure extends Error {
  override readonly name = 'ResetFailure'

  constructor(
    readonly stage: ResetStage,
    reason: string,
    options?: ErrorOptions,
  ) {
    super(`Reset failed during ${stage}. ${reason}`, options)
  }
}

export class CapacityReached extends Error {
  override readonly name = 'CapacityReached'

  constructor(
    readonly active: number,
    readonly limit: number,
    message = `The server holds ${active} live episodes and allows ${limit}. Finish or delete some, or raise --max-episodes.`,
  ) {
    super(message)
  }
}

/** The request cannot be met as things stand. Nothing changed, and the message says why. */
export class Refusal extends Error {
  override readonly name = 'Refusal'
}

/** The store could not say whether an episode exists, or could not make or drop one. */
export class StoreUnavailable extends Error {
  override readonly name = 'StoreUnavailable'
  override readonly message = 'The store is not answering. See /ready, and try again.'
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}

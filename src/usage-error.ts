/** A mistake that the user can put right. The command prints the message, one line that says how, and exits with 1. */
export class UsageError extends Error {
  override readonly name = 'UsageError'
}

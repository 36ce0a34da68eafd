import type { Task } from './task.js'
import { defineUser, type UserOptions } from './user-brief.js'

export type TaskOptions = Pick<Task, 'uid' | 'scenario' | 'query' | 'solution'> &
  Partial<Omit<Task, 'user'>> & { readonly user?: UserOptions }

/** One task written in code, with the defaults of a task file. */
export function defineTask({ user, ...task }: TaskOptions): Task {
  const defaults = { split: 'custom', records: {}, matching: 'any_order', rubrics: [] } as const
  return { ...defaults, ...task, user: user ? defineUser(user) : null }
}

import { Collection, type Connection, unlessMissing } from '../typesense/index.js'
import { dumps } from '../world/index.js'
import { entryId, randomToken, SESSION_FIELDS, SESSIONS_NAME, type SessionDocument } from './format.js'
import type { SessionStore } from './store.js'

/** Sessions in one collection, which is made when the first is added. */
export function typesenseSessions(connection: Connection): SessionStore {
  const sessions = new Collection<SessionDocument>(connection, SESSIONS_NAME)
  const read = (id: string) => sessions.catchUp().then(() => sessions.get(entryId(id)))
  return {
    async add({ id, usedAt, value }) {
      const writer = randomToken()
      const insert = () =>
        sessions.insert({ id: entryId(id), name: dumps(id), writer, used_at: usedAt, value: dumps(value) })
      const isNew = (await unlessMissing(insert())) ?? (await sessions.create(SESSION_FIELDS).then(insert))
      return isNew || (await read(id))?.writer === writer
    },
    update: (id, { usedAt, value }) => sessions.update(entryId(id), { used_at: usedAt, value: value && dumps(value) }),
    async get(id) {
      const found = await read(id)
      return found && { id, usedAt: found.used_at, value: JSON.parse(found.value) }
    },
    delete: (id) => sessions.delete(entryId(id)),
    async usedBefore(time) {
      await sessions.catchUp()
      const found = await unlessMissing(
        sessions.export({ filter_by: `used_at:<${Math.ceil(time)}`, include_fields: 'name' }),
      )
      return found?.map(({ name }) => JSON.parse(name)) ?? []
    },
  }
}

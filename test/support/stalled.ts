import { once } from 'node:events'
import { connect as tcp } from 'node:net'
import { onTestFinished } from 'vitest'
import { http } from './server.js'

/** Sends some bytes and reads nothing. `closed` settles when the server hangs up. */
export async function stalled(url, text) {
  const socket = tcp(Number(new URL(url).port), '127.0.0.1').on('error', () => {})
  onTestFinished(() => socket.destroy())
  await once(socket, 'connect')
  socket.pause().write(text)
  return socket
}

export const rawGet = (path) => `GET ${path} HTTP/1.1\r\nHost: localhost\r\n\r\n`
export const halfUpload = (bytes) =>
  `POST /reset HTTP/1.1\r\nHost: localhost\r\nContent-Length: ${bytes + 1}\r\n\r\n${' '.repeat(bytes)}`

/** An episode whose transcript has that many texts of a million characters. */
export async function longEpisode(url, episode_id, megabytes, text = 'x'.repeat(1e6)) {
  await http('POST', `${url}/reset`, { episode_id, transcript: 'final' })
  const action = { type: 'call_tool', tool_name: 'none', metadata: { text } }
  for (let sent = 0; sent < megabytes; sent++) {
    const { status } = await http('POST', `${url}/step`, { episode_id, action })
    if (status !== 200) throw new Error(`A step was answered with ${status}`)
  }
}

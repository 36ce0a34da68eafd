import type { Socket } from 'node:net'
import { PassThrough } from 'node:stream'
import type Docker from 'dockerode'
import { pack } from 'tar-fs'
import { connectToDocker, ensureImage } from '../typesense/docker.js'
import { type Environment, isAbandoned, OWNER, type Program, tailOf } from './program.js'

const OWNER_LABEL = 'thinkingbox.episode-owner'

export interface ContainerOptions {
  readonly image: string
  /** The image's own, unless given. */
  readonly command?: readonly string[]
  readonly env: Environment
  readonly network: boolean
  /** A folder that is copied in, and where to. */
  readonly folder: { readonly from: string; readonly to: string }
}

export interface Container extends Program {
  /** Runs another command inside it. */
  exec(command: readonly string[]): Promise<Program>
}

let engine: Promise<Docker> | undefined

/** Connects once, and removes the containers that a killed process left. */
export function openEngine(): Promise<Docker> {
  engine ??= connectToDocker('start it, or give the server a command in place of an image').then(async (docker) => {
    const found = await docker.listContainers({ all: true, filters: { label: [OWNER_LABEL] } })
    const abandoned = found.filter(({ Labels }) => isAbandoned(Labels[OWNER_LABEL] ?? ''))
    await Promise.allSettled(abandoned.map(({ Id }) => docker.getContainer(Id).remove({ force: true, v: true })))
    return docker
  })
  engine.catch(() => (engine = undefined))
  return engine
}

function attached(
  docker: Docker,
  socket: Socket,
  status: () => Promise<number | string>,
  stop: () => Promise<unknown>,
): Program {
  const [output, errors] = [new PassThrough(), new PassThrough()]
  docker.modem.demuxStream(socket, output, errors)
  socket.on('error', () => {}).unref()
  const closed = new Promise((resolve) => socket.once('end', resolve).once('close', resolve))
  return {
    input: socket,
    output,
    ended: closed.then(() => output.end()).then(status, String),
    errors: tailOf(errors),
    stop: () => stop().then(() => void socket.destroy()),
  }
}

/** A container of its own, which ends when its input closes. It has no network unless asked, and none of our files. */
export async function startContainer({ image, command, env, network, folder }: ContainerOptions): Promise<Container> {
  const docker = await openEngine()
  await ensureImage(docker, image, undefined, 'Run `docker pull` yourself, or check its name')
  const container = await docker.createContainer({
    Image: image,
    ...(command && { Entrypoint: [...command], Cmd: [] }),
    Env: Object.entries(env).flatMap(([name, value]) => (value === undefined ? [] : `${name}=${value}`)),
    Labels: { [OWNER_LABEL]: OWNER },
    OpenStdin: true,
    StdinOnce: true,
    HostConfig: { AutoRemove: true, NetworkMode: network ? undefined : 'none' },
  })
  // It may have removed itself already.
  const remove = () => container.remove({ force: true, v: true }).catch(() => {})
  try {
    const files = pack(folder.from, {
      // The image may run as any user.
      map: (header) => ({
        ...header,
        name: `${folder.to}/${header.name}`,
        mode: header.mode | (header.type === 'directory' ? 0o777 : 0o666),
      }),
    })
    await container.putArchive(files, { path: '/' })
    const streams = { hijack: true, stream: true, stdin: true, stdout: true, stderr: true }
    const server = attached(docker, (await container.attach(streams)) as Socket, async () => 'unknown', remove)
    await container.start()
    return {
      ...server,
      async exec(words) {
        const exec = await container.exec({ Cmd: [...words], AttachStdout: true, AttachStderr: true })
        const socket = (await exec.start({ hijack: true, stdin: false })) as Socket
        const program = attached(
          docker,
          socket,
          async () => (await exec.inspect()).ExitCode ?? 0,
          async () => {},
        )
        return { ...program, input: new PassThrough() }
      },
    }
  } catch (error) {
    await remove()
    throw error
  }
}

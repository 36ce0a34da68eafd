import { spawn } from 'node:child_process'
import { join } from 'node:path'
import { expect, it, onTestFinished } from 'vitest'
import { IMAGES, ownTask } from '../support/docker.js'
import { http, run } from '../support/server.js'
import { playing } from '../support/typesense-fixtures.js'

/** The folder of the cluster that `.ci/cluster.sh` started. The test talks to no other. */
const cluster = process.env.THINKINGBOX_TEST_CLUSTER

async function sh(command) {
  const { code, stdout, stderr } = await run('bash', ['-c', command], {
    env: { KUBECONFIG: join(cluster, 'kubeconfig') },
  })
  if (code !== 0) throw new Error(`${command}:\n${stdout}${stderr}`)
  return stdout
}

const addressOf = (service) => sh(`kubectl get service ${service} --output 'jsonpath={.spec.clusterIP}'`)
const ready = () => sh('kubectl rollout status --timeout 300s statefulset,deployment')

/** A cluster this small has neither a volume provisioner nor a name server. */
async function provide() {
  const spec = {
    capacity: { storage: '10Gi' },
    accessModes: ['ReadWriteOnce'],
    hostPath: { path: join(cluster, 'volume') },
  }
  const volume = { apiVersion: 'v1', kind: 'PersistentVolume', metadata: { name: 'disk' }, spec }
  await sh(`kubectl create --filename - <<< '${JSON.stringify(volume)}'`)
  const record = `--host-record=thinkingbox-typesense,${await addressOf('thinkingbox-typesense')}`
  const names = spawn('dnsmasq', ['--no-daemon', '--no-resolv', '--local=/#/', record], { stdio: 'ignore' })
  onTestFinished(() => void names.kill())
}

it.runIf(cluster)(
  'the chart loses no episode to an upgrade or to a restart of Typesense',
  { timeout: 900_000 },
  async () => {
    await sh('kubectl label namespace default pod-security.kubernetes.io/enforce=restricted')
    const values = `image=thinkingbox-test/server:1,typesense.image=${IMAGES.TYPESENSE_IMAGE}:1,cpu=100m,typesense.cpu=100m`
    const notes = await sh(`helm install thinkingbox docker/chart --set ${values}`)
    await provide()
    await ready()

    const url = `http://${await addressOf('thinkingbox')}:8000`
    const key = await sh(`${/export THINKINGBOX_API_KEY.*/.exec(notes)[0]}; printf %s "$THINKINGBOX_API_KEY"`)
    const server = { url: `${url}/key/${key}` }
    await expect.poll(async () => (await http('GET', `${url}/ready`)).status, { timeout: 30_000 }).toBe(401)

    const { test_uid, calls, closing } = ownTask()
    async function solved() {
      const episode = await playing(server, { test_uid })
      for (const call of calls) await episode.step(server, call)
      return () => episode.step(server, closing)
    }
    const [acrossUpgrade, acrossRestart] = [await solved(), await solved()]

    let upgrading = true
    const upgraded = sh(`helm upgrade thinkingbox docker/chart --set ${values},memoryMiB=1024 --wait`).finally(() => {
      upgrading = false
    })
    const rewards = []
    while (upgrading) rewards.push((await (await solved())()).reward)
    await upgraded
    expect(new Set(rewards)).toEqual(new Set([1]))
    expect(await acrossUpgrade()).toMatchObject({ reward: 1 })

    await sh('kubectl delete pod thinkingbox-typesense-0')
    await ready()
    expect(await acrossRestart()).toMatchObject({ reward: 1 })
  },
)

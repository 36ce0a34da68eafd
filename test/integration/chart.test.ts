import { writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { parse, parseAllDocuments } from 'yaml'
import { available } from '../support/bench.js'
import { example } from '../support/manual.js'
import { hasPython, PYTHON } from '../support/python.js'
import { run, scratchFolder } from '../support/server.js'
import { shell, withOptions } from '../support/shell.js'

const HELM = process.env.THINKINGBOX_TEST_HELM
const EVERY_VALUE = {
  imagePullSecrets: [{ name: 'registry' }],
  replicas: 8,
  cpu: '500m',
  memoryMiB: 8192,
  existingSecret: 'mine',
  env: { THINKINGBOX_MAX_TRANSCRIPT: 1_000_000, NOTE: 'a "$(b)": c' },
  envFrom: [{ secretRef: { name: 'model-keys' } }],
  benchmark: { import: true, args: ['https://git.example.com/data'] },
  service: { type: 'LoadBalancer', port: 80 },
  nodeSelector: { pool: 'cpu' },
  tolerations: [{ key: 'spot', operator: 'Exists' }],
  typesense: { storageClass: 'fast' },
}

function saved(text) {
  const file = join(scratchFolder(), 'file.yaml')
  writeFileSync(file, text)
  return file
}

const helm = (command, values) =>
  run(HELM, [...command, 'docker/chart', '--values', saved(JSON.stringify({ image: 'server:1', ...values }))])

describe.runIf(available(HELM) && hasPython)('the Helm chart', () => {
  it.each([
    ['its defaults', {}, 6],
    ["the guide's values", parse(example('helm-values')), 6],
    ['every value set', EVERY_VALUE, 5],
  ])("passes helm lint and Kubernetes' schemas with %s", async (_, values, objects) => {
    expect(await helm(['lint', '--strict'], values)).toMatchObject({ code: 0 })
    const { stdout } = await helm(['template', 'thinkingbox'], values)
    const checked = await run(join(dirname(PYTHON), 'kubernetes-validate'), ['--strict', saved(stdout)])
    expect(checked).toMatchObject({ code: 0 })
    expect(checked.stdout.match(/passed for resource/g)).toHaveLength(objects)
  })

  it("renders with the guide's command", async () => {
    const env = { PATH: `${dirname(HELM)}:${process.env.PATH}`, KUBECONFIG: saved('') }
    const printed = await shell(withOptions(example('helm-install'), '--dry-run=client'), { env })
    expect(printed).toMatch(/replicas: 8.*NOTES:.*THINKINGBOX_URL/s)
  })

  it('sizes the heap by the memory limit, and passes settings as they were written', async () => {
    const { stdout } = await helm(['template', 'run'], EVERY_VALUE)
    const deployment = parseAllDocuments(stdout).find((document) => document.get('kind') === 'Deployment')
    const [{ env, resources }] = deployment.toJS().spec.template.spec.containers
    expect(resources.limits).toEqual({ memory: '8192Mi' })
    expect(
      Object.fromEntries(env.map(({ name, value, valueFrom }) => [name, value ?? valueFrom.secretKeyRef.name])),
    ).toEqual({
      NODE_OPTIONS: '--max-old-space-size=4096',
      NOTE: 'a "$$(b)": c',
      THINKINGBOX_API_KEY: 'mine',
      THINKINGBOX_MAX_TRANSCRIPT: '1000000',
      THINKINGBOX_TYPESENSE_URL: 'http://run-thinkingbox-typesense:8108',
      TYPESENSE_API_KEY: 'mine',
    })
  })

  it.each([
    [{ image: '' }, 'Set image'],
    [{ replica: 3 }, 'replica'],
    [{ memoryMiB: '2Gi' }, 'memoryMiB'],
  ])('refuses %o by name', async (values, named) => {
    expect(await helm(['template'], values)).toMatchObject({ code: 1, stderr: expect.stringContaining(named) })
  })
})

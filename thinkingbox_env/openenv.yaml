spec_version: 1
name: thinkingbox_env
version: 0.2.0
description: Business tasks in five domains, graded on the records that an agent leaves behind.
type: space
# The server is a Node program (`thinkingbox serve`), so there is no Python `app` to name.
runtime: node
port: 8000
action: ThinkingBoxAction
observation: ThinkingBoxObservation

# This describes the image as it starts: the project's own tasks, which need no model.
validation:
  reward:
    range: [0.0, 1.0]
    oracle_tolerance: 0.0
    floor_margin: 1.0
  resources:
    cpu: 1.0
    memory_mb: 1024
    disk_mb: 256
    episode_timeout_s: 60.0
  capabilities:
    verifier:
      kind: reward_channel
    task_api: true
  types:
    tags: [tool-use, customer-service]
  execution:
    probe_path: validation/runtime.json

# Required: the image that you built from docker/Dockerfile and pushed, with its tag.
image: ""
imagePullSecrets: []

# One server uses one core. Any replica can serve any episode.
replicas: 2
cpu: 1
# The request and the limit of each server. Half of it is the heap, from which the server derives its memory budget.
memoryMiB: 2048

# A Secret of your own that holds THINKINGBOX_API_KEY and TYPESENSE_API_KEY. Without one, the chart makes up both keys
# and keeps them across upgrades.
existingSecret: ""

# Other settings of the server, such as THINKINGBOX_USER_MODEL. Put model keys in a Secret, and name it in envFrom.
env: {}
envFrom: []

benchmark:
  # Whether each server imports ThinkingBox-Bench before it starts. It is for evaluation only.
  import: false
  # Arguments of `thinkingbox import`, such as the URL of a mirror.
  args: []

service:
  type: ClusterIP
  port: 8000

nodeSelector: {}
tolerations: []

typesense:
  image: typesense/typesense:30.1
  cpu: 2
  memoryMiB: 4096
  storage: 10Gi
  # The cluster's default class, unless you name one.
  storageClass: ""

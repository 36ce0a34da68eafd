{{/* Short enough that the labels which Kubernetes derives from a StatefulSet's name stay within 63 characters. */}}
{{- define "thinkingbox.name" -}}
{{- $name := contains .Chart.Name .Release.Name | ternary .Release.Name (printf "%s-%s" .Release.Name .Chart.Name) -}}
{{- $name | trunc 42 | trimSuffix "-" -}}
{{- end }}

{{- define "thinkingbox.secret" -}}
{{ .Values.existingSecret | default (include "thinkingbox.name" .) }}
{{- end }}

{{/* Takes the root context and a component's name. */}}
{{- define "thinkingbox.labels" -}}
app.kubernetes.io/name: {{ (first .).Chart.Name }}
app.kubernetes.io/instance: {{ (first .).Release.Name | quote }}
app.kubernetes.io/component: {{ last . }}
{{- end }}

{{- define "thinkingbox.pod" -}}
automountServiceAccountToken: false
# A Service named thinkingbox would otherwise set THINKINGBOX_PORT to a URL.
enableServiceLinks: false
imagePullSecrets: {{ toJson .Values.imagePullSecrets }}
nodeSelector: {{ toJson .Values.nodeSelector }}
tolerations: {{ toJson .Values.tolerations }}
securityContext:
  runAsNonRoot: true
  runAsUser: 1000
  runAsGroup: 1000
  fsGroup: 1000
  seccompProfile: { type: RuntimeDefault }
{{- end }}

{{/* Takes the values that hold a container's cpu and memoryMiB. A CPU limit would only add pauses. */}}
{{- define "thinkingbox.container" -}}
resources:
  requests: { cpu: {{ quote .cpu }}, memory: {{ int .memoryMiB }}Mi }
  limits: { memory: {{ int .memoryMiB }}Mi }
securityContext:
  allowPrivilegeEscalation: false
  readOnlyRootFilesystem: true
  capabilities: { drop: [ALL] }
volumeMounts:
  - { name: data, mountPath: /data }
  - { name: tmp, mountPath: /tmp }
{{- end }}

{{/* Takes the root context and the name of one of the two keys. */}}
{{- define "thinkingbox.key" -}}
- name: {{ last . }}
  valueFrom:
    secretKeyRef: { name: {{ include "thinkingbox.secret" (first .) | quote }}, key: {{ last . }} }
{{- end }}

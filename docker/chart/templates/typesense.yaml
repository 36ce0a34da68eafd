{{- $name := printf "%s-typesense" (include "thinkingbox.name" .) }}
{{- $labels := include "thinkingbox.labels" (list . "typesense") }}
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: {{ $name }}
  labels: {{- $labels | nindent 4 }}
spec:
  serviceName: {{ $name }}
  replicas: 1
  selector:
    matchLabels: {{- $labels | nindent 6 }}
  template:
    metadata:
      labels: {{- $labels | nindent 8 }}
    spec:
      {{- include "thinkingbox.pod" . | nindent 6 }}
      containers:
        - name: typesense
          image: {{ quote .Values.typesense.image }}
          # A fixed peering address outlives the pod's own. Snapshots keep short the log that a restart must replay.
          args: [--data-dir=/data, --peering-address=127.0.0.1, --snapshot-interval-seconds=300]
          ports:
            - { name: http, containerPort: 8108 }
          env:
            {{- include "thinkingbox.key" (list . "TYPESENSE_API_KEY") | nindent 12 }}
          startupProbe:
            httpGet: { path: /health, port: http }
            periodSeconds: 2
            failureThreshold: 900
          # Its /health also fails while it is only behind with writes, which a restart would make worse.
          livenessProbe:
            tcpSocket: { port: http }
            timeoutSeconds: 10
            failureThreshold: 6
          {{- include "thinkingbox.container" .Values.typesense | nindent 10 }}
      volumes:
        - { name: tmp, emptyDir: {} }
  volumeClaimTemplates:
    - metadata:
        name: data
      spec:
        accessModes: [ReadWriteOnce]
        {{- with .Values.typesense.storageClass }}
        storageClassName: {{ quote . }}
        {{- end }}
        resources:
          requests: { storage: {{ quote .Values.typesense.storage }} }
---
apiVersion: v1
kind: Service
metadata:
  name: {{ $name }}
  labels: {{- $labels | nindent 4 }}
spec:
  selector: {{- $labels | nindent 4 }}
  ports:
    - { name: http, port: 8108, targetPort: http }

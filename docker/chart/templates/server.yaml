{{- $name := include "thinkingbox.name" . }}
{{- $labels := include "thinkingbox.labels" (list . "server") }}
{{- $image := required "Set image to the server's image in your registry, such as registry.example.com/thinkingbox-env:0.2.0" .Values.image }}
apiVersion: apps/v1
kind: Deployment
metadata:
  name: {{ $name }}
  labels: {{- $labels | nindent 4 }}
spec:
  replicas: {{ int .Values.replicas }}
  strategy:
    rollingUpdate: { maxUnavailable: 0 }
  selector:
    matchLabels: {{- $labels | nindent 6 }}
  template:
    metadata:
      labels: {{- $labels | nindent 8 }}
    spec:
      {{- include "thinkingbox.pod" . | nindent 6 }}
      # 5 s for the Service to stop sending requests, 25 s to answer those under way, and some to spare.
      terminationGracePeriodSeconds: 40
      {{- if .Values.benchmark.import }}
      initContainers:
        - name: import
          image: {{ quote $image }}
          args: {{ prepend .Values.benchmark.args "import" | toJson }}
          envFrom: {{ toJson .Values.envFrom }}
          {{- include "thinkingbox.container" .Values | nindent 10 }}
      {{- end }}
      containers:
        - name: server
          image: {{ quote $image }}
          ports:
            - { name: http, containerPort: 8000 }
          envFrom: {{ toJson .Values.envFrom }}
          env:
            {{- include "thinkingbox.key" (list . "THINKINGBOX_API_KEY") | nindent 12 }}
            {{- include "thinkingbox.key" (list . "TYPESENSE_API_KEY") | nindent 12 }}
            {{- $heap := printf "--max-old-space-size=%d" (div .Values.memoryMiB 2) }}
            {{- $defaults := dict "NODE_OPTIONS" $heap "THINKINGBOX_TYPESENSE_URL" (printf "http://%s-typesense:8108" $name) }}
            {{- range $variable, $value := mergeOverwrite $defaults .Values.env }}
            - name: {{ quote $variable }}
              {{- /* Helm would print a large number as 1e+06, and Kubernetes expands $(NAME). */}}
              value: {{ kindIs "string" $value | ternary $value (toJson $value) | replace "$" "$$" | quote }}
            {{- end }}
          # The server listens only once its store has answered. No probe asks /ready, because while Typesense restarts
          # a step should wait at a server rather than find none.
          startupProbe:
            httpGet: { path: /health, port: http }
            periodSeconds: 2
            failureThreshold: 150
          readinessProbe:
            httpGet: { path: /health, port: http }
            timeoutSeconds: 5
          livenessProbe:
            httpGet: { path: /health, port: http }
            timeoutSeconds: 10
            failureThreshold: 6
          lifecycle:
            preStop:
              exec: { command: [sleep, "5"] }
          {{- include "thinkingbox.container" .Values | nindent 10 }}
      volumes:
        - { name: data, emptyDir: {} }
        - { name: tmp, emptyDir: {} }
---
apiVersion: v1
kind: Service
metadata:
  name: {{ $name }}
  labels: {{- $labels | nindent 4 }}
spec:
  type: {{ .Values.service.type }}
  selector: {{- $labels | nindent 4 }}
  ports:
    - { name: http, port: {{ int .Values.service.port }}, targetPort: http }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: {{ $name }}
  labels: {{- $labels | nindent 4 }}
spec:
  maxUnavailable: 1
  selector:
    matchLabels: {{- $labels | nindent 6 }}

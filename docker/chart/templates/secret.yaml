{{- if not .Values.existingSecret }}
{{- $name := include "thinkingbox.name" . }}
{{- $stored := (lookup "v1" "Secret" .Release.Namespace $name).data | default dict }}
apiVersion: v1
kind: Secret
metadata:
  name: {{ $name }}
  labels: {{- include "thinkingbox.labels" (list . "keys") | nindent 4 }}
data:
  {{- range list "THINKINGBOX_API_KEY" "TYPESENSE_API_KEY" }}
  {{ . }}: {{ get $stored . | default (randAlphaNum 48 | b64enc) | quote }}
  {{- end }}
{{- end }}

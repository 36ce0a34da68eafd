apiVersion: v2
name: thinkingbox
description: Replicas of the thinkingbox-env server that share one Typesense
type: application
version: 0.1.0
appVersion: 0.1.0
kubeVersion: ">=1.25.0-0"

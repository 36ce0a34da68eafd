apiVersion: v2
name: thinkingbox
description: Replicas of the thinkingbox-env server that share one Typesense
type: application
version: 0.2.0
appVersion: 0.2.0
kubeVersion: ">=1.25.0-0"

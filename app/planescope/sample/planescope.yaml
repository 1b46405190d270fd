# The sample: a made-up shop's kcp tree. docs/sources.md describes this layout.
layout: 1
serverVersion: v1.34.3+kcp-v0.32.3

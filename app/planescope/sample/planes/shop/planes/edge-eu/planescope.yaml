serverVersion: v1.34.3

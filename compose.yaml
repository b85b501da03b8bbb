# Settings go in a file named .env beside this one: see docs/container.md.
name: hearts
services:
  hearts:
    build: .
    ports: ["${PORT:-8000}:8000"]
    volumes: ["data:/data"]
    env_file: [{path: .env, required: false}]
    init: true
    restart: unless-stopped
    stop_grace_period: 30s
volumes:
  data:

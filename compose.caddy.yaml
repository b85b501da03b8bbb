# Adds HTTPS to compose.yaml: see docs/container.md.
services:
  hearts:
    # The site now trusts the proxy's headers, so only the proxy may reach it.
    ports: !reset []
    environment:
      HEARTS_ORIGIN: https://${DOMAIN:?put a line such as DOMAIN=hearts.example.org in .env}
      HEARTS_PROXIES: 1
  caddy:
    image: caddy:2
    ports: ["80:80", "443:443"]
    volumes: ["certificates:/data"]
    configs: [{source: caddyfile, target: /etc/caddy/Caddyfile}]
    # So that `hearts doctor` reaches the site's address without going through the router.
    networks: {default: {aliases: ["${DOMAIN}"]}}
    restart: unless-stopped
configs:
  caddyfile:
    content: |
      ${DOMAIN} {
        reverse_proxy hearts:8000 {
          # While the server restarts, requests wait for it.
          lb_try_duration 5s
        }
        respond /metrics 404

        # This also keeps failed requests, whose paths may hold secrets, out of Caddy's log.
        handle_errors {
          respond "The site is not answering. Try again in a moment." 503
        }
      }
volumes:
  certificates:

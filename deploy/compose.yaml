# Two servers on one PostgreSQL, behind nginx. The variables are in docs/programmer/hosting.md.
name: la-roulette

x-server: &server
  build:
    context: ..
    dockerfile: deploy/Dockerfile
  command: ["--trust-proxy", "1", "--public-url", "${PUBLIC_URL:?the address that players open}"]
  environment:
    DATABASE_URL: postgres://roulette@postgres/roulette
    # Apart from the URL, where some characters would need escaping.
    PGPASSWORD: ${POSTGRES_PASSWORD:?choose a password}
    ROULETTE_KEY: ${ROULETTE_KEY:-}
  depends_on:
    postgres:
      condition: service_healthy
  restart: unless-stopped

services:
  roulette-1: *server
  roulette-2: *server

  postgres:
    image: postgres:15
    environment:
      POSTGRES_USER: roulette
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?choose a password}
    volumes:
      - games:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, which stays closed while the image sets the database up.
      test: ["CMD", "pg_isready", "--host", "127.0.0.1", "--username", "roulette"]
      interval: 2s
      retries: 30
    restart: unless-stopped

  nginx:
    image: nginx:stable
    ports:
      - "${HTTP_PORT:-80}:80"
    volumes:
      - ./nginx.conf:/etc/nginx/conf.d/default.conf:ro
    # nginx looks the servers' names up once, so it restarts when they are replaced.
    depends_on:
      roulette-1: { condition: service_healthy, restart: true }
      roulette-2: { condition: service_healthy, restart: true }
    restart: unless-stopped

volumes:
  games:

# See docs/hosting.md. Settings go in docker/.env, a NAME=value to a line.
name: tripwright

x-part: &part
  image: tripwright:local
  pull_policy: never
  init: true
  restart: unless-stopped
  read_only: true
  tmpfs: ["/tmp:mode=1777"]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  env_file: [.env]
  environment:
    DATABASE_URL: postgres://tripwright:${POSTGRES_PASSWORD:?choose one, of letters and digits}@postgis/tripwright
    REDIS_URL: redis://redis/0
    TRIPWRIGHT_SECRET_KEY: ${TRIPWRIGHT_SECRET_KEY:?choose one, of 50 random characters}
  depends_on:
    postgis: { condition: service_healthy }
    redis: { condition: service_healthy }

x-health: &health
  interval: 10s
  start_period: 3m
  # Each worker, and beat, touches a file of its own every second for as long as it reaches Redis.
  test:
    - CMD-SHELL
    - >-
      cd "$$TRIPWRIGHT_DATA" && ls ./*.alive && test -z "$$(find . -name '*.alive' ! -newermt '-10 seconds')"

services:
  web:
    <<: *part
    build:
      context: ..
      dockerfile: docker/Dockerfile
      args: { EMBEDDING_MODEL: "${TRIPWRIGHT_EMBEDDING_MODEL:-off}" }
    command: [serve, --only, web, --host, 0.0.0.0, --port, "8000"]
    ports: ["127.0.0.1:8000:8000"]
    volumes: ["backups:/backups"]
    healthcheck:
      <<: *health
      test: [CMD, python, -c, "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/healthz')"]

  planning:
    <<: *part
    command: [serve, --only, planning]
    healthcheck: *health

  # Three workers, each with its own queue. They share a container only to share their memory.
  background:
    <<: *part
    command: [serve, --only, narration, --only, fetching, --only, watching]
    healthcheck: *health

  beat:
    <<: *part
    command: [serve, --only, beat]
    healthcheck: *health

  postgis:
    build: { context: ., dockerfile: postgis.Dockerfile }
    restart: unless-stopped
    # Statements hold travellers' words.
    command: [postgres, -c, jit=off, -c, max_connections=200, -c, log_min_error_statement=panic, -c, log_error_verbosity=terse]
    shm_size: 256mb
    environment:
      POSTGRES_USER: tripwright
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes: ["postgis:/var/lib/postgresql"]
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, tripwright]
      interval: 5s
      start_period: 1m

  # It saves nothing: jobs are rows in PostgreSQL.
  redis:
    image: redis:8-alpine
    restart: unless-stopped
    command: [redis-server, --save, ""]
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 5s

volumes:
  postgis:
  backups:

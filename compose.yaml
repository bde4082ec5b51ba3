# Whetstone for a team. docs/guides/run-a-server.md says how to start it.
name: whetstone

x-inngest-keys: &inngest-keys
  INNGEST_EVENT_KEY: ${INNGEST_EVENT_KEY:?Set it in .env, as docs/guides/run-a-server.md shows}
  INNGEST_SIGNING_KEY: ${INNGEST_SIGNING_KEY:?Set it in .env, as docs/guides/run-a-server.md shows}

services:
  app:
    build: .
    init: true
    restart: unless-stopped
    # The app takes up to 8 seconds to save its calls and give back its runs.
    stop_grace_period: 15s
    ports:
      - ${WHETSTONE_PUBLISH:-127.0.0.1:3000}:3000
    environment:
      <<: *inngest-keys
      DATABASE_URL: postgresql://whetstone:${POSTGRES_PASSWORD}@postgres:5432/whetstone?sslmode=disable
      WHETSTONE_SECRET: ${WHETSTONE_SECRET:?Set it in .env, as docs/guides/run-a-server.md shows}
      WHETSTONE_URL: ${WHETSTONE_URL:-}
      WHETSTONE_TRUSTED_PROXIES: ${WHETSTONE_TRUSTED_PROXIES:-}
      WHETSTONE_OIDC_ISSUER: ${WHETSTONE_OIDC_ISSUER:-}
      WHETSTONE_OIDC_CLIENT_ID: ${WHETSTONE_OIDC_CLIENT_ID:-}
      WHETSTONE_OIDC_CLIENT_SECRET: ${WHETSTONE_OIDC_CLIENT_SECRET:-}
      WHETSTONE_OIDC_DOMAINS: ${WHETSTONE_OIDC_DOMAINS:-}
      WHETSTONE_OIDC_ROLE: ${WHETSTONE_OIDC_ROLE:-}
      WHETSTONE_OIDC_WORKSPACE: ${WHETSTONE_OIDC_WORKSPACE:-}
      WHETSTONE_OIDC_NAME: ${WHETSTONE_OIDC_NAME:-}
      WHETSTONE_OIDC_TRUST_EMAIL: ${WHETSTONE_OIDC_TRUST_EMAIL:-}
      WHETSTONE_PASSWORDS: ${WHETSTONE_PASSWORDS:-}
      WHETSTONE_WEBHOOK_HOSTS: ${WHETSTONE_WEBHOOK_HOSTS:-}
      WHETSTONE_CLOUD_CREDENTIALS: ${WHETSTONE_CLOUD_CREDENTIALS:-}
      WHETSTONE_PORTABLE_SANDBOX: ${WHETSTONE_PORTABLE_SANDBOX:-}
      WHETSTONE_LOG_LEVEL: ${WHETSTONE_LOG_LEVEL:-}
      HTTP_PROXY: ${WHETSTONE_HTTP_PROXY:-}
      HTTPS_PROXY: ${WHETSTONE_HTTPS_PROXY:-}
      no_proxy: inngest,${WHETSTONE_NO_PROXY:-}
      INNGEST_BASE_URL: http://inngest:8288
      INNGEST_SERVE_ORIGIN: http://app:3000
    depends_on:
      postgres:
        condition: service_healthy

  postgres:
    image: postgres:17
    restart: unless-stopped
    shm_size: 256mb
    environment:
      POSTGRES_USER: whetstone
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set it in .env, as docs/guides/run-a-server.md shows}
    configs:
      - source: inngest-database
        target: /docker-entrypoint-initdb.d/inngest.sql
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, since the first start runs a temporary server on the socket alone.
      test: ["CMD", "pg_isready", "--host=127.0.0.1", "--username=whetstone"]
      interval: 5s
      retries: 24

  # It listens on every interface of its container. Never publish its ports.
  inngest:
    image: inngest/inngest:v1.43.0
    restart: unless-stopped
    command: ["inngest", "start", "--no-ui", "--sdk-url=http://app:3000/api/inngest", "--poll-interval=60"]
    environment:
      <<: *inngest-keys
      INNGEST_POSTGRES_URI: postgres://whetstone:${POSTGRES_PASSWORD}@postgres:5432/inngest?sslmode=disable
      INNGEST_REDIS_URI: redis://redis:6379
      DO_NOT_TRACK: "1"
    depends_on:
      app:
        condition: service_healthy
      redis:
        condition: service_healthy

  redis:
    image: redis:7
    restart: unless-stopped
    command: ["redis-server", "--appendonly", "yes"]
    volumes:
      - redis:/data
    healthcheck:
      test: ["CMD", "redis-cli", "ping"]
      interval: 5s

configs:
  inngest-database:
    content: CREATE DATABASE inngest;

volumes:
  postgres:
  redis:

# The full stack. Put settings in a file named .env beside this one: docs/operating.md lists them.
name: naturalize

x-service: &service
  restart: unless-stopped
  logging:
    options: { max-size: 20m, max-file: "5" }

x-naturalize: &naturalize
  <<: *service
  build: .
  init: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  env_file:
    - { path: .env, required: false }
  environment:
    DATABASE_URL: postgres://naturalize@/naturalize?host=/var/run/postgresql
    REDIS_URL: redis://redis:6379
    NATURALIZE_PROCESSES: ${NATURALIZE_PROCESSES:-2}
    NATURALIZE_ALLOWED_HOSTS: .localhost,127.0.0.1,${NATURALIZE_ALLOWED_HOSTS:-[::1]}
  volumes:
    - data:/data
    - postgres-socket:/var/run/postgresql

x-worker-check: &worker-check
  test: [CMD, naturalize, health, worker]
  interval: 60s
  timeout: 20s

services:
  web:
    <<: *naturalize
    ports: ["${NATURALIZE_LISTEN:-127.0.0.1:8000}:8000"]
    depends_on:
      postgres: { condition: service_healthy }
      redis: { condition: service_healthy }

  worker:
    <<: *naturalize
    command: [naturalize, worker, --no-beat]
    healthcheck: *worker-check
    depends_on:
      web: { condition: service_healthy } # It creates the tables.

  beat:
    <<: *naturalize
    command: [naturalize, beat]
    healthcheck: *worker-check
    depends_on:
      web: { condition: service_healthy }

  postgres:
    <<: *service
    image: postgres:15
    # It has no network and so needs no password: only the containers that mount its socket can reach it.
    network_mode: none
    environment:
      POSTGRES_USER: naturalize
      POSTGRES_HOST_AUTH_METHOD: trust
    volumes:
      - postgres:/var/lib/postgresql/data
      - postgres-socket:/var/run/postgresql
    shm_size: 256m
    healthcheck:
      # Not by the socket, which also answers while the database is being created.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=naturalize]
      interval: 5s
      start_period: 60s

  redis:
    <<: *service
    image: redis:7
    # Nothing in it needs to last.
    command: [redis-server, --save, "", --appendonly, "no"]
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 5s

volumes:
  data:
  postgres:
  postgres-socket:

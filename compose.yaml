# taskmend with PostgreSQL. Its settings go in .env, beside this file: see docs/server.md.
name: taskmend

services:
  taskmend:
    build: .
    env_file: .env
    environment:
      TASKMEND_REPOS: ${TASKMEND_REPOS:?name the git URLs to serve in .env}
      TASKMEND_DATABASE_URL: postgresql://taskmend@database/taskmend
      # Apart from the URL, in which some characters would need escaping.
      PGPASSWORD: ${POSTGRES_PASSWORD:?choose a password for the database in .env}
    ports:
      # Plain HTTP, so only for this machine and a TLS proxy on it.
      - 127.0.0.1:8765:8765
    volumes:
      - data:/data
    depends_on:
      database:
        condition: service_healthy
    restart: unless-stopped
    # Time for a write that is under way to finish.
    stop_grace_period: 1m

  database:
    image: postgres:17
    environment:
      POSTGRES_USER: taskmend
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?choose a password for the database in .env}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, because the temporary server that sets the database up already answers on the socket.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=taskmend]
      interval: 5s
      start_period: 1m
    restart: unless-stopped

volumes:
  data:
  database:

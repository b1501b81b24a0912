# taskmend as a service. docs/server.md says how to run it, and tests/service/test_image.py runs these steps.
FROM debian:bookworm-slim

# curl makes the health check, gh asks GitHub about pull requests, and tini reaps what git leaves in the background.
RUN apt-get update \
 && apt-get install --yes --no-install-recommends ca-certificates curl gh git openssh-client python3 python3-venv tini \
 && rm -rf /var/lib/apt/lists/*

# The volume is also the user's home, so that SSH keys and git's settings outlive the container.
RUN useradd --uid 10001 --home-dir /data --no-create-home taskmend \
 && install --directory --owner 10001 --mode 700 /data

COPY . /usr/src/taskmend
RUN python3 -m venv /opt/taskmend \
 && /opt/taskmend/bin/pip install --no-cache-dir "/usr/src/taskmend[mcp,notify,postgres]"

ENV PATH=/opt/taskmend/bin:$PATH HOME=/data LANG=C.UTF-8 TASKMEND_DATA_DIR=/data
USER 10001
WORKDIR /data
VOLUME /data
EXPOSE 8765

# While the first index is built, /healthz answers 503 with Retry-After. Pages are served meanwhile, so that counts
# as healthy. The start period is for the first clone, during which nothing answers.
HEALTHCHECK --interval=15s --timeout=10s --start-period=10m \
  CMD curl --silent --noproxy '*' --output /dev/null --write-out '%{http_code} %header{retry-after}' \
      http://127.0.0.1:8765/healthz | grep -qE '^(200|503 [0-9])'

ENTRYPOINT ["tini", "-s", "--"]
CMD ["taskmend", "serve", "--host", "0.0.0.0", "--port", "8765", "--no-browser"]

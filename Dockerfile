FROM python:3.11-slim AS build
ENV PIP_NO_CACHE_DIR=1
RUN python -m venv /opt/hearts
COPY requirements.txt /source/
RUN /opt/hearts/bin/pip install -r /source/requirements.txt
COPY . /source
RUN /opt/hearts/bin/pip install --no-deps /source && /opt/hearts/bin/pip check

FROM python:3.11-slim
# The base image has no bytecode for the standard library, and the site's user cannot write any.
RUN python -m compileall -q -x 'test|site-packages' \
        "$(python -c 'import sysconfig; print(sysconfig.get_path("stdlib"))')" \
    && useradd --uid 1000 --user-group --home-dir /data hearts \
    && install -d -o hearts -g hearts -m 700 /data
COPY --from=build /opt/hearts /opt/hearts
ENV PATH=/opt/hearts/bin:$PATH PYTHONUNBUFFERED=1 HEARTS_DATA_DIR=/data HEARTS_CONTAINER=1
USER 1000:1000
VOLUME /data
EXPOSE 8000
# Unlike urllib, http.client ignores any HTTP_PROXY in the environment.
HEALTHCHECK --timeout=10s --start-period=5m CMD ["python", "-ISc", "import http.client as h; c = h.HTTPConnection('127.0.0.1', 8000); c.request('GET', '/healthz'); raise SystemExit(c.getresponse().status != 200)"]
ENTRYPOINT ["hearts"]
CMD ["serve", "--host", "0.0.0.0"]

FROM python:3.11-slim AS build
WORKDIR /source
COPY . .
RUN python -m venv /opt/naturalize && /opt/naturalize/bin/pip install --no-cache-dir .

FROM python:3.11-slim
RUN useradd --uid 10001 --no-create-home naturalize && install -d -o naturalize -m 700 /data
COPY --from=build /opt/naturalize /opt/naturalize
ENV PATH=/opt/naturalize/bin:$PATH NATURALIZE_DATA=/data PYTHONUNBUFFERED=1
USER naturalize
WORKDIR /data
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=10s --start-period=60s \
    CMD ["python", "-c", "import urllib.request as web; web.urlopen('http://127.0.0.1:8000/healthz?only=database')"]
CMD ["naturalize", "serve", "--host", "0.0.0.0"]

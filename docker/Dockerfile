# Build from the repository's root: docker build -f docker/Dockerfile .
FROM python:3.13-slim-trixie AS base
# osmium's wheel links against the system's expat. Tesseract reads pictures, and brings its English with it.
# hadolint ignore=DL3008
RUN apt-get update \
    && apt-get install --yes --no-install-recommends libexpat1 tesseract-ocr tesseract-ocr-chi-sim \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --no-create-home --home-dir /tmp tripwright \
    && install -d -o tripwright -m 0700 /backups
# The embedding model would add 480 MB. Name one to have it built in.
ARG EMBEDDING_MODEL=off
ENV TRIPWRIGHT_EMBEDDING_MODEL=$EMBEDDING_MODEL
# The solver is compiled for any processor of this architecture, since the image may run on another.
ENV PATH=/opt/tripwright/venv/bin:$PATH TRIPWRIGHT_CACHE=/opt/tripwright/cache NUMBA_CPU_NAME=generic

FROM base AS build
COPY . /source
# The front end is built with the wheel, by a Node from conda-forge that stays behind in this stage.
RUN python -m venv /opt/tripwright/venv \
    && TRIPWRIGHT_CACHE=/tmp/node pip install --no-cache-dir /source \
    && NUMBA_CACHE_DIR=/opt/tripwright/solver python /source/docker/prepare.py \
    && pip uninstall --yes py-rattler pip \
    && install -m 0755 /source/docker/start /opt/tripwright/start \
    && chmod -R a+rX /opt/tripwright

FROM base
COPY --from=build /opt/tripwright /opt/tripwright
# Nothing is written outside /tmp, and nothing there needs keeping.
ENV TRIPWRIGHT_DATA=/tmp/data NUMBA_CACHE_DIR=/tmp/solver TRIPWRIGHT_LOG_FORMAT=json TRIPWRIGHT_LOG_LEVEL=info
USER 10001
EXPOSE 8000
ENTRYPOINT ["/opt/tripwright/start"]
CMD ["serve", "--host", "0.0.0.0"]

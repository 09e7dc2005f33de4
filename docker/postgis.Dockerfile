# postgis/postgis is published for x86-64 only. The official image and its package repository serve Arm as well.
FROM postgres:18-trixie
# hadolint ignore=DL3008
RUN apt-get update \
    && apt-get install --yes --no-install-recommends postgresql-18-postgis-3 \
    && rm -rf /var/lib/apt/lists/*

name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  # .ci/run installs PostgreSQL, MySQL, MariaDB, Galera and the rest, and fails if any is missing. It runs in Debian,
  # because the runner's own MySQL conflicts with MariaDB's packages, and its AppArmor rules with temporary servers.
  everything:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
        with:
          # The compatibility tests build the released commits.
          fetch-depth: 0
          persist-credentials: false
      - uses: mamba-org/setup-micromamba@v2
        with:
          micromamba-binary-path: ${{ runner.temp }}/micromamba
          init-shell: none
      - name: Run .ci/run in Debian
        run: >
          docker run --rm --init --shm-size 1g --env CI=true
          --volume "$GITHUB_WORKSPACE:/checkout:ro"
          --volume "$RUNNER_TEMP/micromamba:/usr/local/bin/micromamba:ro"
          node:20-bookworm
          bash -ec 'cp -r /checkout /snowlease && bash /snowlease/.ci/run'

  # The newer servers of Testcontainers, on the lowest supported version of Node.
  containers:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    env:
      # Fails unless all three databases come from Testcontainers.
      SNOWLEASE_TEST_REQUIRE: testcontainers
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: '20.19.0'
      - run: sudo apt-get update && sudo apt-get install -y --no-install-recommends pgbouncer
      - run: npm test -- test/conformance test/differential test/compat
      - name: Run the conformance suite on the lowest supported version of each ORM
        run: node scripts/test-lowest-versions.mjs

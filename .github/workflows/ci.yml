name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        node: ['20.19', '24']
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: ${{ matrix.node }}
      - run: sudo apt-get update && sudo apt-get install -y --no-install-recommends pgbouncer faketime
      - run: npm test
        env:
          # Fails unless all three databases come from Testcontainers.
          SNOWLEASE_TEST_REQUIRE: testcontainers
      - run: npm run check

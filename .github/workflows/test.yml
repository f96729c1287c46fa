name: Test

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
        node: [20, 24, 26]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: ${{ matrix.node }}
          cache: npm
      # The runners have Chrome. Hosting is tested on Linux only.
      - name: Install PostgreSQL, PgBouncer and nginx
        if: runner.os == 'Linux'
        run: sudo apt-get update -qq && sudo apt-get install -y -qq postgresql pgbouncer nginx
      - run: npm ci --include=dev --no-audit --no-fund
      - run: npm run lint
      - run: npm run typecheck
      - run: npm test
      - run: npm run test:sweeps
        if: runner.os == 'Linux'
      - run: npm run test:hosted && npx tsc -p hosted && npm run deploy -- --dry-run
        if: runner.os == 'Linux' && matrix.node == 24
      - run: npm run try-package

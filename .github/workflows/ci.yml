name: CI

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

concurrency:
  group: ci-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    strategy:
      matrix:
        node-version: ["20", "24"]
    env:
      # With both of these set, turbo also uses a remote cache. Only one version of Node may share it.
      TURBO_TOKEN: ${{ matrix.node-version == '24' && secrets.TURBO_TOKEN || '' }}
      TURBO_TEAM: ${{ vars.TURBO_TEAM }}
    steps:
      - uses: actions/checkout@v6
        with:
          # --affected compares with the base branch.
          fetch-depth: 0
      - uses: ./.github/actions/setup
        with:
          node-version: ${{ matrix.node-version }}
      - if: github.event_name == 'pull_request'
        run: npm test -- --affected
        env:
          # A pull request's checkout has no local branch of that name.
          TURBO_SCM_BASE: origin/${{ github.base_ref }}
      - if: github.event_name == 'push'
        run: npm test

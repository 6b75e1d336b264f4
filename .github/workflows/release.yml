name: Release

on:
  push:
    branches: [main]

permissions:
  contents: write
  pull-requests: write

concurrency: release

jobs:
  release:
    # Off until the repository's variable says that it may publish.
    if: vars.PUBLISH == 'true'
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v6
        with:
          fetch-depth: 0
      - uses: ./.github/actions/setup
      - run: npm test
      # With changesets pending, this opens a pull request of versions. Once that is merged, it publishes.
      - uses: changesets/action@v1
        with:
          version: npm run release:version
          publish: npm run release:publish
          title: Version the packages
          commit: Version the packages
        env:
          GITHUB_TOKEN: ${{ secrets.GITHUB_TOKEN }}
          NPM_TOKEN: ${{ secrets.NPM_TOKEN }}

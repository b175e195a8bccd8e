name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          # .ci/compatible compares the API with that of earlier commits.
          fetch-depth: 0
      - uses: actions/setup-go@v6
        with:
          # .ci/run also tests with the oldest Go that go.mod allows.
          go-version: stable
          cache-dependency-path: "**/go.sum"
      - run: .ci/run

name: Run the newest clients

on:
  schedule:
    - cron: '17 5 * * 1'
  workflow_dispatch:

permissions:
  contents: read

jobs:
  clients:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    strategy:
      fail-fast: false
      matrix:
        client: [codex, github-copilot, claude-code, openclaw]
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          # OpenClaw needs it.
          node-version: 24
          check-latest: true
          cache: npm
      - name: Allow the namespaces that keep a client off the network
        run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - name: Fail with each result that differs from its record
        run: npm run clients -- --client ${{ matrix.client }} --newest --check

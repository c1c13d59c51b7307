name: Checks

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  source:
    name: Lint and types
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 24
          cache: npm
      - run: npm ci
      - run: npm run format:check
      - run: npm run lint
      - run: npm run lint:imports
      - run: npm run lint:unused
      - run: npm run typecheck

  flows:
    name: Flows in the ${{ matrix.host }} host
    strategy:
      fail-fast: false
      matrix:
        host: [desktop, browser]
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 24
          cache: npm
      - run: npm ci
      # The runner has Chromium on its path.
      - run: npm run flows -- --project ${{ matrix.host }}
      - uses: actions/upload-artifact@v4
        if: failure()
        with:
          name: failed-flows-${{ matrix.host }}
          path: test-results

  install:
    name: Installed on Node ${{ matrix.node }}
    strategy:
      fail-fast: false
      matrix:
        node: [20, 22, 24]
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
        with:
          # npm clones this checkout, which it cannot do well if it is shallow.
          fetch-depth: 0
      - uses: actions/setup-node@v4
        with:
          node-version: ${{ matrix.node }}
          cache: npm
      - run: npm ci
      - run: .ci/check-install tarball
      - run: .ci/check-install git

  desktop:
    name: Tests and the desktop app on ${{ matrix.os }}
    strategy:
      fail-fast: false
      matrix:
        include:
          - os: ubuntu-latest
            display: xvfb-run --auto-servernum
            app: dist/linux-unpacked/saga-keeper-desktop
          - os: windows-latest
            app: dist/win-unpacked/Saga Keeper.exe
          - os: macos-latest
            app: dist/mac-arm64/Saga Keeper.app/Contents/MacOS/Saga Keeper
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    env:
      CSC_IDENTITY_AUTO_DISCOVERY: 'false'
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 24
          cache: npm
      - run: npm ci
      # Some tests are of starting without Electron, so it is fetched only after them.
      - run: npm test
      - run: npx install-electron --no
      - run: npx electron-builder --dir --publish never
      - name: Let Electron make its sandbox under AppArmor
        if: runner.os == 'Linux'
        run: |
          sudo chown root {node_modules/electron/dist,dist/linux-unpacked}/chrome-sandbox
          sudo chmod 4755 {node_modules/electron/dist,dist/linux-unpacked}/chrome-sandbox
      - name: Test the real window, and start the packaged app
        run: ${{ matrix.display }} npx playwright test electron.spec.ts --workers 1
        env:
          ELECTRON_REQUIRED: '1'
          SAGA_KEEPER_APP: ${{ matrix.app }}

  installers:
    name: Installers for ${{ matrix.os }}
    if: github.ref_type == 'tag'
    needs: [source, flows, install, desktop]
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 24
          cache: npm
      - run: npm ci
      - run: npx electron-builder --publish never
        env:
          CSC_IDENTITY_AUTO_DISCOVERY: 'false'
      - uses: actions/upload-artifact@v4
        with:
          name: saga-keeper-${{ runner.os }}
          path: |
            dist/*.AppImage
            dist/*.dmg
            dist/*.exe
          if-no-files-found: error

name: Desktop

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  desktop:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 24
          cache: npm
      - run: npm ci
      - run: npx install-electron --no
      - name: Let Electron make its sandbox under AppArmor
        if: runner.os == 'Linux'
        run: |
          sudo chown root node_modules/electron/dist/chrome-sandbox
          sudo chmod 4755 node_modules/electron/dist/chrome-sandbox
      - name: Test in the real window, on a virtual display
        if: runner.os == 'Linux'
        run: xvfb-run --auto-servernum npx playwright test electron.spec.ts
        env:
          ELECTRON_REQUIRED: '1'
      - name: Test in the real window
        if: runner.os != 'Linux'
        run: npx playwright test electron.spec.ts
        env:
          ELECTRON_REQUIRED: '1'
      - name: Build the installers
        run: npx electron-builder --publish never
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

import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { defineConfig } from 'playwright/test'

const NAMES = ['chromium', 'chromium-browser', 'google-chrome']

const onPath = (process.env.PATH ?? '')
  .split(delimiter)
  .flatMap((folder) => NAMES.map((name) => join(folder, name)))
  .find(existsSync)

export default defineConfig<{ hostName: string }>({
  testDir: 'tests/flows',
  testMatch: '*.spec.ts',
  outputDir: 'test-results',
  globalSetup: './bin/fresh-build.js',
  fullyParallel: true,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  // Every flow runs on both hosts, unless it is tagged with the name of one.
  projects: [
    { name: 'desktop', use: { hostName: 'desktop' }, grepInvert: /@browser/ },
    { name: 'browser', use: { hostName: 'browser' }, grepInvert: /@desktop/ },
  ],
  use: {
    viewport: { width: 1440, height: 900 },
    actionTimeout: 20_000,
    screenshot: 'only-on-failure',
    launchOptions: {
      // With neither, Playwright uses its own browser: `npx playwright install chromium`.
      executablePath: process.env.CHROMIUM_PATH || onPath,
      args: ['--disable-gpu', '--disable-quic', '--disable-sync'],
    },
  },
})

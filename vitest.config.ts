import { defineConfig } from 'vitest/config'

const testTimeout = 60_000

export default defineConfig({
  test: {
    // No test leaves state in a module, and loading the rules anew for each file would take most of the run.
    isolate: false,
    // By default one core is left idle, which on two cores doubles the time.
    maxWorkers: '100%',
    projects: [
      {
        extends: true,
        test: { name: 'source', include: ['tests/**/*.test.ts'], exclude: ['tests/hosts/**'], testTimeout },
      },
      // These run what was built, so they build first.
      {
        extends: true,
        test: {
          name: 'built',
          include: ['tests/hosts/**/*.test.ts'],
          globalSetup: 'bin/fresh-build.js',
          testTimeout: 2 * testTimeout,
          hookTimeout: 2 * testTimeout,
        },
      },
    ],
  },
})

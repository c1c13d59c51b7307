import { runnerImport } from 'vite'

await runnerImport('./tests/safety/pin.ts')

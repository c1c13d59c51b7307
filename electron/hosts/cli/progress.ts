import { Worker } from 'node:worker_threads'

// The rules keep the main thread busy, so another thread counts the seconds.
const TICKER = `
  const { writeSync } = require('node:fs')
  const { workerData: label } = require('node:worker_threads')
  let seconds = 0
  setInterval(() => writeSync(2, '\\r' + label + '… ' + ++seconds + ' s'), 1000)
`

/** On a terminal, shows that work of more than a second is going on, and clears the line after it. */
export const withProgress = async <T>(label: string, work: () => Promise<T>): Promise<T> => {
  if (!process.stderr.isTTY) return work()
  const ticker = new Worker(TICKER, { eval: true, workerData: label })
  try {
    return await work()
  } finally {
    await ticker.terminate()
    process.stderr.cursorTo(0)
    process.stderr.clearLine(0)
  }
}

/** On a terminal, says how far the work has come, in place of what was said before. */
export const showProgress = (text: string): void => {
  if (!process.stderr.isTTY) return
  process.stderr.cursorTo(0)
  process.stderr.clearLine(0)
  process.stderr.write(text)
}

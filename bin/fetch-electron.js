// Runs Electron's own installer, which does nothing once the binary is there. A closed network may
// swallow a request without a word, so each has a few seconds to be answered. The download itself
// may then take as long as it needs.
import { subscribe } from 'node:diagnostics_channel'

const PATIENCE_MS = 8000

let waiting
subscribe('undici:request:create', () => {
  clearTimeout(waiting)
  waiting = setTimeout(giveUp, PATIENCE_MS, 'its server does not answer')
})
subscribe('undici:request:headers', ({ response }) => {
  clearTimeout(waiting)
  if (response.statusCode === 200) process.stderr.write('Downloading Electron, this once…\n')
})

function giveUp(why) {
  process.stderr.write(`Electron could not be downloaded: ${why}.\n`)
  process.exit(1)
}

// The installer reports a failure as a stack trace, whose first line is enough.
console.error = (stack) => giveUp(/^(?:\w*Error: )?(.*?)\.?$/m.exec(stack)[1])

await import('electron/install.js').catch((error) => console.error(error.message))

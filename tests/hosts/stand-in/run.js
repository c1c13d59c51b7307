// Stands in for Electron's program: `node run.js APP [ARGUMENTS…] SETTINGS`. It loads the app's main process
// as it was built, and does for the test that started it what a page or the system would do.
import { getRequestListener } from '@hono/node-server'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { register } from 'node:module'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import * as electron from './electron.js'
import { post, system } from './system.js'

/** @typedef {Pick<typeof import('electron'), keyof typeof electron>} Declared Fails on a module that Electron lacks. */

const { app, session } = electron

const folder = process.argv[2] ?? ''
// Electron's own arguments begin with its program, and then name the app unless that is packed into it.
process.argv.splice(1, system.settings.packaged ? 2 : 1)

/** Answers an address as the app's own protocol does, headers and all. @param {string} url */
const load = async (url) =>
  (await system.schemes.get(new URL(url).protocol.slice(0, -1))?.(new Request(url))) ?? Response.error()

// Chromium knows no app: scheme, so it is given the same pages at an address of this machine.
const server = createServer(
  getRequestListener(({ url }) => load(new URL(new URL(url).pathname, system.page).href)),
)
await once(server.listen(0, '127.0.0.1'), 'listening')
post({ type: 'listening', address: server.address() })

const requests = {
  /** @param {string} channel @param {string | null} url @param {unknown[]} args */
  invoke: async (channel, url, args) => {
    const listener = system.channels.get(channel)
    if (!listener) throw new Error(`No handler registered for '${channel}'`)
    const event = { senderFrame: url === null ? null : { url } }
    return listener(/** @type {Electron.IpcMainInvokeEvent} */ (event), ...args)
  },
  /** @param {string} source @param {unknown} argument */
  evaluate: (source, argument) => (0, eval)(source)({ ...electron, system, load }, argument),
  quit: app.quit,
}

/** @param {{ id: number, type: keyof typeof requests, args: never[] }} request */
const respond = async ({ id, type, args }) => {
  try {
    post({ type: `answer ${id}`, value: await Reflect.apply(requests[type], null, args) })
  } catch (error) {
    post({ type: `answer ${id}`, error: String(error) })
  }
}
process.on('message', respond).on('disconnect', app.quit)

register('./resolve.js', import.meta.url)
const { main } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'))
// As in Electron, the app is not ready until that module has finished.
await import(pathToFileURL(join(folder, main)).href)
if (system.settings.firstInstance) {
  if (system.settings.openFile)
    app.emit('open-file', { preventDefault: () => undefined }, system.settings.openFile)
  system.isReady = true
  app.emit('session-created', session.defaultSession)
  app.emit('ready')
}

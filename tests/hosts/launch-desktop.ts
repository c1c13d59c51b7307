import { fork } from 'node:child_process'
import { EventEmitter, once } from 'node:events'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { runInThisContext } from 'node:vm'
import { environmentIn, ROOT, valueOf } from './launch'
import { runPreload } from './stand-in/sandbox.js'

/** The files that electron-builder packed, where `.ci/check-packed` has laid them out. */
const PACKED = process.env.SAGA_KEEPER_PACKED

/**
 * Starts the desktop's own build under the stand-in for Electron, with its home and Documents in `folder`.
 * `events` tells what the main process posts: see `stand-in/`.
 */
export const startDesktop = (folder: string, { args = [], env = {}, ...settings } = {}) => {
  const system = { packaged: Boolean(PACKED), firstInstance: true, documents: folder, ...settings }
  const child = fork(
    join(import.meta.dirname, 'stand-in/run.js'),
    [PACKED ?? ROOT, ...args, JSON.stringify(system)],
    { cwd: folder, env: environmentIn(folder, env), execArgv: [], serialization: 'advanced', silent: true },
  )
  const events = new EventEmitter().setMaxListeners(0)
  const closed = once(child, 'close').then(([status]) => status)
  let errors = ''
  child.stderr.on('data', (chunk) => (errors += chunk))
  child.on('message', (message) => events.emit(message.type, message))
  const next = (type: string) =>
    new Promise((resolve, reject) => {
      events.once(type, resolve)
      void closed.then(() => reject(new Error(`The desktop app has stopped: ${errors}`)))
    })
  let asked = 0
  const ask = async (type: string, ...args) => {
    child.send({ id: ++asked, type, args }, () => {})
    const { value, error } = await next(`answer ${asked}`)
    if (error) throw new Error(error)
    return value
  }
  return {
    events,
    closed,
    next,
    errors: () => errors,
    /** As `ipcRenderer.invoke`, from a frame at that address. */
    invoke: (channel: string, url: string | null, args: unknown[]) => ask('invoke', channel, url, args),
    /** Runs a function in the main process, on the stand-in's modules and its `system`. */
    evaluate: (work, argument?: unknown) => ask('evaluate', String(work), argument),
    /** With no signal it quits, as from its menu. */
    stop(signal?: NodeJS.Signals) {
      if (signal) child.kill(signal)
      else child.send({ type: 'quit', args: [] }, () => {})
      return closed
    },
  }
}

/** Waits for the window, and runs its preload here too, so that a test can use the bridge without a browser. */
export const launchDesktop = async (folder: string, settings = {}) => {
  const app = startDesktop(folder, settings)
  const [{ address }, { page, preload: path }] = await Promise.all([app.next('listening'), app.next('shown')])
  const origin = `http://127.0.0.1:${address.port}`
  const preload = `(require) => {\n${readFileSync(path, 'utf8')}\n}`

  const bridgeFrom = (url: string | null) => {
    const window = {}
    const receive = runPreload(runInThisContext(preload), window, (channel, args) =>
      app.invoke(channel, url, args),
    )
    app.events.on('send', ({ channel, args }) => receive(channel, args))
    return window.sagaKeeper
  }
  const bridge = bridgeFrom(page)

  return {
    ...app,
    origin,
    address: `${origin}/`,
    page,
    preload,
    bridge,
    bridgeFrom,
    call: async (method: string, args: unknown = {}) =>
      valueOf(method, JSON.parse(await bridge.call(JSON.stringify({ method, args })))),
    /** What is chosen in the next native dialog. Null cancels it. */
    answerDialog: (path: string | null) => app.evaluate(({ system }, one) => system.answers.push(one), path),
    /** Chooses from the application's menu, by the beginning of each label, as in `('File', 'Close saga')`. */
    choose: (...labels: string[]) =>
      app.evaluate(({ system }, path) => {
        let item = { submenu: system.menu }
        for (const wanted of path) {
          item = item.submenu.find(({ label }) => label?.replace(/^&/, '').startsWith(wanted))
          if (!item || item.enabled === false) throw new Error(`The menu does not offer ${wanted}`)
        }
        item.click()
      }, labels),
  }
}

export type Desktop = Awaited<ReturnType<typeof launchDesktop>>

/**
 * Runs a preload as Electron's sandbox does: it can require only `electron`, and whatever crosses to the page or
 * to the main process is copied. Gives the function that hands it a message from the main process.
 * Its text is also run in Chromium, so it uses nothing outside itself.
 *
 * @param {(require: (name: string) => unknown) => void} preload
 * @param {Record<string, unknown>} page
 * @param {(channel: string, args: unknown[]) => Promise<unknown>} invoke
 */
export const runPreload = (preload, page, invoke) => {
  /** @type {(value: unknown) => unknown} */
  const copied = (value) => {
    if (value instanceof Promise) return value.then(copied)
    if (typeof value !== 'function') return structuredClone(value)
    return (/** @type {unknown[]} */ ...args) => copied(value(...args.map(copied)))
  }
  /** @type {[string, Parameters<Electron.IpcRenderer['on']>[1]][]} */
  const listeners = []

  const contextBridge = /** @satisfies {Partial<Electron.ContextBridge>} */ ({
    exposeInMainWorld: (name, api) => {
      page[name] = Object.fromEntries(Object.entries(api).map(([key, value]) => [key, copied(value)]))
    },
  })
  const ipcRenderer = /** @type {Electron.IpcRenderer} */ (
    /** @satisfies {Partial<Electron.IpcRenderer>} */ ({
      invoke: async (channel, ...args) => invoke(channel, structuredClone(args)),
      on: (channel, listener) => {
        listeners.push([channel, listener])
        return ipcRenderer
      },
    })
  )
  preload((name) => {
    if (name !== 'electron') throw new Error(`A sandboxed preload cannot require ${name}`)
    return { contextBridge, ipcRenderer }
  })

  return (/** @type {string} */ channel, /** @type {unknown[]} */ args) => {
    const event = /** @type {Electron.IpcRendererEvent} */ ({ sender: ipcRenderer })
    for (const [wanted, listener] of listeners) if (wanted === channel) listener(event, ...args)
  }
}

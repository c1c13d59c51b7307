/** What lies around the app: the system that it runs on and the person at it. A test reads and sets all of it. */
export const system = {
  /** @type {{ packaged: boolean, firstInstance: boolean, documents: string | null, openFile?: string }} */
  settings: JSON.parse(process.argv.pop() ?? ''),
  isReady: false,
  /** The last arguments of each method that only tells Electron something. @type {Record<string, unknown[]>} */
  told: {},
  /** The paths or buttons that the next dialogs are answered with. Null cancels. @type {(string | null)[]} */
  answers: [],
  /** @type {Map<string, Parameters<Electron.IpcMain['handle']>[1]>} */
  channels: new Map(),
  /** @type {Map<string, Parameters<Electron.Protocol['handle']>[1]>} */
  schemes: new Map(),
  /** @type {Electron.MenuItemConstructorOptions[]} */
  menu: [],
  /** @type {import('./electron.js').BrowserWindow[]} */
  windows: [],
  /** The address that the window was told to load. */
  page: '',
}

/** @param {string} method */
export const noting =
  (method) =>
  (/** @type {unknown[]} */ ...args) =>
    void (system.told[method] = args)

/** @param {boolean} ready @param {string} method */
export const onlyWhen = (ready, method) => {
  if (system.isReady !== ready)
    throw new Error(`${method} was called ${ready ? 'before' : 'after'} the app was ready`)
}

/** The test is another process, as the page is, and messages to it are copied by structured clone. */
export const post = (/** @type {object} */ message) => void process.send?.(message)

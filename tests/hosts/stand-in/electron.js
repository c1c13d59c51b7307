// What the main process gets for `import 'electron'`. Each part `satisfies` its type in electron.d.ts, so
// `npm run typecheck` refuses a member that Electron lacks, or one that takes or gives something else.
import { EventEmitter, once } from 'node:events'
import { noting, onlyWhen, post, system } from './system.js'

/** @type {Record<string, string | null>} */
const paths = { documents: system.settings.documents }

const quit = () => {
  app.emit('will-quit')
  process.exit(0)
}

const lifecycle = new EventEmitter()
export const app = Object.assign(
  lifecycle,
  /** @satisfies {Partial<Electron.App>} */ ({
    isPackaged: system.settings.packaged,
    whenReady: async () => void (system.isReady || (await once(lifecycle, 'ready'))),
    requestSingleInstanceLock: (launch) => {
      post({ type: 'lock', launch })
      return system.settings.firstInstance
    },
    getPath: (name) => {
      if (!paths[name]) throw new Error(`Failed to get '${name}' path`)
      return paths[name]
    },
    setPath: (name, path) => void (paths[name] = path),
    addRecentDocument: noting('addRecentDocument'),
    quit: () => void setImmediate(quit),
    exit: (status) => process.exit(status),
  }),
)

export const session = /** @satisfies {{ defaultSession: Partial<Electron.Session> }} */ ({
  defaultSession: {
    setPermissionRequestHandler: noting('setPermissionRequestHandler'),
    setPermissionCheckHandler: noting('setPermissionCheckHandler'),
    setSpellCheckerLanguages: noting('setSpellCheckerLanguages'),
    setSpellCheckerDictionaryDownloadURL: noting('setSpellCheckerDictionaryDownloadURL'),
  },
})

export class BrowserWindow {
  webContents = Object.assign(
    new EventEmitter(),
    /** @satisfies {Partial<Electron.WebContents>} */ ({
      setWindowOpenHandler: noting('setWindowOpenHandler'),
      send: (channel, ...args) => post({ type: 'send', channel, args }),
    }),
  )

  /** @param {Electron.BrowserWindowConstructorOptions} options */
  constructor(options) {
    onlyWhen(true, 'BrowserWindow')
    noting('BrowserWindow')(options)
    system.windows.push(this)
    Object.assign(
      this,
      /** @satisfies {Partial<Electron.BrowserWindow>} */ ({
        loadURL: async (url) => void (system.page = url),
        show: () => post({ type: 'shown', page: system.page, preload: options.webPreferences?.preload }),
        isMinimized: () => true,
        restore: noting('restore'),
        focus: noting('focus'),
      }),
    )
  }
}

export const ipcMain = /** @satisfies {Partial<Electron.IpcMain>} */ ({
  handle: (channel, listener) => {
    if (system.channels.has(channel)) throw new Error(`There is a handler for '${channel}' already`)
    system.channels.set(channel, listener)
  },
})

export const protocol = /** @satisfies {Partial<Electron.Protocol>} */ ({
  registerSchemesAsPrivileged: (schemes) => {
    onlyWhen(false, 'registerSchemesAsPrivileged')
    noting('registerSchemesAsPrivileged')(schemes)
  },
  handle: (scheme, handler) => {
    onlyWhen(true, 'protocol.handle')
    system.schemes.set(scheme, handler)
  },
})

/** @type {WeakMap<object, Electron.MenuItemConstructorOptions[]>} */
const templates = new WeakMap()

export const Menu = /** @satisfies {Partial<typeof Electron.Menu>} */ ({
  buildFromTemplate: (template) => {
    const menu = /** @satisfies {Partial<Electron.Menu>} */ ({ popup: () => noting('popup')(template) })
    templates.set(menu, /** @type {Electron.MenuItemConstructorOptions[]} */ (template))
    return /** @type {Electron.Menu} */ (/** @type {unknown} */ (menu))
  },
  setApplicationMenu: (menu) => {
    onlyWhen(true, 'setApplicationMenu')
    system.menu = (menu && templates.get(menu)) ?? []
  },
})

/** The options of a dialog, which must belong to the window. @param {string} method @param {unknown[]} args */
const shown = (method, [parent, options]) => {
  if (!(parent instanceof BrowserWindow)) throw new Error(`${method} was given no window`)
  noting(method)(options)
  return /** @type {Electron.SaveDialogOptions & Electron.MessageBoxOptions} */ (options)
}

/** With no answer waiting, a file is saved where the dialog suggests, and none is opened. */
export const dialog = /** @satisfies {Partial<Electron.Dialog>} */ ({
  showOpenDialog: async (/** @type {unknown[]} */ ...args) => {
    shown('showOpenDialog', args)
    const path = system.answers.shift()
    return { canceled: !path, filePaths: path ? [path] : [] }
  },
  showSaveDialog: async (/** @type {unknown[]} */ ...args) => {
    const { defaultPath } = shown('showSaveDialog', args)
    const path = system.answers.length ? system.answers.shift() : defaultPath
    return { canceled: !path, filePath: path ?? '' }
  },
  showMessageBox: async (/** @type {unknown[]} */ ...args) => {
    const { message, detail } = shown('showMessageBox', args)
    console.error(message, detail)
    return { response: 0, checkboxChecked: false }
  },
  showMessageBoxSync: (/** @type {unknown[]} */ ...args) => {
    const { buttons = [], cancelId = 0 } = shown('showMessageBoxSync', args)
    const button = system.answers.shift()
    return button ? buttons.indexOf(button) : cancelId
  },
  showErrorBox: (title, content) => console.error(title, content),
})

export const shell = /** @satisfies {Partial<Electron.Shell>} */ ({
  openExternal: async (url) => noting('openExternal')(url),
})

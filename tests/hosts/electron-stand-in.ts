import { EventEmitter } from 'node:events'
import { readFileSync } from 'node:fs'
import { runInNewContext } from 'node:vm'
import { vi } from 'vitest'

/** What the shell uses of Electron, with its rules: IPC clones, some calls need `ready`, the preload is sandboxed. */
export const standIn = ({ firstInstance = true, packaged = false } = {}) => {
  let isReady = false
  let becomeReady
  const ready = new Promise((resolve) => (becomeReady = resolve))
  const when = (wanted: boolean, work = (..._args) => {}) =>
    vi.fn((...args) => {
      if (isReady !== wanted) throw new Error(`Called ${wanted ? 'before' : 'after'} the app was ready`)
      return work(...args)
    })

  const handlers = new Map()
  const paths = { documents: '/documents' }
  const windows: BrowserWindow[] = []
  const session = Object.assign(new EventEmitter(), {
    setPermissionRequestHandler: vi.fn(),
    setPermissionCheckHandler: vi.fn(),
    setSpellCheckerLanguages: vi.fn(),
    setSpellCheckerDictionaryDownloadURL: vi.fn(),
  })

  class BrowserWindow extends EventEmitter {
    /** The page's `window`, once it has loaded. */
    page
    frame: { url: string } | null = null
    ipcRenderer = Object.assign(new EventEmitter(), {
      invoke: async (channel, ...args) =>
        structuredClone(await handlers.get(channel)({ senderFrame: this.frame }, ...structuredClone(args))),
    })
    webContents = Object.assign(new EventEmitter(), {
      session,
      setWindowOpenHandler: vi.fn(),
      send: (channel, ...args) =>
        this.ipcRenderer.emit(channel, { sender: this.ipcRenderer }, ...structuredClone(args)),
    })
    show = vi.fn()
    focus = vi.fn()
    restore = vi.fn()
    isMinimized = () => true

    constructor(readonly options) {
      super()
      when(true, () => windows.push(this))()
    }

    async loadURL(url: string) {
      const page = {}
      const contextBridge = { exposeInMainWorld: (name, api) => (page[name] = api) }
      runInNewContext(readFileSync(this.options.webPreferences.preload, 'utf8'), {
        require: (name) => {
          if (name !== 'electron') throw new Error(`A sandboxed preload cannot require ${name}`)
          return { contextBridge, ipcRenderer: this.ipcRenderer }
        },
      })
      this.frame = { url }
      this.page = page
    }
  }

  const app = Object.assign(new EventEmitter(), {
    isPackaged: packaged,
    whenReady: () => ready,
    requestSingleInstanceLock: vi.fn(() => firstInstance),
    getPath: (name) => paths[name],
    setPath: (name, path) => (paths[name] = path),
    addRecentDocument: vi.fn(),
    quit: vi.fn(),
    exit: vi.fn(),
  })

  const popup = vi.fn()
  return {
    windows,
    session,
    popup,
    start() {
      isReady = true
      app.emit('session-created', session)
      becomeReady()
    },
    electron: {
      app,
      BrowserWindow,
      ipcMain: { handle: (channel, handler) => handlers.set(channel, handler) },
      protocol: { registerSchemesAsPrivileged: when(false), handle: when(true) },
      Menu: {
        buildFromTemplate: (template) => ({ template, popup: () => popup(template) }),
        setApplicationMenu: when(true),
      },
      dialog: {
        showOpenDialog: vi.fn(),
        showSaveDialog: vi.fn(),
        showMessageBox: vi.fn(),
        showErrorBox: vi.fn(),
      },
      shell: { openExternal: vi.fn() },
    },
  }
}

import { BrowserWindow, dialog, Menu } from 'electron'
import { join } from 'node:path'
import type { MenuCommand } from '#shared/bridge'
import { codeOf } from '../failure'
import { ROOT } from '../surroundings'
import { CHANNELS } from './channels'
import { historyCommand } from './keys'
import { contextMenu } from './menus'

export const send = (window: BrowserWindow, command: MenuCommand): void =>
  window.webContents.send(CHANNELS.command, command)

export const bringForward = (window: BrowserWindow): void => {
  if (window.isMinimized()) window.restore()
  window.focus()
}

/** Shows the window once its page is there. A load that another overtakes, such as a reload, has not failed. */
export const load = async (window: BrowserWindow, page: string): Promise<void> => {
  await window.loadURL(page).catch((error: unknown) => {
    if (codeOf(error) !== 'ERR_ABORTED') throw error
  })
  window.show()
}

export const createWindow = (): BrowserWindow => {
  const window = new BrowserWindow({
    title: 'Saga Keeper',
    width: 1440,
    height: 900,
    minWidth: 900,
    minHeight: 600,
    show: false,
    webPreferences: {
      preload: join(ROOT, 'out/preload/index.cjs'),
      contextIsolation: true,
      sandbox: true,
      nodeIntegration: false,
      spellcheck: false,
    },
  })
  // Systems differ on whether page or menu gets these keys. Caught here, neither does, so one press is one Undo.
  window.webContents.on('before-input-event', (event, input) => {
    const command = historyCommand(input, process.platform)
    if (!command) return
    event.preventDefault()
    send(window, command)
  })
  // A page with unsaved typing objects to being closed, and Electron would obey it without a word.
  window.webContents.on('will-prevent-unload', (event) => {
    const chosen = dialog.showMessageBoxSync(window, {
      type: 'question',
      message: 'Leave without saving?',
      detail: 'What you have typed will be lost.',
      buttons: ['Keep editing', 'Leave'],
      cancelId: 0,
    })
    if (chosen === 1) event.preventDefault()
  })
  window.webContents.on('context-menu', (_event, params) => {
    const items = contextMenu(params)
    if (items.length) Menu.buildFromTemplate(items).popup({ window })
  })
  return window
}

import { app, ipcMain, type IpcMainInvokeEvent, Menu } from 'electron'
import type { Session } from '#saga/session'
import type { Method, Result } from '#shared/contract/index'
import { refused } from '../failure'
import { isWithin } from './addresses'
import { CHANNELS } from './channels'
import { Dialogs } from './dialogs'
import { guardContents } from './guards'
import { applicationMenu } from './menus'
import { bringForward, createWindow, load, send } from './window'

/** The handlers after which the menu and the system's recent documents may be out of date. */
const FILE_METHODS: ReadonlySet<string> = new Set<Method>([
  'saga.create',
  'saga.sample',
  'saga.open',
  'saga.close',
  'saga.rename',
  'backups.restore',
])

/** The one window, joined to the session. */
export class Desktop {
  private readonly window = createWindow()
  private readonly dialogs = new Dialogs(this.window)

  constructor(
    private readonly session: Session,
    private readonly page: string,
  ) {
    const { webContents } = this.window
    const isOurs = ({ senderFrame }: IpcMainInvokeEvent): boolean => isWithin(page, senderFrame?.url)
    guardContents(webContents, page)
    webContents.session.on('will-download', (_event, item) => this.dialogs.saveDownload(item))
    ipcMain.handle(CHANNELS.call, (event, method: unknown, args: unknown) =>
      isOurs(event) ? this.call(String(method), args) : refused('Saga Keeper answers only its own page.'),
    )
    ipcMain.handle(CHANNELS.pickSaga, (event, mode: unknown, name: unknown) => {
      if (!isOurs(event)) return null
      return mode === 'create' ? this.dialogs.sagaToCreate(String(name)) : this.dialogs.sagaToOpen()
    })
    ipcMain.handle(CHANNELS.pickFolder, (event) => (isOurs(event) ? this.dialogs.folderToUse() : null))
  }

  async start(file: string | undefined): Promise<void> {
    await this.followFile()
    // Opened first, so that the welcome screen does not flash by. The page tells of a failure.
    if (file !== undefined) await this.call('saga.open', { path: file })
    await load(this.window, this.page)
  }

  /** What the system or the menu asks for while the app is running. */
  async show(file: string | undefined): Promise<void> {
    bringForward(this.window)
    if (file === undefined) return
    await this.call('saga.open', { path: file })
    send(this.window, 'refresh')
  }

  private async call(method: string, args: unknown): Promise<Result> {
    const result = await this.session.call(method, args)
    if (FILE_METHODS.has(method)) await this.followFile()
    return result
  }

  private async followFile(): Promise<void> {
    const status = await this.session.call('saga.status', {})
    const recent = await this.session.call('files.recent', {})
    const saga = status.ok ? status.value : null
    if (saga) app.addRecentDocument(saga.path)
    if (saga && !saga.path.startsWith(app.getPath('userData'))) this.dialogs.remember(saga.path)
    const template = applicationMenu(
      { sagaOpen: saga !== null, recent: recent.ok ? recent.value : [] },
      { send: (command) => send(this.window, command), open: (path) => void this.show(path) },
      process.platform,
    )
    Menu.setApplicationMenu(Menu.buildFromTemplate(template))
  }
}

import { app, ipcMain, type IpcMainInvokeEvent, Menu } from 'electron'
import type { Session } from '#saga/session'
import { answer } from '../answer'
import { refused } from '../failure'
import { isWithin } from './addresses'
import { CHANNELS } from './channels'
import { Dialogs } from './dialogs'
import { guardContents } from './guards'
import { applicationMenu } from './menus'
import { bringForward, createWindow, load, send } from './window'

/** The one window, joined to the session. */
export class Desktop {
  private readonly window = createWindow()
  private readonly dialogs = new Dialogs(this.window)
  /** The saga that was open when the menu was last made. */
  private followed: Session['opened'] | undefined

  constructor(
    private readonly session: Session,
    private readonly page: string,
  ) {
    const { webContents } = this.window
    const isOurs = ({ senderFrame }: IpcMainInvokeEvent): boolean => isWithin(page, senderFrame?.url)
    guardContents(webContents, page)
    webContents.session.on('will-download', (_event, item) => this.dialogs.saveDownload(item))
    ipcMain.handle(CHANNELS.call, async (event, request: unknown) => {
      if (!isOurs(event)) return JSON.stringify(refused('Saga Keeper answers only its own page.'))
      const result = await answer(session, String(request))
      await this.followFile()
      return result
    })
    ipcMain.handle(CHANNELS.pickSaga, (event, mode: unknown, name: unknown) => {
      if (!isOurs(event)) return null
      return mode === 'create' ? this.dialogs.sagaToCreate(String(name)) : this.dialogs.sagaToOpen()
    })
    ipcMain.handle(CHANNELS.pickFolder, (event) => (isOurs(event) ? this.dialogs.folderToUse() : null))
  }

  async start(file: string | undefined): Promise<void> {
    // Opened first, so that the welcome screen does not flash by. The page tells of a failure.
    if (file !== undefined) await this.session.call('saga.open', { path: file })
    await this.followFile()
    await load(this.window, this.page)
  }

  /** What the system or the menu asks for while the app is running. */
  async show(file: string | undefined): Promise<void> {
    bringForward(this.window)
    if (file === undefined) return
    await this.session.call('saga.open', { path: file })
    await this.followFile()
    send(this.window, 'refresh')
  }

  /** Keeps the menu and the system's recent documents up to date, however the open saga came to change. */
  private async followFile(): Promise<void> {
    if (this.followed === this.session.opened) return
    this.followed = this.session.opened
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

import { app, ipcMain, type IpcMainInvokeEvent, Menu } from 'electron'
import { z } from 'zod'
import type { Dispatcher } from '#saga/dispatcher'
import type { Download } from '#shared/contract/spec'
import { answer } from '../answer'
import { writeDownload } from '../cli/files'
import { messageOf, refused } from '../failure'
import { isWithin } from './addresses'
import { CHANNELS } from './channels'
import { Dialogs } from './dialogs'
import { guardContents } from './guards'
import { applicationMenu } from './menus'
import { bringForward, createWindow, load, send } from './window'

const File = z.object({ name: z.string(), type: z.string(), base64: z.string() })

/** The one window, joined to the session. */
export class Desktop {
  private readonly window = createWindow()
  private readonly dialogs = new Dialogs(this.window)
  /** The saga that was open when the menu was last made. */
  private followed: Dispatcher['opened'] | undefined

  constructor(
    private readonly session: Dispatcher,
    private readonly page: string,
  ) {
    const isOurs = ({ senderFrame }: IpcMainInvokeEvent): boolean => isWithin(page, senderFrame?.url)
    guardContents(this.window.webContents, page)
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
    ipcMain.handle(CHANNELS.save, (event, file: unknown) =>
      isOurs(event) ? this.save(File.parse(file)) : null,
    )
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

  /** Chromium's own download would write over the old file as it went. After a failure she is asked again. */
  private async save(file: Download): Promise<string | null> {
    const path = await this.dialogs.fileToSave(file.name)
    if (path === null) return null
    try {
      writeDownload(path, file, this.session.saga.path)
    } catch (error) {
      await this.dialogs.complain(`${file.name} was not saved.`, messageOf(error))
      return this.save(file)
    }
    this.dialogs.remember(path)
    return path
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

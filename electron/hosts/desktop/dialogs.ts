import { app, type BrowserWindow, dialog } from 'electron'
import { homedir } from 'node:os'
import { basename, dirname, extname, join } from 'node:path'
import { fileNameFor, withSagaEnding } from './paths'

const SAGAS = { name: 'Sagas', extensions: ['saga'] }

/** Electron throws where Windows has lost a Documents folder that was moved to a network or a stick. */
const documents = (): string => {
  try {
    return app.getPath('documents')
  } catch {
    return homedir()
  }
}

/** The native dialogs. Each would open in Downloads, so the last folder used is remembered. */
export class Dialogs {
  private folder = documents()

  constructor(private readonly window: BrowserWindow) {}

  remember(file: string): void {
    this.folder = dirname(file)
  }

  async sagaToOpen(): Promise<string | null> {
    const { canceled, filePaths } = await dialog.showOpenDialog(this.window, {
      title: 'Open a saga',
      defaultPath: this.folder,
      filters: [SAGAS, { name: 'All files', extensions: ['*'] }],
      properties: ['openFile'],
    })
    return canceled ? null : (filePaths[0] ?? null)
  }

  async folderToUse(): Promise<string | null> {
    const { canceled, filePaths } = await dialog.showOpenDialog(this.window, {
      title: 'Choose a folder',
      defaultPath: this.folder,
      properties: ['openDirectory', 'createDirectory'],
    })
    return canceled ? null : (filePaths[0] ?? null)
  }

  /** It does not offer to overwrite, since a new saga never does. */
  async sagaToCreate(name: string): Promise<string | null> {
    const { canceled, filePath } = await dialog.showSaveDialog(this.window, {
      title: 'Keep the new saga in',
      defaultPath: join(this.folder, fileNameFor(name)),
      filters: [SAGAS],
      properties: ['createDirectory'],
    })
    return canceled ? null : withSagaEnding(filePath)
  }

  async fileToSave(name: string): Promise<string | null> {
    const ending = extname(name).slice(1)
    const { canceled, filePath } = await dialog.showSaveDialog(this.window, {
      defaultPath: join(this.folder, basename(name)),
      filters: [{ name: ending.toUpperCase(), extensions: [ending] }],
      properties: ['createDirectory', 'showOverwriteConfirmation'],
    })
    return canceled ? null : filePath
  }

  async complain(message: string, detail: string): Promise<void> {
    await dialog.showMessageBox(this.window, { type: 'warning', message, detail })
  }
}

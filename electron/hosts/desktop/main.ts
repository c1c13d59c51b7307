import { app, dialog } from 'electron'
import { mkdirSync } from 'node:fs'
import { z } from 'zod'
import { Dispatcher } from '#saga/dispatcher'
import { messageOf } from '../failure'
import { appHome, MIGRATIONS, TURN_PAGE } from '../surroundings'
import { APP_PAGE } from './addresses'
import { Desktop } from './desktop'
import { guardSession } from './guards'
import { sagaIn } from './paths'
import { registerScheme, serveRenderer } from './protocol'

/** What a second launch tells the first, since its arguments arrive reordered. */
const Launch = z.object({ file: z.string().optional() })

const home = appHome()
let file = sagaIn(process.argv, app.isPackaged)
let desktop: Desktop | undefined

const show = (wanted: string | undefined): void => {
  if (desktop) void desktop.show(wanted)
  else file = wanted ?? file
}

const start = (): Promise<void> => {
  const session = new Dispatcher({ migrations: MIGRATIONS, turnPage: TURN_PAGE, home })
  app.on('will-quit', () => session.close())
  serveRenderer()
  desktop = new Desktop(session, (!app.isPackaged && process.env.ELECTRON_RENDERER_URL) || APP_PAGE)
  return desktop.start(file)
}

const giveUp = (error: unknown): void => {
  dialog.showErrorBox('Saga Keeper could not start', messageOf(error))
  app.exit(1)
}

mkdirSync(home, { recursive: true })
app.setPath('userData', home)

if (app.requestSingleInstanceLock(file ? { file } : {})) {
  registerScheme()
  app.on('session-created', guardSession)
  app.on('second-instance', (_event, _argv, _folder, launch) => show(Launch.safeParse(launch).data?.file))
  // macOS may deliver a double-clicked file before the app is ready.
  app.on('open-file', (event, path) => {
    event.preventDefault()
    show(path)
  })
  app.on('window-all-closed', () => app.quit())
  // Awaiting this at the top level would hang: `ready` waits for this module to finish.
  app.whenReady().then(start).catch(giveUp)
} else {
  app.quit()
}

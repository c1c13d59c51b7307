import { EventEmitter } from 'node:events'
import { mkdtempSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from 'vitest'
import { standIn } from './electron-stand-in'
import { temporaryFolder } from './folder'
import { ROOT } from './launch'

const parent = temporaryFolder()
const { argv } = process
let folder: string
let path: string

beforeEach(() => {
  folder = mkdtempSync(join(parent, 'test-'))
  path = join(folder, 'Ash & Oak.saga')
  vi.stubEnv('SAGA_KEEPER_HOME', join(folder, 'app'))
})
afterEach(() => {
  process.argv = argv
  vi.unstubAllEnvs()
})

/** Loads the built main process. As in Electron, the app is not ready until that module has finished. */
const load = async (args: string[] = [], settings = {}) => {
  const shell = standIn(settings)
  process.argv = ['electron', '.', ...args]
  vi.resetModules()
  vi.doMock('electron', () => shell.electron)
  await import(join(ROOT, 'out/main/index.js'))
  onTestFinished(() => void shell.electron.app.emit('will-quit'))
  return shell
}

const boot = async (loading = load()) => {
  const shell = await loading
  shell.start()
  const { dialog, Menu } = shell.electron
  await vi.waitUntil(
    () => shell.windows[0]?.show.mock.calls.length || dialog.showErrorBox.mock.calls.length,
    30_000,
  )
  expect(dialog.showErrorBox.mock.calls).toEqual([])
  const [window] = shell.windows
  const bridge = window.page.sagaKeeper
  const commands: unknown[] = []
  bridge.onCommand((...args) => commands.push(...args))
  const call = async (method, args = {}) => {
    const result = JSON.parse(await bridge.call(JSON.stringify({ method, args })))
    expect(result.error).toBeUndefined()
    return result.value
  }
  const menuItem = (label) =>
    Menu.setApplicationMenu.mock.lastCall[0].template
      .flatMap(({ submenu = [] }) => submenu)
      .find((item) => item.label === label)
  return { ...shell, ...shell.electron, window, bridge, commands, call, menuItem }
}

const makeSaga = async () => {
  const { call } = await boot()
  await call('saga.create', { path, name: 'Ash & Oak' })
  await call('saga.close')
}

const cancellable = (details = {}) => ({ ...details, preventDefault: vi.fn() })

test('a year is played, printed and undone across the bridge', async () => {
  const { call, bridge } = await boot()
  expect(Object.keys(bridge).sort()).toEqual(['call', 'onCommand', 'pickFolder', 'pickSaga'])
  await call('saga.create', { path, name: 'Ash & Oak' })
  const { id } = await call('people.add', { profile: { name: 'Hamo' }, sheet: { age: 52 } })
  await call('seasons.grid', { year: 1220 })
  await call('yearEnd.commit', { draft: await call('yearEnd.draft') })
  expect(await call('people.sheet', { id })).toMatchObject({ name: 'Hamo', age: 53 })
  expect(atob((await call('export.sheets')).base64)).toMatch(/^%PDF-/)
  await call('saga.undo')
  expect(await call('people.sheet', { id })).toMatchObject({ age: 52 })
  expect(
    JSON.parse(
      await bridge.call(JSON.stringify({ method: 'saga.open', args: { path: join(folder, 'lost.saga') } })),
    ),
  ).toEqual({
    ok: false,
    error: { kind: 'refused', message: expect.stringContaining('lost.saga') },
  })
})

test('the window is sandboxed, and its pages come from app:// with a content security policy', async () => {
  const { window, protocol } = await boot()
  expect(window.options.webPreferences).toMatchObject({
    contextIsolation: true,
    sandbox: true,
    nodeIntegration: false,
  })
  expect(protocol.registerSchemesAsPrivileged).toHaveBeenCalledExactlyOnceWith([
    { scheme: 'app', privileges: { standard: true, secure: true } },
  ])
  const get = (address) => protocol.handle.mock.lastCall[1]({ url: new URL(address, window.frame.url).href })
  const page = await get('')
  expect(page.headers.get('Content-Security-Policy')).toContain("default-src 'self';")
  const script = await get(/<script[^>]* src="(.*?)"/.exec(await page.text())[1])
  expect(script.headers.get('Content-Type')).toContain('text/javascript')
  for (const address of ['../main/index.js', '/..%2fmain%2findex.js', '/assets', 'app://other/index.html'])
    expect((await get(address)).status, address).toBe(404)
})

test('only an unpackaged app loads the development server', async () => {
  vi.stubEnv('ELECTRON_RENDERER_URL', 'http://localhost:5173')
  expect((await boot()).window.frame.url).toBe('http://localhost:5173')
  expect((await boot(load([], { packaged: true }))).window.frame.url).toBe('app://saga-keeper/')
})

test.each([null, { url: 'file:///index.html' }, { url: 'app://other/' }])(
  'a call from %j is refused',
  async (frame) => {
    const { window, bridge, dialog } = await boot()
    window.frame = frame
    expect(JSON.parse(await bridge.call('{"method":"saga.status"}'))).toMatchObject({ ok: false })
    expect(await bridge.pickSaga('open', '')).toBeNull()
    expect(await bridge.pickFolder()).toBeNull()
    expect(dialog.showOpenDialog).not.toHaveBeenCalled()
  },
)

test('the window goes nowhere, and only https links reach the system', async () => {
  const { window, shell } = await boot()
  for (const url of ['https://example.org/a', 'file:///notes.txt']) {
    const event = cancellable({ url })
    window.webContents.emit('will-navigate', event)
    expect(event.preventDefault).toHaveBeenCalled()
  }
  for (const url of ['https://example.org/b', 'http://example.org', 'not a link'])
    expect(window.webContents.setWindowOpenHandler.mock.lastCall[0]({ url })).toEqual({ action: 'deny' })
  expect(shell.openExternal.mock.calls).toEqual([['https://example.org/a'], ['https://example.org/b']])
})

test('copying is the only permission, and the spellchecker fetches nothing', async () => {
  const { session } = await boot()
  for (const [permission, allowed] of Object.entries({ 'clipboard-sanitized-write': true, media: false })) {
    const answer = vi.fn()
    session.setPermissionRequestHandler.mock.lastCall[0](null, permission, answer)
    expect(answer).toHaveBeenCalledWith(allowed)
    expect(session.setPermissionCheckHandler.mock.lastCall[0](null, permission)).toBe(allowed)
  }
  expect(session.setSpellCheckerLanguages).toHaveBeenCalledWith([])
  expect(session.setSpellCheckerDictionaryDownloadURL.mock.lastCall[0]).toContain('127.0.0.1')
})

test('a saga is opened from the arguments, or from an open-file that comes before ready', async () => {
  await makeSaga()
  expect(await (await boot(load(['--a-switch', path]))).call('saga.status')).toMatchObject({ path })
  const early = await load()
  const event = cancellable()
  early.electron.app.emit('open-file', event, path)
  expect(event.preventDefault).toHaveBeenCalled()
  expect(await (await boot(early)).call('saga.status')).toMatchObject({ path })
})

test('a second launch hands its saga to the first and quits', async () => {
  await makeSaga()
  const first = await boot()
  const { app } = (await load([path], { firstInstance: false })).electron
  expect(app.quit).toHaveBeenCalled()
  first.app.emit('second-instance', {}, [], folder, app.requestSingleInstanceLock.mock.lastCall[0])
  await vi.waitFor(() => expect(first.commands).toEqual(['refresh']))
  expect(await first.call('saga.status')).toMatchObject({ path })
  expect(first.window.restore).toHaveBeenCalled()
})

test('a file that is no saga leaves word for the welcome screen', async () => {
  writeFileSync(path, 'A shopping list')
  const { call } = await boot(load([path]))
  expect(await call('saga.status')).toBeNull()
  expect((await call('saga.notices')).trouble.message).toContain('not a saga')
})

test('the menu follows the open saga, and reopens a recent one', async () => {
  const { call, menuItem, commands, app } = await boot()
  expect(menuItem('Import…').enabled).toBe(false)
  await call('saga.create', { path, name: 'Ash & Oak' })
  expect(menuItem('Import…').enabled).toBe(true)
  expect(app.addRecentDocument).toHaveBeenCalledWith(path)
  await call('saga.close')
  const [recent] = menuItem('Open recent').submenu
  expect(recent.label).toContain('Ash && Oak')
  menuItem('Redo').click()
  recent.click()
  await vi.waitFor(() => expect(commands).toEqual(['redo', 'refresh']))
  expect(await call('saga.status')).toMatchObject({ path })
})

test('the Undo key is one command, and a field has a context menu', async () => {
  const { window, commands, popup } = await boot()
  const event = cancellable()
  const keys = { type: 'keyDown', key: 'z', code: 'KeyZ', control: true, meta: true }
  window.webContents.emit('before-input-event', event, keys)
  expect(event.preventDefault).toHaveBeenCalled()
  expect(commands).toEqual(['undo'])
  window.webContents.emit('context-menu', {}, { isEditable: false, selectionText: '' })
  window.webContents.emit('context-menu', {}, { isEditable: true, editFlags: { canPaste: true } })
  expect(popup).toHaveBeenCalledExactlyOnceWith(expect.arrayContaining([{ role: 'paste', enabled: true }]))
})

test('dialogs can be cancelled, and open where the saga is', async () => {
  const { bridge, dialog, window, call, session } = await boot()
  dialog.showOpenDialog.mockResolvedValue({ canceled: true, filePaths: [] })
  dialog.showSaveDialog.mockResolvedValueOnce({ canceled: true, filePath: '' })
  expect(await bridge.pickSaga('open', '')).toBeNull()
  expect(await bridge.pickSaga('create', 'Ash')).toBeNull()
  expect(await bridge.pickFolder()).toBeNull()
  dialog.showOpenDialog.mockResolvedValue({ canceled: false, filePaths: [folder] })
  expect(await bridge.pickFolder()).toBe(folder)
  dialog.showSaveDialog.mockResolvedValue({ canceled: false, filePath: join(folder, 'Ash & Oak') })
  expect(await bridge.pickSaga('create', 'Ash')).toBe(path)
  expect(dialog.showSaveDialog.mock.lastCall[0]).toBe(window)

  await call('saga.create', { path, name: 'Ash & Oak' })
  const item = Object.assign(new EventEmitter(), {
    getFilename: () => 'Hamo.pdf',
    setSaveDialogOptions: vi.fn(),
  })
  session.emit('will-download', {}, item)
  expect(item.setSaveDialogOptions.mock.lastCall[0]).toMatchObject({
    defaultPath: join(folder, 'Hamo.pdf'),
    properties: expect.arrayContaining(['showOverwriteConfirmation']),
  })
  item.emit('done', {}, 'interrupted')
  expect(dialog.showMessageBox.mock.lastCall[1].message).toBe('Hamo.pdf was not saved.')
})

import { mkdirSync, mkdtempSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest'
import { temporaryFolder } from './folder'
import { launchDesktop, startDesktop } from './launch-desktop'
import { asProcess, terminalIn } from './terminal'

const parent = temporaryFolder()
let folder: string
let path: string

beforeEach(() => {
  folder = mkdtempSync(join(parent, 'test-'))
  path = join(folder, 'Ash & Oak.saga')
})

const boot = async (settings = {}) => {
  const app = await launchDesktop(folder, settings)
  onTestFinished(async () => void (await app.stop()))
  const commands: unknown[] = []
  app.bridge.onCommand((...args) => commands.push(...args))
  const told = (method) => app.evaluate(({ system }, name) => system.told[name]?.[0], method)
  return { ...app, commands, told }
}

const makeSaga = () => terminalIn(folder, asProcess).ok('new', path)
const letter = (text) => ({ name: 'Hamo.md', type: 'text/markdown', base64: btoa(text) })

test('the window is sandboxed, and its pages come from app:// with a content security policy', async () => {
  const { told, evaluate, page, bridge } = await boot()
  expect(Object.keys(bridge).sort()).toEqual(['call', 'onCommand', 'pickFolder', 'pickSaga', 'save'])
  expect((await told('BrowserWindow')).webPreferences).toMatchObject({
    contextIsolation: true,
    sandbox: true,
    nodeIntegration: false,
  })
  expect(await told('registerSchemesAsPrivileged')).toEqual([
    { scheme: 'app', privileges: { standard: true, secure: true } },
  ])
  const get = (address) =>
    evaluate(async ({ load }, url) => {
      const response = await load(url)
      return { status: response.status, text: await response.text(), ...Object.fromEntries(response.headers) }
    }, new URL(address, page).href)
  const index = await get('')
  expect(index['content-security-policy']).toContain("default-src 'self';")
  const script = await get(/<script[^>]* src="(.*?)"/.exec(index.text)[1])
  expect(script['content-type']).toContain('text/javascript')
  for (const address of ['../main/index.js', '/..%2fmain%2findex.js', '/assets', 'app://other/index.html'])
    expect((await get(address)).status, address).toBe(404)
})

test('only an unpackaged app loads the development server', async () => {
  const env = { ELECTRON_RENDERER_URL: 'http://localhost:5173' }
  expect((await boot({ env, packaged: false })).page).toBe('http://localhost:5173')
  expect((await boot({ env, packaged: true })).page).toBe('app://saga-keeper/')
})

test('a call from any other frame is refused', async () => {
  const { bridgeFrom, told } = await boot()
  for (const bridge of [null, 'file:///index.html', 'app://other/'].map(bridgeFrom)) {
    expect(JSON.parse(await bridge.call('{"method":"saga.status"}'))).toMatchObject({ ok: false })
    expect(await bridge.pickSaga('create', '')).toBeNull()
    expect(await bridge.pickFolder()).toBeNull()
    expect(await bridge.save(letter(''))).toBeNull()
  }
  expect([await told('showOpenDialog'), await told('showSaveDialog')]).toEqual([undefined, undefined])
})

test('the window goes nowhere, and only https links reach the system', async () => {
  const { evaluate } = await boot()
  const follow = (link) =>
    evaluate(({ system: { windows, told } }, url) => {
      const opened = () => told.openExternal?.pop()
      let stayed = false
      windows[0].webContents.emit('will-navigate', { url, preventDefault: () => (stayed = true) })
      return [stayed, opened(), told.setWindowOpenHandler[0]({ url }).action, opened()]
    }, link)
  const safe = 'https://example.org/a'
  expect(await follow(safe)).toEqual([true, safe, 'deny', safe])
  for (const url of ['file:///notes.txt', 'http://example.org', 'not a link'])
    expect(await follow(url)).toEqual([true, undefined, 'deny', undefined])
})

test('copying is the only permission, and the spellchecker fetches nothing', async () => {
  const { evaluate, told } = await boot()
  const granted = (name) =>
    evaluate(
      async ({ system: { told } }, permission) => [
        await new Promise((answer) => told.setPermissionRequestHandler[0](null, permission, answer)),
        told.setPermissionCheckHandler[0](null, permission),
      ],
      name,
    )
  expect(await granted('clipboard-sanitized-write')).toEqual([true, true])
  expect(await granted('media')).toEqual([false, false])
  expect(await told('setSpellCheckerLanguages')).toEqual([])
  expect(await told('setSpellCheckerDictionaryDownloadURL')).toContain('127.0.0.1')
})

test('a saga is opened from the arguments, or from an open-file that comes before ready', async () => {
  await makeSaga()
  for (const settings of [{ args: ['--a-switch', path] }, { openFile: path }])
    expect(await (await boot(settings)).call('saga.status')).toMatchObject({ path })
})

test('a second launch hands its saga to the first and quits', async () => {
  await makeSaga()
  const first = await boot()
  const second = startDesktop(folder, { args: [path], firstInstance: false })
  const { launch } = await second.next('lock')
  expect(await second.closed).toBe(0)
  await first.evaluate(({ app }, data) => app.emit('second-instance', {}, [], '', data), launch)
  await vi.waitFor(() => expect(first.commands).toEqual(['refresh']), 30_000)
  expect(await first.call('saga.status')).toMatchObject({ path })
  expect(await first.evaluate(({ system }) => 'restore' in system.told)).toBe(true)
})

test('a file that is no saga leaves word for the welcome screen', async () => {
  writeFileSync(path, 'A shopping list')
  const { call } = await boot({ args: [path] })
  expect(await call('saga.status')).toBeNull()
  expect((await call('saga.notices')).trouble.message).toContain('not a saga')
})

test('the window opens where the system has lost the Documents folder', async () => {
  const { bridge } = await boot({ documents: null })
  expect(await bridge.pickSaga('create', 'Ash & Oak')).toBe(path)
})

test('the menu follows the open saga, and reopens a recent one', async () => {
  const { call, choose, commands, told } = await boot()
  await expect(choose('File', 'Import')).rejects.toThrow('does not offer')
  await call('saga.create', { path, name: 'Ash & Oak' })
  await choose('File', 'Import')
  expect(await told('addRecentDocument')).toBe(path)
  await call('saga.close')
  await expect(choose('File', 'Import')).rejects.toThrow('does not offer')
  await choose('File', 'Open recent', 'Ash && Oak')
  await vi.waitFor(() => expect(commands).toEqual(['import', 'refresh']), 30_000)
  expect(await call('saga.status')).toMatchObject({ path })
})

test('the Undo key is one command, and a field has a context menu', async () => {
  const { evaluate, commands, told } = await boot()
  const emit = (...args) =>
    evaluate(({ system }, [name, details]) => {
      let prevented = false
      system.windows[0].webContents.emit(name, { preventDefault: () => (prevented = true) }, details)
      return prevented
    }, args)
  const keys = { type: 'keyDown', key: 'z', code: 'KeyZ', control: true, meta: true }
  expect(await emit('before-input-event', keys)).toBe(true)
  expect(commands).toEqual(['undo'])
  await emit('context-menu', { isEditable: false, selectionText: '' })
  expect(await told('popup')).toBeUndefined()
  await emit('context-menu', { isEditable: true, editFlags: { canPaste: true } })
  expect(await told('popup')).toContainEqual({ role: 'paste', enabled: true })
})

test('a page with unsaved typing is left only on her word', async () => {
  const { evaluate, answerDialog } = await boot()
  const leaves = () =>
    evaluate(({ system }) => {
      let overruled = false
      system.windows[0].webContents.emit('will-prevent-unload', { preventDefault: () => (overruled = true) })
      return overruled
    })
  expect(await leaves()).toBe(false)
  await answerDialog('Leave')
  expect(await leaves()).toBe(true)
})

test('dialogs can be cancelled, and a new saga gets its ending', async () => {
  const { bridge, answerDialog } = await boot()
  for (const answer of [null, null, null, null, folder, join(folder, 'Ash & Oak')]) await answerDialog(answer)
  expect(await bridge.pickSaga('open', '')).toBeNull()
  expect(await bridge.pickSaga('create', 'Ash')).toBeNull()
  expect(await bridge.pickFolder()).toBeNull()
  expect(await bridge.save(letter(''))).toBeNull()
  expect(await bridge.pickFolder()).toBe(folder)
  expect(await bridge.pickSaga('create', 'Ash')).toBe(path)
})

test('an export is offered beside the saga, and then where the last one went', async () => {
  const { bridge, call, answerDialog, told } = await boot()
  const [sagas, letters] = ['sagas', 'letters'].map((name) => join(folder, name))
  for (const made of [sagas, letters]) mkdirSync(made)
  await call('saga.create', { path: join(sagas, 'Ash.saga'), name: 'Ash' })
  expect(await bridge.save(letter('First'))).toBe(join(sagas, 'Hamo.md'))
  expect((await told('showSaveDialog')).properties).toContain('showOverwriteConfirmation')
  await answerDialog(join(letters, 'Hamo.md'))
  await bridge.save(letter('Second'))
  await bridge.save(letter('Third'))
  expect(readdirSync(letters)).toEqual(['Hamo.md'])
  expect([sagas, letters].map((at) => readFileSync(join(at, 'Hamo.md'), 'utf8'))).toEqual(['First', 'Third'])
})

test('an export that cannot be saved says why and asks again, and never replaces a saga', async () => {
  const { bridge, call, answerDialog, errors, stop } = await boot()
  await call('saga.create', { path, name: 'Ash & Oak' })
  const before = readFileSync(path)
  for (const answer of [path, join(folder, 'lost/Hamo.md')]) await answerDialog(answer)
  expect(await bridge.save(letter('Greetings'))).toBe(join(folder, 'Hamo.md'))
  expect(readFileSync(path).equals(before)).toBe(true)
  await stop()
  expect(errors()).toMatch(/^Hamo.md was not saved.*it is a saga file.*\nHamo.md was not saved.*folder/)
})

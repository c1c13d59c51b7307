import { writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { expect, test } from 'vitest'
import { historyCommand } from '#hosts/desktop/keys'
import { fileNameFor, sagaIn } from '#hosts/desktop/paths'
import { sandboxAdvice } from '#hosts/electron-binary'
import { temporaryFolder } from './folder'

const folder = temporaryFolder()

const press = {
  type: 'keyDown',
  key: 'z',
  code: 'KeyZ',
  control: false,
  meta: false,
  shift: false,
  alt: false,
}

test.each([
  ['Ctrl+Z', 'linux', { control: true }, 'undo'],
  ['Ctrl+Shift+Z', 'linux', { control: true, shift: true, key: 'Z' }, 'redo'],
  ['Ctrl+Y', 'win32', { control: true, key: 'y', code: 'KeyY' }, 'redo'],
  ['Cmd+Z', 'darwin', { meta: true }, 'undo'],
  ['Ctrl+Z', 'darwin', { control: true }, undefined],
  ['a German Ctrl+Z', 'win32', { control: true, code: 'KeyY' }, 'undo'],
  ['a Russian Ctrl+Z', 'win32', { control: true, key: 'я' }, 'undo'],
  ['a Polish ż', 'win32', { control: true, alt: true, key: 'ż' }, undefined],
  ['letting go of Ctrl+Z', 'linux', { control: true, type: 'keyUp' }, undefined],
  ['a plain z', 'linux', {}, undefined],
] as const)('%s on %s', (_name, platform, keys, command) => {
  expect(historyCommand({ ...press, ...keys }, platform)).toBe(command)
})

test('the saga is found among the arguments, packaged or not', () => {
  expect(sagaIn(['Saga Keeper', '--no-sandbox', 'a.saga'], true)).toBe(resolve('a.saga'))
  expect(sagaIn(['electron', '--inspect=0', '.', 'a.saga'], false)).toBe(resolve('a.saga'))
  expect(sagaIn(['electron', '.'], false)).toBeUndefined()
})

test('any name gives a file name that stays in its folder', () => {
  expect(fileNameFor('../Ash: Oak?')).toBe('Ash Oak.saga')
  expect(fileNameFor('Þórðr')).toBe('Þórðr.saga')
  expect(fileNameFor('')).toBe('Saga.saga')
})

test('where AppArmor denies Electron its sandbox, the remedy names the helper', () => {
  const [binary, helper, setting] = ['electron', 'chrome-sandbox', 'setting'].map((name) =>
    join(folder, name),
  )
  writeFileSync(helper, '')
  expect(sandboxAdvice(binary, setting)).toBeUndefined()
  writeFileSync(setting, '0\n')
  expect(sandboxAdvice(binary, setting)).toBeUndefined()
  writeFileSync(setting, '1\n')
  expect(sandboxAdvice(binary, setting)).toContain(`sudo chmod 4755 '${helper}'`)
})

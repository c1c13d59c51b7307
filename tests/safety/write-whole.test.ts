import fs from 'node:fs'
import { join } from 'node:path'
import { afterEach, expect, test, vi } from 'vitest'
import { writeWhole } from '#db/write-whole'
import { newSession } from '../support/saga'

afterEach(() => vi.restoreAllMocks())

const failing = (code) => () => {
  throw Object.assign(new Error(code), { code })
}

const lastNight = () => {
  const { folder } = newSession()
  const path = join(folder, 'night.json')
  fs.writeFileSync(path, 'Last night')
  return { folder, path, text: () => fs.readFileSync(path, 'utf8') }
}

test('a rename that a virus scanner holds up is tried again', () => {
  const { path, text } = lastNight()
  vi.spyOn(fs, 'renameSync').mockImplementationOnce(failing('EPERM')).mockImplementationOnce(failing('EBUSY'))
  writeWhole(path, 'Tonight')
  expect(text()).toBe('Tonight')
})

test.each(['writeFileSync', 'fsyncSync', 'renameSync'])(
  'a failure in %s leaves what was there, and no more',
  (step) => {
    const { folder, path, text } = lastNight()
    vi.spyOn(fs, step).mockImplementation(failing('ENOSPC'))
    expect(() => writeWhole(path, 'Tonight')).toThrow('ENOSPC')
    expect(() => writeWhole(join(folder, 'new.saga'), 'New', { fresh: true })).toThrow('ENOSPC')
    expect(text()).toBe('Last night')
    expect(fs.readdirSync(folder)).toEqual(['night.json'])
  },
)

test('a fresh file replaces nothing, and a read-only file is not replaced', () => {
  const { path, text } = lastNight()
  expect(() => writeWhole(path, 'Tonight', { fresh: true })).toThrow('EEXIST')
  fs.chmodSync(path, 0o444)
  expect(() => writeWhole(path, 'Tonight')).toThrow('read-only')
  expect(text()).toBe('Last night')
})

test.skipIf(process.platform === 'win32')('links are followed, even to nothing, and permissions kept', () => {
  const { folder, path, text } = lastNight()
  const link = join(folder, 'link.json')
  fs.symlinkSync('night.json', link)
  fs.chmodSync(path, 0o600)
  writeWhole(link, 'Tonight')
  expect([text(), fs.statSync(path).mode & 0o777]).toEqual(['Tonight', 0o600])
  fs.rmSync(path)
  writeWhole(link, 'Tomorrow')
  expect([text(), fs.readlinkSync(link)]).toEqual(['Tomorrow', 'night.json'])
})

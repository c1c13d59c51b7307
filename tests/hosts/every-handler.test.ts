import { copyFileSync, mkdtempSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { Dispatcher } from '#saga/dispatcher'
import { HANDOUTS } from '#shared/contract/exports'
import { contract } from '#shared/contract/index'
import { turnPage, migrations } from '../support/saga'
import { temporaryFolder } from './folder'
import { CASES, prepare } from './handler-cases'
import { valueOf } from './launch'
import { launchDesktop } from './launch-desktop'

const parent = temporaryFolder()

/** Throws on whatever JSON would silently drop or change. */
const onlyJson = function (key, value) {
  const given = this[key]
  const isPlain =
    given && typeof given === 'object'
      ? [Object, Array, undefined].includes(Object.getPrototypeOf(given)?.constructor)
      : typeof given !== 'function' && (typeof given !== 'number' || Number.isFinite(given))
  if (!isPlain) throw new Error(`"${key}" in the answer is not JSON: ${given}`)
  return value
}

/** The source, whose answers can be seen before they are turned to text. */
const inProcess = (folder) => {
  const session = new Dispatcher({ migrations, turnPage, home: join(folder, '.app') })
  return {
    call: async (method, args = {}) =>
      valueOf(method, JSON.parse(JSON.stringify(await session.call(method, args), onlyJson))),
    stop: () => session.close(),
  }
}

/** Gives a function that answers with the prepared saga, open and unchanged. */
const prepared = (launch) => {
  let host, saga, untouched
  let copies = 0
  beforeAll(async () => {
    const folder = mkdtempSync(join(parent, 'host-'))
    host = await launch(folder)
    saga = await prepare(host.call, folder)
  })
  afterAll(() => host.stop())
  return async () => {
    if (JSON.stringify(await host.call('saga.status')) === untouched) return saga
    const path = join(saga.folder, `Copy ${++copies}.saga`)
    copyFileSync(saga.path, path)
    untouched = JSON.stringify(await host.call('saga.open', { path }))
    return saga
  }
}

const callEach = (fresh) =>
  test.each(Object.entries(CASES))('%s', async (method, args) => {
    const saga = await fresh()
    // A refusal, a failure and an answer that is no JSON are all thrown.
    const answer = saga.call(method, typeof args === 'function' ? await args(saga) : args)
    await expect(answer).resolves.toBeDefined()
  })

test('every handler has a case', () => {
  const without = Object.keys(contract).filter((method) => !(method in CASES))
  expect(without, 'Add a line for each to tests/hosts/handler-cases.ts').toEqual([])
})

describe('a handler answers with plain JSON', () => void callEach(prepared(inProcess)))

describe('through the desktop’s build', () => {
  const fresh = prepared(launchDesktop)
  callEach(fresh)

  // Formats load their own chunks, libraries and fonts, and only when they are first used.
  const BEGINNINGS = { pdf: /^%PDF-/, xlsx: /^PK/, html: /^<!doctype html>/i }
  const handouts = Object.entries(HANDOUTS).flatMap(([what, { formats }]) =>
    formats.map((one) => [what, one]),
  )
  test.each(handouts)('%s as %s', async (what, format) => {
    const { call, who, year } = await fresh()
    const { base64 } = await call('export.handout', { what, format, people: [who], year: year - 1 })
    expect(atob(base64)).toMatch(BEGINNINGS[format] ?? /\w{4}/)
  })

  test('a name in each script finds its font', async () => {
    const { call } = await fresh()
    const { id } = await call('people.add', { profile: { name: 'משה ابن Հեթում თამარი' } })
    const fonts = atob((await call('export.sheets', { people: [id] })).base64).match(/(?<=\/FontName \/).*/g)
    for (const script of ['Hebrew', 'Arabic', 'Armenian', 'Georgian']) expect(fonts.join()).toContain(script)
  })

  test('a workbook that it wrote is read again', async () => {
    const { call } = await fresh()
    const workbook = await call('export.handout', { what: 'library', format: 'xlsx' })
    expect(JSON.stringify(await call('import.review', { sources: [workbook] }))).toContain('Flamma Perennis')
  })
})

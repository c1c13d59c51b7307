import { copyFileSync, existsSync, linkSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { beforeAll, describe, expect, test } from 'vitest'
import { contract } from '#shared/contract/index'
import { version } from '../../package.json'
import { temporaryFolder } from './folder'
import { asProcess, terminalIn } from './terminal'

const folder = temporaryFolder()
const { run, ok, json, call, refusal, misuse } = terminalIn(folder)
const read = (name: string) => readFileSync(join(folder, name), 'latin1')
const write = (name: string, text: string) => writeFileSync(join(folder, name), text)
const copy = (name: string) => {
  copyFileSync(join(folder, 'Ash.saga'), join(folder, name))
  return name
}

const AURELIA = {
  facts: { kind: 'magus' },
  age: 30,
  characteristics: { int: 3, sta: 2 },
  scores: [
    { name: 'Creo', score: 10, extra: 3 },
    { name: 'Ignem', score: 12 },
    { name: 'Magic Theory', score: 5 },
  ],
  traits: [{ name: 'Puissant Ignem', kind: 'virtue' }],
  spells: [{ name: 'Pilum of Fire', technique: 'Creo', form: 'Ignem', level: 20 }],
}

beforeAll(async () => {
  await ok('new', 'Ash.saga')
  const add = async (name, sheet) => (await call('Ash.saga', 'people.add', { profile: { name }, sheet })).id
  await add('Aurélia', AURELIA)
  await add('Hamo', { facts: { kind: 'grog' }, age: 52 })
  const who = await add('Hamond', { facts: { kind: 'grog' }, age: 20 })
  await call('Ash.saga', 'journal.record', { event: { kind: 'death', who } })
  await call('Ash.saga', 'journal.record', { event: { kind: 'vis', art: 'Creo', pawns: 12 } })
})

describe('usage', () => {
  test('as a program of its own, it ends with the status of its command', async () => {
    const program = terminalIn(folder, asProcess)
    expect(await program.ok('sheet', 'Ash.saga', 'Hamo')).toContain('Hamo')
    expect(await program.refusal('sheet', 'Ash.saga', 'Zed')).toContain('"Zed"')
    expect(await program.misuse('sheet', 'Ash.saga')).toContain('--all')
  })

  test('--help and --version work after a command too', async () => {
    expect(await ok('--help')).toContain('year-end')
    expect(await ok('sheet', '--help')).toContain('--paper')
    expect(await ok('list', '--version')).toBe(`${version}\n`)
  })

  test.each([
    ['lsit Ash.saga books', 'lsit'],
    ['Ash.saga undo', 'command comes first'],
    ['list Ash.saga spells', 'characters, books'],
    ['undo Ash.saga twice', 'too many'],
    ['sheet Ash.saga', '--all'],
    ['sheet Ash.saga Hamo --json --md', '--md'],
    ['new Elm.saga --edition 6', '5, 4, 3'],
    ['new Elm.saga --years 3', '--demo'],
    ['year-end Ash.saga --dice 4', 'Hamo=1,4'],
    ['rules --on nova-semitae', 'file'],
  ])('%s exits with 2', async (line, cause) => expect(await misuse(...line.split(' '))).toContain(cause))

  test.each([
    ['list lost.saga books', 'lost.saga'],
    ['list Ash.saga books --at Thaw', '"Thaw" is not a season'],
    ['sheet Ash.saga Zed', '"Zed"'],
    ['sheet Ash.saga Ham', 'Hamo and Hamond'],
    ['import Ash.saga lost.csv', 'lost.csv'],
    ['export Ash.saga lost/out.json', 'no such file or folder'],
    ['roll stress --dice 1', 'thrown again'],
    ['rules Ash.saga --on no.such', 'no.such'],
    ['call Ash.saga people.add {', 'not a JSON object'],
    ['call Ash.saga people.burn', 'people.burn'],
  ])('%s exits with 1', async (line, cause) => expect(await refusal(...line.split(' '))).toContain(cause))
})

describe('new', () => {
  test('takes its settings', async () => {
    const settings = [
      '--edition',
      '4',
      '--year-opens',
      'winter',
      '--rules',
      'nova-semitae',
      '--start',
      '1197 fall',
    ]
    expect(await ok('new', 'Oak.saga', '--name', 'Old Oak', ...settings)).toContain('Old Oak, in Autumn 1197')
    expect(await call('Oak.saga', 'saga.status')).toMatchObject({ edition: 4, yearOpens: 'winter' })
    expect(await json('rules', 'Oak.saga')).toContainEqual(
      expect.objectContaining({ id: 'nova-semitae.die-minimums', on: true }),
    )
  })

  test('never overwrites, and leaves nothing when refused', async () => {
    write('notes.txt', 'Buy parchment')
    expect(await refusal('new', 'notes.txt')).toContain('already exists')
    expect(await refusal('list', 'notes.txt', 'books')).toContain('not a saga')
    expect(read('notes.txt')).toBe('Buy parchment')
    await refusal('new', 'Elm.saga', '--start', 'soon')
    expect(existsSync(join(folder, 'Elm.saga'))).toBe(false)
  })

  test('--demo plays the sample at the size asked for', async () => {
    await ok('new', 'Demo.saga', '--demo', '--characters', '30', '--years', '2', '--seed', '7')
    expect((await json('list', 'Demo.saga', 'characters')).filter(({ alive }) => alive)).toHaveLength(30)
  })
})

describe('reading', () => {
  test('a sheet is found by the start of a name, whatever its case and accents', async () => {
    expect(await json('sheet', 'Ash.saga', 'AURE')).toMatchObject({
      name: 'Aurélia',
      kind: 'magus',
      alive: true,
      age: 30,
      apparentAge: 30,
      characteristics: { int: 3, sta: 2, qik: 0 },
      agingPoints: {},
      decrepitude: { score: 0, points: 0 },
      warping: { score: 0, points: 0 },
      arts: { Creo: { score: 10, xp: 58 }, Ignem: { score: 12, xp: 78 } },
      abilities: [{ name: 'Magic Theory', speciality: null, score: 5, xp: 75 }],
      virtues: [{ name: 'Puissant Ignem' }],
      flaws: [],
      spells: [{ name: 'Pilum of Fire', technique: 'Creo', form: 'Ignem', level: 20, castingTotal: 27 }],
    })
    expect(await ok('sheet', 'Ash.saga', 'aurelia')).toMatch(/Pilum of Fire +CrIg +20 +27/)
  })

  test('a whole name wins over a longer one, and the dead are still there', async () => {
    expect((await json('sheet', 'Ash.saga', 'hamo')).name).toBe('Hamo')
    expect((await json('sheet', 'Ash.saga', '--all')).map(({ alive }) => alive)).toEqual([true, true, false])
    expect(await json('list', 'Ash.saga', 'characters')).toMatchObject([
      { name: 'Aurélia', kind: 'magus', alive: true, age: 30, ages: true },
      { name: 'Hamo' },
      { name: 'Hamond', alive: false, ages: false },
    ])
  })

  test('vis has all fifteen Arts, and entries name their season', async () => {
    const vis = await json('list', 'Ash.saga', 'vis')
    expect(Object.keys(vis)).toHaveLength(15)
    expect(vis).toMatchObject({ Creo: 12, Vim: 0 })
    expect((await json('list', 'Ash.saga', 'vis', '--at', 'Fall 1219')).Creo).toBe(0)
    expect(await json('list', 'Ash.saga', 'entries')).toContainEqual(
      expect.objectContaining({
        season: 'Spring 1220',
        kind: 'death',
        summary: expect.stringContaining('Hamond'),
      }),
    )
  })

  test('sheets come as Markdown, and as a PDF on either paper', async () => {
    expect(await ok('sheet', 'Ash.saga', 'aur', '--md')).toContain('# Aurélia')
    await ok('sheet', 'Ash.saga', '--all', '--pdf', 'all.pdf', '--paper', 'letter')
    expect(read('all.pdf')).toContain('/MediaBox [0 0 612 792]')
  })

  test('no output is written over the saga, under any name', async () => {
    const before = read(copy('kept'))
    linkSync(join(folder, 'kept'), join(folder, 'link.pdf'))
    expect(await refusal('export', 'kept', './kept')).toContain('is a saga file')
    expect(await refusal('sheet', 'kept', 'Hamo', '--pdf', 'link.pdf')).toContain('is a saga file')
    expect(await refusal('export', 'kept', 'Ash.saga')).toContain('is a saga file')
    expect(read('kept')).toBe(before)
  })
})

describe('import and export', () => {
  test('an import is all or nothing, and a dry run is nothing', async () => {
    const file = copy('import.saga')
    write('books.csv', 'Title,Kind,Subject,Level,Quality\nDe Igne,Summa,Ignem,16,12\n')
    write('junk.txt', 'Buy parchment')
    expect(await refusal('import', file, 'books.csv', 'junk.txt')).toContain('junk.txt')
    expect(await ok('import', file, 'books.csv', '--dry-run')).toContain('nothing was changed')
    expect(read(file)).toBe(read('Ash.saga'))
    await ok('import', file, 'books.csv')
    expect(await json('list', file, 'books')).toMatchObject([
      { title: 'De Igne', kind: 'summa', subject: 'Ignem', level: 16, quality: 12 },
    ])
  })

  test('an export is restored by importing it into an empty saga', async () => {
    await ok('export', 'Ash.saga', 'first.json')
    await ok('new', 'restored.saga')
    await ok('import', 'restored.saga', 'first.json')
    await ok('export', 'restored.saga', 'second.json')
    expect(read('second.json')).toBe(read('first.json'))
  })
})

describe('year-end', () => {
  test('a typed die counts, and the year undoes and redoes as one step', async () => {
    const file = copy('typed.saga')
    // A doubled 4, and 6 for an age of 52.
    expect(await json('year-end', file, '--dice', 'ham=1,4')).toMatchObject({
      year: 1220,
      aging: [{ name: 'Hamo', die: 8, total: 14, crisis: false }],
    })
    expect(await json('sheet', file, 'Hamo')).toMatchObject({ age: 53, decrepitude: { points: 1 } })
    expect((await json('sheet', file, 'Hamo', '--at', 'Su 1220')).decrepitude.points).toBe(0)
    expect(await ok('undo', file)).toContain('1220')
    expect((await json('sheet', file, 'Hamo')).age).toBe(52)
    await ok('redo', file)
    expect((await json('sheet', file, 'Hamo')).age).toBe(53)
    await refusal('redo', file)
  })

  test('a dry run writes nothing, and its seed gives the same year', async () => {
    const file = copy('dry.saga')
    const preview = await json('year-end', file, '--dry-run')
    expect(read(file)).toBe(read('Ash.saga'))
    expect(await json('year-end', file, '--seed', preview.seed)).toEqual(preview)
  })

  test('a die that cannot be used is refused, and the year stays open', async () => {
    const file = copy('refused.saga')
    expect(await refusal('year-end', file, '--dice', 'Aurelia=5')).toContain(
      'Aurélia makes no aging roll in 1220',
    )
    expect(await refusal('year-end', file, '--dice', 'Hamo=5', '--dice', 'Ham=6')).toContain('two aging dice')
    expect(await refusal('year-end', file, '--dice', 'Hamo=4,1')).toContain('Only a 1')
    expect(read(file)).toBe(read('Ash.saga'))
  })

  test('dice already typed in the app are used, with a warning', async () => {
    const file = copy('begun.saga')
    const { id } = await json('sheet', file, 'Hamo')
    await call(file, 'yearEnd.keep', {
      draft: { year: 1220, seed: 'a', dice: { [`aging:${id}`]: { aging: [7] } } },
    })
    const { stdout, stderr } = await run('year-end', file)
    expect(stdout).toMatch(/Hamo +7 +13/)
    expect(stderr).toContain('begun in the app')
  })
})

test('roll reads typed faces, with house rules or without', async () => {
  expect(await json('roll', 'stress', '--dice', '1,3')).toMatchObject({ faces: [1, 3], value: 6 })
  expect((await json('roll', 'stress', '--dice', '1,3', '--rules', 'nova-semitae.die-minimums')).value).toBe(
    10,
  )
  expect(await ok('roll', 'simple', '--dice', '0')).toMatch(/ 10\n$/)
})

test('a house rule is switched from a season on', async () => {
  const id = 'nova-semitae.die-minimums'
  const isOn = async (...args) => (await json('rules', ...args)).find((rule) => rule.id === id).on
  const file = copy('rules.saga')
  expect(await isOn()).toBe(false)
  expect(await isOn(file, '--on', id, '--from', 'Autumn 1220')).toBe(true)
  expect(await isOn(file)).toBe(false)
})

test('call names every handler, and reaches those that make or find a saga', async () => {
  expect((await ok('call', '--list')).trim().split('\n')).toEqual(Object.keys(contract).sort())
  expect(await call('Yew.saga', 'saga.create', { name: 'Yew' })).toMatchObject({
    path: join(folder, 'Yew.saga'),
  })
  expect((await call('Yew.saga', 'files.browse', { path: folder })).sagas).toContain('Yew.saga')
  expect(await call('Yew.saga', 'files.recent')).toEqual([])
})

test('a sheet’s JSON has the fifty Lab Totals, and the wounds', async () => {
  const file = copy('Hurt.saga')
  const who = (await json('sheet', file, 'Aurélia')).id
  await call(file, 'body.record', { event: { kind: 'wound', who, severity: 'heavy' } })
  const { labTotals, wounds } = await json('sheet', file, 'Aurélia')
  // Creo 10, Ignem 12 with Puissant, Intelligence 3, Magic Theory 5 and an aura of 3.
  expect([Object.keys(labTotals).length, labTotals.CrIg, labTotals.MuAq]).toEqual([50, 36, 11])
  expect(wounds).toMatchObject([{ level: 'heavy' }])
})

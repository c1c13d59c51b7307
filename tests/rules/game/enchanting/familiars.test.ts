import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { gunzipSync } from 'node:zlib'
import { describe, expect, test } from 'vitest'
import { viewFor } from '#saga/exports/view'
import { archiveOf } from '#saga/archive'
import { newSaga, season } from '../../../support/saga'

// The core book's example: Might 10 and Size −2 make a bond of level 25.
const CAT = {
  name: 'Nimbus',
  animal: 'cat',
  might: 10,
  size: -2,
  technique: 'Creo',
  form: 'Corpus',
  bronze: 2,
}
const SCORES = { Creo: 10, Corpus: 10, 'Magic Theory': 4, Latin: 5, 'Artes Liberales': 1, Ignem: 12 }

/** A maga with a Creo Corpus Lab Total of 10 + 10 + 4 + 3 + 3. */
const withMaga = async () => {
  const saga = await newSaga()
  const { call, add } = saga
  const record = (event, at = undefined) => call('journal.record', { event, at })
  await record({ kind: 'covenant', set: { aura: 3 } })
  const who = await add('Ilse', {
    facts: { kind: 'magus' },
    age: 30,
    characteristics: { int: 3 },
    scores: SCORES,
  })
  const bond = async (at = undefined) => (await call('enchanting.of', { who, at })).familiar?.bond
  const labTotal = async (when, more = {}) => {
    const activity = { kind: 'longevity', who, ...more }
    const { lines } = await call('seasons.preview', { season: season(when), activity })
    return lines[0].totals[0].value
  }
  const names = async (at = undefined) => (await call('people.list', { at })).map(({ name }) => name)
  const enter = async (more = {}) => {
    await record({ kind: 'familiar', who, familiar: { ...CAT, ...more } })
    return (await bond()).creature
  }
  const bind = async () => {
    await saga.fill('Spring 1220', { kind: 'bindFamiliar', who, familiar: CAT })
    await call('seasons.close')
    return (await bond()).creature
  }
  const differences = async () => (await call('mend.preview', {})).differences
  return { ...saga, who, record, bond, labTotal, names, enter, bind, differences }
}

test('a bound familiar has a sheet, with Intelligence −3, its maga’s languages and her cords', async () => {
  const { call, bind, differences } = await withMaga()
  const sheet = await call('people.sheet', { id: await bind() })
  expect(sheet).toMatchObject({
    name: 'Nimbus',
    kind: 'familiar',
    size: -2,
    facts: { might: 10, role: 'Cat' },
  })
  const { sheet: draft } = await call('people.draft', { id: sheet.id })
  expect([draft.characteristics.int, draft.scores]).toMatchObject([-3, [{ name: 'Latin', score: 5 }]])
  const text = JSON.stringify(sheet)
  expect(text).toContain('Familiar of Ilse')
  // Its Might, or her Ignem.
  const [[, ...resistances]] = sheet.blocks.find(({ title }) => title === 'Magic Resistance').rows
  expect(resistances.map(({ value }) => value)).toEqual([10, 10, 10, 10, 10, 12, 10, 10, 10, 10])
  expect(text).toContain('"label":"Bronze cord","value":2')
  expect(await differences()).toEqual([])
})

test('one that is only planned shows in the seasons to come, and leaves nothing when the plan goes', async () => {
  const { call, fill, who, names, exported } = await withMaga()
  await fill('Spring 1220', { kind: 'bindFamiliar', who, familiar: CAT })
  expect([await names(), await names(season('Autumn 1220'))]).toEqual([['Ilse'], ['Ilse', 'Nimbus']])
  await call('seasons.close')
  await call('saga.undo')
  expect(JSON.parse(await exported()).profiles).toHaveLength(1)
})

test('it learns in seasons of its own, and helps in those that it has free', async () => {
  const { call, fill, shelve, enter, labTotal } = await withMaga()
  const id = await enter({ helps: true, intelligence: 1 })
  expect(await labTotal('Spring 1220')).toBe(31)
  const book = await shelve({
    title: 'Principia',
    kind: 'summa',
    subject: 'Magic Theory',
    level: 4,
    quality: 15,
  })
  await fill('Spring 1220', { kind: 'read', who: id, book })
  expect(await labTotal('Spring 1220')).toBe(30)
  expect((await call('seasons.close')).warnings).toEqual([])
  expect([await labTotal('Summer 1220'), await labTotal('Summer 1220', { assistants: [id] })]).toEqual([
    33, 33,
  ])
})

test('as a named assistant it needs no Gift, gains exposure, and leaves room for one more', async () => {
  const { call, add, who, enter, record } = await withMaga()
  await record({ kind: 'vis', art: 'Vim', pawns: 10 })
  const id = await enter({ theory: 1 })
  const pupil = await add('Pupil', { facts: { kind: 'apprentice' }, scores: { 'Magic Theory': 1 } })
  const activity = { kind: 'longevity', who, assistants: [id, pupil] }
  const { warnings, gains } = await call('seasons.preview', { season: season('Spring 1220'), activity })
  expect(warnings).toEqual([])
  expect(gains).toContainEqual(expect.objectContaining({ who: id, subject: 'Magic Theory', xp: 2 }))
})

test('it does not age, and its empty seasons are no gap', async () => {
  const { call, enter, closeYear, record } = await withMaga()
  await record({ kind: 'covenant', set: { aura: 8, realm: 'Faerie' } })
  const id = await enter()
  await record({ kind: 'sheet', who: id, set: { born: 1150 } })
  const grid = await call('seasons.grid', { year: 1220 })
  expect([grid.seasons, grid.rows.map(({ group }) => group)]).toEqual([4, ['Magi', 'Familiars']])
  await closeYear()
  expect((await call('journal.list', { who: id })).map(({ kind }) => kind)).toEqual(['sheet'])
  expect(JSON.stringify(await call('overview.needs'))).not.toContain('Nimbus')
})

test('a creature of the saga can be bound, and goes off stage when the bond ends or its maga leaves', async () => {
  const { call, add, who, record, bond } = await withMaga()
  const creature = await add('Old Owl', { facts: { kind: 'creature', might: 15, offStage: true } })
  const row = async () => (await call('people.list')).find(({ id }) => id === creature)
  await record({ kind: 'familiar', who, familiar: { creature, technique: 'Rego', form: 'Auram' } })
  expect([await bond(), await row()]).toMatchObject([
    { name: 'Old Owl', might: 15 },
    { kind: 'familiar', offStage: false },
  ])
  await record({ kind: 'sheet', who, set: { offStage: true } })
  expect((await row()).offStage).toBe(true)
  await record({ kind: 'sheet', who, unset: ['offStage'] })
  expect((await row()).offStage).toBe(false)
  await record({ kind: 'familiar', who })
  expect(await row()).toMatchObject({ kind: 'creature', offStage: true })
})

test('the bond ends with the familiar’s death', async () => {
  const { record, enter, bond } = await withMaga()
  await record({ kind: 'death', who: await enter() })
  expect(await bond()).toBeUndefined()
})

test('a new name shows everywhere, whether it is given on the sheet or with the bond', async () => {
  const { call, who, bind, bond, record, differences } = await withMaga()
  const id = await bind()
  await call('people.change', { id, profile: { name: 'Cirrus' } })
  expect((await call('journal.list', { who })).at(-1).account.summary).toBe('Ilse binds Cirrus as a familiar')
  await record({ kind: 'familiar', who, familiar: { ...CAT, name: 'Stratus', theory: 2 } })
  expect(await bond()).toMatchObject({ creature: id, name: 'Stratus', theory: 2 })
  expect(await differences()).toEqual([])
})

test.each([
  ['bind', false],
  ['bind', true],
  ['enter', false],
  ['enter', true],
])('one that came by %s merges with a creature that was typed beside it (kept: %s)', async (way, kept) => {
  const saga = await withMaga()
  const { call, add, bond, names, differences } = saga
  const familiar = await saga[way]()
  const typed = await add('Nimbus', { facts: { kind: 'creature', offStage: true }, scores: { Stealth: 4 } })
  const [id, into] = kept ? [typed, familiar] : [familiar, typed]
  await call('people.merge', { id, into })
  expect([await names(), await bond()]).toMatchObject([
    ['Ilse', 'Nimbus'],
    { creature: into, might: 10, bronze: 2 },
  ])
  expect((await call('people.list'))[1]).toMatchObject({
    kind: 'familiar',
    offStage: false,
    best: 'Latin 5, Stealth 4',
  })
  expect(await differences()).toEqual([])
})

test('its opening sheet can be corrected', async () => {
  const { call, bind, bond, differences } = await withMaga()
  const id = await bind()
  const { sheet } = await call('journal.openingSheet', { id })
  await call('journal.amendSheet', { id, sheet: { ...sheet, characteristics: { int: 2 } } })
  expect(await bond()).toMatchObject({ creature: id, intelligence: 2 })
  expect(await differences()).toEqual([])
})

test('removing it takes the bond, and removing its maga takes it too', async () => {
  const { call, who, bind, bond, names, record, exported, differences } = await withMaga()
  const id = await bind()
  await record({ kind: 'familiar', who, familiar: { ...CAT, gold: 1 } })
  await expect(call('people.remove', { id })).rejects.toThrow('part of the saga’s history')
  await call('people.remove', { id, withHistory: true })
  expect([await names(), await bond(), await differences()]).toEqual([['Ilse'], undefined, []])
  await call('saga.undo')
  await call('people.remove', { id: who, withHistory: true })
  expect(JSON.parse(await exported()).profiles).toEqual([])
})

test('removing the entry that brought it gives back the saga as it was', async () => {
  const { call, who, record, exported } = await withMaga()
  const { id } = await record({ kind: 'familiar', who, familiar: CAT })
  await call('journal.remove', { id })
  expect(await exported()).not.toContain('Nimbus')
})

describe('the players', () => {
  const known = ({ session }) => archiveOf(viewFor(session.saga, '').saga)

  test.each(['familiar', 'maga'])('hear nothing of the familiar if the %s is a secret', async (secret) => {
    const saga = await withMaga()
    const id = await saga.bind()
    expect(known(saga)).toContain('Nimbus')
    await saga.call('secrets.mark', { what: 'person', id: secret === 'maga' ? saga.who : id, knownTo: '' })
    expect(known(saga)).not.toMatch(/Nimbus|cord|familiar/i)
  })

  test('hear of an off-stage maga’s familiar only once her sheet is shared', async () => {
    const saga = await withMaga()
    await saga.record({ kind: 'sheet', who: saga.who, set: { offStage: true } })
    await saga.enter()
    expect(known(saga)).not.toContain('Nimbus')
    await saga.call('secrets.mark', { what: 'sheet', id: saga.who, knownTo: null })
    expect(known(saga)).toContain('Nimbus')
  })
})

test('a familiar of format 1 becomes a character, and its help stays what it was', async () => {
  const stored = gunzipSync(
    readFileSync(join(import.meta.dirname, '../../../fixtures/format-1.json.gz')),
  ).toString()
  const restored = async (change) => {
    const archive = JSON.parse(stored)
    const binding = archive.entries.find(({ kind }) => kind === 'bindFamiliar')
    const who = binding.input.who
    const bond = { ...binding.effects.find(({ put }) => put?.list === 'familiar').put.value, ...change }
    const { pawns, powers, ...familiar } = bond
    archive.entries.push({
      ...{
        id: archive.saga.nextId++,
        season: archive.saga.current,
        phase: 0,
        kind: 'familiar',
        people: [who],
        dice: {},
      },
      input: { kind: 'familiar', who, familiar, powers },
      effects: [{ op: 'hold', who, put: { list: 'familiar', key: 'bond', value: bond } }],
      account: { summary: '', lines: [], gains: [], rolls: [], warnings: [], news: [] },
    })
    const { call } = await newSaga()
    await call('import.commit', { sources: [{ name: 'saga.json', text: JSON.stringify(archive) }] })
    const activity = { kind: 'longevity', who }
    const { lines } = await call('seasons.preview', { season: archive.saga.current, activity })
    const { differences } = await call('mend.preview', {})
    expect(differences.filter(({ summary }) => /familiar/.test(summary) || !summary)).toEqual([])
    return { total: lines[0].totals[0].value, people: await call('people.list') }
  }
  const [idle, helping] = [
    await restored({}),
    await restored({ name: 'Erbia', helps: true, intelligence: 1, theory: 3 }),
  ]
  expect(helping.total - idle.total).toBe(4)
  expect(helping.people).toContainEqual(
    expect.objectContaining({ name: 'Erbia', kind: 'familiar', title: 'Mountain hare' }),
  )
})

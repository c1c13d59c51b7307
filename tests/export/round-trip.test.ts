import readXlsxFile from 'read-excel-file/node'
import { expect, test } from 'vitest'
import { newSaga, newSession, openSample } from '../support/saga'
import { contentsOf } from './contents'
import { readPdf, textOf } from './read-pdf'

const sample = async () => {
  const { call, path } = newSession()
  await openSample({ call, path })
  return call
}
const empty = () => newSaga({ start: 'Spring 1232' })
const bring = (saga, { name, base64 }) => saga.call('import.commit', { sources: [{ name, base64 }] })

const scores = (list) => list.map(({ name, xp, bonus, speciality }) => ({ name, xp, bonus, speciality }))
const figures = (sheet) => ({
  ...Object.fromEntries(
    [
      'name',
      'kind',
      'player',
      'age',
      'apparentAge',
      'size',
      'characteristics',
      'agingPoints',
      'decrepitude',
      'warping',
      'confidence',
      'personality',
    ].map((key) => [key, sheet[key]]),
  ),
  facts: ['house', 'role', 'longevity', 'might'].map((key) => sheet.facts[key] || undefined),
  traits: [...sheet.virtues, ...sheet.flaws].map(({ name, kind }) => `${kind} ${name}`),
  arts: scores(Object.values(sheet.arts)),
  abilities: scores(sheet.abilities),
  spells: sheet.spells.map(
    ({ name, technique, form, level, requisites, mastery, masteryAbilities, castingTotal }) => ({
      name,
      technique,
      form,
      level,
      requisites: requisites.toSorted(),
      mastery,
      masteryAbilities,
      castingTotal,
    }),
  ),
  equipment: sheet.equipment.map(({ name, count = 1, stowed = false }) => ({ name, count, stowed })),
  reputations: sheet.reputations,
  sigil: sheet.sigil,
  powers: sheet.blocks.find(({ title }) => title.startsWith('Powers'))?.rows,
})

test('the sample’s people and lists come back from their exports', async () => {
  const call = await sample()
  const living = async (from) =>
    (await from('secrets.sheets', { player: '' })).filter(({ alive }) => alive).map(figures)
  for (const format of ['txt', 'md']) {
    const saga = await empty()
    await bring(saga, await call('export.handout', { what: 'statblocks', format, player: '' }))
    expect.soft(await living(saga.call)).toEqual(await living(call))
  }

  const books = async (from) =>
    (await from('library.list'))
      .filter(({ kind }) => kind !== 'tablet')
      .map(({ title, kind, subject, level, quality, author, copies }) =>
        [title, kind, subject, level, quality, author, copies].join(),
      )
      .sort()
  const people = async (from) =>
    (await from('people.list')).map(({ name, kind, age, alive, title }) => ({
      name,
      kind,
      age,
      alive,
      title,
    }))
  for (const format of ['csv', 'xlsx']) {
    const saga = await empty()
    for (const what of ['roster', 'library', 'vis'])
      await bring(saga, await call('export.handout', { what, format }))
    expect.soft(await people(saga.call)).toEqual(await people(call))
    expect
      .soft((await books(saga.call)).filter((book) => !book.includes('Tablet')))
      .toEqual(await books(call))
    expect.soft((await saga.call('vis.view')).all).toEqual((await call('vis.view')).all)
  }
}, 60_000)

const hostile = async () => {
  const saga = await newSaga()
  const who = await saga.add('<b>Hamo</b> & Co', { scores: { Latin: 5, 'Artes Liberales': 1 } })
  const book = await saga.shelve({
    title: '=1+1',
    subject: 'Medicine',
    level: 5,
    quality: 12,
    author: '<script>alert(1)</script>',
  })
  await saga.fill('Spring 1220', { kind: 'read', who, book })
  await saga.fill('Summer 1220', {
    kind: 'practice',
    who,
    shares: [
      { subject: 'Swim', points: 3 },
      { subject: 'Ride', points: 1 },
    ],
  })
  await saga.call('journal.record', {
    event: { kind: 'story', title: '<img src=x>', story: '<i>x</i> [a](javascript:b)' },
  })
  await saga.closeYear()
  return saga
}

test.each(['csv', 'xlsx'])('a season log in %s gives the same experience again', async (format) => {
  const { call } = await hostile()
  const again = await newSaga()
  const id = await again.add('<b>Hamo</b> & Co')
  await bring(again, await call('export.handout', { what: 'log', format }))
  const { abilities } = await again.call('people.sheet', { id })
  expect(abilities.map(({ name, xp }) => `${name} ${xp}`)).toEqual(['Medicine 12', 'Ride 1', 'Swim 3'])
})

test('a formula stays text in a spreadsheet, and markup in a page', async () => {
  const { call } = await hostile()
  const library = (format) => call('export.handout', { what: 'library', format })
  expect(textOf(await library('csv'))).toContain(`"'=1+1",Summa,Medicine,5,12`)
  const xlsx = await library('xlsx')
  expect(contentsOf(xlsx)).not.toContain('<f>')
  expect((await readXlsxFile(Buffer.from(xlsx.base64, 'base64')))[0].data[1].slice(0, 4)).toEqual([
    '=1+1',
    'Summa',
    'Medicine',
    5,
  ])
  const pages = await call('export.pages')
  const html = [
    ...pages.map(({ text }) => text),
    textOf(await call('export.sheets', { format: 'html' })),
  ].join()
  expect(html).not.toMatch(/<(b|i|img|script)\b|href="javascript/)
  expect(html).toContain('&lt;script&gt;')
  const links = [...html.matchAll(/href="(.*?)"/g)].map(([, path]) => decodeURI(path))
  expect(new Set(links)).toEqual(new Set(pages.map(({ path }) => path)))
})

test('every list of an empty saga says so, and a wrong format is refused', async () => {
  const { call } = await newSaga()
  for (const what of ['library', 'vis', 'roster', 'log', 'chronicle'])
    expect(readPdf(await call('export.handout', { what })).text).toMatch(
      /Spring 1220.*(nothing to list|No story)/s,
    )
  await expect(call('export.handout', { what: 'chronicle', format: 'csv' })).rejects.toThrow(
    'Choose from pdf, md, html',
  )
})

test('a Longevity Ritual is printed once', async () => {
  const { call, add } = await newSaga()
  await add('Aurelia', { facts: { kind: 'magus', longevity: 9 } })
  for (const layout of ['full', 'one-page'])
    expect(readPdf(await call('export.sheets', { layout })).text.match(/Longevity\sRitual/g)).toHaveLength(1)
})

import { expect, test } from 'vitest'
import { newSaga, season } from '../support/saga'
import { readPdf, textOf } from './read-pdf'

/** Aurelia is down to read a summa of quality 12 in Summer, which takes Ignem 0 to 4. */
const covenant = async (options) => {
  const saga = await newSaga({ name: 'Fons Albus', ...options })
  const hamo = await saga.add('Hamo', { age: 20 })
  const aurelia = await saga.add('Aurelia', {
    facts: { kind: 'magus' },
    scores: { Creo: 5, Latin: 5, 'Artes Liberales': 1 },
  })
  const book = await saga.shelve({ title: 'De Igne', subject: 'Ignem', level: 10, quality: 12 })
  await saga.fill('Summer 1220', { kind: 'read', who: aurelia, book })
  return { ...saga, aurelia, hamo, book }
}

test('everyone living is printed, magi first; the dead can be asked for', async () => {
  const { call, add } = await covenant()
  const odo = await add('Odo')
  await call('journal.record', { event: { kind: 'death', who: odo, cause: 'A fall' } })
  const all = await call('export.sheets')
  expect(all).toMatchObject({ name: 'Fons Albus, sheets of Spring 1220.pdf', type: 'application/pdf' })
  expect(readPdf(all).pages.map(({ text }) => text.match(/Aurelia|Hamo|Odo/)[0])).toEqual([
    'Aurelia',
    'Aurelia',
    'Hamo',
  ])
  expect(textOf(await call('export.sheets', { people: [odo], format: 'md' }))).toContain('died Spring 1220')
})

test('a sheet is that of the season asked for, and says when it is only planned', async () => {
  const { call, closeYear, aurelia } = await covenant()
  const sheet = async (at) =>
    textOf(await call('export.sheets', { people: [aurelia], at: season(at), format: 'md' }))
  expect(await sheet('Summer 1220')).toMatch(/Summer 1220, as planned.*\| Ignem \| 4 \| 2\/5 \|/s)
  await closeYear()
  expect(await sheet('Summer 1220')).toMatch(/Summer 1220\n.*\| Ignem \| 4 \| 2\/5 \|/s)
  expect(await sheet('Spring 1220')).toContain('| Ignem | 0 | 0/1 |')
})

test('nobody to print is refused with the reason', async () => {
  const { call, add } = await newSaga()
  await expect(call('export.sheets')).rejects.toThrow('there is no sheet to print')
  const late = await add('Wendel', {}, season('Winter 1220'))
  await expect(call('export.sheets', { people: [late] })).rejects.toThrow(
    'Wendel is not in the saga in that season',
  )
})

test('the plan lies landscape, with gains and clashes', async () => {
  const { call, fill, hamo, book } = await covenant()
  await fill('Summer 1220', { kind: 'read', who: hamo, book })
  const plan = await call('export.plan', { year: 1220, paper: 'Letter' })
  const { pages, text } = readPdf(plan)
  expect(plan.name).toBe('Fons Albus, seasons of 1220.pdf')
  expect(pages.map(({ size }) => size)).toEqual([[792, 612]])
  expect(text).toContain('2 people · 2 of 8 seasons filled')
  expect(text).toMatch(/MagiSpringSummerAutumnWinterAurelia.*De IgneIgnem\s\+12 · 0 to 4Clash: /)
})

test('a year that opens in Winter is printed so', async () => {
  const { call, add } = await newSaga({ yearOpens: 'winter' })
  await add('Hamo')
  expect(readPdf(await call('export.plan', { year: 1220 })).text).toContain('WinterSpringSummerAutumn')
})

test('the year’s report tells the stories, the news and the gains, in either form', async () => {
  const { call, closeYear } = await covenant()
  const record = (event) => call('journal.record', { event })
  await record({ kind: 'story', title: 'The Miller’s Ghost', story: 'It wanted its *flour* back.' })
  await record({ kind: 'visSource', source: { name: 'The white spring', art: 'Aquam', pawns: 4 } })
  await closeYear()
  const { text } = readPdf(await call('export.yearReport', { year: 1220 }))
  for (const part of [
    'It wanted its flour back.',
    'white spring',
    'Pawns harvested4',
    'Ignem 0 to 4, +12 xp',
  ])
    expect(text).toContain(part)
  const markdown = textOf(await call('export.yearReport', { year: 1220, format: 'md' }))
  for (const part of [
    '### Spring: The Miller’s Ghost',
    '## The vis harvest',
    '| Aurelia | Ignem 0 → 4, +12 xp | 12 |',
  ])
    expect(markdown).toContain(part)
})

test('an empty saga’s plan and report say that they are empty', async () => {
  const { call } = await newSaga()
  expect(readPdf(await call('export.plan', { year: 1220 })).text).toContain('Nobody is in the saga')
  expect(readPdf(await call('export.yearReport', { year: 1220 })).text).toMatch(
    /not yet closed.*Nothing is recorded/,
  )
})

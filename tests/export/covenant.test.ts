import { expect, test } from 'vitest'
import { newSaga } from '../support/saga'
import { filesIn } from './contents'
import { readPdf, textOf } from './read-pdf'

/** The same covenant with and without what the players do not know. */
const covenant = async (secrets = true) => {
  const saga = await newSaga({ name: 'Fons Albus' })
  const { call, add } = saga
  const write = async (kind, record, id = undefined) =>
    (await call('journal.record', { event: { kind, record, id } })).id
  const hide = (what, id) => call('secrets.mark', { what, id: `${id}`, knownTo: '' })
  await call('journal.record', { event: { kind: 'covenant', set: { realm: 'Faerie', aura: 6 } } })
  await write('charter', { name: 'Of the council', notes: 'It meets at *every* solstice.' })
  await write('boons', { name: 'Healthy Feature', notes: 'A warm spring.' })
  await write('hooks', { name: 'Rival', notes: 'The abbey.' })
  await write('members', { who: await add('Aurelia'), rank: 'Founder' })
  await call('journal.record', { event: { kind: 'lab', lab: { name: 'North Tower', size: 2 } } })
  if (!secrets) return saga
  const monster = await write('hooks', { name: 'Monster', notes: 'A wyrm.' })
  await hide('entry', monster)
  await write('hooks', { name: 'Monster', notes: 'The wyrm has woken.' }, `r${monster}`)
  await write('hooks', { name: 'Unknown', notes: 'The well is cursed.' })
  await write('covenantPages', { name: 'Plots', notes: 'The bishop is bribed.' })
  const spy = await add('Malachi')
  await hide('person', spy)
  await write('members', { who: spy, rank: 'Spymaster' })
  await call('journal.record', { event: { kind: 'lab', lab: { name: 'Crypt', owner: spy } } })
  return saga
}

const KNOWN = [
  'Faerie 6',
  'Of the council',
  'solstice',
  'A warm spring',
  'The abbey',
  'Founder',
  'North Tower',
  'Spare',
]
const SECRET = ['The wyrm has woken', 'The well is cursed', 'The bishop is bribed', 'Spymaster', 'Crypt']

test('the GM’s handout and “Save everything as text” hold the whole covenant', async () => {
  const { call } = await covenant()
  const texts = [
    readPdf(await call('export.handout', { what: 'covenant' })).text,
    textOf(await call('export.handout', { what: 'covenant', format: 'md' })),
    (await call('export.pages', { format: 'md' })).find(({ path }) => path === 'covenant.md').text,
  ]
  for (const text of texts) for (const words of [...KNOWN, ...SECRET]) expect(text).toContain(words)
  expect(filesIn(await call('export.site', { format: 'md' })).map(({ name }) => name)).toEqual(
    expect.arrayContaining(['covenant.md', 'house-rules.md']),
  )
})

test('a player’s copy is that of a covenant without the secrets', async () => {
  const copyOf = async ({ call }) =>
    textOf(await call('export.handout', { what: 'covenant', format: 'md', player: '' }))
  const copy = await copyOf(await covenant())
  expect(copy).toBe(await copyOf(await covenant(false)))
  for (const words of KNOWN) expect(copy).toContain(words)
})

test('a charter longer than a page is printed to its end', async () => {
  const { call } = await newSaga()
  const notes = `${'We swear it. '.repeat(1000)}Amen.`
  await call('journal.record', { event: { kind: 'charter', record: { name: 'The oath', notes } } })
  const { text, pages } = readPdf(await call('export.handout', { what: 'covenant' }))
  expect(pages.length).toBeGreaterThan(1)
  expect(text).toContain('Amen.')
})

import { expect, test } from 'vitest'
import { HANDOUTS } from '#shared/contract/exports'
import { newSaga, newSession, season, openSample } from '../support/saga'
import { contentsOf, filesIn } from './contents'
import { textOf } from './read-pdf'

const PLANTED = [
  'Malachi',
  'Tenebris',
  'Dark Secret',
  'parens',
  'Puissant',
  'strangled',
  'wolfsbane',
  'midnight',
  'mermaid',
  'forged',
]
const LETTERS = { Latin: 5, 'Artes Liberales': 1, 'Magic Theory': 3, 'Profession: Scribe': 3 }
const magus = { kind: 'magus', house: 'Tytalus' }
const spells = [{ name: 'Pilum of Fire', technique: 'Creo', form: 'Ignem', level: 20 }]

/** The same covenant with and without its secrets. */
const covenant = async (secrets = true) => {
  const saga = await newSaga({ name: 'Fons Albus' })
  const { call, add, shelve, fill } = saga
  const record = async (event) => (await call('journal.record', { event })).id
  const mark = (what, id, more = {}) => call('secrets.mark', { what, id: `${id}`, knownTo: '', ...more })
  const traits = [
    { name: 'Dark Secret (she killed her parens)', kind: 'flaw' },
    { name: 'Puissant Ignem', kind: 'virtue' },
  ]
  const aurelia = await add('Aurelia', {
    facts: magus,
    scores: { ...LETTERS, Creo: 5, Ignem: 5 },
    spells,
    traits: secrets ? traits : [],
  })
  const bruno = await add('Bruno', { facts: magus, scores: { ...LETTERS, Creo: 0 } })
  const notes = secrets ? 'Tall.\n\nShe dreads that her dark secret will out.' : 'Tall.'
  await call('people.change', { id: aurelia, profile: { name: 'Aurelia', player: 'Anna', notes } })
  await call('people.change', {
    id: bruno,
    profile: { name: 'Bruno', player: 'Ben', notes: secrets ? 'Loves a mermaid.' : '' },
  })
  const igne = await shelve({
    title: 'De Igne',
    subject: 'Ignem',
    level: 10,
    quality: 12,
    ...(secrets && { author: 'MALACHI', notes: 'It is forged.' }),
  })
  await record({ kind: 'vis', art: 'Vim', pawns: 10, reason: 'the founding' })
  await record({
    kind: 'story',
    title: 'The mill',
    story: `It burned.${secrets ? '\n\n*Málachi’s* hand was in it. He fled.' : ''}`,
  })
  await fill('Summer 1220', { kind: 'read', who: bruno, book: igne })
  if (!secrets) return { ...saga, aurelia, bruno }

  const spy = await add('Malachi of Tytalus', { facts: magus, scores: { ...LETTERS, Vim: 12, Teaching: 3 } })
  const tainted = await shelve({ title: 'De Tenebris', subject: 'Perdo', level: 12, quality: 9 })
  await shelve({ title: 'A wolfsbane herbal', subject: 'Herbam', level: 5, quality: 5, owner: spy })
  await record({ kind: 'vis', art: 'Vim', pawns: 7, store: spy })
  await record({ kind: 'visTransfer', art: 'Vim', pawns: 2, to: spy })
  await record({ kind: 'vis', art: 'Vim', pawns: -1, reason: 'the price of De Tenebris' })
  await record({ kind: 'bookLoan', book: tainted, to: aurelia })
  await record({ kind: 'story', title: 'Malachi comes', story: 'He came at midnight.' })
  await fill('Spring 1220', { kind: 'extract', who: spy })
  await call('body.setPapers', { id: bruno, secrets: 'He strangled the abbot.' })
  await mark('entry', await record({ kind: 'vis', art: 'Vim', pawns: -3, reason: 'stolen at midnight' }))
  await mark(
    'entry',
    await record({ kind: 'award', who: bruno, subject: 'Ignem', xp: 20, reason: 'a midnight pact' }),
  )
  await mark('person', spy)
  await mark('book', tainted)
  await mark('notes', bruno)
  await mark('bookNotes', igne)
  await mark('trait', aurelia, { trait: traits[0].name, knownTo: 'Anna' })
  await mark('trait', aurelia, { trait: traits[1].name })
  return { ...saga, aurelia, bruno, spy, tainted, record, mark }
}

const everyExport = async ({ call, bruno }, player) => {
  const files = [
    await call('export.site', { player }),
    await call('export.site', { player, format: 'md' }),
    await call('export.plan', { player, year: 1220 }),
    await call('export.plan', { player, year: 1221 }),
    await call('export.sheets', { player, secrets: true, format: 'md', at: season('Winter 1221') }),
  ]
  for (const [what, { formats }] of Object.entries(HANDOUTS))
    for (const format of formats)
      files.push(await call('export.handout', { what, format, player, year: 1220, secrets: true }))
  if (player === undefined) return files.map(contentsOf).join('\n')
  for (const layout of ['one-page', 'grimoire']) files.push(await call('export.sheets', { player, layout }))
  files.push(await call('export.packs', { player }))
  files.push(await call('export.briefing', { who: bruno, from: season('Spring 1220') }))
  const data = [await call('secrets.sheets', { player })]
  for (const method of ['people.list', 'library.list', 'vis.view'])
    data.push(await call('secrets.ask', { player, method }))
  const entries = await call('secrets.ask', { player, method: 'journal.list' })
  return [...files.map(contentsOf), JSON.stringify([data, entries.map(({ account }) => account)])].join('\n')
}

const found = (text) =>
  PLANTED.filter((word) =>
    text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase().includes(word.toLowerCase()),
  )

test('no planted word is in any export for a player, and all are in the GM’s', async () => {
  const saga = await covenant()
  const { fill, call, record, aurelia, bruno, spy, tainted } = saga
  await fill('Spring 1220', { kind: 'read', who: aurelia, book: tainted })
  await fill('Summer 1220', { kind: 'copy', who: aurelia, books: [tainted] })
  await fill('Autumn 1220', { kind: 'teach', who: spy, subject: 'Vim', pupils: [bruno] })
  await fill('Winter 1220', { kind: 'write', who: spy, title: 'On Wards', subject: 'Vim' })
  await fill('Winter 1220', { kind: 'other', who: bruno, title: 'Errands for Malachi' })
  await record({ kind: 'sheet', who: bruno, set: { master: spy }, reason: 'Sworn to Malachi' })
  await call('story.tell', {
    tale: {
      kind: 'tale',
      title: 'The ford',
      story: 'All crossed.',
      party: [
        { who: spy, confidence: 1 },
        { who: bruno, takes: 'adventure', shares: [{ subject: 'Swim' }] },
      ],
    },
  })
  await saga.closeYear()
  await fill('Spring 1221', { kind: 'teach', who: spy, subject: 'Vim', pupils: [aurelia] })
  const before = await saga.exported()

  expect(found(await everyExport(saga, undefined))).toEqual(PLANTED)
  const bens = await everyExport(saga, 'Ben')
  expect(found(bens)).toEqual([])
  expect(bens).not.toMatch(/Someone|…/)
  for (const open of ['On Wards', 'It burned.', 'All crossed.', 'Tall.']) expect(bens).toContain(open)
  expect(await saga.exported()).toBe(before)
}, 60_000)

test('a player’s export is that of a saga that never had the secrets, totals and all', async () => {
  const [kept, open] = [await covenant(), await covenant(false)]
  for (const saga of [kept, open]) await saga.closeYear()
  const pages = ({ call }) => call('export.pages', { player: 'Ben', format: 'md' })
  expect(await pages(kept)).toEqual(await pages(open))
  const told = ({ call, bruno }) => call('mend.briefing', { who: bruno, from: season('Spring 1220') })
  expect(await told(kept)).toBe(await told(open))
  // Creo 5 and Ignem 5 cast at +10, and Puissant Ignem adds 3.
  const block = async (player) => textOf(await kept.call('export.handout', { what: 'statblocks', player }))
  expect(await block('Ben')).toContain('(CrIg 20/+10)')
  expect(await block(undefined)).toContain('(CrIg 20/+13)')
})

test('each pack has its player’s sheets, and a secret known to one is in that pack alone', async () => {
  const { call } = await covenant()
  const files = filesIn(await call('export.packs'))
  const of = (player) => files.filter(({ name }) => name.startsWith(`${player}/`))
  expect(
    of('Ben')
      .map(({ name }) => name.replace(/\.\w+$/, ''))
      .filter((_, place) => place % 2),
  ).toEqual([
    'Ben/Bruno, Spring 1220',
    'Ben/Fons Albus (for Ben), library of Spring 1220',
    'Ben/Fons Albus (for Ben), chronicle to Spring 1220',
  ])
  expect(found(of('Anna').map(contentsOf).join())).toEqual(['Dark Secret', 'parens'])
  expect(found(of('Ben').map(contentsOf).join())).toEqual([])
})

test('a Flaw is secret only on its bearer, also after it is reworded', async () => {
  const { call, add, aurelia } = await covenant()
  await add('Vidal', { traits: [{ name: 'Dark Secret', kind: 'flaw' }] })
  const { sheet } = await call('people.draft', { id: aurelia })
  await call('people.change', {
    id: aurelia,
    sheet: { ...sheet, traits: [{ name: 'Dark Secret (diabolism)', kind: 'flaw' }] },
  })
  const sheets = await call('secrets.sheets', { player: '' })
  expect(sheets.map(({ name, flaws }) => [name, flaws.length])).toEqual([
    ['Aurelia', 0],
    ['Bruno', 0],
    ['Vidal', 1],
  ])
})

test('marks are listed, lifted and undone, and mistakes are refused', async () => {
  const { call, spy } = await covenant()
  expect(await call('secrets.list')).toContainEqual(
    expect.objectContaining({ sort: 'Flaw of Aurelia', knownTo: 'Anna' }),
  )
  const sheet = () => call('export.sheets', { people: [spy], player: '', format: 'md' })
  await expect(sheet()).rejects.toThrow('That person is a secret')
  await call('secrets.mark', { what: 'person', id: spy, knownTo: null })
  expect(textOf(await sheet())).toContain('Malachi')
  await call('saga.undo')
  await expect(sheet()).rejects.toThrow('That person is a secret')
  await expect(call('export.packs', { player: 'Anne' })).rejects.toThrow('The players are Anna and Ben')
  await expect(call('secrets.mark', { what: 'book', id: 'b999', knownTo: '' })).rejects.toThrow(
    'not in the saga',
  )
})

test('the sample keeps its secrets, and an adventure outlives a secret member of its party', async () => {
  const { call, path } = newSession()
  await openSample({ call, path })
  expect((await call('secrets.list')).map(({ what }) => what)).toEqual(['book', 'entry', 'notes', 'trait'])
  const thibaut = (await call('people.list')).find(({ name }) => name === 'Thibaut').id
  await call('secrets.mark', { what: 'person', id: thibaut, knownTo: 'Blue' })
  const site = async (player) =>
    (await call('export.pages', { player, format: 'md' })).map(({ text }) => text).join()
  const [blue, red] = [await site('Blue'), await site('Red')]
  for (const secret of ['Thibaut', 'Notes of a Quaesitor', 'Dark Secret', 'upkeep']) {
    expect(blue).toContain(secret)
    expect(red).not.toContain(secret)
  }
  expect(blue).not.toMatch(/Once infirmarian|izard’s calf/)
  expect(red).toContain('### Summer: The bell’s tongue')
}, 60_000)

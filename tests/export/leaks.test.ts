import { chmodSync, copyFileSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { newSession, season } from '../support/saga'
import { LETTERS, troupe } from './troupe'

test.each(['Malachy', 'Will', 'Ignem', 'Aurelia'])(
  'a secret teacher stays secret when he is renamed %s',
  async (renamed) => {
    const { magus, fill, mark, name, seen, story, closeYear, aurelia } = await troupe()
    const spy = await magus('Malachi', '', { scores: { ...LETTERS, Vim: 12, Teaching: 3 } })
    await fill('Spring 1220', { kind: 'teach', who: spy, subject: 'Vim', pupils: [aurelia] })
    await fill('Summer 1220', { kind: 'write', who: spy, title: 'On Wards', subject: 'Vim' })
    await story('It burned.\n\nMalachi held the torch.')
    await closeYear()
    await fill('Spring 1221', { kind: 'teach', who: spy, subject: 'Vim', pupils: [aurelia] })
    await mark('person', spy)
    const before = await seen()
    expect(before).not.toMatch(/Malachi|torch/)
    for (const open of ['Lessons', 'On Wards', 'It burned.']) expect(before).toContain(open)
    await name(spy, renamed)
    expect(await seen()).toBe(before)
  },
)

test.each(['people.change', 'journal.amendSheet'])(
  'a secret Flaw stays secret when %s rewords it',
  async (method) => {
    const { call, mark, seen, aurelia: id } = await troupe()
    await mark('trait', id, { trait: 'Dark Secret', knownTo: 'Anna' })
    const { sheet } = await call('people.draft', { id })
    await call(method, { id, sheet: { ...sheet, traits: [{ ...sheet.traits[0], name: 'Slew her parens' }] } })
    expect(await seen()).not.toMatch(/Dark Secret|parens/i)
    expect(await seen('Anna')).toContain('Slew her parens')
    expect(await call('secrets.list')).toMatchObject([{ label: 'Slew her parens', knownTo: 'Anna' }])
    await mark('trait', id, { trait: 'Slew her parens', knownTo: null })
    expect(await seen()).toContain('Slew her parens')
  },
)

test.each(['itself', 'its entry'])(
  'a vis source or cost that is marked by %s is neither named nor counted',
  async (by) => {
    const { call, record, mark, closeYear, seen } = await troupe()
    await record({ kind: 'visSource', source: { name: 'The oak', art: 'Herbam', pawns: 3 } })
    const source = await record({ kind: 'visSource', source: { name: 'Weeping Cave', art: 'Vim', pawns: 7 } })
    const cost = await record({ kind: 'visCost', name: 'Hush money', art: 'Herbam', pawns: 2 })
    await (by === 'itself' ? mark('visSource', `s${source}`) : mark('entry', source))
    await (by === 'itself' ? mark('visCost', `k${cost}`) : mark('entry', cost))
    const draft = await call('yearEnd.draft')
    const review = await call('yearEnd.review', { draft })
    await closeYear(draft)
    await record({ kind: 'visSource', id: `s${source}`, source: { name: 'Grotto', art: 'Vim', pawns: 8 } })
    expect(await seen()).not.toMatch(/Weeping|Hush|Grotto/)
    expect(await call('secrets.ask', { player: '', method: 'vis.view' })).toMatchObject({ total: 3 })
    expect(review.tally).toMatchObject({ harvested: 3, spent: 0 })
    expect(review).toEqual(await call('yearEnd.report', { year: 1220 }))
  },
)

test('what a secret Virtue or Flaw brings is secret with it', async () => {
  const { call, magus, mark, seen } = await troupe()
  const traits = [
    { name: 'Second Sight', kind: 'virtue' },
    { name: 'Infamous (grave robber)', kind: 'flaw' },
  ]
  const reputations = [{ content: 'Grave robber', type: 'Local', points: 50 }]
  const id = await magus('Bruno', '', { traits, reputations, scores: { 'Second Sight': 1 } })
  expect(await call('people.sheet', { id })).toMatchObject({ reputations: [{ score: 4 }] })
  for (const { name } of traits) await mark('trait', id, { trait: name })
  expect(await seen()).not.toMatch(/Second Sight|Infamous|grave robber/i)
})

test('the name of someone who is merged into a secret person is a former name', async () => {
  const { call, add, mark, story, seen } = await troupe()
  const [id, into] = [await add('Brother Odo'), await add('Malachi')]
  await story('We met.\n\nThen Odo fled.')
  await call('people.merge', { id, into })
  await mark('person', into)
  expect(await seen()).not.toMatch(/Odo|fled/)
})

test.each([5, 3])('a secret Warp is nowhere in a saga of edition %i', async (edition) => {
  const { call, magus, record, closeYear, seen, aurelia } = await troupe({ edition })
  await magus('Bruno', '', { warping: { score: 3, extra: 1 }, facts: { kind: 'magus', longevity: 5 } })
  await record({ kind: 'rule', rule: 'twilight-moves.warp-score', on: true, settings: { secret: true } })
  await record({ kind: 'warp', who: aurelia, points: 17 })
  await call('story.tell', {
    tale: { kind: 'tale', title: 'The ford', party: [{ who: aurelia, warping: 6 }] },
  })
  await closeYear()
  const text = (await seen()).replace(/^house-rules\.md.*$/m, '')
  expect(text).toContain('The ford')
  expect(text).not.toMatch(
    /(Warping|Twilight) (Point|Score|Total)|Warping \d|"warping":[1-9]|"points":(31|17|23)/,
  )
})

test('those off stage and the GM’s pages are not for players until she shares them', async () => {
  const { call, magus, mark, record, shelve, seen } = await troupe()
  const rival = await magus('Corvus', '', {
    facts: { kind: 'magus', offStage: true, house: 'Tremere' },
    scores: { Chirurgy: 4 },
  })
  await shelve({ title: 'Liber Corvi', subject: 'Perdo', level: 9, quality: 9, owner: rival })
  await record({ kind: 'vis', art: 'Perdo', pawns: 44, store: rival })
  const page = await record({ kind: 'covenantPages', record: { name: 'Doissetep', notes: 'Aura of ten.' } })
  const KEPT = ['Tremere', 'Chirurgy', 'Liber Corvi', 'Perdo 44', 'Aura of ten']
  const found = async (player) => {
    const text = await seen(player)
    return KEPT.filter((word) => text.includes(word))
  }
  expect(await seen()).toContain('Corvus')
  expect(await found('')).toEqual([])
  await expect(call('export.sheets', { people: [rival], player: '' })).rejects.toThrow('by name only')
  await mark('sheet', rival, { knownTo: 'Anna' })
  await mark('record', `r${page}`, { knownTo: 'Anna' })
  expect([await found(''), await found('Anna')]).toEqual([[], KEPT])
  await mark('sheet', rival, { knownTo: null })
  expect(await found('')).toEqual(KEPT.slice(0, -1))
})

test('someone who has left keeps the past that the players saw', async () => {
  const { call, magus, record, closeYear } = await troupe()
  const who = await magus('Bruno', '', { scores: { Chirurgy: 4 } })
  await closeYear()
  await record({ kind: 'retirement', who, leaves: true })
  const sheets = (at) => call('secrets.sheets', { player: '', at: season(at) })
  expect((await sheets('Winter 1220'))[1].abilities).toMatchObject([{ name: 'Chirurgy', score: 4 }])
  expect(await sheets('Spring 1221')).toHaveLength(1)
})

test('a trade for an open and a secret book shows the payment', async () => {
  const { call, record, mark, seen } = await troupe()
  await record({ kind: 'vis', art: 'Vim', pawns: 10 })
  const gets = ['De Igne', 'De Tenebris'].map((title) => ({ title, subject: 'Ignem', level: 5, quality: 9 }))
  await record({ kind: 'bookTrade', partner: 'Durenmar', gets, pays: [{ art: 'Vim', pawns: 6 }] })
  await mark('book', (await call('library.list')).find(({ title }) => title === 'De Tenebris').id)
  expect(await seen()).not.toContain('Tenebris')
  expect(await seen()).toContain('De Igne')
  const { total, ledger } = await call('secrets.ask', { player: '', method: 'vis.view' })
  expect([total, ledger.find(({ pawns }) => pawns === -6).summary]).toEqual([4, 'A trade with Durenmar'])
})

test('a read-only saga of format 1 gives each player a copy, and is not written to', async () => {
  const { call, path } = newSession()
  copyFileSync(join(import.meta.dirname, '../fixtures/format-1.saga'), path)
  chmodSync(path, 0o444)
  await call('saga.open', { path })
  const bytes = readFileSync(path)
  const flaws = async (player) =>
    JSON.stringify((await call('secrets.sheets', { player })).map(({ flaws }) => flaws))
  expect(await flaws('Blue')).toContain('Dark Secret')
  expect(await flaws('Red')).not.toContain('Dark Secret')
  expect(readFileSync(path).equals(bytes)).toBe(true)
}, 60_000)

test('loose ends and reminders are the GM’s own', async () => {
  const { call, record, seen } = await troupe()
  await call('story.tell', {
    tale: { kind: 'tale', title: 'The fair', story: 'We went.', threads: [{ text: 'The pedlar spies' }] },
  })
  await record({ kind: 'reminder', text: 'The abbot strikes', years: 1 })
  const [{ key }] = await call('timeline.threads')
  await record({ kind: 'settleThread', thread: key })
  const shown = JSON.stringify([
    await seen(),
    await call('secrets.ask', { player: '', method: 'journal.list' }),
  ])
  expect(shown).toContain('The fair')
  expect(shown).not.toMatch(/pedlar|abbot/)
})

import { chmodSync, copyFileSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { newSaga, newSession, season } from '../support/saga'
import { filesIn, forPlayer } from './contents'

const LETTERS = { Latin: 5, 'Artes Liberales': 1, 'Magic Theory': 3 }

const troupe = async (options = {}) => {
  const saga = await newSaga(options)
  const { call, add } = saga
  const name = (id, name, player = '') => call('people.change', { id, profile: { name, player } })
  const magus = async (called, player = '', sheet = {}) => {
    const id = await add(called, { facts: { kind: 'magus' }, scores: { ...LETTERS, Creo: 0 }, ...sheet })
    await name(id, called, player)
    return id
  }
  const record = async (event) => (await call('journal.record', { event })).id
  const aurelia = await magus('Aurelia', 'Anna', { traits: [{ name: 'Dark Secret', kind: 'flaw' }] })
  return {
    ...saga,
    name,
    magus,
    record,
    aurelia,
    story: (story) => record({ kind: 'story', title: 'The council', story }),
    mark: (what, id, more = {}) => call('secrets.mark', { what, id: `${id}`, knownTo: '', ...more }),
    seen: (player = '') => forPlayer(call, player, aurelia),
  }
}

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

describe('prose', () => {
  const told = async (secret, text) => {
    const saga = await troupe()
    await saga.add('Anna Smith')
    await saga.mark('person', await saga.add(secret))
    await saga.story(text)
    const entries = () => saga.call('secrets.ask', { player: '', method: 'journal.list' })
    return { ...saga, left: async () => (await entries()).at(-1).input.story }
  }

  test.each([
    ['Bishop Quennell', 'We met.\n\nQuennell is the traitor.', 'We met.'],
    ['Bishop Quennell', 'we met.\n\nit was quennell’s doing', 'we met.'],
    [
      'Bishop Quennell',
      '# Quennell\n\nHe lies.\n\n## Why\n\nGold.\n\n# The mill\n\nIt burned.',
      '# The mill\n\nIt burned.',
    ],
    ['Bishop Quennell', '**Quennell**\n\nHe lies.', ''],
    ['Bishop Quennell', 'Of Quennell:\n- lies\n- steals\n\nIt rained.', 'It rained.'],
    ['Bishop Quennell', '- oats\n- Quennell\n  - lies\n- rye', '- oats\n- rye'],
    ['Will Fletcher', 'We met.\n\nThey saw Will there.\n\nFletcher ran.\n\nwill fletcher hid.', 'We met.'],
    ['Azalais de Montgrenier', 'We met.\n\nThe Montgreniers rode by.', 'We met.'],
  ])('that names %s is withheld (%#)', async (secret, text, left) =>
    expect(await (await told(secret, text)).left()).toBe(left),
  )

  test.each([
    ['Will Fletcher', 'Tomorrow the council will meet, with a fletcher.'],
    ['Will Fletcher', 'Will the council meet?'],
    ['Will Fletcher', 'It will not last, against his will. A good fletcher knows what will happen.'],
    ['Mark Black', 'Men in black robes went to mark the bounds. They mark it yearly. The sky was black.'],
    ['Rose Hope', 'The sun rose on a red rose, and the grogs hope to win.'],
    ['Bishop Quennell', 'The Bishop of Foix came.'],
    ['Malachi of Tytalus', 'House Tytalus met.'],
    ['John Smith', 'We met Anna Smith.'],
    ['The Grey Man', 'Grey skies. Man the walls!'],
  ])('that does not name %s is no mention (%#)', async (secret, text) => {
    const { left, call } = await told(secret, text)
    expect([await left(), await call('secrets.passages')]).toEqual([text, []])
  })

  test.each([
    ['Peter', 'peter is the traitor'],
    ['Peter', 'We found peter’s letter.'],
    ['Peter', 'His brother peter fled.'],
    ['Peter', 'Will peter come?'],
    ['Will Fletcher', 'they saw will at the gate'],
    ['Will Fletcher', 'Aurelia and will rode north.'],
    ['Will Fletcher', 'will knows everything'],
    ['Will Fletcher', 'The traitor: will'],
    ['Will Fletcher', 'We paid fletcher in silver.'],
    ['Mark Black', 'We spoke to mark about it.'],
    ['Mark Black', 'We followed black to the mill.'],
    ['Rose Hope', 'The spy is rose.'],
    ['The Grey Man', 'We met a grey man.'],
  ])('that names %s in small letters is put before her: %s', async (secret, text) => {
    const { left, call } = await told(secret, text)
    expect([await left(), await call('secrets.passages')]).toMatchObject(['', [{ status: 'doubtful' }]])
  })

  test('that names a role is put before her while only a secret person has it', async () => {
    const { call, add, mark, story } = await troupe()
    const steward = { facts: { kind: 'grog', role: 'Steward' } }
    await mark('person', await add('Odo', steward))
    await story('The steward has sold us.')
    expect(await call('secrets.passages')).toMatchObject([{ names: ['Odo'], status: 'doubtful' }])
    await add('Bernat', steward)
    expect(await call('secrets.passages')).toEqual([])
  })

  test('is put before her, and her word holds until it names another secret', async () => {
    const { call, left, add, mark } = await told('Will Fletcher', 'Fletcher Lane leads to Crowe.')
    const [passage] = await call('secrets.passages')
    expect(passage).toMatchObject({ names: ['Will Fletcher'], status: 'doubtful' })
    await call('secrets.decide', { ...passage, open: false })
    expect([await left(), await call('secrets.passages')]).toMatchObject(['', [{ status: 'withheld' }]])
    await call('secrets.decide', { ...passage, open: true })
    expect(await left()).toBe(passage.text)
    await mark('person', await add('Malachi Crowe'))
    expect([await left(), await call('secrets.passages')]).toMatchObject(['', [{ status: 'doubtful' }]])
  })

  test('with an old name is withheld, also where an entry quotes it, until she shows it', async () => {
    const { call, add, name, mark, record, seen } = await troupe()
    const spy = await add('Brother Odo')
    await name(spy, 'Malachi')
    await mark('person', spy)
    await record({ kind: 'vis', art: 'Vim', pawns: 2, reason: 'found on St Odo’s day' })
    expect(await seen()).not.toContain('Odo')
    const [passage] = await call('secrets.passages')
    await call('secrets.decide', { ...passage, open: true })
    expect(await seen()).toContain('St Odo’s day')
  })

  test('follows a rename, in full and shortened, and leaves common words alone', async () => {
    const { call, add, name, story } = await troupe()
    const id = await add('Ferran of Flambeau')
    await story('Ferran of Flambeau came. Will it rain? We asked Ferran.')
    const text = async () => (await call('timeline.chronicle', { last: 1 })).chapters[0].story
    await name(id, 'Will')
    await name(id, 'Ferrand of Tytalus')
    expect(await text()).toBe('Ferrand of Tytalus came. Will it rain? We asked Ferrand.')
    expect(await call('search.find', { text: 'asked Ferrand' })).toMatchObject([{ kind: 'Story' }])
  })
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

describe('players', () => {
  const annas = async () => {
    const saga = await troupe()
    await saga.mark('trait', saga.aurelia, { trait: 'Dark Secret', knownTo: 'anna' })
    await saga.mark('entry', await saga.story('At midnight.'), { knownTo: 'Anna' })
    const knowers = async () => {
      const { players, marks } = await saga.call('secrets.marks')
      return [players, marks.map(({ what, knownTo }) => `${what} ${knownTo}`).sort()]
    }
    return { ...saga, knowers }
  }
  const all = (name) => [[name], [`entry ${name}`, `trait ${name}`]]

  test.each(['Anna K', 'ANNA', 'Anne'])(
    'a Player who is corrected to %s keeps her secrets',
    async (player) => {
      const { call, name, knowers, aurelia } = await annas()
      await name(aurelia, 'Aurelia', player)
      expect(await knowers()).toEqual(all(player))
      await call('saga.undo')
      expect(await knowers()).toEqual(all('Anna'))
    },
  )

  test('so she does when her two sheets are corrected in turn', async () => {
    const { name, magus, knowers, aurelia } = await annas()
    const grog = await magus('Hob', 'Anna')
    await name(aurelia, 'Aurelia', 'Anna K')
    expect((await knowers())[1]).toEqual(['entry Anna', 'trait Anna K'])
    await name(grog, 'Hob', 'Anna K')
    expect(await knowers()).toEqual(all('Anna K'))
  })

  test('a character who is handed over takes no secret along, and a rename makes two players one', async () => {
    const { call, name, knowers, aurelia } = await annas()
    await name(aurelia, 'Aurelia', 'Carl')
    expect(await knowers()).toEqual([['Anna', 'Carl'], all('Anna')[1]])
    const folders = filesIn(await call('export.packs')).map(({ name }) => name.split('/')[0])
    expect([...new Set(folders)]).toEqual(['Carl'])
    await call('secrets.renamePlayer', { player: 'Anna', name: 'carl' })
    await call('secrets.renamePlayer', { player: 'Carl', name: 'Charles' })
    expect(await knowers()).toEqual(all('Charles'))
    expect(await call('people.sheet', { id: aurelia })).toMatchObject({ player: 'Charles' })
  })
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

import { expect, test } from 'vitest'
import { bookPrice } from '#rules/game/covenant/build-points'
import { findRecords } from '#rules/game/covenant/records'
import { labPoints } from '#rules/game/covenant/spending'
import { newSaga, season } from '../../../support/saga'

const covenant = async () => {
  const saga = await newSaga()
  const enter = (event, when) => saga.call('journal.record', { event, at: when && season(when) })
  return {
    ...saga,
    enter,
    lab: (owner, traits, size) => enter({ kind: 'lab', lab: { name: 'Laboratory', owner, size, traits } }),
    keep: (kind, record, id, when) => enter({ kind, record, id }, when),
    magus: (name, ...traits) =>
      saga.add(name, {
        facts: { kind: 'magus' },
        traits: traits.map((one) => ({ name: one, kind: 'flaw' })),
      }),
    year: async (when) => (await saga.call('covenant.accounts', { at: when && season(when) })).year,
    treasury: async () => (await saga.call('covenant.accounts')).treasury,
  }
}

const column = (year, key) => Object.fromEntries(year.categories.map((one) => [one.name, one[key].value]))

/** Core book, Expenditure: A Simple Example. */
const vernus = async (more = {}) => {
  const saga = await covenant()
  for (const name of 'ABCDEF') await saga.magus(name)
  await saga.keep('household', { companions: 4, specialists: 3, grogs: 10, arms: 320, ...more })
  return saga
}

test('Vernus has 77 points of inhabitants from 42 people, and spends 90 pounds', async () => {
  const year = await (await vernus()).year()
  expect(year).toMatchObject({ people: 42, inhabitants: { value: 77 }, spending: { value: 90 } })
  expect(year.inhabitants.terms.slice(-2)).toEqual([
    { label: 'Servants: 12 × 1', value: 12 },
    { label: 'Teamsters: 7 × 1', value: 7 },
  ])
  expect(column(year, 'gross')).toMatchObject({
    Laboratories: 6,
    'Weapons and armour': 1,
    'Writing materials': 6,
  })
})

test('Semita Errabunda saves 88 of its 178 pounds', async () => {
  const { magus, keep, year, lab } = await covenant()
  const darius = await magus('Darius')
  for (const name of 'ABCD') await magus(name)
  await lab(darius, [{ name: 'Own fittings', modifiers: { upkeep: 2 } }], 0)
  await keep('household', {
    companions: 4,
    specialists: 2,
    writers: 4,
    grogs: 20,
    dependents: 5,
    horses: 6,
    laborers: 40,
    servantsSpared: 4,
    arms: 640,
  })
  const crafts = {
    provisions: { brewer: 2 },
    buildings: { carpenter: 2, thatcher: 1, 'furniture maker': 1 },
    consumables: { blacksmith: 1, candlemaker: 1, tinker: 1, cobbler: 1 },
  }
  for (const [category, some] of Object.entries(crafts))
    for (const [name, number] of Object.entries(some))
      await keep('craftsmen', { name, category, number, score: 6 })
  await keep('savings', { name: 'Loom', category: 'consumables', pounds: 6, craft: 'weaver' })
  await keep('savings', { name: 'Anvil', category: 'consumables', pounds: 2, craft: 'Blacksmith' })
  const found = await year()
  expect(found).toMatchObject({ people: 110, inhabitants: { value: 160 }, spending: { value: 90 } })
  expect(Object.values(column(found, 'gross'))).toEqual([16, 32, 7, 80, 32, 2, 9])
  expect(column(found, 'saved')).toMatchObject({ Buildings: 16, Consumables: 24, Provisions: 48 })
})

test('a craft saves a fifth of consumables at most, and laborers half of provisions', async () => {
  const { keep, year } = await covenant()
  await keep('household', { grogs: 10, laborers: 80, servants: 4, teamsters: 0 })
  await keep('craftsmen', { name: 'Blacksmith', category: 'consumables', score: 8, number: 3 })
  expect((await year()).inhabitants.value).toBe(100)
  expect(column(await year(), 'saved')).toMatchObject({ Consumables: 4, Provisions: 25 })
})

test('51 points need 11 servants, and too few warn', async () => {
  const { keep, year } = await covenant()
  await keep('household', { grogs: 51, servants: 10 })
  expect((await year()).warnings).toEqual(['The covenant needs 11 servants, and has 10.'])
})

test('a covenant in its Summer pays more, and is told of better Living Conditions', async () => {
  const { keep, year, call, magus } = await covenant()
  await magus('A')
  await keep('covenantStanding', { season: 'Summer' })
  await keep('household', { companions: 1, specialists: 1, grogs: 1, servants: 0, teamsters: 0 })
  expect((await year()).inhabitants.value).toBe(10 + 5 + 3 + 2)
  expect((await call('covenant.summary')).usual).toEqual({ livingConditions: 1, magusLivingConditions: 2 })
})

test('points of laboratories follow the table, and then the cost of an Art', () => {
  expect([-7, -5, -2, 0, 1, 2, 5, 6, 15].map(labPoints)).toEqual([1, 1, 5, 10, 15, 30, 150, 210, 1200])
})

test('the loyalty of Semita Errabunda is −2, and grows with familiarity', async () => {
  const { magus, add, keep, year } = await covenant()
  await magus('Darius', 'Blatant Gift')
  for (const name of 'ABCD') await magus(name)
  await keep('household', {})
  expect((await year()).loyalty.base.value).toBe(-45)
  await keep('members', { who: await add('Victor') })
  const captain = await add('Captain', { scores: { Leadership: 6 } })
  const autocrat = await add('Autocrat', {
    scores: { 'Profession: Steward': 6, 'Profession: Chamberlain': 6 },
  })
  await keep('offices', { name: 'Captain', who: captain, duty: 'captain' })
  await keep('offices', { name: 'Autocrat', who: autocrat, duty: 'autocrat' })
  expect((await year()).loyalty).toMatchObject({ base: { value: -38 }, points: { value: -20 }, score: -2 })
  expect((await year('Spring 1223')).loyalty.points.value).toBe(-14)
  expect((await year('Spring 1250')).loyalty.points.value).toBe(18)
  await keep('members', { who: captain })
  expect((await year()).loyalty.base.value).toBe(-32)
})

test('a saga without finances closes its year with no accounts', async () => {
  const { magus, closeYear } = await covenant()
  await magus('A')
  expect((await closeYear()).items.filter(({ closes }) => closes)).toEqual([])
})

test('the year’s end books income and spending, and prices rise unless spending fell', async () => {
  const { keep, closeYear, treasury, call, year } = await vernus()
  await keep('incomes', { name: 'Wool' })
  const { report } = await closeYear()
  expect(report.sections.flatMap(({ sentences }) => sentences)).toContain('The treasury holds 10 pounds.')
  expect((await year()).spending.value).toBe(91)
  await closeYear({ choices: { accounts: { spending: 80, loyalty: 5 } } })
  expect(await treasury()).toBe(30)
  expect(await year()).toMatchObject({ spending: { value: 91 }, loyalty: { points: { value: 7 } } })
  await closeYear({ skipped: ['accounts'] })
  expect((await call('covenant.accounts')).ledger.map(({ balance }) => balance)).toEqual([
    100, 10, 110, 30, 130,
  ])
  await keep('household')
  await closeYear()
  expect(await treasury()).toBe(130)
})

test('five years of Expansion make 100 pounds 249', async () => {
  const { keep, closeYear, year } = await vernus()
  await keep('incomes', { name: 'Wool' }, 'wool')
  for (let years = 0; years < 5; years++)
    await closeYear({ choices: { 'revenue:wool': { fortune: 'expansion' } } })
  expect((await year()).income.value).toBe(249)
})

test('debt warns, and a count sets the treasury', async () => {
  const { enter, treasury } = await covenant()
  expect((await enter({ kind: 'money', pounds: -3 })).warnings).toEqual(['The covenant is 3 pounds in debt.'])
  await enter({ kind: 'moneyCounted', pounds: 12.5 })
  expect(await treasury()).toBe(12.5)
})

test('books are priced, each with its limit', () => {
  expect(bookPrice({ kind: 'summa', subject: 'Terram', level: 17, quality: 14 })).toMatchObject({
    points: 31,
    bestQuality: 14,
  })
  expect(bookPrice({ kind: 'summa', subject: 'Latin', level: 6, quality: 15 })).toMatchObject({
    points: 33,
    bestQuality: 17,
  })
  expect(bookPrice({ kind: 'tablet', subject: 'Rego Vim', level: 20 }).points).toBe(8)
})

test('the book’s laboratories cost 180 Build Points, beside vis, an item, money and a teacher', async () => {
  const { magus, lab, enter, keep, call } = await covenant()
  await lab(
    await magus('A'),
    [{ name: 'Gallery' }, { name: 'Lesser Expansion' }, { name: 'Extensive Stores' }],
    2,
  )
  await lab(await magus('B'), [{ name: 'Greater Expansion' }], 2)
  await lab(undefined, [], 0)
  await enter({ kind: 'vis', art: 'Vim', pawns: 50 })
  await enter({ kind: 'visSource', source: { name: 'Well', art: 'Aquam', pawns: 4 } })
  await enter({ kind: 'money', pounds: 100 })
  const spell = { name: 'Sweep', technique: 'Rego', form: 'Herbam', level: 10 }
  await enter({ kind: 'item', device: { name: 'Broom', powers: [{ spell }] } })
  await keep('experts', { name: 'Tutor', subject: 'Latin', score: 6, teaching: 7, employed: true })
  const { parts, power } = (await call('covenant.summary')).build
  expect(Object.fromEntries(parts.map(({ label, value }) => [label, value]))).toEqual({
    Laboratories: 180,
    'Vis sources': 20,
    'Vis stocks': 10,
    'Magic items': 4,
    Money: 10,
    Specialists: 13,
  })
  expect(power).toBe('Low')
})

test('Hooks pay for Boons, and a keep needs a castle and its upkeep', async () => {
  const { keep, call, year } = await covenant()
  await keep('household', {})
  await keep('boons', { name: 'Tower Keep' })
  expect((await call('covenant.summary')).problems).toEqual([
    'The Boons cost 1 point more than the Hooks give.',
    'Tower Keep needs the Hook Castle.',
  ])
  await keep('hooks', { name: 'Castle' })
  expect(await call('covenant.summary')).toMatchObject({ balance: { value: 2 }, problems: [] })
  expect((await year()).spending.value).toBe(2)
})

test('an office remembers its holders, and a vote counts itself', async () => {
  const { magus, keep, call } = await covenant()
  const [ada, bo] = [await magus('Ada'), await magus('Bo')]
  await keep('offices', { name: 'Princeps', who: ada }, 'chair')
  await keep('offices', { name: 'Princeps', who: bo }, 'chair', 'Summer 1221')
  await keep('votes', { name: 'A new roof', ayes: [ada], noes: [bo] })
  const { offices, votes } = await call('covenant.records', { at: season('Spring 1222') })
  expect(offices.map(({ cells, until }) => [cells['Held by'], until])).toEqual([
    ['Ada', season('Summer 1221')],
    ['Bo', null],
  ])
  expect(votes[0].cells).toEqual({ Result: 'Lost', For: 'Ada', Against: 'Bo' })
  expect((await call('covenant.records')).offices).toMatchObject([{ until: null }])
  await expect(keep('guests', undefined, 'nobody')).rejects.toThrow('That record is not there')
})

test('the search is offered each record with its notes and its place', async () => {
  const { keep, session } = await covenant()
  await keep('contacts', { name: 'Garsenda', sort: 'redcap', where: 'Foix', notes: 'Calls at Easter.' }, 'g')
  expect(findRecords(session.saga.at())).toEqual([
    {
      kind: 'Redcap',
      title: 'Garsenda',
      detail: 'Where: Foix',
      words: 'Calls at Easter.',
      to: '/covenant/people?record=g',
    },
  ])
})

test('the chart of languages leads with the one most spoken', async () => {
  const { add, call } = await covenant()
  await add('Ada', { scores: { Latin: 4, French: 5, Brawl: 2 } })
  await add('Bo', { scores: { Latin: 1 } })
  const { languages, people } = await call('covenant.languages')
  expect(languages.map(({ name }) => name)).toEqual(['Latin', 'French'])
  expect(people.map(({ scores }) => scores)).toEqual([
    [4, 5],
    [1, 0],
  ])
})

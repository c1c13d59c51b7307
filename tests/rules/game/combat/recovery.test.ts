import { expect, test } from 'vitest'
import { newSaga, season } from '../../../support/saga'
import { withPerson } from '../../../support/person'

const SCHOLAR = { facts: { kind: 'magus' }, scores: { Latin: 5, 'Artes Liberales': 1 } }

/** Someone wounded in Spring 1220, which is then closed unless it is to stay `open`. */
const wounded = async (severities, sheet = {}, open = false) => {
  const saga = await withPerson(sheet)
  const { call, id, read } = saga
  for (const severity of severities) await saga.record({ kind: 'wound', severity })
  /** Keeps the faces thrown for each wound, in order, and her choices, as the window does. */
  const prepare = async (faces = [], choices = {}, due = 'season') => {
    const keys = (await read()).condition.wounds.map(({ key }) => key)
    const key = `recovery:${id}:${(await call('saga.status')).current}:${due}`
    const dice = faces.flatMap((thrown, wound) =>
      thrown.map((face, place) => [`${keys[wound]}.${place + 1}`, [face]]),
    )
    const draft = { ...(await call('yearEnd.draft')), seed: 'test' }
    Object.assign(draft, { dice: { [key]: Object.fromEntries(dice) }, choices: { [key]: choices } })
    await call('yearEnd.keep', { draft })
    return { draft, key }
  }
  const close = async (...args) => {
    await prepare(...args)
    return call('seasons.close')
  }
  if (!open)
    await close(
      severities.map(() => [9, 9]),
      {},
      'fresh',
    )
  const recoveries = () => call('journal.list', { kinds: ['recovery'] })
  return {
    ...saga,
    prepare,
    close,
    recoveries,
    left: async () => (await read()).condition.wounds.map(({ severity }) => severity),
    rolls: async () =>
      (await recoveries()).at(-1).account.lines[0].totals.map(({ label, value }) => [label, value]),
    differences: async () => (await call('mend.check')).differences,
  }
}

test('three Light Wounds are rolled for each week, and a Medium one each month until it is Light', async () => {
  const { close, rolls, left, record, differences } = await wounded([], { characteristics: { sta: 2 } })
  for (const severity of ['light', 'light', 'light', 'medium'])
    await record({ kind: 'wound', severity }, { at: season('Spring 1220') })
  await close([[5], [5], [5], [5, 5]], { aid: 9 })
  expect((await rolls()).map(([label]) => label)).toEqual([
    'Day 7, Light Wound: healed',
    'Day 7, Light Wound: healed',
    'Day 7, Light Wound: healed',
    'Day 30, Medium Wound: now Light',
    'Day 37, Light Wound: healed',
  ])
  expect(await left()).toEqual([])
  expect(await differences()).toEqual([])
})

test('a Heavy Wound is rolled for at the end of the next season, with the best medic, magic and +3 for each stable roll', async () => {
  const { close, rolls, left, add, recoveries } = await wounded(['heavy'], { characteristics: { sta: 1 } })
  expect(await recoveries()).toEqual([])
  await add('Aude', { scores: { Chirurgy: 2, Medicine: 9 } })
  await add('Benezet', { scores: { Chirurgy: 4 } })
  await close([[3]], { aid: 3 })
  expect(await rolls()).toEqual([['Day 90, Heavy Wound: no change', 1 + 4 + 3 + 3]])
  await close([[4]])
  expect(await rolls()).toEqual([['Day 90, Heavy Wound: now Medium', 1 + 4 + 3 + 3 + 4]])
  expect(await left()).toEqual(['medium'])
})

test('the medic can be sent away, and Living Conditions count only when ticked', async () => {
  const { close, rolls, add } = await wounded(['heavy'], { facts: { livingConditions: 2 } })
  await add('Benezet', { scores: { Chirurgy: 4 } })
  await close([[9]], { alone: true })
  expect((await rolls())[0][1]).toBe(9)
  await close([[4]], { alone: true, conditions: true })
  expect((await rolls())[0][1]).toBe(4 + 3 + 2)
})

test('a Light Wound is rolled for as its own season closes, and the Incapacitated until it is settled', async () => {
  const { close, left, rolls, differences } = await wounded(['light', 'incapacitating', 'medium'], {}, true)
  await close([[7, 7], [9]], {}, 'fresh')
  expect((await rolls()).map(([, value]) => value)).toEqual([9, 7, 10])
  expect(await left()).toEqual(['heavy', 'medium'])
  expect(await differences()).toEqual([])
})

test.each([
  ['one month at −3 halves it', [[9, 9]], { aid: 3 }, 6],
  [
    'two Medium Wounds for a month lose a third',
    [
      [9, 9],
      [9, 9],
    ],
    { aid: 3 },
    8,
  ],
  [
    'two that never mend lose it all',
    [
      [6, 3, 2],
      [6, 3, 2],
    ],
    {},
    0,
  ],
])('of a book of Quality 12, %s', async (_, faces, choices, xp) => {
  const { id, shelve, fill, close, read, differences } = await wounded(
    faces.map(() => 'medium'),
    SCHOLAR,
  )
  const book = await shelve({ title: 'De Igne', kind: 'summa', subject: 'Ignem', level: 15, quality: 12 })
  await fill('Summer 1220', { kind: 'read', who: id, book })
  await close(faces, choices)
  expect((await read()).arts.Ignem.xp).toBe(xp)
  expect(await differences()).toEqual([])
})

test('a death is warned of, takes the season’s work with it, and can be overruled', async () => {
  const { id, fill, close, read, record, call, left, prepare } = await wounded([], {
    characteristics: { sta: -2 },
  })
  await record({ kind: 'wound', severity: 'incapacitating' }, { at: season('Spring 1220') })
  await fill('Summer 1220', { kind: 'practice', who: id, shares: [{ subject: 'Brawl' }] })
  const { draft, key } = await prepare([], { aid: -50 })
  expect((await call('yearEnd.preview', { draft })).items.find((item) => item.key === key).dies).toBe(true)
  expect((await call('seasons.close')).warnings).toEqual(['Hamo: Hamo dies of wounds.'])
  expect(await read()).toMatchObject({ alive: false, abilities: [] })
  await call('saga.undo')
  await close([], { aid: -50, survives: true })
  expect([(await read()).alive, await left()]).toEqual([true, ['heavy']])
})

test('previews roll nothing, and at the table each total is told once its die is thrown', async () => {
  const { call, read, prepare } = await wounded(['medium'])
  expect((await read(season('Spring 1223'))).condition.wounds).toHaveLength(1)
  const { draft, key } = await prepare([[7]])
  const { account, effects } = (await call('yearEnd.preview', { draft, atTable: true })).items.find(
    (item) => item.key === key,
  )
  expect([effects, account.lines[0].totals.map(({ value }) => value)]).toEqual([[], [7]])
  expect(account.rolls.map(({ faces }) => faces)).toEqual([[7], []])
})

test('days that she played out herself are not rolled again', async () => {
  const { record, close, rolls, recoveries } = await wounded(['heavy'], { characteristics: { sta: 5 } })
  await record({ kind: 'recovery', span: 'month' })
  await close([[5]])
  expect(await rolls()).toEqual([['Day 60, Heavy Wound: no change', 10]])
  await record({ kind: 'recovery', span: 'season', aid: 20 })
  await close()
  expect(await recoveries()).toHaveLength(3)
})

test('rolls that were left off are made with the next season, and cost it nothing', async () => {
  const { id, call, prepare, close, rolls, fill, read } = await wounded(['medium'])
  const { draft, key } = await prepare()
  await call('yearEnd.keep', { draft: { ...draft, skipped: [key] } })
  await call('seasons.close')
  await fill('Autumn 1220', { kind: 'practice', who: id, shares: [{ subject: 'Brawl' }] })
  await close([[9, 9]], { aid: 3 })
  expect((await rolls()).map(([label]) => label)).toEqual([
    'Overdue, Medium Wound: now Light',
    'Overdue, Light Wound: healed',
  ])
  expect((await read()).abilities).toMatchObject([{ name: 'Brawl', xp: 4 }])
})

test('recovery follows a story that is already entered in the season', async () => {
  const { id, call, close, recoveries, differences } = await wounded(['medium'])
  await call('story.tell', {
    tale: { kind: 'tale', title: 'The mill', party: [{ who: id, wounds: ['heavy'] }] },
  })
  await close([[9, 9]], { aid: 3 })
  expect(await recoveries()).toMatchObject([
    { phase: 2, account: { summary: expect.stringContaining('Left with: Heavy Wound') } },
  ])
  expect(await differences()).toEqual([])
})

test.each(['a', 'b', 'c'])('three years on, a tended Heavy Wound has healed (seed %s)', async (seed) => {
  const { call, add, left, differences } = await wounded(['heavy'], { characteristics: { sta: 2 } }, true)
  await add('Benezet', { scores: { Chirurgy: 6 } })
  await call('years.pass', { years: 3, seed })
  expect(await left()).toEqual([])
  expect(await differences()).toEqual([])
})

test('a wound of format 1 begins to heal in the open season, and the past stands', async () => {
  const { id, exported, fill, closeYear, record } = await withPerson(SCHOLAR)
  await fill('Winter 1220', { kind: 'practice', who: id, shares: [{ subject: 'Brawl' }] })
  await closeYear()
  await record({ kind: 'wound', severity: 'medium' }, { at: season('Spring 1220') })
  const old = await newSaga()
  const text = JSON.stringify({ ...JSON.parse(await exported()), version: 1 })
  await old.call('import.commit', { sources: [{ name: 'saga.json', text }] })
  expect((await old.call('mend.check')).differences).toEqual([])
  await old.fill('Spring 1221', { kind: 'practice', who: id, shares: [{ subject: 'Swim' }] })
  const planned = await old.call('people.sheet', { id, at: season('Summer 1221') })
  await old.call('seasons.close', { seed: 'test' })
  const [{ account }] = await old.call('journal.list', { kinds: ['recovery'] })
  expect(account.rolls[0].label).toBe('Day 30, Medium Wound')
  expect(planned.abilities).toContainEqual(expect.objectContaining({ name: 'Swim', xp: 2 }))
  expect((await old.call('mend.check')).differences).toEqual([])
})

test('a secret medic is in no player’s copy, and the wound has healed there too', async () => {
  const { add, call, close } = await wounded(['medium'])
  const id = await add('Malachi', { scores: { Chirurgy: 6 } })
  await call('secrets.mark', { what: 'person', id, knownTo: '' })
  await close([[9, 9]])
  const sheets = await call('secrets.sheets', { player: '' })
  expect(sheets).toMatchObject([{ name: 'Hamo', condition: { wounds: [] } }])
  const { base64 } = await call('export.handout', { what: 'chronicle', format: 'md', player: '' })
  expect(Buffer.from(base64, 'base64').toString()).not.toContain('Malachi')
})

test('Spear Peak’s Healer counts as the season closes, in the 4th edition', async () => {
  const { add, call } = await newSaga({ edition: 4, rules: ['spear-peak.healing-skills'] })
  const who = await add('Hamo')
  await add('Lucia', { scores: { Chirurgy: 4, Healer: 5 } })
  await call('body.record', { event: { kind: 'wound', who, severity: 'light' } })
  await call('seasons.close', { seed: 'test' })
  const [{ account }] = await call('journal.list', { kinds: ['recovery'] })
  const care = account.lines[0].totals[0].terms.filter(({ label }) => label.startsWith('Lucia'))
  expect(care.map(({ value }) => value)).toEqual([4, 1])
})

import { expect, test } from 'vitest'
import { season } from '../../../support/saga'
import { withPerson } from '../../../support/person'

const wounded = async (severities, sheet) => {
  const saga = await withPerson(sheet)
  for (const severity of severities) await saga.record({ kind: 'wound', severity })
  const wounds = async () => (await saga.read()).condition.wounds
  const keys = (await wounds()).map(({ key }) => key)
  /** The throws are those of the first wound, in order. */
  const recover = (event, ...throws) =>
    saga.record(
      { kind: 'recovery', ...event },
      { dice: Object.fromEntries(throws.map((face, index) => [`${keys[0]}.${index + 1}`, [face]])) },
    )
  return { ...saga, wounds, keys, recover }
}

test.each([
  [-7, '1 2 3 4 5+'],
  [-4, '1 2 3 4 5+'],
  [-2, '1–3 4–6 7–9 10–12 13+'],
  [0, '1–5 6–10 11–15 16–20 21+'],
  [1, '1–6 7–12 13–18 19–24 25+'],
  [3, '1–8 9–16 17–24 25–32 33+'],
])('the Damage Table at Size %i', async (size, row) => {
  const { condition } = await (await withPerson({ facts: { size } })).read()
  expect(condition.ranges.map(({ damage }) => damage).join(' ')).toBe(row)
})

test('4 past Soak at Size −1 is a Light Wound, 5 a Medium one, and 17 kills', async () => {
  const { record, read } = await withPerson({ facts: { size: -1 } })
  await record({ kind: 'wound', damage: 4 })
  expect((await read()).condition.penalty.value).toBe(-1)
  await record({ kind: 'wound', damage: 5 })
  expect((await read()).condition.wounds.map(({ severity }) => severity)).toEqual(['light', 'medium'])
  await record({ kind: 'wound', damage: 17 })
  expect((await read()).alive).toBe(false)
  await expect(record({ kind: 'wound' })).rejects.toThrow('Choose the wound')
})

test.each([
  [{}, [0, 0, -1, -3, -5, null], -8],
  [{ virtues: ['Enduring Constitution'] }, [0, 0, 0, -2, -4, null], -6],
  [{ flaws: ['Low Tolerance'] }, [0, 0, -2, -4, -6, null], -10],
])('two Light Wounds, a Medium one and being Tired, with %j', async (sheet, levels, penalty) => {
  const { record, read } = await wounded(['light', 'light', 'medium'], sheet)
  await record({ kind: 'tiring', levels: 3 })
  const { condition } = await read()
  expect(condition.fatigue.map((level) => level.penalty)).toEqual(levels)
  expect(condition.penalty.value).toBe(penalty)
  expect((await read(season('Summer 1220'))).condition.fatigueLost).toBe(0)
})

test.each([
  ['light', 'week', 3, 'medium'],
  ['light', 'week', 4, 'light'],
  ['light', 'week', 10, undefined],
  ['medium', 'month', 5, 'heavy'],
  ['medium', 'month', 11, 'medium'],
  ['medium', 'month', 12, 'light'],
  ['heavy', 'season', 8, 'incapacitating'],
  ['heavy', 'season', 14, 'heavy'],
  ['heavy', 'season', 15, 'medium'],
])('a %s wound after a %s and a total of %i is %s', async (severity, span, total, after) => {
  const { recover, wounds } = await wounded([severity], { characteristics: { sta: 1 } })
  await recover({ span, aid: total - 3 }, 2)
  expect((await wounds())[0]?.severity).toBe(after)
})

test('a stable roll adds 3 to the next, and a medic adds Chirurgy', async () => {
  const { recover, wounds, add, keys, record } = await wounded(['light'])
  const medic = await add('Benezet', { scores: { Chirurgy: 2, Medicine: 9 } })
  await recover({ span: 'week', medic }, 5)
  expect(await wounds()).toMatchObject([{ key: keys[0], bonus: 3 }])
  await recover({ span: 'week', medic }, 5)
  expect(await wounds()).toEqual([])
  await expect(record({ kind: 'healing', wound: keys[0] })).rejects.toThrow('does not have that wound')
})

test('the Incapacitated roll twice a day, each time at −1 more, and die on 0', async () => {
  const dying = await wounded(['incapacitating'], { characteristics: { sta: -1 } })
  await dying.recover({ span: 'day' }, 2, 2)
  expect((await dying.read()).alive).toBe(false)
  const saved = await wounded(['incapacitating', 'incapacitating'])
  await saved.recover({ span: 'day' }, 9)
  expect((await saved.wounds()).map(({ severity }) => severity)).toEqual(['heavy', 'heavy'])
})

test('a preview is what is recorded, given the same seed', async () => {
  const { call, id } = await wounded(['light', 'medium'])
  const args = { event: { kind: 'recovery', who: id }, seed: 'table' }
  const preview = await call('body.preview', args)
  await call('body.record', args)
  expect((await call('journal.list')).at(-1).account).toEqual(preview)
})

test.each([
  [['light', 'light'], 12, true],
  [['medium'], 6, false],
  [['heavy', 'medium'], 4, false],
  [['heavy', 'heavy'], 0, false],
])('after %j, a book of Quality 12 gives %i', async (severities, xp, labWork) => {
  const scores = { Latin: 5, 'Artes Liberales': 1, Creo: 10, Vim: 10, 'Magic Theory': 3 }
  const { id, shelve, fill, read, call } = await wounded(severities, { facts: { kind: 'magus' }, scores })
  const book = await shelve({ title: 'De Igne', kind: 'summa', subject: 'Ignem', level: 15, quality: 12 })
  await fill('Summer 1220', { kind: 'read', who: id, book })
  expect((await read(season('Summer 1220'))).arts.Ignem.xp).toBe(xp)
  await fill('Summer 1220', { kind: 'extract', who: id })
  expect((await call('vis.view', { at: season('Summer 1220') })).all.Vim > 0).toBe(labWork)
})

test('a wound that is never rolled for costs no more than its shortest course', async () => {
  const { id, fill, read } = await wounded(['medium'])
  await fill('Autumn 1220', { kind: 'practice', who: id, shares: [{ subject: 'Brawl' }] })
  expect((await read(season('Autumn 1220'))).abilities).toMatchObject([{ name: 'Brawl', xp: 4 }])
})

test('the climber chased by dogs is Tired, Weary after half an hour, and then needs a night for each level', async () => {
  const { record, read } = await withPerson()
  const after = async (event) => {
    await record(event)
    const { fatigue, fatigueLost, longTermFatigue } = (await read()).condition
    return [fatigue[fatigueLost].name, longTermFatigue]
  }
  expect(await after({ kind: 'tiring', levels: 3, longTerm: 2 })).toEqual(['Tired', 2])
  expect(await after({ kind: 'rest', minutes: 29 })).toEqual(['Tired', 2])
  expect(await after({ kind: 'rest', minutes: 30 })).toEqual(['Weary', 2])
  expect(await after({ kind: 'rest' })).toEqual(['Weary', 2])
  expect(await after({ kind: 'tiring', levels: 4 })).toEqual(['Dazed', 2])
  expect(await after({ kind: 'rest', nights: 1 })).toEqual(['Winded', 1])
  expect(await after({ kind: 'rest', nights: 3 })).toEqual(['Fresh', 0])
})

test('a day of recovery is a night’s rest', async () => {
  const { record, recover, read } = await wounded(['heavy'])
  await record({ kind: 'tiring', levels: 4, longTerm: 2 })
  await recover({ span: 'day' })
  expect((await read()).condition).toMatchObject({ fatigueLost: 1, longTermFatigue: 1 })
})

import { describe, expect, test } from 'vitest'
import { pasted } from '../../renderer/parts/seasons/filling'
import { household } from '../support/apprentices'
import { newSaga, season } from '../support/saga'
import { goes, storiedSaga } from '../support/stories'

// Core book, Distractions: a third goes for each full month, so that 21 becomes 14 and then 7.
// Distractions from Lab Work: 10, and 2 for each day over ten. Past twenty days, no work.

const loses = (who, daysLost) => ({ party: [{ who, daysLost }] })
const labTotal = ({ totals }) => totals[0].value

describe('lost days reach work that is planned after the story', () => {
  test('by a routine, and only in their own season', async () => {
    const { call, tell, gain, cell, ada, book, differences } = await storiedSaga()
    await tell(loses(ada, 35))
    expect(await cell(ada)).toMatchObject({ status: 'empty', timeLost: '35 days lost' })
    const read = { kind: 'read', who: ada, book }
    await call('seasons.setRoutine', { people: [ada], routine: [read, read, null, null] })
    expect([await gain(ada), await gain(ada, 'Summer 1220')]).toEqual([14, 21])
    await call('seasons.close')
    expect([await gain(ada), await differences()]).toEqual([14, []])
  })

  test('by a copied year', async () => {
    const { call, tell, fill, gain, closeYear, ada, book } = await storiedSaga()
    await fill('Spring 1220', { kind: 'read', who: ada, book })
    await closeYear()
    await tell(loses(ada, 35))
    await call('seasons.copyYear', { year: 1221 })
    expect([await gain(ada), await gain(ada, 'Spring 1221')]).toEqual([21, 14])
  })

  test('by a curriculum', async () => {
    const xpAfter = async (daysLost) => {
      const { call, begin, master, pupil } = await household()
      await begin()
      await call('seasons.close')
      await call('story.tell', { tale: { kind: 'tale', title: 'The mill', ...loses(master, daysLost) } })
      await call('story.tell', { tale: { kind: 'tale', title: 'The ford', ...loses(pupil, daysLost) } })
      const { rows } = await call('seasons.grid', { year: 1220 })
      return rows.find(({ id }) => id === pupil).cells[1].totals.at(-1).value
    }
    expect(await xpAfter(0)).toBeGreaterThan(0)
    expect(await xpAfter(90)).toBe(0)
  })

  test('by a pasted cell, which brings none of its own', async () => {
    const { call, tell, fill, cell, gain, ada, bo, book } = await storiedSaga()
    await fill('Spring 1220', { kind: 'read', who: ada, book, monthsLost: 1 })
    await tell({ party: [ada, bo].map((who) => ({ who, daysLost: 35 })) })
    const copied = { ...(await cell(ada)), who: ada }
    await call('seasons.fill', pasted(copied, ada, season('Summer 1220')))
    await call('seasons.fill', pasted(copied, bo, season('Spring 1220')))
    expect([await gain(ada), await gain(ada, 'Summer 1220'), await gain(bo)]).toEqual([7, 21, 14])
  })
})

test('two stories add up, in study and in the laboratory, but take nothing from an adventure', async () => {
  const { call, tell, fill, gain, cell, ada, bo, odo, book } = await storiedSaga()
  await fill('Spring 1220', { kind: 'read', who: ada, book })
  await fill('Spring 1220', { kind: 'extract', who: bo })
  const whole = labTotal(await cell(bo))
  const party = [...loses(ada, 35).party, ...loses(bo, 8).party, ...loses(odo, 60).party]
  await tell({ party })
  const id = await tell({ party: [...loses(ada, 28).party, ...loses(bo, 7).party, goes(odo)] })
  expect([await gain(ada), labTotal(await cell(bo)), await gain(odo)]).toEqual([7, whole - 20, 5])
  await call('story.retract', { id })
  expect([await gain(ada), labTotal(await cell(bo))]).toEqual([14, whole])
})

test('a teacher’s time away shortens the lesson, and a pupil’s only his own', async () => {
  const { tell, fill, gain, bo, odo, wat } = await storiedSaga()
  // Communication 0 + Teaching 3 + 3, and 3 for two pupils.
  await fill('Spring 1220', { kind: 'teach', who: bo, subject: 'Swim', pupils: [odo, wat], parma: true })
  const gains = async () => [await gain(odo), await gain(wat)]
  expect(await gains()).toEqual([9, 9])
  const id = await tell(loses(odo, 30))
  expect(await gains()).toEqual([6, 9])
  await tell({ party: [...loses(odo, 30).party, ...loses(bo, 30).party] }, { replaces: id })
  expect(await gains()).toEqual([6, 6])
  await tell(loses(wat, 30))
  expect(await gains()).toEqual([6, 3])
})

test('an assistant’s time away costs the help, and no more', async () => {
  const { tell, fill, cell, ada, bo } = await storiedSaga()
  await fill('Spring 1220', { kind: 'extract', who: ada })
  const alone = labTotal(await cell(ada))
  await fill('Spring 1220', { kind: 'extract', who: ada, assistants: [bo] })
  const id = await tell(loses(bo, 10))
  expect(labTotal(await cell(ada))).toBeGreaterThan(alone)
  await tell(loses(bo, 25), { replaces: id })
  expect(labTotal(await cell(ada))).toBe(alone)
})

test('a figure typed after a story stands in its place, and a later story adds to it', async () => {
  const { tell, fill, cell, ada } = await storiedSaga()
  const work = { kind: 'extract', who: ada }
  await fill('Spring 1220', work)
  const whole = labTotal(await cell(ada))
  const lost = async () => whole - labTotal(await cell(ada))
  await tell(loses(ada, 14))
  await fill('Spring 1220', { ...work, daysLost: 0 })
  expect(await lost()).toBe(0)
  await fill('Spring 1220', { ...work, daysLost: 14 })
  expect(await lost()).toBe(18)
  await tell(loses(ada, 2))
  const { activity, id: replaces } = await cell(ada)
  await fill('Spring 1220', { ...activity, note: 'In haste' }, { replaces })
  expect(await lost()).toBe(22)
})

test('a Twilight that runs into the next season shows in the grid, and stops a lesson', async () => {
  const { call, fill, cell, gain, ada, odo } = await storiedSaga()
  await call('journal.record', { event: { kind: 'warp', who: ada, points: 100 } })
  await call('journal.record', { event: { kind: 'warp', who: ada, points: 5 } })
  const dice = { comprehend: [2], depth: [9], warping: [1] }
  await call('rolls.record', { roll: 'twilight', values: { who: ada, course: 'yield' }, dice })
  expect(await cell(ada, 'Summer 1220')).toMatchObject({ status: 'away', timeLost: 'In Twilight all season' })
  expect((await cell(ada, 'Autumn 1220')).status).toBe('empty')
  await fill('Summer 1220', { kind: 'teach', who: ada, subject: 'Swim', pupils: [odo] })
  expect(await gain(odo, 'Summer 1220')).toBe(0)
})

test('format 1’s copies of lost days are not counted twice, and what it missed stays as played', async () => {
  const old = await storiedSaga()
  const { ada, bo, odo, book } = old
  await old.fill('Spring 1220', { kind: 'read', who: ada, book, monthsLost: 1 })
  await old.fill('Spring 1220', { kind: 'read', who: bo, book })
  await old.call('seasons.close')
  await old.fill('Summer 1220', { kind: 'extract', who: ada, daysLost: 15 })
  const planned = labTotal(await old.cell(ada, 'Summer 1220'))
  const told = (at, party) => old.call('journal.record', { at, event: { kind: 'tale', title: 'Old', party } })
  const { id } = await told(
    season('Spring 1220'),
    [ada, bo, odo].map((who) => ({ who, daysLost: 35 })),
  )
  await told(season('Summer 1220'), loses(ada, 15).party)
  const archive = { ...JSON.parse(await old.exported()), version: 1 }
  for (const entry of archive.entries) if (entry.kind === 'tale') entry.effects = []

  const { call } = await newSaga()
  await call('import.commit', { sources: [{ name: 'saga.json', text: JSON.stringify(archive) }] })
  const cells = async (who) =>
    (await call('seasons.grid', { year: 1220 })).rows.find((row) => row.id === who).cells
  expect((await call('mend.check')).differences).toEqual([])
  expect((await cells(ada)).slice(0, 2).map(labTotal)).toEqual([14, planned])
  expect(labTotal((await cells(bo))[0])).toBe(21)
  await call('story.retract', { id })
  expect(labTotal((await cells(ada))[0])).toBe(21)
})

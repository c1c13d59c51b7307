import { expect, test } from 'vitest'
import { Planner } from '#rules/planning/goals/planner'
import { outlookOf } from '#saga/goals/outlook'
import { Ambition } from '#shared/goals'
import { newSaga, newSession, season } from '../../support/saga'

/** Creo 5 to 12 takes 63 xp: seven seasons of the summa, the last in Autumn 1221. */
const scholar = async () => {
  const saga = await newSaga()
  const sheet = { age: 25, facts: { kind: 'magus' }, scores: { Creo: 5, Latin: 4, 'Artes Liberales': 1 } }
  const who = await saga.add('Aurelia', sheet)
  const book = await saga.shelve({ title: 'De Creatione', subject: 'Creo', level: 15, quality: 10 })
  const planned = async (text = 'Creo 12', limits = {}) => {
    const ambition = { who, limits, goals: [(await saga.call('goals.read', { text })).goal] }
    for (;;) {
      const { finished, courses } = await saga.call('goals.work', { ambitions: [ambition] })
      if (finished) return { courses: [{ ambition, steps: courses[0].steps }] }
    }
  }
  const offCourse = async () =>
    (await saga.call('overview.needs', {}))
      .filter(({ heading }) => heading === 'Off course')
      .map(({ text }) => text)
  const creo = async (when) =>
    (await saga.call('people.sheet', { id: who, at: season(when) })).arts.Creo.score
  return { ...saga, who, book, sheet, planned, offCourse, creo }
}

test('an adopted plan reaches the goal in the season named, and is one Undo', async () => {
  const { call, planned, exported, closeYear, creo } = await scholar()
  const before = await exported()
  await call('goals.adopt', await planned())
  await call('saga.undo')
  expect(await exported()).toBe(before)
  await call('saga.redo')
  expect(await call('goals.list')).toMatchObject([
    { titles: ['Creo 12'], text: 'It will be reached in Autumn 1221.' },
  ])
  await closeYear()
  await closeYear()
  expect([await creo('Summer 1221'), await creo('Autumn 1221')]).toEqual([11, 12])
  expect(await call('goals.list')).toMatchObject([{ standing: 'reached' }])
})

test('adopting twice adds nothing, and a season that was planned meanwhile is not overwritten', async () => {
  const { call, planned, fill, who } = await scholar()
  const adoption = await planned()
  await call('goals.adopt', adoption)
  await call('goals.adopt', await planned())
  expect(await call('goals.list')).toHaveLength(1)
  await fill('Summer 1220', { kind: 'other', who, title: 'Tribunal' })
  await expect(call('goals.adopt', adoption)).rejects.toThrow('Summer 1220 has been planned in the meantime.')
})

test('the Overview says when a plan is off course, until it is planned again', async () => {
  const { call, planned, fill, who, offCourse, add, sheet, book } = await scholar()
  await call('goals.adopt', await planned())
  expect(await offCourse()).toEqual([])
  await fill('Summer 1220', { kind: 'read', who: await add('Hamo', sheet), book })
  expect((await offCourse())[0]).toContain('Summer 1220: Hamo has the only copy.')
  await call('seasons.clear', { who, season: season('Summer 1220') })
  expect(await offCourse()).toEqual([
    'Aurelia, Creo 12. It was planned for Autumn 1221, and the plans no longer reach it.',
  ])
  await call('goals.adopt', await planned('Creo 12', { replan: true }))
  expect(await offCourse()).toEqual([])
  const [{ key, text }] = await call('goals.list')
  expect(text).toBe('It will be reached in Winter 1221.')
  await call('goals.drop', { key })
  expect(await call('goals.list')).toEqual([])
})

test('the year’s harvest is counted on, and its standing costs are allowed for', async () => {
  const { call, planned } = await scholar()
  await call('journal.record', {
    event: { kind: 'visSource', source: { name: 'Well', art: 'Vim', pawns: 3, season: 'Autumn' } },
  })
  const seasonsTo = async () => (await planned('Vim 3')).courses[0].steps.length
  expect(await seasonsTo()).toBe(4)
  await call('journal.record', { event: { kind: 'visCost', name: 'Aegis', art: 'Vim', pawns: 3 } })
  expect(await seasonsTo()).toBe(0)
})

test('named sets of plans are compared at a season, and change nothing until one is made real', async () => {
  const { call, planned, fill, who, creo } = await scholar()
  const { key } = await call('planSets.keep', { name: 'Creo first', ...(await planned()) })
  await fill('Spring 1220', { kind: 'practice', who, shares: [{ subject: 'Swim' }] })
  await expect(call('planSets.keep', { name: 'creo first' })).rejects.toThrow('already called')
  const { names, rows } = await call('planSets.compare', {
    first: null,
    second: key,
    season: season('Summer 1220'),
  })
  expect(names).toEqual(['The real plans', 'Creo first'])
  expect(rows.map(({ label, values }) => [label, ...values])).toEqual([
    ['Creo', '5', '7 (7)'],
    ['Swim', '0 (4)', '—'],
    ['Vis in all stores', '0 pawns', '0 pawns'],
    ['Treasury', '0 pounds', '0 pounds'],
  ])
  expect(await creo('Autumn 1221')).toBe(5)
  await call('planSets.use', { key })
  expect(await creo('Autumn 1221')).toBe(12)
  expect(await call('goals.list')).toMatchObject([{ standing: 'on course' }])
  expect(await call('planSets.list')).toMatchObject([
    { name: 'Before Creo first', plans: 1, isReal: false },
    { name: 'Creo first', plans: 7, isReal: true, people: ['Aurelia'] },
  ])
  await call('saga.undo')
  expect(await call('planSets.list')).toMatchObject([{ isReal: false }])
})

test('a comparison shows the copy that one set makes of a book', async () => {
  const { call, shelve, fill, who } = await scholar()
  const book = await shelve({ title: 'De Igne', kind: 'tractatus', subject: 'Ignem', quality: 8 })
  const { key } = await call('planSets.keep', { name: 'Nothing' })
  await fill('Spring 1220', { kind: 'copy', who, books: [book] })
  const { rows } = await call('planSets.compare', { first: null, second: key, season: season('Spring 1220') })
  expect(rows).toContainEqual({ group: 'Books', label: 'De Igne', values: ['2 copies', '1 copy'] })
})

test('a set leaves out seasons that have been closed, and people who are removed', async () => {
  const { call, planned, who, closeYear, exported } = await scholar()
  await call('planSets.keep', { name: 'Creo first', ...(await planned()) })
  await closeYear()
  expect(await call('planSets.list')).toMatchObject([{ plans: 3 }])
  await call('people.remove', { id: who })
  expect(await exported()).not.toContain(`"${who}"`)
})

test.each(['spear-peak', 'amurgsval'])(
  'under the edition and house rules of %s, plans reach their goals',
  async (sample) => {
    const { call, session } = newSession()
    await call('saga.sample', { sample })
    const [{ id: who }] = (await call('people.list')).filter(
      ({ kind, offStage }) => kind === 'magus' && !offStage,
    )
    await call('journal.record', {
      event: { kind: 'book', book: { title: 'Lux', subject: 'Imaginem', level: 25, quality: 9 } },
    })
    const { arts } = await call('people.sheet', { id: who })
    const goals = [
      { kind: 'score', subject: 'Imaginem', score: arts.Imaginem.score + 4 },
      { kind: 'spell', spell: { name: 'Glow', technique: 'Creo', form: 'Imaginem', level: 15 } },
    ]
    const ambition = Ambition.parse({ who, goals })
    const [{ steps }] = new Planner(outlookOf(session.saga), [ambition], 500).finish()
    await call('goals.adopt', { courses: [{ ambition, steps }] })
    const [{ text }] = await call('goals.list')
    expect(text).toBe(`It will be reached in ${session.saga.label(steps.at(-1).season)}.`)
  },
)

import { expect, test } from 'vitest'
import { season } from '../support/saga'
import { importing, table } from './support'

const HEADINGS = 'character,season,activity,subject,xp\n'

const withAurelia = async (options = {}) => {
  const saga = await importing(options)
  const id = await saga.add('Aurelia of Flambeau', {
    facts: { kind: 'magus' },
    scores: { Latin: 4, 'Artes Liberales': 1, Ignem: 0, 'Magic Theory': 3 },
    traits: [{ name: 'Affinity with Ignem', kind: 'virtue' }],
  })
  await saga.shelve({ title: 'De Igne', subject: 'Ignem', level: 15, quality: 12 })
  return { ...saga, id, ignem: async () => (await saga.sheet('Aurelia')).arts.Ignem.xp }
}

test('a log with ditto cells and every spelling of a season', async () => {
  const { take, sheet, call } = await importing()
  await take(table('season-log.csv'))
  const gains = (await call('journal.list')).flatMap(({ account }) => account.gains)
  expect([gains.length, gains.reduce((sum, { xp }) => sum + xp, 0)]).toEqual([13, 100])
  expect((await sheet('Tancred')).arts.Creo.xp).toBe(24)
  const adventure = await call('journal.list', { from: season('Spring 1222'), at: season('Spring 1222') })
  expect(adventure).toMatchObject([
    { account: { gains: [{ subject: 'Awareness' }, { subject: 'Folk Ken' }] } },
  ])
})

test('a row with xp is taken as played, and one without is worked out by the rules', async () => {
  const { take, ignem } = await withAurelia()
  await take(`${HEADINGS}Aurelia,Spring 1220,read,De Igne,7`)
  expect(await ignem()).toBe(7)
  // Quality 12, and half as much again for the Affinity.
  await take(`${HEADINGS}Aurelia, Summer 1220, read, De Igne,`)
  expect(await ignem()).toBe(7 + 18)
})

test('later rows move the saga on, and fill in no routines', async () => {
  const { take, call } = await withAurelia()
  const { warnings } = await take(`${HEADINGS}Aurelia,Autumn 1221,practice,Latin,`)
  expect((await call('saga.status')).current).toBe(season('Autumn 1221'))
  expect(warnings[0]).toContain('moves on from Spring 1220 to Autumn 1221')
  expect(await call('journal.list', { from: season('Summer 1220') })).toMatchObject([
    { kind: 'practice', account: { gains: [{ xp: 4 }] } },
  ])
})

test('rows before the opening sheet are history, and add nothing to it', async () => {
  const { take, ignem, call, id } = await withAurelia({ start: 'Spring 1225' })
  await take(`${HEADINGS}Aurelia,Spring 1221,Reads a lost book,Ig,15`)
  expect(await ignem()).toBe(0)
  const [first] = await call('journal.list', { who: id })
  expect(first).toMatchObject({
    season: season('Spring 1221'),
    account: { summary: 'Aurelia of Flambeau: Reads a lost book (Ignem +15)' },
  })
})

test('a teacher’s row and a pupil’s make one lesson', async () => {
  const { take, add, call } = await withAurelia()
  await add('Hamo', { scores: { Latin: 1 } })
  await take(`${HEADINGS}Aurelia,Sp 1220,teaches Hamo,Latin,\nHamo,Sp 1220,taught by Aurelia,Latin,`)
  const lessons = await call('journal.list', { kinds: ['teach', 'other'] })
  expect(lessons).toHaveLength(1)
  expect(lessons[0].people).toHaveLength(2)
})

test('the dice of a preview are those of the commit', async () => {
  const { take, review, call } = await withAurelia()
  const log =
    HEADINGS + ['Sp', 'Su', 'Au', 'Wi'].map((when) => `Aurelia,${when} 1220,study vis,Ignem,`).join('\n')
  const { rows } = (await review(log)).sources[0].parts[0]
  await take(log)
  const played = await call('journal.list', { kinds: ['studyVis'] })
  expect(played).toHaveLength(4)
  played.forEach(({ account }, at) =>
    expect(rows[at].reading).toMatch(new RegExp(`Ignem \\+?${account.gains[0].xp}$`)),
  )
})

test('a book that the library lacks is refused', async () => {
  const { take } = await withAurelia()
  await expect(take(`${HEADINGS}Aurelia,Sp 1220,read,De Aqua,`)).rejects.toThrow(
    /line 2: The library has no book called “De Aqua”/,
  )
})

import { expect, test } from 'vitest'
import { newSaga, season } from '../../support/saga'

const scoreIn = ({ sheet }, name) => sheet.scores.find((one) => one.name === name)
const withScore = (sheet, name, score) => ({
  ...sheet,
  scores: [...sheet.scores.filter((one) => one.name !== name), { name, score, extra: 0 }],
})
const mended = ({ call }, method, args) => call('mend.commit', { change: { method, args } })

const rival = async ({ call }) =>
  (await call('npc.add', { name: 'Rival', magus: { house: 'Flambeau', years: 40, seed: 'rival' } })).id

test('correcting an opening sheet keeps all that its form does not show', async () => {
  const saga = await newSaga()
  const id = await rival(saga)
  const { sheet } = await saga.call('journal.openingSheet', { id })
  const [before, whole] = [await saga.exported(), saga.session.saga.at().state.characters.get(id)]
  await mended(saga, 'journal.amendSheet', { id, sheet })
  expect(await saga.exported()).toBe(before)
  await mended(saga, 'journal.amendSheet', { id, sheet: withScore(sheet, 'Swim', 2) })
  expect(whole.career.size).toBe(1)
  expect(saga.session.saga.at().state.characters.get(id)).toEqual({
    ...whole,
    xp: new Map([...whole.xp, ['Swim', 15]]),
  })
})

test('a form that was open while experience was awarded does not take it back', async () => {
  const { call, add } = await newSaga()
  const id = await add('Ada', { age: 30, scores: { Latin: 4, Swim: 1 } })
  const opened = await call('people.draft', { id })
  await call('journal.record', { event: { kind: 'award', who: id, subject: 'Latin', xp: 30 } })
  await call('people.change', { id, profile: { ...opened.profile, player: 'Kim' } })
  const profile = { ...opened.profile, notes: 'Fond of figs' }
  await call('people.change', { id, profile, sheet: withScore(opened.sheet, 'Swim', 2), opened })
  const now = await call('people.draft', { id })
  expect(now.profile).toEqual({ name: 'Ada', player: 'Kim', notes: 'Fond of figs' })
  expect([scoreIn(now, 'Latin'), scoreIn(now, 'Swim')]).toMatchObject([{ score: 5, extra: 5 }, { score: 2 }])
})

test('a corrected score carries through a later catching up', async () => {
  const saga = await newSaga()
  const { call, session } = saga
  const id = await rival(saga)
  const xp = () => session.saga.at().state.characters.get(id).xp
  const opening = new Map(xp())
  for (let year = 0; year < 3; year++) await saga.closeYear()
  await call('npc.catchUp', { id, seed: 'on' })
  const [art, total] = [...xp()].find(
    ([subject, points]) => /^(Cr|In|Mu|Pe|Re)\w+o$/.test(subject) && points > opening.get(subject),
  )
  await mended(saga, 'journal.amendSheet', {
    id,
    sheet: withScore((await call('journal.openingSheet', { id })).sheet, art, 40),
  })
  expect(xp().get(art)).toBe((40 * 41) / 2 + total - opening.get(art))
})

test('in a season to come, Edit has the sheet’s figures, and a typed score is the score', async () => {
  const { call, add, shelve, fill } = await newSaga()
  const id = await add('Ada', {
    facts: { kind: 'magus' },
    scores: { Ignem: 11, Latin: 4, 'Artes Liberales': 1 },
  })
  const book = await shelve({ title: 'De Igne', subject: 'Ignem', level: 20, quality: 13 })
  for (const when of ['Summer 1220', 'Autumn 1220']) await fill(when, { kind: 'read', who: id, book })
  const at = season('Autumn 1220')
  const draft = await call('people.draft', { id, at })
  expect(scoreIn(draft, 'Ignem').score).toBe(13)
  await call('people.change', { id, at, sheet: withScore(draft.sheet, 'Ignem', 14) })
  expect(scoreIn(await call('people.draft', { id, at }), 'Ignem')).toMatchObject({ score: 14, extra: 0 })
})

test('a Flaw that is reworded later stays lost', async () => {
  const saga = await newSaga()
  const id = await saga.add('Ada', { traits: [{ name: 'Fear', kind: 'flaw' }] })
  await saga.closeYear()
  const { sheet } = await saga.call('people.draft', { id })
  await saga.call('people.change', {
    id,
    sheet: { ...sheet, traits: [{ ...sheet.traits[0], name: 'Fear (geese)' }] },
  })
  await mended(saga, 'people.change', { id, sheet: { ...sheet, traits: [] }, at: season('Summer 1220') })
  expect((await saga.call('people.draft', { id })).sheet.traits).toEqual([])
})

test('a year of birth after the season is refused, however it is given', async () => {
  const { call, add } = await newSaga()
  const facts = { born: 1250 }
  const refusal = 'The year of birth, 1250, is after Spring 1220'
  await expect(add('Ada', { facts })).rejects.toThrow(refusal)
  const id = await add('Ada', { facts: { born: 1220 } })
  for (const method of ['people.change', 'journal.amendSheet'])
    await expect(call(method, { id, sheet: { facts } })).rejects.toThrow(refusal)
  await expect(call('journal.record', { event: { kind: 'sheet', who: id, set: facts } })).rejects.toThrow(
    refusal,
  )
})

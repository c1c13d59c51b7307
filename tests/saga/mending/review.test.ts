import { expect, test } from 'vitest'
import { changesBetweenWorlds } from '#saga/mending/changes'
import { newSaga, season, openSample } from '../../support/saga'

const SUMMA = { title: 'De Creatione', kind: 'summa', subject: 'Creo', level: 15, quality: 12 }
const SCORES = { Latin: 5, 'Artes Liberales': 1, 'Magic Theory': 3, Ignem: 12 }
const [SUMMER, AUTUMN, WINTER] = [1, 2, 3].map((place) => season('Spring 1220') + place)

/** Aurelia reads in Spring and Summer 1220, to Creo 6, and then does what `more` plans. */
const played = async (more = undefined) => {
  const saga = await newSaga()
  const who = await saga.add('Aurelia', { facts: { kind: 'magus' }, scores: SCORES })
  const book = await saga.shelve(SUMMA)
  for (const when of ['Spring 1220', 'Summer 1220']) await saga.fill(when, { kind: 'read', who, book })
  await more?.(saga, who)
  await saga.closeYear()
  const quality = (quality) => saga.attend('journal.amendBook', { id: book, book: { ...SUMMA, quality } })
  return { ...saga, who, book, quality }
}
const netOf = ({ net }) =>
  net.map(({ about, what, before, after }) => `${about}: ${what}: ${before} → ${after}`)

test('a study that now needs fewer pawns says so, with the net result', async () => {
  const { quality, exported, call } = await played(async ({ call, fill }, who) => {
    await call('journal.record', { event: { kind: 'vis', store: 'covenant', art: 'Creo', pawns: 10 } })
    await fill(
      'Autumn 1220',
      { kind: 'studyVis', who, art: 'Creo', store: 'covenant' },
      { dice: { study: [4] } },
    )
  })
  const before = await exported()
  // One pawn for each five levels or part: Creo 6 takes two, and Creo 5 takes one.
  const { review, take } = await quality(9)
  expect(await exported()).toBe(before)
  const study = review.differences.at(-1)
  expect(study.before).toContain('Creo in the covenant’s store: 8 pawns')
  expect(study.after).toContain('Creo in the covenant’s store: 9 pawns')
  expect(netOf(review)).toEqual([
    'Aurelia: Creo: 7 (31 xp) → 6 (25 xp)',
    'Vis: Creo in the covenant’s store: 8 pawns → 9 pawns',
    'Library: Book “De Creatione”: quality 12 → quality 9',
  ])
  await take()
  expect((await call('vis.view')).all.Creo).toBe(9)
})

test('a half-written summa that becomes a book is more than a figure', async () => {
  const { attend, call, who } = await played(({ fill }, who) =>
    fill('Autumn 1220', { kind: 'write', book: 'summa', who, subject: 'Ignem', level: 6, title: 'De Igne' }),
  )
  // Communication + Latin is 5 points a season, and 6 are needed.
  const { sheet } = await call('journal.openingSheet', { id: who })
  const characteristics = { ...sheet.characteristics, com: 1 }
  const { review } = await attend('journal.amendSheet', { id: who, sheet: { ...sheet, characteristics } })
  expect(review.differences).toMatchObject([{ grave: true }])
  expect(netOf(review).join('\n')).toMatch(/Library: Book “De Igne”: none → Summa, level 6/)
})

test('money is in the review', async () => {
  const { attend, call } = await played(({ call }) =>
    call('journal.record', { event: { kind: 'money', pounds: 30, reason: 'A gift' } }),
  )
  const [{ id }] = await call('journal.list', { kinds: ['money'] })
  expect(netOf((await attend('journal.remove', { id })).review)).toEqual([
    'Money: Treasury: 30 pounds → 0 pounds',
  ])
})

test('a gap is filled without a review, and a script is never asked', async () => {
  const { attend, call, who, book } = await played()
  const activity = { kind: 'practice', who, shares: [{ subject: 'Finesse' }] }
  expect(await attend('seasons.fill', { season: WINTER, activity })).toEqual({ value: null })
  await call('journal.amendBook', { id: book, book: { ...SUMMA, quality: 9 } })
  expect((await call('mend.check')).differences).toHaveLength(2)
})

test('clearing a played cell, or typing over it, is reviewed', async () => {
  const { attend, call, who } = await played()
  const activity = { kind: 'practice', who, shares: [{ subject: 'Finesse' }] }
  const over = await attend('seasons.fill', { season: SUMMER, activity })
  expect(over.review.own.map(({ fate }) => fate)).toEqual(['removed', 'added'])
  const { review, take } = await attend('seasons.clear', { who, season: SUMMER })
  expect(netOf(review)).toContain('Aurelia: Creo: 6 (24 xp) → 4 (12 xp)')
  expect(await call('journal.list', { kinds: ['read'] })).toHaveLength(2)
  await take()
  expect(await call('journal.list', { kinds: ['read'] })).toHaveLength(1)
})

test('a story that takes the place of a played season is reviewed', async () => {
  const { attend, who } = await played()
  const tale = {
    kind: 'tale',
    title: 'The flood',
    party: [{ who, takes: 'adventure', shares: [{ subject: 'Swim', xp: 5 }] }],
  }
  const { review } = await attend('story.tell', { tale, at: SUMMER })
  expect(netOf(review)).toContain('Aurelia: Creo: 6 (24 xp) → 4 (12 xp)')
})

test('work that runs on into other seasons names them first', async () => {
  const { attend, who } = await played()
  const spell = { name: 'Great Lamp', technique: 'Creo', form: 'Ignem', level: 20 }
  const { review } = await attend('seasons.fill', {
    season: AUTUMN,
    activity: { kind: 'invent', who, spell },
    seasons: 4,
  })
  expect(review.seasons).toEqual([AUTUMN, WINTER, WINTER + 1, WINTER + 2])
})

test('moving an activity into a season that is played or planned warns first', async () => {
  const { attend, call, fill, who, book } = await played()
  await fill('Spring 1221', { kind: 'read', who, book })
  const [, { id }] = await call('journal.list', { kinds: ['read'] })
  for (const when of ['Spring 1220', 'Spring 1221'])
    expect((await attend('journal.change', { id, season: season(when) })).review.own[0].warnings).toContain(
      `Aurelia already has an activity in ${when}.`,
    )
  expect((await attend('journal.change', { id, season: AUTUMN })).review).toBeUndefined()
})

const aged = async () => {
  const saga = await newSaga()
  const who = await saga.add('Hamo', { age: 52 })
  const doctor = await saga.add('Anselm', { age: 25, scores: { Medicine: 4 } })
  for (let year = 0; year < 2; year++) await saga.closeYear({ dice: { [`aging:${who}`]: { aging: [2] } } })
  const rolls = () => saga.call('journal.list', { kinds: ['aging'] })
  return { ...saga, doctor, rolls, id: (await rolls())[1].id }
}

test('moving an aging roll into a year that has one warns first', async () => {
  const { attend, id } = await aged()
  const { review } = await attend('journal.change', { id, season: SUMMER })
  expect(review.own[0].warnings).toEqual(['Hamo already has an aging roll in 1220.'])
})

test('a past die that becomes a crisis asks for its dice and choices', async () => {
  const { attend, id, doctor, rolls } = await aged()
  // 7 and 6 for his age make 13.
  const { review, again, take } = await attend('journal.change', { id, dice: { aging: [7] } })
  expect(review.own[0].rolls[0]).toMatchObject({ purpose: 'crisis', typed: false })
  expect(review.label).toBe('change “Hamo ages (total 8): Looks a year older”')
  expect(review.own[0].aging.name).toBe('Hamo')
  const answers = {
    dice: { [id]: { crisis: [9], doctor: [8], survival: [7] } },
    choices: { [id]: { doctor, characteristics: Array(5).fill('com') } },
  }
  expect((await again(answers)).own[0].rolls.map(({ typed }) => typed)).toEqual([true, true, true])
  await take(answers)
  expect((await rolls())[1]).toMatchObject({
    dice: { aging: [7], crisis: [9], doctor: [8], survival: [7] },
    input: { doctor },
    account: { aging: { chosen: Array(5).fill('com') } },
  })
})

test('a doctor who is named afterwards throws a die of her own, and can save the patient', async () => {
  const { attend, call, id, doctor, rolls } = await aged()
  const input = { ...(await rolls())[1].input, doctor: null }
  await call('journal.change', { id, input, dice: { aging: [7], crisis: [9], survival: [2] } })
  expect((await rolls())[1].account.aging.crisis).toMatchObject({ easeFactor: 6, survives: false })
  const { review, take } = await attend('journal.change', { id, input: { ...input, doctor } })
  expect(review.own[0].rolls.map(({ purpose }) => purpose)).toContain('doctor')
  await take({ dice: { [id]: { doctor: [8] } } })
  expect((await rolls())[1].account.aging.crisis).toMatchObject({ survival: { value: 6 }, survives: true })
})

test('a later roll that becomes a crisis takes her choices too', async () => {
  const { attend, call, rolls } = await aged()
  const event = { kind: 'covenant', set: { livingConditions: -5 } }
  const { review, take } = await attend('journal.record', { event, at: season('Spring 1221') })
  const [{ key }] = review.differences
  await take({ dice: { [key]: { crisis: [0] } }, choices: { [key]: { survives: false } } })
  expect((await rolls())[1].account.aging.crisis.survives).toBe(false)
  expect((await call('mend.check')).differences).toEqual([])
})

test('a study of vis typed into a closed season asks for its die', async () => {
  const { attend, call, who } = await played()
  const activity = { kind: 'studyVis', who, art: 'Creo' }
  const { review, take } = await attend('seasons.fill', { season: WINTER, activity })
  await take({ dice: { [review.own[0].key]: { study: [1, 4] } } })
  expect((await call('journal.list', { kinds: ['studyVis'] }))[0].dice).toEqual({ study: [1, 4] })
})

test('a change to her catalogue that is dated back is reviewed', async () => {
  const saga = await newSaga()
  const item = {
    name: 'Keen Reader',
    kind: 'virtue',
    sizes: ['minor'],
    type: 'General',
    changes: [{ total: 'advancement', add: 1 }],
  }
  await saga.call('catalogue.save', { kind: 'traits', item })
  const who = await saga.add('Aurelia', { scores: SCORES, traits: [{ name: item.name, kind: 'virtue' }] })
  await saga.fill('Autumn 1220', { kind: 'read', who, book: await saga.shelve({ ...SUMMA, subject: 'Law' }) })
  await saga.closeYear()
  const stronger = { ...item, changes: [{ total: 'advancement', add: 3 }] }
  const save = (at) => saga.attend('catalogue.save', { kind: 'traits', item: stronger, was: item.name, at })
  expect(netOf((await save(SUMMER)).review)).toEqual(['Aurelia: Law: 1 (13 xp) → 2 (15 xp)'])
  expect((await save(WINTER + 1)).review).toBeUndefined()
})

test('an import that changes what was played is reviewed in the window', async () => {
  const { attend, call, fill, who, book } = await played()
  await fill('Winter 1220', { kind: 'read', who, book })
  const text = 'Character,Season,Year,Activity,Subject,XP\nAurelia,Autumn,1220,Adventure,Creo,110\n'
  const sources = [{ name: 'log.csv', base64: Buffer.from(text).toString('base64') }]
  const { review, take } = await attend('import.commit', { sources })
  // Creo 15 is past the summa's level, so the Winter's reading gives nothing.
  expect(review.differences).toMatchObject([{ season: WINTER }])
  await take()
  expect((await call('people.sheet', { id: who })).arts.Creo.xp).toBe(24 + 110)
  expect((await call('mend.check')).differences).toEqual([])
})

test('all that the sample saga holds can be told without an id or raw data', async () => {
  const { call, session, folder } = await newSaga()
  const { start } = await openSample({ call, path: `${folder}/sample.saga` })
  const net = changesBetweenWorlds(session.saga.at(start, 0), session.saga.at())
  expect(net.length).toBeGreaterThan(100)
  expect(net.filter(({ part, what }) => part === 'read' && !what.includes('“'))).toEqual([])
  expect(netOf({ net }).filter((line) => /\b[a-z]{1,2}\d+\b|[{}]|undefined|\[object/.test(line))).toEqual([])
})

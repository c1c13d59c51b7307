import fc from 'fast-check'
import { expect, test } from 'vitest'
import { StoredDice } from '#saga/mending/stored-dice'
import { newSaga, season, openSample } from '../../support/saga'

const SUMMA = { title: 'De Creatione', kind: 'summa', subject: 'Creo', level: 15, quality: 12 }
const LAMP = { name: 'Cold Lamp', technique: 'Creo', form: 'Ignem', level: 10 }
const SCORES = { Latin: 4, 'Artes Liberales': 1, 'Magic Theory': 3, Ignem: 8 }

/** Two seasons of quality 12 give Creo 6, and 6 + 8 + 3 + aura 3 is just enough for a spell of level 10. */
const playedOnAWrongBook = async () => {
  const saga = await newSaga()
  const who = await saga.add('Aurelia', { facts: { kind: 'magus' }, scores: SCORES })
  const book = await saga.shelve(SUMMA)
  for (const when of ['Spring 1220', 'Summer 1220']) await saga.fill(when, { kind: 'read', who, book })
  await saga.fill('Autumn 1220', { kind: 'invent', who, spell: LAMP })
  for (let year = 0; year < 3; year++) await saga.closeYear()
  const change = { method: 'journal.amendBook', args: { id: book, book: { ...SUMMA, quality: 9 } } }
  return { ...saga, who, book, change, sheet: () => saga.call('people.sheet', { id: who }) }
}

test('a wrong quality shows its consequences before anything changes', async () => {
  const { call, change, exported } = await playedOnAWrongBook()
  const before = await exported()
  const { differences } = await call('mend.preview', { change })
  expect(differences).toMatchObject([
    { before: ['Aurelia: Creo +12 · 0 → 4'], after: ['Aurelia: Creo +9 · 0 → 3'] },
    { before: ['Aurelia: Creo +12 · 4 → 6'], after: ['Aurelia: Creo +9 · 3 → 5'] },
    { undoes: ['Aurelia invented Cold Lamp (CrIg 10).'] },
  ])
  expect(await exported()).toBe(before)
})

test('taking it all is one step, and goes on record', async () => {
  const { call, change, exported, sheet } = await playedOnAWrongBook()
  const before = await exported()
  await call('mend.commit', { change })
  expect(await sheet()).toMatchObject({
    arts: { Creo: { xp: 18, score: 5 } },
    spells: [],
    projects: [{ points: 9 }],
  })
  expect(await call('journal.list', { kinds: ['mended'] })).toMatchObject([
    { season: season('Spring 1223'), input: { changes: { length: 3 } } },
  ])
  await call('saga.undo')
  expect(await exported()).toBe(before)
})

test('what she keeps as played stands, and is not offered again', async () => {
  const { call, change, sheet } = await playedOnAWrongBook()
  const { key } = (await call('mend.preview', { change })).differences.at(-1)
  await call('mend.commit', { change, kept: { [key]: 'She has cast it for years' } })
  expect(await sheet()).toMatchObject({ arts: { Creo: { score: 5 } }, spells: [{ name: 'Cold Lamp' }] })
  expect(await call('mend.check')).toMatchObject({ damage: [], differences: [] })
})

test('the review is worked out again as she ticks', async () => {
  const { call, change } = await playedOnAWrongBook()
  const [first] = (await call('mend.preview', { change })).differences
  // 12 + 9 is 21 xp, which is still Creo 6, so the spell stands.
  const { differences } = await call('mend.preview', { change, kept: { [first.key]: '' } })
  expect(differences.map(({ kept }) => kept)).toEqual([true, false])
})

test('"from now on" leaves the past alone', async () => {
  const { call, book } = await playedOnAWrongBook()
  const change = {
    method: 'journal.record',
    args: { event: { kind: 'book', id: book, book: { ...SUMMA, quality: 9 } } },
  }
  expect((await call('mend.preview', { change })).differences).toEqual([])
})

test('without the review nothing later changes, and the check finds what would', async () => {
  const { call, change, sheet } = await playedOnAWrongBook()
  await call(change.method, change.args)
  expect((await sheet()).arts.Creo.xp).toBe(24)
  expect((await call('mend.check')).differences).toHaveLength(3)
})

test('an opening sheet can be corrected, and an entry moved or removed', async () => {
  const { call, who, sheet } = await playedOnAWrongBook()
  const opening = (await call('journal.openingSheet', { id: who })).sheet
  const scores = [...opening.scores, { name: 'Creo', score: 3 }]
  await call('mend.commit', {
    change: { method: 'journal.amendSheet', args: { id: who, sheet: { ...opening, scores } } },
  })
  expect((await sheet()).arts.Creo.xp).toBe(6 + 24)
  const [first, second] = await call('journal.list', { kinds: ['read'] })
  await call('mend.commit', {
    change: { method: 'journal.change', args: { id: second.id, season: season('Winter 1221') } },
  })
  expect((await call('journal.entry', { id: second.id })).account.gains).toMatchObject([{ from: 5, to: 7 }])
  await call('mend.commit', { change: { method: 'journal.remove', args: { id: first.id } } })
  expect((await sheet()).arts.Creo.xp).toBe(6 + 12)
})

test('no die is rolled again, and one that is lacking is asked for', async () => {
  const { add, call, closeYear } = await newSaga()
  const id = await add('Hamo', { age: 52 })
  await closeYear({ dice: { [`aging:${id}`]: { aging: [6] } } })
  // 6 + 6 was 12. Living Conditions of −1 make it 13, a crisis.
  const change = {
    method: 'journal.record',
    args: { event: { kind: 'covenant', set: { livingConditions: -1 } }, at: season('Spring 1220') },
  }
  const [{ key, rolls }] = (await call('mend.preview', { change })).differences
  expect(rolls[0].purpose).toBe('crisis')
  await call('mend.commit', { change, dice: { [key]: { crisis: [1] } } })
  expect((await call('journal.list', { kinds: ['aging'] }))[0].dice).toEqual({ aging: [6], crisis: [1] })
})

test('a house rule that is dated back gives what it would have given, and a repeal takes it away', async () => {
  const { add, call, closeYear } = await newSaga()
  const id = await add('Hamo', { scores: { German: 1 } })
  await closeYear()
  const german = async (switching) => {
    await call('mend.commit', { change: { method: 'rules.switch', args: switching } })
    return (await call('people.sheet', { id })).abilities[0].xp
  }
  const rule = ['nova-semitae.language-exposure']
  expect(await german({ on: rule, at: season('Summer 1220') })).toBe(5 + 3)
  expect(await german({ off: rule, at: season('Winter 1220') })).toBe(5 + 2)
})

test('an earlier death takes away what the dead could not have done', async () => {
  const { call, who } = await playedOnAWrongBook()
  const change = {
    method: 'journal.record',
    args: { event: { kind: 'death', who }, at: season('Spring 1220') },
  }
  expect((await call('mend.preview', { change })).differences.map(({ fate }) => fate)).toEqual([
    'removed',
    'removed',
  ])
})

test('someone who lags has their empty seasons and missed rolls listed', async () => {
  const { add, call, closeYear, fill } = await newSaga()
  const who = await add('Hamo', { age: 52 })
  await fill('Spring 1220', { kind: 'work', who, shares: [{ subject: 'Hunt' }] })
  await closeYear({ skipped: [`aging:${who}`] })
  expect(await call('mend.lag', { who })).toEqual({
    seasons: ['Summer 1220', 'Autumn 1220', 'Winter 1220'].map(season),
    agingRolls: [season('Winter 1220')],
  })
})

test('a replay with nothing changed offers nothing, and writes nothing', async () => {
  const { call, exported, folder } = await newSaga()
  await openSample({ call, path: `${folder}/sample.saga` })
  const before = await exported()
  expect((await call('mend.preview')).differences).toEqual([])
  await call('mend.commit')
  expect((await exported()).split('\n')).toEqual(before.split('\n'))
})

test('mending and taking everything equals having entered it right the first time', () =>
  fc.assert(
    fc.asyncProperty(
      fc.integer({ min: 1, max: 20 }),
      fc.integer({ min: 1, max: 20 }),
      fc.array(fc.nat(4), { minLength: 8, maxLength: 8 }),
      async (wrong, right, choices) => {
        const played = async (quality) => {
          const saga = await newSaga()
          const who = await saga.add('Aurelia', { facts: { kind: 'magus' }, age: 60, scores: SCORES })
          const pupil = await saga.add('Wendel', { facts: { kind: 'apprentice' } })
          const book = await saga.shelve({ ...SUMMA, quality })
          const activities = [
            { kind: 'read', who, book },
            { kind: 'invent', who, spell: LAMP },
            { kind: 'teach', who, subject: 'Creo', pupils: [pupil] },
            { kind: 'studyVis', who, art: 'Creo' },
            { kind: 'extract', who },
          ]
          for (const [index, choice] of choices.entries())
            await saga.call('seasons.fill', {
              season: season('Spring 1220') + index,
              activity: activities[choice],
              // A 0 would call for botch dice, and one that the mending adds is not the one of the other saga.
              dice: { study: [2 + index] },
            })
          for (let year = 0; year < 2; year++) await saga.closeYear()
          return { ...saga, book }
        }
        const history = async ({ call }) =>
          (await call('journal.list')).filter(({ kind }) => kind !== 'mended')
        const mended = await played(wrong)
        await mended.call('mend.commit', {
          change: {
            method: 'journal.amendBook',
            args: { id: mended.book, book: { ...SUMMA, quality: right } },
          },
        })
        expect(await history(mended)).toEqual(await history(await played(right)))
      },
    ),
    { seed: 1220, numRuns: 15 },
  ))

test('botch dice that the app rolled are topped up when more are called for, and typed ones are not', () => {
  const stored = () => ({ 'study.botch': [7] })
  const rolled = new StoredDice(stored(), new Set(['study.botch']), 'seed').faces(
    'study.botch',
    '',
    'botch',
    3,
  )
  expect(rolled).toHaveLength(3)
  expect(rolled[0]).toBe(7)
  expect(new StoredDice(stored(), new Set(), 'seed').faces('study.botch', '', 'botch', 3)).toEqual([7])
})

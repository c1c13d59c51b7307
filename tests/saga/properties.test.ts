import fc from 'fast-check'
import { expect, test } from 'vitest'
import { newSaga, season } from '../support/saga'

const RUNS = { seed: 1220, numRuns: 15 }

/** Four magi who depend on each other: they read, teach, and draw on one store. */
const covenant = async () => {
  const saga = await newSaga()
  const people = []
  for (const [index, name] of ['Aurelia', 'Berthold', 'Clothilde', 'Dietmar'].entries()) {
    const scores = {
      Latin: 4,
      'Artes Liberales': 1,
      'Magic Theory': 3,
      Creo: 9,
      Ignem: 4 + 3 * index,
      Vim: 5,
    }
    people.push(await saga.add(name, { facts: { kind: 'magus' }, age: 40 + 15 * index, scores }))
  }
  const book = await saga.shelve({ title: 'De Igne', subject: 'Ignem', level: 12, quality: 11 })
  await saga.call('journal.record', { event: { kind: 'vis', art: 'Ignem', pawns: 4 } })
  const activityOf = ([index, choice]) => {
    const who = people[index]
    return [
      { kind: 'read', who, book },
      { kind: 'studyVis', who, art: 'Ignem' },
      { kind: 'practice', who, shares: [{ subject: 'Magic Theory' }] },
      { kind: 'extract', who },
      { kind: 'teach', who, subject: 'Ignem', pupils: [people[(index + 1) % 4]] },
      { kind: 'write', who, title: 'On Embers', subject: 'Ignem' },
      { kind: 'invent', who, spell: { name: 'Cold Lamp', technique: 'Creo', form: 'Ignem', level: 15 } },
    ][choice]
  }
  return { ...saga, people, activityOf }
}

const doing = fc.tuple(fc.nat(3), fc.nat(6))
const plan = fc.record({ doing, ahead: fc.nat(3) })
const step = fc.oneof(
  { arbitrary: plan, weight: 4 },
  fc.constantFrom('close the year', 'clear', 'routine', 'add'),
)

test('Undo restores the export byte for byte, and so do Redo and a restore', () =>
  fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 4, maxLength: 12 }), async (steps) => {
      const { add, call, closeYear, exported, people, activityOf } = await covenant()
      const exports = [await exported()]
      for (const step of steps) {
        const { current } = await call('saga.status')
        const alive = (await call('people.list')).filter(({ alive }) => alive).map(({ id }) => id)
        if (!people.every((id) => alive.includes(id))) break
        if (step === 'close the year') await closeYear()
        else if (step === 'add') await add('Hamo', { age: 50 })
        else if (step === 'clear') await call('seasons.clear', { who: people[0], season: current })
        else if (step === 'routine')
          await call('seasons.setRoutine', {
            people,
            routine: [activityOf([0, exports.length % 4]), null, null, null],
          })
        else await call('seasons.fill', { season: current + step.ahead, activity: activityOf(step.doing) })
        if (step !== 'clear' || (await exported()) !== exports.at(-1)) exports.push(await exported())
      }
      for (const earlier of exports.slice(0, -1).reverse()) {
        await call('saga.undo')
        expect(await exported()).toBe(earlier)
      }
      for (const later of exports.slice(1)) {
        await call('saga.redo')
        expect(await exported()).toBe(later)
      }
      const empty = await newSaga()
      await empty.call('import.commit', { sources: [{ name: 'saga.json', text: exports.at(-1) }] })
      expect(await empty.exported()).toBe(exports.at(-1))
    }),
    RUNS,
  ))

test('the order of a season’s activities changes nothing', () =>
  fc.assert(
    fc.asyncProperty(
      fc.array(fc.constantFrom(0, 1, 2, 3, 5, 6), { minLength: 4, maxLength: 4 }),
      fc.shuffledSubarray([0, 1, 2, 3], { minLength: 4 }),
      async (choices, shuffled) => {
        const played = async (order) => {
          const { call, fill, people, activityOf } = await covenant()
          for (const index of order) await fill('Spring 1220', activityOf([index, choices[index]]))
          const { warnings } = await call('seasons.close', { seed: 'order' })
          const sheets = await Promise.all(people.map((id) => call('people.sheet', { id })))
          const books = (await call('library.list')).map(
            ({ title, author, quality }) => `${title} ${author} ${quality}`,
          )
          return { sheets, books: books.sort(), vis: (await call('vis.view')).all, warnings: warnings.sort() }
        }
        expect(await played(shuffled)).toEqual(await played([0, 1, 2, 3]))
      },
    ),
    RUNS,
  ))

test('a preview equals its commit', () =>
  fc.assert(
    fc.asyncProperty(fc.array(plan, { minLength: 3, maxLength: 12 }), fc.nat(), async (plans, seed) => {
      const { call, activityOf } = await covenant()
      for (const { doing, ahead } of plans)
        await call('seasons.fill', { season: season('Spring 1220') + ahead, activity: activityOf(doing) })
      const draft = { year: 1220, seed: `${seed}` }
      const { items, report } = await call('yearEnd.preview', { draft })
      const before = (await call('journal.list')).map(({ id }) => id)
      await call('yearEnd.commit', { draft })
      const written = (await call('journal.list')).filter(({ id }) => !before.includes(id))
      const byId = (a, b) => a.id - b.id
      expect(written.sort(byId)).toEqual(
        items.map(({ key, name, closes, skipped, dies, status, ...entry }) => entry).sort(byId),
      )
      expect(await call('yearEnd.report', { year: 1220 })).toEqual(report)
    }),
    RUNS,
  ))

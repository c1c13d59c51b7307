import fc from 'fast-check'
import { expect, test } from 'vitest'
import { magi, NAMES, numbersIn, plans, START } from './played-saga'

const awkward = fc.shuffledSubarray(['Will', 'Ignem', 'Magic Theory', 'Vim', 'Lab Total', 'Zoë $&', 'A'], {
  minLength: 5,
  maxLength: 5,
})

const playedOn = async (saga, planned) => {
  await saga.plan(planned)
  await saga.closeYear()
  return saga
}

const sentences = async ({ call }) =>
  (await call('journal.list'))
    .map(({ id, account: { references, ...account } }) => ({ id, ...account }))
    .sort((a, b) => a.id - b.id)

const rename = async ({ call, people, book, source }, names, title, place) => {
  for (const [index, id] of people.entries())
    await call('people.change', { id, profile: { name: names[index] } })
  const { id, ...was } = (await call('library.list')).find((one) => one.id === book)
  await call('journal.amendBook', { id, book: { ...was, title } })
  const { input } = await call('journal.entry', { id: source })
  await call('journal.change', { id: source, input: { ...input, source: { ...input.source, name: place } } })
}

test('what people, books and places are called changes no number', () =>
  fc.assert(
    fc.asyncProperty(plans, awkward, async (planned, [title, place, ...names]) => {
      const figures = async (saga) => {
        const { call, people } = await playedOn(saga, planned)
        const sheets = await Promise.all(people.map((id) => call('people.sheet', { id })))
        return numbersIn([sheets, (await call('vis.view')).all])
      }
      expect(await figures(await magi({ names, title, place }))).toEqual(await figures(await magi()))
    }),
    { seed: 1220, numRuns: 6 },
  ))

test('after a change of name the past reads as if it had always been so, and replays the same', () =>
  fc.assert(
    fc.asyncProperty(plans, awkward, async (planned, [title, place, ...names]) => {
      // A copy is a book of its own, which keeps the title that it was made with.
      const uncopied = planned.filter(({ doing: [, choice] }) => choice !== 8)
      const saga = await playedOn(await magi({ names, title, place }), uncopied)
      await rename(saga, NAMES, 'De Igne', 'The Well')
      const always = await playedOn(await magi(), uncopied)
      const unordered = async (one) =>
        (await sentences(one)).map(({ id, ...account }) => JSON.stringify(account)).sort()
      expect(await unordered(saga)).toEqual(await unordered(always))
      expect(await saga.call('library.list')).toEqual(await always.call('library.list'))
      expect((await saga.call('mend.check')).differences).toEqual([])
    }),
    { seed: 1220, numRuns: 6 },
  ))

test('Undo of a change of name brings the old one back to the sentences', async () => {
  const saga = await playedOn(await magi(), [{ doing: [0, 5], ahead: 0 }])
  const told = async () => {
    const [{ account }] = await saga.call('journal.list', { at: START, kinds: ['write'] })
    return [account.summary, (await saga.call('library.list')).find(({ authorId }) => authorId).author]
  }
  await saga.call('people.change', { id: saga.people[0], profile: { name: 'Aurea' } })
  expect(await told()).toEqual([expect.stringMatching(/^Aurea /), 'Aurea'])
  await saga.call('saga.undo')
  expect(await told()).toEqual([expect.stringMatching(/^Aurelia /), 'Aurelia'])
})

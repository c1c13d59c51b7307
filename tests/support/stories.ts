import { newSaga, season } from './saga'

const MAGUS = {
  facts: { kind: 'magus' },
  characteristics: { int: 2 },
  scores: { Creo: 20, Vim: 20, 'Magic Theory': 7, Latin: 5, 'Artes Liberales': 1, Teaching: 3, Swim: 5 },
}

/** Two magi, two grogs and a summa of Quality 21, with shorthands for telling stories and reading the grid. */
export const storiedSaga = async () => {
  const saga = await newSaga()
  const { call, add, shelve } = saga
  const [ada, bo] = [await add('Ada', MAGUS), await add('Bo', MAGUS)]
  const [odo, wat] = [
    await add('Odo', { facts: { kind: 'grog' } }),
    await add('Wat', { facts: { kind: 'grog' } }),
  ]
  const book = await shelve({ title: 'De Igne', subject: 'Ignem', level: 20, quality: 21 })
  const tell = async (tale, more = {}) =>
    (await call('story.tell', { tale: { kind: 'tale', title: 'The mill', ...tale }, ...more })).id
  const cell = async (who, when = 'Spring 1220') =>
    (await call('seasons.grid', { year: season(when) >> 2 })).rows
      .find(({ id }) => id === who)
      .cells.find((one) => one.season === season(when))
  const gain = async (who, when) => (await cell(who, when)).totals.at(-1).value
  /** The export, apart from the count of ids that have been given out. */
  const stored = async () => {
    const { saga: info, ...rest } = JSON.parse(await saga.exported())
    return { ...rest, saga: { ...info, nextId: 0 } }
  }
  const differences = async () => (await call('mend.check')).differences
  return { ...saga, ada, bo, odo, wat, book, tell, cell, gain, stored, differences }
}

export const goes = (who, subject = 'Brawl') => ({ who, takes: 'adventure', shares: [{ subject }] })

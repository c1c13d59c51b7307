import { join } from 'node:path'
import { FORMS, TECHNIQUES } from '#shared/arts'
import { parseSeason } from '#shared/season'
import { BIN, launch } from '../hosts/launch'

const ARTS = [...TECHNIQUES, ...FORMS]
const GENRES = ['Questions on', 'A Primer of', 'Letters on', 'Glosses on', 'Disputations on', 'Errors in']
const AUTHORS = ['Sabeline of Criamon', 'Brokk of Verditius', 'Aldous of Guernicus', 'Melisende of Merinita']

const bookNumbered = (number: number) => {
  const subject = ARTS[number % ARTS.length]
  const shelf = Math.floor(number / ARTS.length)
  return {
    title: `${GENRES[shelf]} ${subject}`,
    author: AUTHORS[number % AUTHORS.length],
    subject,
    quality: 6 + (number % 7),
    ...(shelf === 1 ? { level: 6 + (number % 5) } : { kind: 'tractatus' }),
  }
}

/** Makes the saga of the walk-throughs: 6 magi, 40 covenfolk and 120 books in Spring 1231, after 11 played years. */
export const makeLongSaga = async (folder: string): Promise<string> => {
  const path = join(folder, 'Campana Mersa.saga')
  const { call, stop } = await launch(folder, [BIN, 'serve', '--port', '0'])
  try {
    await call('saga.sample', { path, characters: 45, years: 11 })
    const scores = Object.entries({ Latin: 5, 'Artes Liberales': 1, 'Magic Theory': 4, Creo: 0, Ignem: 6 })
    await call('people.add', {
      profile: { name: 'Aurelia' },
      sheet: {
        age: 40,
        facts: { kind: 'magus', house: 'Jerbiton' },
        characteristics: { int: 2 },
        scores: scores.map(([name, score]) => ({ name, score })),
      },
    })
    const at = parseSeason('Spring 1220', 'spring')
    const missing = 120 - (await call('library.list')).length
    for (let number = 0; number < missing; number++)
      await call('journal.record', { event: { kind: 'book', book: bookNumbered(number) }, at })
    await call('saga.close')
  } finally {
    await stop()
  }
  return path
}

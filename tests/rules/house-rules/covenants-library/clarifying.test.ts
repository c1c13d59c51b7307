import { expect, test } from 'vitest'
import { archiveOf } from '#saga/archive'
import { viewFor } from '#saga/exports/view'
import { newSaga } from '../../../support/saga'

const withMaga = async () => {
  const saga = await newSaga()
  await saga.call('rules.switch', { on: ['covenants-library'] })
  const scores = { Ignem: 15, 'Magic Theory': 4, Latin: 5, 'Artes Liberales': 1 }
  const who = await saga.add('Ilse', { facts: { kind: 'magus' }, scores })
  const book = await saga.shelve({ title: 'De Igne', subject: 'Ignem', level: 20, quality: 10 })
  return { ...saga, who, book, record: (event) => saga.call('journal.record', { event }) }
}

test('in an aura of 6, a book is clarified two years after it is opened', async () => {
  const { call, who, book, record, fill, closeYear } = await withMaga()
  await record({ kind: 'covenant', set: { aura: 6 } })
  await record({ kind: 'bookResonance', book, materials: 'Firedrake scales', source: 'story' })
  await fill('Spring 1220', { kind: 'clarify', who, book })
  const quality = async () => (await call('library.book', { id: book })).book.quality
  await closeYear()
  await closeYear()
  expect(await quality()).toBe(12)
  await call('seasons.close')
  expect(await quality()).toBe(13)
  expect((await call('mend.check')).differences).toEqual([])
})

test('the players hear nothing of letters to a secret person', async () => {
  const { call, add, session, who, book, record, fill } = await withMaga()
  const other = await add('Malachius', { facts: { kind: 'magus' } })
  await record({ kind: 'correspondence', who, with: other, subject: 'Ignem' })
  await fill('Spring 1220', { kind: 'read', who, book })
  await call('seasons.close')
  await call('secrets.mark', { what: 'person', id: other, knownTo: '' })
  expect(archiveOf(viewFor(session.saga, '').saga)).not.toMatch(/Malachius|Letters/)
})

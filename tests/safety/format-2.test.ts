import { copyFileSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { newSaga, newSession } from '../support/saga'

const fixture = (name) => join(import.meta.dirname, '../fixtures', name)

/** Release 0.1.0 wrote it. Its Affinity had no effect there, and Quenell became Quennell after he had taught and written. */
const upgraded = async () => {
  const saga = await newSaga()
  const text = readFileSync(fixture('format-1-names.json'), 'utf8')
  await saga.call('import.commit', { sources: [{ name: 'saga.json', text }] })
  const ignem = async () => (await saga.call('people.sheet', { id: 'c1' })).arts.Ignem.xp
  const notes = async () =>
    (await saga.call('overview.needs')).filter(({ heading }) => heading === 'Upgraded')
  return { ...saga, ignem, notes }
}

test('a Virtue that is only now recognised is listed, and the past changes only when it is mended', async () => {
  const { call, ignem, notes } = await upgraded()
  expect(await ignem()).toBe(10)
  expect(await notes()).toMatchObject([
    { text: expect.stringMatching(/: Aurelia’s “Affinity \(Ignem\)”\. /), to: '/check' },
  ])
  expect((await call('mend.check')).differences).toMatchObject([{ summary: 'Aurelia reads Ignem' }])
  await call('mend.commit', {})
  expect(await ignem()).toBe(15)
  expect(await notes()).toEqual([])
})

test('names in stored sentences and books become references, even a name that has since been corrected', async () => {
  const { call } = await upgraded()
  const told = async () =>
    JSON.stringify([await call('journal.list'), await call('library.list')], (key, value) =>
      key === 'input' ? undefined : value,
    )
  expect(await told()).toContain('Taught Vim by Quennell')
  expect(await told()).not.toContain('Quenell')
  const { id, ...book } = (await call('library.list')).find((one) => one.id === 'b3')
  await call('journal.amendBook', { id, book: { ...book, title: 'De Igne' } })
  const [{ account }] = await call('journal.list', { kinds: ['read'] })
  expect(account).toMatchObject({
    summary: 'Aurelia reads De Igne',
    lines: [{ title: 'Read De Igne', details: ['Ignem +10 · 0 → 4'] }],
  })
})

test('renaming everyone in an upgraded saga leaves no old name in it, and changes no outcome', async () => {
  const { call, path } = newSession()
  copyFileSync(fixture('format-1.saga'), path)
  await call('saga.open', { path })
  expect((await call('saga.notices')).warnings).toEqual([])
  const differences = async () => (await call('mend.check')).differences.map(({ key }) => key)
  const before = await differences()
  const magi = (await call('people.list')).filter(({ kind }) => kind === 'magus')
  for (const { id } of magi) await call('people.change', { id, profile: { name: `Nemo ${id}` } })
  const sentences = (
    await call('journal.list', { kinds: ['read', 'teach', 'invent', 'aging', 'studyVis', 'sheet'] })
  ).map(({ account }) => account.summary)
  expect(sentences.filter((text) => magi.some(({ name }) => text.startsWith(name)))).toEqual([])
  expect(await differences()).toEqual(before)
})

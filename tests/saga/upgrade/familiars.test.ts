import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { newSaga, season } from '../../support/saga'

/**
 * Release 0.1.0 wrote it. Ilse's Nimbus and Odo's Corvus each have a creature's sheet beside the bond, but Odo's bond
 * gives other scores than the sheet. Runa bound the faerie Thistle, and Wido's faerie Puck was renamed Robin.
 */
const upgraded = async () => {
  const saga = await newSaga()
  const { call } = saga
  const text = readFileSync(new URL('../../fixtures/format-1-familiars.json', import.meta.url), 'utf8')
  await call('import.commit', { sources: [{ name: 'saga.json', text }] })
  const people = await call('people.list')
  const id = (name) => people.find((one) => one.name === name).id
  const sheet = (name) => call('people.sheet', { id: id(name) })
  return {
    ...saga,
    people,
    id,
    sheet,
    bond: async (name) => (await call('enchanting.of', { who: id(name) })).familiar.bond,
    faerie: async (name) =>
      (await sheet(name)).blocks.find(({ title }) => title.startsWith('Faerie familiar')),
    labTotal: async (name) => {
      const activity = { kind: 'longevity', who: id(name) }
      return (await call('seasons.preview', { season: season('Summer 1220'), activity })).lines[0].totals[0]
        .value
    },
  }
}

test('a familiar that had a creature’s sheet keeps it, and is in the saga once', async () => {
  const { people, id, bond, sheet } = await upgraded()
  expect(people.filter(({ name }) => name === 'Nimbus')).toMatchObject([{ kind: 'familiar' }])
  expect(await bond('Ilse')).toMatchObject({ creature: id('Nimbus'), might: 12, bronze: 2, helps: true })
  const { abilities } = await sheet('Nimbus')
  expect(Object.fromEntries(abilities.map(({ name, score }) => [name, score]))).toEqual({
    Latin: 5,
    'Magic Theory': 2,
    Stealth: 4,
  })
})

test('every Lab Total is as release 0.1.0 gave it, also where the sheet and the bond disagreed', async () => {
  const { labTotal, people } = await upgraded()
  expect(await Promise.all(['Ilse', 'Odo', 'Runa', 'Wido'].map(labTotal))).toEqual([53, 54, 50, 50])
  expect(people.flatMap(({ name, kind }) => (name === 'Corvus' ? kind : [])).sort()).toEqual([
    'creature',
    'familiar',
  ])
})

test('the GM is told of a creature whose sheet could not become the familiar’s', async () => {
  const { call } = await upgraded()
  const notes = (await call('overview.needs')).filter(({ heading }) => heading === 'Upgraded')
  expect(notes.map(({ text }) => text)).toEqual([expect.stringMatching(/^Odo’s familiar Corvus /)])
})

test('a faerie bond stays, and follows the familiar’s name', async () => {
  const { call, id, faerie } = await upgraded()
  await call('people.change', { id: id('Thistle'), profile: { name: 'Teasel' } })
  expect(await faerie('Runa')).toMatchObject({
    title: 'Faerie familiar: Teasel',
    rows: [
      ['Link of Reality 0', ''],
      expect.arrayContaining(['Link of Magic +20']),
      expect.arrayContaining(['Faerie cord +3']),
    ],
  })
  expect((await faerie('Wido')).rows).toContainEqual(['Mortal in', 'Music'])
})

test('playing the upgraded saga again changes nothing', async () =>
  expect((await (await upgraded()).call('mend.check')).differences).toEqual([]))

test('a Longevity Ritual knows its Lab Text, also once it has been renewed', async () => {
  const { call, id } = await upgraded()
  const lacks = async (name) => {
    const warnings = await call('journal.warnings', { event: { kind: 'renewRitual', who: id(name) } })
    return warnings.some((text) => text.includes('takes its Lab Text'))
  }
  const { id: book } = (await call('library.list')).find(({ title }) => title.startsWith('Ilse'))
  await call('journal.record', { event: { kind: 'bookLoss', fate: 'lost', book }, at: season('Spring 1220') })
  expect([await lacks('Ilse'), await lacks('Odo')]).toEqual([true, false])
})

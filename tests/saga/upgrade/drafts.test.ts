import { copyFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { sqlite } from '#db/sqlite'
import { newSession } from '../../support/saga'

/** As the builder of release 0.1.0 stored it. */
const HALFDAN = {
  ...{ template: 'magus', name: 'Halfdan', player: '', role: '', house: 'Flambeau', houseVirtue: '' },
  ...{ traits: [{ name: 'Affinity with Ignem', kind: 'virtue' }], characteristics: { int: 2 } },
  ...{ yearsAfter: 0, labYears: 0, labSeasons: 0, warpingPoints: 0, longevity: 0, language: '' },
  ...{
    spent: { apprenticeship: [{ name: 'Ignem', xp: 10 }] },
    specialities: {},
    spells: {},
    personality: [],
  },
}

test('a character who was half built in format 1 is there to be finished', async () => {
  const { call, path } = newSession()
  copyFileSync(new URL('../../fixtures/format-1.saga', import.meta.url), path)
  const file = new (sqlite())(path)
  file.prepare('insert or replace into drafts values (?, ?)').run('builder', JSON.stringify(HALFDAN))
  file.close()
  await call('saga.open', { path })
  const { builds, build } = await call('builder.open')
  expect(builds).toMatchObject([{ build: HALFDAN }])
  const { id } = await call('builder.finish', { build })
  expect((await call('people.sheet', { id })).arts.Ignem.xp).toBe(15)
})

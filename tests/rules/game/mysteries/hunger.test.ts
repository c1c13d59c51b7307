import { expect, test } from 'vitest'
import { levelsLost } from '#rules/game/combat/wounds'
import { newSaga } from '../../../support/saga'

test('a hunger for magic costs a level for each season without a pawn, and a pawn wins one back', async () => {
  const { call, add, session } = await newSaga()
  const who = await add('Cinder', { traits: [{ name: 'Hunger for Ignem Magic', kind: 'flaw' }] })
  const close = async () => {
    await call('seasons.close', {})
    const world = session.saga.at()
    return [levelsLost(world, world.state.characters.get(who)), (await call('vis.view', {})).all.Ignem]
  }
  const find = (pawns) => call('journal.record', { event: { kind: 'vis', art: 'Ignem', pawns } })
  await find(1)
  expect([await close(), await close(), await close()]).toEqual([
    [0, 0],
    [1, 0],
    [2, 0],
  ])
  await find(2)
  await call('yearEnd.commit', { draft: { year: 1220, seed: 'test' } })
  await find(5)
  expect(await close()).toEqual([0, 3])
})

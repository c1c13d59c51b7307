import { PILUM, pilum } from './support'
import { describe, expect, test } from 'vitest'
import { newFight } from '../../../support/fight'

describe('a spell', () => {
  const duel = async () => {
    const fight = await newFight()
    const ada = await fight.add('Ada', {
      facts: { kind: 'magus' },
      scores: { Creo: 10, Ignem: 10 },
      spells: [PILUM],
    })
    await fight.call('journal.record', { event: { kind: 'vis', store: ada, art: 'Ignem', pawns: 5 } })
    await fight.start([ada])
    await fight.quick('foes', 'Drake', { might: 10, soak: 8, size: 1 })
    const cast = async (roll, values = {}, dice = {}) =>
      fight.step('roll', 'Ada', {
        roll: 'casting',
        values: { ...pilum, target: await fight.id('Drake'), ...values },
        dice: { roll: [roll].flat(), damage: [5], soak: [3], ...dice },
      })
    return { ...fight, ada, cast }
  }

  test('must penetrate, and then meets the Soak that was typed', async () => {
    const { cast, ada, call } = await duel()
    expect(await cast([1, 5])).toContain('but it is resisted')
    expect(await cast(7, { formPawns: 2, store: ada })).toContain(
      'Drake takes a Medium Wound (20 against Soak 11)',
    )
    await call('fights.end')
    expect((await call('vis.view')).stores.find(({ id }) => id === ada).pawns.Ignem).toBe(3)
  })

  test('that is botched warps, and calls for Twilight once the fight is over', async () => {
    const { cast, ada, call } = await duel()
    await cast(0, { botchDice: 2 }, { 'roll.botch': [0, 0] })
    expect(await call('rolls.twilightsDue')).toEqual([])
    await call('fights.end')
    expect(await call('rolls.twilightsDue')).toEqual([{ who: ada, name: 'Ada', points: 2 }])
  })

  test('has an Initiative of Quickness alone, unless the magus leads with a weapon', async () => {
    const { step, arm, ada, total, call } = await duel()
    await arm(ada, 'Staff')
    const dice = { [`${ada}.roll`]: [5], 'stranger-1.roll': [9] }
    await step('initiative', null, { dice })
    expect(await total('Initiative: spells')).toBe(5)
    await call('saga.undo')
    await step('stance', 'Ada', { casts: false })
    await step('initiative', null, { dice })
    expect(await total('Initiative: Staff')).toBe(6)
  })

  test('or a power does nothing where Magic Resistance stops it', async () => {
    const { step } = await duel()
    const breath = { target: 'Ada', form: 'Ignem', damage: 10, dice: { damage: [4], soak: [5] } }
    expect(await step('power', 'Drake', { ...breath, penetration: 10 })).toContain(
      'is stopped by Magic Resistance 10',
    )
    expect(await step('power', 'Drake', { ...breath, penetration: 11 })).toContain(
      'Medium Wound (14 against Soak 7)',
    )
  })
})

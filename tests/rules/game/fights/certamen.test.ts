import { PILUM, pilum } from './support'
import { describe, expect, test } from 'vitest'
import { newFight } from '../../../support/fight'

describe('a certamen', () => {
  const certamen = async (first = {}) => {
    const fight = await newFight()
    const sheet = {
      facts: { kind: 'magus' },
      scores: { Creo: 10, Ignem: 6, 'Parma Magica': 4 },
      spells: [PILUM],
    }
    const [ada, bo] = [await fight.add('Ada', { ...sheet, ...first }), await fight.add('Bo', sheet)]
    await fight.start([ada, bo], { certamen: { technique: 'Creo', form: 'Ignem' } })
    const weaken = (attack, more = {}) =>
      fight.step('weaken', 'Ada', { dice: { 'attack.roll': attack, 'defence.roll': [2] }, ...more })
    const cast = (values = {}) =>
      fight.step('roll', 'Ada', {
        roll: 'casting',
        values: { ...pilum, target: bo, ...values },
        dice: { roll: [1, 6], damage: [2], soak: [9] },
      })
    return { ...fight, ada, weaken, cast }
  }

  test('doubles the lower Art for the Focus of Tremere, and for no other', async () => {
    const focused = (field) =>
      certamen({ traits: [{ name: `Minor Magical Focus (${field})`, kind: 'virtue' }] })
    expect(await (await focused('certamen')).weaken([2], { attackWith: 'form' })).toContain(
      'Ignem 14 against',
    )
    expect(await (await focused('fire')).weaken([2], { attackWith: 'form' })).toContain('Ignem 8 against')
  })

  test('halves a deficient Art’s total, die and all', async () => {
    const { weaken } = await certamen({ traits: [{ name: 'Deficient Creo', kind: 'flaw' }] })
    expect(await weaken([6], { attackWith: 'technique' })).toContain('Creo 8 against')
  })

  test('gives 2 for each pawn, which leaves the magus’s store at its end', async () => {
    const { weaken, call, ada } = await certamen()
    await call('journal.record', { event: { kind: 'vis', store: ada, art: 'Creo', pawns: 4 } })
    expect(await weaken([2], { attacker: { pawns: 3 } })).toContain(
      'Creo 18 against Ignem 8: Bo loses 2 Fatigue',
    )
    await call('fights.end')
    expect((await call('vis.view')).stores.find(({ id }) => id === ada).pawns.Creo).toBe(1)
  })

  test('lets the victor’s one spell past the Parma of a loser who is unconscious', async () => {
    const { weaken, cast, total } = await certamen()
    await expect(cast()).rejects.toThrow('until the certamen is decided')
    expect(await weaken([1, 1, 8])).toContain('6 Fatigue levels (Unconscious, for 1 hour longer)')
    await expect(weaken([2])).rejects.toThrow('The certamen is decided')
    expect(await cast()).toContain('it penetrates')
    expect(await total('Magic Resistance')).toBe(6)
    expect(await cast()).toContain('it is resisted')
  })

  test('leaves whoever surrenders their Parma', async () => {
    const { step, cast, total } = await certamen()
    await step('concede', 'Bo')
    await cast()
    expect(await total('Magic Resistance')).toBe(26)
  })

  test('is for two magi', async () => {
    const { add, call, start, ada } = await certamen()
    const wat = await add('Wat')
    await expect(call('fights.join', { side: 'foes', people: [wat] })).rejects.toThrow('between two magi')
    await call('fights.discard')
    await expect(start([ada, wat], { certamen: { technique: 'Creo', form: 'Ignem' } })).rejects.toThrow(
      'no Hermetic Arts',
    )
  })
})

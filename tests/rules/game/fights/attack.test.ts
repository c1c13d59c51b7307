import { describe, expect, test } from 'vitest'
import { skirmish } from './support'

describe('an attack', () => {
  test('takes −3 for each range beyond the first, and only a shield helps against it', async () => {
    const { attack, quick, step } = await skirmish()
    expect(await attack('Wat', 'Bandit', 2, 9, { weapon: 'Short Bow', distance: 15 })).toContain(
      '8 against 14',
    )
    expect(await attack('Wat', 'Bandit', 2, 9, { distance: 31 })).toContain('2 against 14')
    await step('stance', 'Wat', { weapon: 'Long Sword and Round Shield' })
    await quick('foes', 'Archer', { range: 20 })
    expect(await attack('Archer', 'Wat', 2, 2)).toContain('7 against 9')
  })

  test('is helped by exertion, Confidence and a horse', async () => {
    const { attack, step, fighter } = await skirmish()
    await step('stance', 'Wat', { mounted: true })
    expect(
      await attack('Wat', 'Bandit', 2, [1, 1, 9], { attacker: { exert: true, confidence: 2 } }),
    ).toContain('25 against')
    expect(await fighter('Wat')).toMatchObject({ fatigue: 'Winded', confidence: 1 })
  })

  test('meets an exerted defence until the defender’s next turn, for one Fatigue level', async () => {
    const { attack, step, fighter } = await skirmish()
    expect(await attack('Bandit', 'Wat', 2, 2, { defender: { exert: true } })).toContain('against 15')
    expect(await attack('Bandit', 'Wat', 2, 2, { defender: { exert: true } })).toContain('against 15')
    await step('pass', 'Wat')
    expect(await attack('Bandit', 'Wat', 2, 2)).toContain('against 10')
    expect((await fighter('Wat')).fatigue).toBe('Winded')
  })

  test('has its whole total as Advantage over a botch, on which no Confidence is spent', async () => {
    const { attack, fighter } = await skirmish()
    const more = { dice: { 'defence.roll.botch': [0] }, defender: { confidence: 1 } }
    expect(await attack('Bandit', 'Wat', 4, 0, more)).toContain('9 against 0 (a botch): 14 past Soak')
    expect((await fighter('Wat')).confidence).toBe(3)
  })

  test('in a scuffle tires, and with a sword is at −3 and without its damage', async () => {
    const { attack, fighter } = await skirmish()
    expect(await attack('Wat', 'Bandit', [1, 6], 2, { manoeuvre: 'scuffle' })).toContain(
      '18 against 7: 11 past Soak',
    )
    expect(await fighter('Bandit')).toMatchObject({ fatigue: 'Weary', wounds: ['Light'] })
  })

  test('may grapple, and whoever breaks free wounds the grappler', async () => {
    const { attack, fighter } = await skirmish()
    expect(await attack('Wat', 'Bandit', 7, 2, { manoeuvre: 'grapple' })).toContain('Grapple Strength is 4')
    await expect(attack('Bandit', 'Wat', 5, 5)).rejects.toThrow('can only try to break free')
    expect(await attack('Bandit', 'Wat', 8, 2, { manoeuvre: 'escape' })).toContain('falls to 1')
    expect(await attack('Bandit', 'Wat', 6, 2, { manoeuvre: 'escape' })).toContain('the hold is broken')
    expect((await fighter('Wat')).wounds).toEqual(['Light'])
  })

  test('disarms with an Advantage of 9, and splits a group with one of 0', async () => {
    const { attack, quick } = await skirmish()
    expect(await attack('Wat', 'Bandit', [1, 6], 3, { manoeuvre: 'disarm' })).toContain('fails against')
    expect(await attack('Wat', 'Bandit', [1, 6], 2, { manoeuvre: 'disarm' })).toContain('Wat disarms Bandit')
    await quick('foes', 'Wolf', { count: 4 }, true)
    expect(await attack('Wat', 'Wolf 1', 2, 6, { manoeuvre: 'split' })).toContain(
      'Wolf 1’s group and Wolf 3’s group',
    )
  })

  test('meets the defenders, and reaches whom they defend only if they botch', async () => {
    const { attack, quick, step, id } = await skirmish()
    await quick('troupe', 'Clerk', { soak: 2 })
    await step('stance', 'Wat', { protects: [await id('Clerk')] })
    expect(await attack('Bandit', 'Clerk', 2, 2)).toBe('Bandit misses Wat, who defends Clerk, 7 against 10')
    expect(await attack('Bandit', 'Clerk', 2, 0, { dice: { 'defence.roll.botch': [0] } })).toContain(
      'Clerk takes a Medium',
    )
  })

  test('counts a Virtue that is ticked, and a magus’s Form bonus', async () => {
    const traits = [{ name: 'Berserk', kind: 'virtue' }]
    const scores = { 'Single Weapon': 5, Terram: 6 }
    const { attack, step, total } = await skirmish({}, { traits, facts: { kind: 'magus' }, scores })
    await step('stance', 'Wat', { applies: ['Berserk'] })
    expect(await attack('Bandit', 'Wat', 9, 2)).toContain('14 against 8')
    expect(await total('Soak')).toBe(4)
  })

  test('follows the house rules on dice and Confidence', async () => {
    const { attack, view } = await skirmish({ rules: ['amurgsval.confidence-dice'] })
    const more = { attacker: { stake: 1 }, dice: { 'attack.roll.stake1': [8] } }
    expect(await attack('Wat', 'Bandit', 2, [1, 9], more)).toContain('17 against 23')
    expect((await view()).extras.map(({ key }) => key)).toContain('stake')
  })

  test('that is botched has its severity, under that house rule', async () => {
    const { attack, fighter } = await skirmish({ rules: ['malinbois.botch-severity'] })
    const dice = { 'attack.roll.botch': [0], 'attack.severity.1': [1, 6] }
    expect(await attack('Wat', 'Bandit', 0, 5, { dice, attacker: { wound: true } })).toContain(
      'severity 7, a minor wound',
    )
    expect((await fighter('Wat')).wounds).toEqual(['Light'])
  })

  test('in an older edition may be rerolled, at the risk of a point of Confidence', async () => {
    const { attack, call, sheet, wat } = await skirmish({ edition: 4 })
    await attack('Wat', 'Bandit', 0, 5, { attacker: { reroll: true }, dice: { 'attack.roll.botch': [0] } })
    await call('fights.end')
    expect((await sheet(wat)).confidence.score).toBe(1)
  })

  test.each([
    [{ dice: { 'attack.roll': [1] } }, 'A 1 is thrown again'],
    [{ dice: { 'defence.roll': [4, 5] } }, 'Only a 1 is thrown again'],
    [{ weapon: 'Halberd' }, 'Wat has no Halberd'],
    [{ distance: 30 }, 'does not reach 30 paces'],
    [{ target: 'Wat' }, 'cannot be their own target'],
    [{ manoeuvre: 'escape' }, 'Bandit is not holding Wat'],
  ])('that is impossible is refused, and changes nothing: %j', async (wrong, message) => {
    const { step, view } = await skirmish()
    const before = await view()
    await expect(step('attack', 'Wat', { target: 'Bandit', ...wrong })).rejects.toThrow(message)
    expect(await view()).toEqual(before)
  })
})

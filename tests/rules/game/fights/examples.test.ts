import { expect, test } from 'vitest'
import { newFight } from '../../../support/fight'

/** The core book's worked examples, die for die. */

const IGNATIO = { initiative: 1, attack: 12, defence: 11, damage: 7, soak: 11, ability: 6, leadership: 2 }
const GERARD = { initiative: 0, attack: 10, defence: 9, damage: 10, soak: 6, ability: 6, leadership: 2 }
const PAUL = { initiative: 2, attack: 8, defence: 6, damage: 7, soak: 9, ability: 5, leadership: 3 }

test('Ignatio fights the wolf Polandrus', async () => {
  const { start, quick, step, attack, id, view, fighter } = await newFight()
  await start()
  await quick('troupe', 'Ignatio', IGNATIO)
  await quick('foes', 'Polandrus', { initiative: 18, attack: 11, defence: 9, damage: 8, soak: 6, size: -1 })
  const dice = { [`${await id('Ignatio')}.roll`]: [2], [`${await id('Polandrus')}.roll`]: [6] }
  expect(await step('initiative', null, { dice })).toBe('Initiative: Polandrus at 24 and Ignatio at 3')
  expect((await view()).next).toBe(await id('Polandrus'))

  expect(await attack('Polandrus', 'Ignatio', 5, 6)).toBe('Polandrus misses Ignatio, 16 against 17')
  const botchDice = { 'attack.roll.botch': [4], 'defence.roll.botch': [1] }
  expect(await attack('Ignatio', 'Polandrus', 0, 0, { dice: botchDice })).toBe(
    'Ignatio hits Polandrus, 12 against 9: 4 past Soak, and Polandrus takes a Light Wound',
  )
  expect((await view()).round).toBe(2)
  expect(await attack('Polandrus', 'Ignatio', 6, 7)).toContain('16 against 18')
  expect(await attack('Ignatio', 'Polandrus', 6, 2)).toContain(
    '18 against 10: 9 past Soak, and Polandrus takes a Heavy',
  )
  expect((await fighter('Polandrus')).penalty.value).toBe(-6)
  await step('ruling', 'Polandrus', { place: 'out', reason: 'turns to spirit' })
  expect((await view()).verdict).toBe('The troupe holds the field')
})

test('three trained grogs fight their untrained faerie doubles', async () => {
  const { start, quick, step, attack, id, view, fighter, total } = await newFight()
  await start()
  for (const [side, mark] of [
    ['troupe', ''],
    ['foes', 'Faerie '],
  ])
    for (const [name, figures] of Object.entries({ Ignatio: IGNATIO, Gerard: GERARD, Paul: PAUL }))
      await quick(side, mark + name, figures)
  await step('group', 'Ignatio', { members: [await id('Gerard')], leader: await id('Paul') })
  expect(await total('Bonus of a trained group')).toBe(9)
  await step('group', 'Faerie Ignatio', { members: [await id('Faerie Gerard'), await id('Faerie Paul')] })
  const [grogs, faeries] = [await id('Ignatio'), await id('Faerie Ignatio')]
  await step('initiative', null, {
    dice: {
      ...{ [`${grogs}.roll`]: [0], [`${grogs}.roll.botch`]: [5], [`tie1.${grogs}`]: [8] },
      ...{ [`${faeries}.roll`]: [0], [`${faeries}.roll.botch`]: [5], [`tie1.${faeries}`]: [4] },
    },
  })
  expect((await view()).parties.map(({ id, initiative }) => [id, initiative.value])).toEqual([
    [grogs, 1],
    [faeries, 1],
  ])

  const ours = (blow, parry) => attack('Ignatio', 'Faerie Ignatio', blow, parry)
  const theirs = (blow, parry) => attack('Faerie Ignatio', 'Ignatio', blow, parry)
  const flee = (defence, blow) =>
    step('disengage', 'Faerie Ignatio', {
      dice: { 'defence.roll': defence, 'defence.roll.botch': [5], [`attack.${grogs}.roll`]: [blow] },
    })
  expect(await ours(4, [1, 6])).toContain('25 against 23: nothing gets past Soak')
  expect(await theirs(2, 2)).toContain('14 against 13: nothing gets past Soak')
  expect(await ours(2, 2)).toContain('23 against 13: 6 past Soak')
  expect((await fighter('Faerie Paul')).wounds).toEqual(['Medium'])
  expect(await theirs(4, 3)).toContain('13 against 14')
  expect(await ours(5, 2)).toContain('26 against 10: 12 past Soak')
  expect(await flee([1, 3], 2)).toBe('Faerie Ignatio’s group fails to disengage, 9 against 23')
  expect(await ours(3, 9)).toContain('24 against 12: 8 past Soak')
  expect((await fighter('Faerie Ignatio')).penalty.value).toBe(-11)
  expect(await flee([0], 2)).toContain('fails to disengage, 3 against')
  expect(await ours(6, 6)).toContain('27 against 6: 17 past Soak')
  expect((await fighter('Faerie Gerard')).down).toBe('Incapacitated')
  expect((await view()).verdict).toBe('The troupe holds the field')
})

test('four blows of 6 fall on three, of whom one is a giant’s kin', async () => {
  const { start, quick, step, attack, id, fighter } = await newFight()
  await start()
  await quick('troupe', 'Grog', { count: 4, damage: 5 }, true)
  await quick('foes', 'Man', { count: 2 })
  await quick('foes', 'Giant', { size: 2 })
  await step('group', 'Man 1', { members: [await id('Giant'), await id('Man 2')] })
  await attack('Grog 1', 'Man 2', 3, 2)
  const wounds = await Promise.all(
    ['Man 1', 'Man 2', 'Giant'].map(async (name) => (await fighter(name)).wounds),
  )
  expect(wounds).toEqual([['Medium', 'Medium'], ['Medium'], ['Light']])
})

test('a second throw orders only those who tied', async () => {
  const { start, quick, step, id, view } = await newFight()
  await start()
  const thrown = { F: [[2]], E: [[4], [0]], D: [[4], [4]], C: [[4], [1, 6]], B: [[6]], A: [[1, 5]] }
  const dice = {}
  for (const [name, [first, tie]] of Object.entries(thrown)) {
    await quick('foes', name)
    Object.assign(dice, { [`${await id(name)}.roll`]: first }, tie && { [`tie1.${await id(name)}`]: tie })
  }
  await step('initiative', null, { dice })
  expect((await view()).parties.map(({ name }) => name).join('')).toBe('ABCDEF')
})

test('Carolus beats Moratamis in Rego Terram', async () => {
  const { add, start, step, view, fighter, call, sheet } = await newFight()
  const magus = (name, characteristics, scores) =>
    add(name, { facts: { kind: 'magus' }, characteristics, scores })
  const moratamis = await magus(
    'Moratamis',
    { int: 2, per: 3, pre: 2, sta: 1, qik: -1 },
    { Rego: 8, Terram: 0, Finesse: 2, 'Parma Magica': 5, Penetration: 3 },
  )
  const carolus = await magus(
    'Carolus',
    { int: 2, per: -1, pre: -1, sta: 1, qik: 0 },
    { Rego: 7, Terram: 6, Finesse: 2, 'Parma Magica': 3, Penetration: 1 },
  )
  await start([moratamis, carolus], { certamen: { technique: 'Rego', form: 'Terram' } })
  const figures = async (name) => Object.values((await fighter(name)).totals).map(({ value }) => value)
  expect([await figures('Moratamis'), await figures('Carolus')]).toEqual([
    [10, 3, 5, 6],
    [6, 5, 3, 4],
  ])
  const dice = { [`${moratamis}.roll`]: [2], [`${carolus}.roll`]: [5] }
  expect(await step('initiative', null, { dice })).toBe('Initiative: Carolus at 7 and Moratamis at 3')

  const weaken = (who, attack, defence, more = {}) =>
    step('weaken', who, {
      dice: { 'attack.roll': [attack].flat(), 'defence.roll': [defence].flat(), 'defence.roll.botch': [5] },
      ...more,
    })
  const [TEN, TWELVE, TWENTY] = [
    [1, 5],
    [1, 6],
    [1, 0],
  ]
  expect(await weaken('Carolus', TWELVE, 7, { defendWith: 'technique' })).toContain('Rego 18 against Rego 18')
  await expect(weaken('Moratamis', 5, 2, { attackWith: 'technique' })).rejects.toThrow(
    'In this round Moratamis attacks with Terram, and defends with Rego.',
  )
  expect(await weaken('Moratamis', 5, 2)).toContain('Terram 7 against Terram 7: Carolus holds')
  expect(await weaken('Carolus', TEN, 0, { defendWith: 'form' })).toContain(
    'Rego 16 against Terram 3: Moratamis loses 2 Fatigue levels',
  )
  expect(await weaken('Moratamis', 2, 6)).toContain('Rego 11 against Terram 11')
  expect(await weaken('Carolus', TWENTY, 8, { defendWith: 'technique' })).toContain(
    '26 against Rego 18: Moratamis loses 1 Fatigue level (Tired)',
  )
  expect(await weaken('Moratamis', 7, 4)).toContain('6 against Terram 9')
  expect(await weaken('Carolus', 6, 6)).toContain('12 against Rego 14')
  expect(await weaken('Moratamis', 5, 0)).toContain('4 against Terram 5')
  expect(await weaken('Carolus', 9, 4)).toContain('15 against Rego 12: Moratamis resists')
  expect(await weaken('Moratamis', 7, 6)).toContain('6 against Terram 11')
  expect(await weaken('Carolus', TEN, 0)).toContain(
    '16 against Rego 8: Moratamis loses 1 Fatigue level (Dazed)',
  )
  await step('concede', 'Moratamis')
  expect((await view()).verdict).toBe('Carolus wins, as Moratamis surrenders')
  await call('fights.end', { rested: false })
  expect((await sheet(moratamis)).condition.fatigueLost).toBe(4)
})

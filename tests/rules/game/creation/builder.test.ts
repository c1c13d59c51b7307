import { expect, test } from 'vitest'
import { newSaga } from '../../../support/saga'

const dice = (faces) => Object.fromEntries(Object.entries(faces).map(([age, aging]) => [age, { aging }]))
const grog = (age, aging = {}, more = {}) => ({ template: 'grog', name: 'Odo', age, aging, ...more })
const totals = ({ aging }) => aging.rolls.map(({ account }) => account.aging.total.value)

test('the rolls begin in the Winter after 35', async () => {
  const { call } = await newSaga()
  const ages = async (build) => (await call('builder.preview', { build })).aging?.rolls.map(({ key }) => key)
  expect(await ages(grog(35))).toBeUndefined()
  expect(await ages(grog(38))).toEqual(['35', '36', '37'])
  const traits = [{ name: 'Strong Faerie Blood', kind: 'virtue' }]
  expect(await ages(grog(52, {}, { traits }))).toEqual(['50', '51'])
})

test('typed dice leave what the Aging table gives', async () => {
  const { call } = await newSaga()
  // With 4 for age: 14 is a point in Quickness, 10 is one of the player's choice, and 4 only shows.
  const aging = {
    dice: dice({ 35: [1, 5], 36: [6], 37: [0] }),
    choices: { 36: { characteristics: ['com'] } },
  }
  const build = grog(38, aging, { characteristics: { com: 2 } })
  expect(totals(await call('builder.preview', { build }))).toEqual([14, 10, 4])
  const { sheet } = await call('people.draft', await call('builder.finish', { build }))
  expect(sheet).toMatchObject({
    apparentAge: 38,
    characteristics: { qik: -1, com: 2 },
    agingPoints: { qik: 0, com: 1 },
    decrepitude: { score: 0, extra: 2 },
  })
})

test('a magus has Living Conditions +1, and his ritual from the age that is given', async () => {
  const { call } = await newSaga()
  const aging = { longevityFrom: 36, dice: dice({ 35: [4], 36: [4], 37: [6] }) }
  const build = { template: 'magus', name: 'Darius', yearsAfter: 13, longevity: 7, aging }
  expect(totals(await call('builder.preview', { build }))).toEqual([7, 0, 2])
  const { sheet } = await call('people.draft', await call('builder.finish', { build }))
  expect([sheet.apparentAge, sheet.facts.longevity, sheet.facts.livingConditions]).toEqual([36, 7, undefined])
})

test('a fatal roll warns and is left out, unless she rules that he lives', async () => {
  const { call } = await newSaga()
  // 13 is a crisis; 10 + 4 + 1 is a minor illness, which a total of 2 does not survive.
  const aging = { dice: { 35: { aging: [9], crisis: [0], survival: [2] } } }
  const decrepitude = async (build) =>
    (await call('people.draft', await call('builder.finish', { build }))).sheet.decrepitude.score
  const { warnings } = await call('builder.preview', { build: grog(36, aging) })
  expect(warnings.find(({ step }) => step === 'aging').text).toContain('Odo dies of the roll at 35')
  expect(await decrepitude(grog(36, aging))).toBe(0)
  expect(await decrepitude(grog(36, { ...aging, choices: { 35: { survives: true } } }))).toBe(1)
})

test('rolled dice follow from the seed, and typing one changes no other', async () => {
  const { call } = await newSaga()
  const faces = async (aging) =>
    (await call('builder.preview', { build: grog(50, aging) })).aging.rolls.map(({ dice }) => dice.aging)
  const rolled = await faces({ seed: 'a' })
  expect(await faces({ seed: 'a', dice: dice({ 35: [1, 1, 2] }) })).toEqual([[1, 1, 2], ...rolled.slice(1)])
  expect(await faces({ seed: 'b' })).not.toEqual(rolled)
})

test('several characters can be half built', async () => {
  const { call } = await newSaga()
  const names = async () => (await call('builder.open')).builds.map(({ build }) => build.name)
  await call('builder.keep', { build: grog(20) })
  await call('builder.keep', { key: 'b', build: grog(20, {}, { name: 'Berta' }) })
  await call('builder.keep', { build: grog(21) })
  expect(await names()).toEqual(['Odo', 'Berta'])
  await call('builder.keep', { build: null })
  expect(await names()).toEqual(['Berta'])
})

import { expect, test } from 'vitest'
import { BOOKS } from '#rules/catalogue/index'
import { ItemKind } from '#shared/catalogue'
import { DARIUS, virtue } from '../support/darius'
import { newSaga } from '../support/saga'

const KEEN = { name: 'Forge-Born', kind: 'virtue', sizes: ['minor'], type: 'General' }

test('an item of every kind can be added, outlives the session, and is offered by pickers', async () => {
  const { call, path } = await newSaga()
  for (const kind of ItemKind.options)
    await call('catalogue.save', { kind, item: { ...BOOKS.items(kind)[1], name: 'Ours' } })
  await call('saga.close')
  await call('saga.open', { path })
  const own = (await call('catalogue.list')).filter(({ source }) => source === 'own')
  expect(own.map(({ kind }) => kind)).toEqual(ItemKind.options)
  const { abilities, spells } = await call('rules.choices')
  expect(abilities).toContain('Ours')
  for (const list of [spells, await call('rules.traits')])
    expect(list.map(({ name }) => name)).toContain('Ours')
})

test('the GM’s own Virtue changes a total and brings its xp, until it is removed', async () => {
  const { call, add } = await newSaga()
  const changes = [{ total: 'scoreInUse', add: 2, subject: 'Ignem' }]
  await call('catalogue.save', {
    kind: 'traits',
    item: { ...KEEN, changes, xp: 20, xpFor: ['Craft (Type)'] },
  })
  const id = await add('Maga', {
    facts: { kind: 'magus' },
    scores: { Ignem: 5, Creo: 5 },
    traits: [virtue(KEEN.name)],
  })
  const bonuses = async () => {
    const { arts } = await call('people.sheet', { id })
    return [arts.Ignem.bonus, arts.Creo.bonus]
  }
  expect(await bonuses()).toEqual([2, 0])
  const { pools } = await call('builder.preview', {
    build: { template: 'grog', traits: [virtue(KEEN.name)] },
  })
  expect(pools.at(-1)).toMatchObject({ label: KEEN.name, left: 20 })
  await call('catalogue.remove', { kind: 'traits', name: KEEN.name })
  expect(await bonuses()).toEqual([0, 0])
})

test('a Virtue says what it changes; a name is not taken twice; a change to the book’s is marked', async () => {
  const { call } = await newSaga()
  const row = async (name: string) =>
    (await call('catalogue.list', { kind: 'traits' })).find(({ item }) => item.name === name)
  expect((await row('Skilled Parens')).workings).toEqual([
    'Xp in apprenticeship +60',
    'Spell levels in apprenticeship +30',
  ])
  expect((await row('Common Sense')).workings).toEqual([])
  const item = { ...(await row('Warrior')).item, xp: 30 }
  await expect(call('catalogue.save', { kind: 'traits', item })).rejects.toThrow('already has Warrior')
  await expect(
    call('catalogue.save', { kind: 'traits', item: { ...KEEN, changes: [{ total: 'luck', add: 1 }] } }),
  ).rejects.toThrow('no total called')
  await call('catalogue.save', { kind: 'traits', item, was: 'Warrior' })
  expect(await row('Warrior')).toMatchObject({ source: 'changed', item: { xp: 30 } })
})

test('a half-built character survives a restart, and one Undo takes the finished one out', async () => {
  const { call, path } = await newSaga()
  await call('builder.keep', { build: DARIUS })
  await call('saga.close')
  await call('saga.open', { path })
  const { build } = await call('builder.open')
  const { id } = await call('builder.finish', { build })
  expect(await call('people.sheet', { id })).toMatchObject({ age: 25, arts: { Perdo: { xp: 56, bonus: 3 } } })
  await call('saga.undo')
  expect(await call('people.list')).toEqual([])
})

test('a power penetrates by Might, less five for each point, plus Penetration', async () => {
  const { call, add } = await newSaga()
  const id = await add('Drake', {
    facts: { might: 30 },
    scores: { Penetration: 2 },
    powers: [{ name: 'Flame', cost: 3 }],
  })
  const { blocks } = await call('people.sheet', { id })
  expect(blocks.find(({ title }) => title.startsWith('Powers')).rows[0][4].value).toBe(17)
})

test('a change to Puissant (Ability) leaves Puissant (Art) alone', async () => {
  const { call, add } = await newSaga()
  const name = 'Puissant (Ability)'
  const changes = [{ total: 'scoreInUse', add: 1 }]
  await call('catalogue.save', { kind: 'traits', item: { ...KEEN, name, changes }, was: name })
  const traits = [virtue('Puissant Ignem'), virtue('Puissant Hunt')]
  const id = await add('Maga', { facts: { kind: 'magus' }, scores: { Hunt: 1, Swim: 1 }, traits })
  const { arts, abilities } = await call('people.sheet', { id })
  expect([arts.Ignem.bonus, ...abilities.map(({ bonus }) => bonus)]).toEqual([3, 3, 0])
})

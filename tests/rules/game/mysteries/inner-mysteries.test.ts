import { describe, expect, test } from 'vitest'
import { count, xpIn } from '#rules/engine/state'
import { rollerOf } from '#rules/game/casting/roller'
import { create } from '#rules/game/creation/create'
import { cordsStep } from '#rules/game/mysteries/faerie-nature'
import { yearlyWarping } from '#rules/game/warping/yearly'
import { ARTS } from '#shared/arts'
import { Build } from '#shared/build'
import { newSaga } from '../../../support/saga'
import { gains, Table, totalOf, warnings } from '../../../support/table'

const who = 'Maga'
const tableOf = (figures, aura = 0, realm = 'Magic') => {
  const table = new Table({ aura })
  table.state.covenant.realm = realm
  table.magus(who, figures)
  for (const art of ARTS) table.play({ kind: 'vis', art, pawns: 99 })
  return table
}
const vis = ({ effects }) =>
  Object.fromEntries(effects.filter(({ op }) => op === 'vis').map(({ art, by }) => [art, by]))
const valueOf = (resolved, label = 'Lab Total') => totalOf(resolved, label).value
const details = ({ account }) => account.lines.flatMap((line) => line.details)
const DART = { name: 'Dart', technique: 'Creo', form: 'Ignem', level: 20 }
const FLARE = { ...DART, name: 'Flare', level: 5 }
const cast = (table, values = {}, dice = {}) =>
  table.play(
    { kind: 'roll', roll: 'casting', values: { who, ...DART, spell: 'Dart', ...values } },
    { roll: [5], ...dice },
  )
/** Her Casting Score for Dart is 20, and 22 if it is mastered. */
const caster = (traits, scores = {}, masteries = []) => {
  const table = tableOf({ traits, scores: { Creo: 12, Ignem: 8, 'Magic Theory': 4, ...scores } })
  table.play({
    kind: 'sheet',
    who,
    xp: masteries.length ? [{ subject: 'Mastery: Dart', xp: 15 }] : [],
    puts: [
      { list: 'spells', key: 'dart 20', value: DART },
      { list: 'masteries', key: 'Dart', value: masteries },
    ],
  })
  return table
}

describe('an aura of a second realm', () => {
  test.each([
    ['Faerie Magic', 'Faerie'],
    ['Chthonic Magic', 'Infernal'],
  ])('%s has the whole of a %s aura, with no botch dice or Warping', (virtue, realm) => {
    const table = tableOf({ traits: [virtue], scores: { Creo: 12, Ignem: 8 } }, 8, realm)
    const spell = cast(table)
    expect([valueOf(spell, 'Casting Score'), valueOf(spell, 'Botch dice')]).toEqual([28, 1])
    expect(valueOf(table.preview({ kind: 'invent', who, spell: FLARE }))).toBe(28)
    expect(yearlyWarping(table.world, table.who(who)).value).toBe(0)
  })
})

describe('casting', () => {
  test('three charms of two categories add 5, and 3 to the Penetration multiplier', () => {
    const table = caster(['Faerie Magic', 'Charm Magic'], { 'Faerie Magic': 3 })
    const spell = cast(table, { charms: 3, charmCategories: 2, connection: 'days' })
    expect([valueOf(spell, 'Casting Total'), valueOf(spell, 'multiplier')]).toEqual([30, 5])
  })

  test('Names of Power add no more than Magic Theory', () =>
    expect(valueOf(cast(caster(['Invocation Magic']), { names: 7 }), 'Casting Score')).toBe(24))

  test('Numera’s Rote in a church comes to 11, with no die and no Fatigue if it fails', () => {
    const scores = { Creo: 14, Ignem: 12, 'Artes Liberales': 6 }
    const table = tableOf({ traits: ['Hermetic Numerology'], counts: { sta: 1 }, scores })
    const inChurch = { spell: undefined, rote: true, realm: 'Divine', aura: 4, level: 15 }
    const rote = cast(table, { ...inChurch, words: 'quiet', gestures: 'still' })
    expect([valueOf(rote, 'Casting Score'), valueOf(rote, 'Casting Total')]).toEqual([21, 11])
    expect(rote.account.summary).toContain('fails')
    expect(table.sheet(who).condition.fatigueLost).toBe(0)
    expect(valueOf(cast(table, { ...inChurch, numerologistsBook: 'lesser' }), 'Casting Score')).toBe(25)
  })

  test('Hermetic Geometry adds 3 for a circle', () =>
    expect(
      valueOf(cast(caster(['Hermetic Geometry']), { applies: ['Hermetic Geometry'] }), 'Casting Score'),
    ).toBe(23))

  test('a chthonic sin adds the lowest Art, a third time within a Focus', () => {
    const table = caster(['Chthonic Magic', 'Minor Magical Focus (flames)'], { 'Chthonic Magic': 6 })
    expect(valueOf(cast(table, { sin: true, focus: true }), 'Casting Score')).toBe(36)
    const work = { kind: 'invent', who, spell: FLARE, sin: true, inPlaceOfTheory: 'Chthonic Magic' }
    expect(valueOf(table.preview(work))).toBe(34)
  })

  test('an item of quality is a tick on its holder’s rolls', () => {
    const table = caster(['Verditius Magic', 'Items of Quality'], { Philosophiae: 5, Brawl: 2 })
    const made = table.spend({
      kind: 'qualityItem',
      who,
      name: 'Biter',
      quality: 'Sword: harming human and animal bodies',
    })
    expect(totalOf(made, 'Lab Total')).toBeUndefined()
    const [tick] = rollerOf(table.world, table.who(who), { roll: 'ability' }).ticks
    expect(tick).toMatchObject({ name: 'Biter', when: 'harming human and animal bodies, +4' })
    const values = { who, ability: 'Brawl', applies: [tick.value] }
    expect(valueOf(table.play({ kind: 'roll', roll: 'ability', values }, { roll: [5] }), 'Total')).toBe(11)
  })
})

describe('the mastery abilities of cults', () => {
  test('Stalwart Casting spares a formulaic spell’s Fatigue, and halves a Ritual’s', () => {
    const table = caster([], {}, ['Stalwart Casting'])
    cast(table, { level: 40 })
    expect(table.sheet(who).condition.fatigueLost).toBe(0)
    expect(details(cast(table, { level: 35, method: 'ritual' })).join()).toContain('Loses 2 Fatigue levels')
  })

  test('Learn From Mistakes gives 5 xp for a failure by one point, once a session', () => {
    const failing = (level, learnt = false) =>
      gains(cast(caster([], {}, ['Learn From Mistakes']), { level, learnt }))
    expect([failing(38), failing(37), failing(39), failing(38, true)]).toEqual([
      { 'Mastery: Dart': 5 },
      {},
      {},
      {},
    ])
  })

  test('Goetic and Apotropaic Mastery go by a Goetic Art and Hierarchy', () => {
    const table = caster([], { Summoning: 6 }, ['Goetic Mastery', 'Apotropaic Mastery'])
    const spell = cast(table, { goeticArt: 'Summoning', hierarchy: 3 })
    expect([valueOf(spell, 'Casting Total'), valueOf(spell, 'Penetration Total')]).toEqual([33, 28])
    expect(details(spell)).toContain('Counts as level 26 against Infernal Might')
  })

  test('Boosted Casting needs no Virtue, and Lab Mastery adds beside the similar spell', () => {
    const table = caster([], {}, ['Boosted Casting', 'Lab Mastery'])
    expect(warnings(cast(table, { boosted: 1 }))).toEqual([])
    expect(valueOf(table.preview({ kind: 'invent', who, spell: FLARE, similar: 20 }))).toBe(24 + 4 + 2)
  })
})

test('Ulf refines his shadow wolf with a Power, and then its Size', () => {
  const scores = { 'House Bjornaer Lore': 5, Rego: 12, Animal: 12 }
  const table = tableOf({ traits: ['Heartbeast', 'Mystery of the Anima'], counts: { pre: 2 }, scores })
  const power = {
    refinement: 'minorPower',
    name: 'Shadow step',
    technique: 'Rego',
    form: 'Animal',
    level: 20,
  }
  const first = table.spend({ kind: 'refine', who, ...power, earlier: 9 })
  expect([details(first)[0], vis(first), count(table.who(who), 'warping')]).toEqual([
    '17 against 12',
    { Animal: -7 },
    1,
  ])
  const size = { kind: 'refine', who, refinement: 'size', parts: [{ kind: 'quest' }] }
  expect(warnings(table.preview(size))[0]).toContain('17 falls short of 18')
  const apt = { ...size, parts: [...size.parts, { kind: 'sympathy', bonus: 3 }] }
  expect(vis(table.spend(apt, { script: [7] }))).toEqual({ Muto: -6 })
  expect(details(table.preview(apt))[0]).toBe('20 against 21')
})

test('Julius finds +3 in foxglove and +3 in dock leaves, and keeps them', () => {
  const scores = { 'Magic Theory': 6, 'Magic Lore': 5, Creo: 5 }
  const table = tableOf({ traits: ['Vulgar Alchemy'], age: 40, counts: { per: 1 }, scores })
  const components = [
    ['Fox fur', 3, 3],
    ['Foxglove', 3, 2],
    ['Mint', 3],
    ['Dock', 3],
    ['Rose', 2],
    ['Hips', 2],
  ].map(([name, bonus, aptness]) => ({ name, bonus, aptness }))
  const dice = Object.fromEntries([2, 8, 2, 6, 1, 2].map((die, place) => [`component${place + 1}`, [die]]))
  const powder = { kind: 'charge', who, name: 'Powder', power: { spell: FLARE } }
  const trial = table.spend({ ...powder, components, risk: 2 }, { experiment: [6], result: [2], ...dice })
  expect(Object.fromEntries(table.who(who).discoveries)).toEqual({ Foxglove: 3, Dock: 3 })
  expect(valueOf(trial)).toBe(11 + 5 + 8 + 6)
  expect(valueOf(table.preview({ ...powder, components: [{ name: 'dock' }] }))).toBe(11 + 5 + 3)
  table.who(who).ritual.set('longevity', { bonus: 5, extra: 0, maker: who })
  expect(valueOf(table.preview({ kind: 'elixir', who, ingredient: 'dock' }), 'Elixir Points')).toBe(6)
})

describe('faerie natures', () => {
  const bound = (cords) => {
    const table = tableOf({ traits: ['Faerie Magic'] })
    table.add('Puck', { kind: 'creature', might: 10, alignedWith: 'Faerie' })
    table.play({
      kind: 'familiar',
      who,
      familiar: { creature: 'Puck', technique: 'Rego', form: 'Animal', ...cords },
    })
    return Array.from({ length: 10 }, () => {
      for (const { input } of cordsStep(table.world)) table.play(input)
      return table.who(who).familiar.get('bond')?.gold
    })
  }

  test('a cord of +3 drops after four years, three more and two more, and then the bond breaks', () =>
    expect(bound({ gold: 3 })).toEqual([3, 3, 3, 2, 2, 2, 1, 1, 0, undefined]))

  test('a faerie cord of +3 holds three cords of +1', () =>
    expect(new Set(bound({ gold: 1, silver: 1, bronze: 1, tin: 3 }))).toEqual(new Set([1])))

  test('a faerie mind makes up sixteen days, has two more seasons, and learns no new Ability', () => {
    const scores = { 'Faerie Magic': 5, Muto: 20, Brawl: 1 }
    const table = tableOf({ traits: ['Faerie Magic', 'Becoming'], counts: { warping: 140 }, scores })
    table.spend({ kind: 'become', who, part: 'mind', technique: 'Muto', form: 'Mentem' })
    const away = (daysLost) => valueOf(table.preview({ kind: 'extract', who, daysLost }))
    expect(away(16)).toBe(away(0))
    expect(gains(table.preview({ kind: 'practice', who, shares: [{ subject: 'Swim' }] }))).toEqual({
      Swim: 0,
    })
    const extra = [1, 2, 3].map(() => table.play({ kind: 'sleepless', who, subject: 'Brawl' }))
    expect(extra.map((one) => [gains(one).Brawl, warnings(one).length])).toEqual([
      [4, 0],
      [4, 0],
      [4, 1],
    ])
  })
})

describe('immortality', () => {
  test('Desperata fails by one at 157, and her next potion gives Might 30', () => {
    const table = tableOf({
      traits: ['The Great Elixir'],
      age: 157,
      counts: { sta: 2 },
      scores: { 'Magic Theory': 10 },
    })
    table.who(who).ritual.set('longevity', { bonus: 20, extra: 0, elixir: 9, maker: who })
    const drink = () => table.play({ kind: 'greatElixir', who, level: 80 }, { elixir: [4] })
    expect(drink().account.summary).toContain('fails')
    drink()
    expect(table.who(who).facts).toMatchObject({ might: 30, ageless: true })
  })

  test('Graculus becomes a ghost of Might 50', () => {
    const traits = ['Living Ghost', 'Major Magical Focus (necromancy)']
    const table = tableOf({ traits, scores: { Rego: 28, Mentem: 26 } })
    const rite = { kind: 'livingGhost', who, haunt: 30, focus: true }
    expect(() => table.play({ ...rite, level: 75 })).toThrow('level 80 or more')
    table.play({ ...rite, level: 80 })
    expect(table.who(who).facts.might).toBe(50)
  })

  test('Gloria needs 91 points, at 9 a rite, and ascends with Might 33', () => {
    const counts = { qik: -1, str: -2, per: -1, decrepitude: 16 }
    const table = tableOf({
      traits: ['Ascendancy to the Hall of Heroes'],
      counts,
      scores: { Rego: 34, Animal: 32 },
    })
    const rite = () => table.play({ kind: 'ascend', who, ascendant: 66, level: 75 })
    expect(Array.from({ length: 10 }, rite).map(details).at(-1)).toEqual(['90 of 91 transformation points'])
    rite()
    expect(table.who(who).facts.might).toBe(33)
  })

  test('with a Lab Total of 90 an immortal keeps 4 of 10 xp, and the rest fades', () => {
    const scores = { Creo: 40, Mentem: 35, 'Magic Theory': 10, Latin: 5, 'Artes Liberales': 1 }
    const table = tableOf({ traits: ['Living Ghost'], scores })
    table.spend({ kind: 'openItem', who, name: 'Staff', parts: [{ size: 'large', material: 'wood' }] })
    table.spend({ kind: 'attune', who, item: 'Staff' })
    table.play({ kind: 'livingGhost', who, level: 75 })
    table.spend({ kind: 'read', who, book: table.book({ kind: 'tractatus', subject: 'Ignem', quality: 10 }) })
    const binding = table.play({ kind: 'bindLearning', who })
    expect([valueOf(binding), vis(binding)]).toEqual([90, { Mentem: -4 }])
    table.play({ kind: 'fade', who })
    expect(xpIn(table.who(who), 'Ignem')).toBe(4)
  })

  test('in a saga, what an immortal does not bind is gone a season later', async () => {
    const { call, add, fill, closeYear } = await newSaga()
    const id = await add('Graculus', {
      facts: { kind: 'magus' },
      age: 90,
      traits: [{ name: 'Living Ghost', kind: 'virtue' }],
    })
    const { current: season } = await call('saga.status', {})
    await call('journal.record', { at: season, event: { kind: 'livingGhost', who: id, level: 40 } })
    await fill('Summer 1220', { kind: 'practice', who: id, shares: [{ subject: 'Swim' }] })
    await closeYear()
    expect(await call('journal.list', { kinds: ['fade'] })).toMatchObject([{ season: season + 2 }])
  })
})

test('a poorly trained hedge wizard has 50 xp fewer, each time', () => {
  const allowed = (times) => {
    const traits = Array.from({ length: times }, () => ({ name: 'Poorly Trained Magician', kind: 'flaw' }))
    const { preview } = create(new Table().world, Build.parse({ template: 'companion', age: 25, traits }))
    return preview.budgets.find(({ label }) => label === 'Later life').allowed.value
  }
  expect([0, 1, 2].map(allowed)).toEqual([300, 250, 200])
})

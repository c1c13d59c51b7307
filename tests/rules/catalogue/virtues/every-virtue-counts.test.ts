import { expect, test } from 'vitest'
import { BOOKS } from '#rules/catalogue/index'
import { idOf, isCounted, isTicked } from '#rules/catalogue/trait-entry'
import { reckon, total } from '#rules/engine/total'
import { ticksOf } from '#rules/game/characters/ticks'
import { agingPace } from '#rules/game/aging/aging-roll'
import { agingOf } from '#rules/game/aging/topic'
import { feedingStep } from '#rules/game/vis/hunger'
import { create } from '#rules/game/creation/create'
import { freeSeasons, yearWarnings } from '#rules/game/seasons/clashes'
import { yearlyWarping } from '#rules/game/warping/yearly'
import { Build } from '#shared/build'
import { RULEBOOK_IDS } from '#shared/rulebooks'
import { Table } from '../../../support/table'

/** Whatever the sheet calls counted or ticked must change something real, and a GM's copy of it must do the same. */

/** Those of children, and the Mysteries, have tests of their own. */
const APART = ['apprentices', 'mysteries', 'houses-of-hermes-mystery-cults']
const TRAITS = BOOKS.all('traits').filter(({ book }) => !APART.includes(book))

const COPIES = new Map(
  TRAITS.map((entry, place) => {
    const { kind, sizes, type } = entry
    const item = {
      id: `copy of ${idOf(entry)}`,
      name: `Zzyzx ${place}`,
      kind,
      sizes,
      type,
      like: idOf(entry),
      line: '',
    }
    return [item.name, { kind: 'traits', item }]
  }),
)
const NONE = new Map()

const table = new Table({ aura: 3 })
table.state.undated = (list) => (list === 'catalogue' ? COPIES : NONE)
table.play({ kind: 'rulebooks', on: RULEBOOK_IDS, off: [] })
const [who, layman, other] = ['Maga', 'Layman', 'Other']
const DART = { name: 'Dart', technique: 'Creo', form: 'Ignem', level: 20, range: 'Voice' } as const
const LORES = {
  'Magic Lore': 2,
  'Faerie Lore': 2,
  Chirurgy: 4,
  Brawl: 2,
  'Magic Sensitivity': 2,
  Teaching: 2,
  Dowsing: 2,
}
table.magus(who, {
  age: 40,
  longevity: 1,
  otherAuras: [{ realm: 'Faerie', level: 6, time: 'always' }],
  counts: { decrepitude: 5, warping: 5 },
  scores: {
    ...LORES,
    Creo: 15,
    Ignem: 15,
    Vim: 5,
    'Magic Theory': 6,
    'Parma Magica': 3,
    'Craft: Smith': 3,
    Penetration: 2,
    'Enigmatic Wisdom': 4,
    ...Object.fromEntries(
      ['Holy Magic', 'Mythic Herbalism', 'Herbalism', 'Kabbalah'].map((name) => [name, 8]),
    ),
    ...Object.fromEntries(
      ['Artes Liberales', 'Philosophiae', 'Dominion Lore', 'Elementalist Air'].map((name) => [name, 1]),
    ),
    Aquam: 5,
  },
  specialities: { Brawl: 'dodging' },
})
table.add(layman, { kind: 'companion', age: 60, baneful: true, counts: { decrepitude: 14 }, scores: LORES })
table.magus(other, { age: 40, scores: { Brawl: 7, Teaching: 2 } })
table.add('Gifted', { kind: 'companion', traits: ['The Gift'], scores: { Brawl: 7, Hex: 6, Teaching: 30 } })
table.add('Plain', { kind: 'companion', scores: { Brawl: 7 } })
table.play({ kind: 'sheet', who, puts: [{ list: 'spells', key: 'dart 20', value: DART }] })
table.play({ kind: 'equip', who, items: [{ name: 'Long Sword' }] })
table.play({ kind: 'wound', who: layman, severity: 'light' })
table.who(who).studied.set('Brawl', 1220)
const book = table.book({ subject: 'Ignem', level: 30, quality: 10 })
const text = table.book({
  kind: 'labText',
  subject: 'Creo Ignem',
  level: 25,
  spell: { ...DART, name: 'Glow', level: 25 },
})
table.who(who).ritual.set('longevity', { bonus: 1, extra: 0, maker: who, labText: 'lost' })
const { world } = table

/** Figures only, since words may name the Virtue. */
const figures = (value: unknown) =>
  JSON.stringify(value, (key, part) =>
    ['label', 'id', 'key', 'name', 'content'].includes(key) ? undefined : part,
  )
const played =
  (input, dice = {}) =>
  (ticks: boolean) => {
    const applies = ticks
      ? ticksOf(world, table.who(who))
          .map(({ value }) => value)
          .reverse()
      : []
    const asked = input.values ? { ...input, values: { ...input.values, applies } } : input
    const { account, effects } = table.preview(asked, dice, 'seed')
    const totals = account.lines.flatMap((line) => line.totals.map(({ value }) => value))
    const minutes = account.lines.flatMap(({ details }) => details.filter((one) => /^Takes|^Day/.test(one)))
    return figures([
      totals,
      minutes,
      account.summary.includes('botch'),
      account.warnings.length,
      effects.map(({ op, by, set }) => [op, by, set]),
    ])
  }
const casting = (values, dice = {}) =>
  played({ kind: 'roll', roll: 'casting', values: { who, ...DART, ...values } }, { roll: [5], ...dice })
const rolling = (characteristic, ability, more = {}, dice = {}) =>
  played(
    { kind: 'roll', roll: 'ability', values: { who, characteristic, ability, ...more } },
    { roll: [5], ...dice },
  )
const botch = { roll: [0], 'roll.botch': [0] }
const sheet = (name: string) => () => {
  const { virtues, flaws, ...rest } = table.sheet(name)
  return figures(rest)
}
const builder = (template: string) => () => {
  const spent = ['Brawl', 'Charm', 'French', 'Ignem'].map((name) => ({ name, xp: 50 }))
  const build = Build.parse({
    template,
    traits: [...table.who(who).traits.values()].map((one) => ({ ...one, free: true })),
    language: 'German',
    spent: { laterLife: spent },
  })
  const {
    sheet: { traits, ...made },
    preview,
  } = create(world, build)
  const capped = preview.warnings.filter((one) => one.text.includes(' is above ')).length
  return figures([
    made,
    capped,
    preview.given.length,
    preview.budgets.map(({ allowed }) => allowed.value),
    preview.pools.map(({ subjects }) => subjects.length),
  ])
}
const inFaerieAura = (probe) => () => {
  table.state.covenant.realm = 'Faerie'
  const found = probe(false)
  table.state.covenant.realm = 'Magic'
  return found
}
const inMagicAura = () => {
  const one = table.who(layman)
  const facts = {
    ...one.facts,
    alignedWith: 'Divine',
    otherAuras: [{ realm: 'Magic', level: 9, time: 'always' }],
  }
  return figures(yearlyWarping(world, { ...one, facts }).value)
}
const power = { spell: { ...DART, level: 5 }, penetration: 4 }

// prettier-ignore
const ROLLS = [
  casting({}), rolling('pre', 'Charm'), rolling('per', 'Awareness'), rolling('sta', 'Concentration'), rolling('str', 'Athletics'),
  rolling('dex', 'Brawl', { speciality: true }), rolling('qik', 'Finesse'), rolling('com', 'Guile'), rolling('dex', 'Craft: Smith'),
  rolling('int', 'Artes Liberales'), rolling('int', 'Infernal Lore'), rolling('dex', 'Brawl', {}, botch),
  rolling('per', 'Finesse', {}, { roll: [0], 'roll.botch': [5, 5, 5, 5] }), rolling('dex', 'Brawl', {}, { roll: [0], 'roll.botch': [5] }),
  casting({ method: 'fatiguing', ceremonial: true }), casting({ words: 'silent', gestures: 'still', realm: 'Divine', aura: 2 }),
  casting({ method: 'ritual', level: 50 }), casting({ method: 'effortless' }), casting({ method: 'fatiguing', lifeLinked: true, similar: 5 }),
  casting({ boosted: 1 }), casting({ focus: true, lifeBoost: 1, botchDice: 5 }), casting({ calm: true }), casting({ aura: 0 }, botch),
  rolling('per', 'Survival'), rolling('int', 'Medicine'), rolling('int', 'Faerie Lore'), rolling('int', 'Kabbalah'), casting({ requisites: ['Terram'] }),
]
// prettier-ignore
const PROBES = [
  ...ROLLS.slice(0, 3), builder('companion'), sheet(who), sheet(layman), ...ROLLS.slice(3), builder('magus'), builder('grog'),
  () => figures([freeSeasons(world.rules, table.who(layman)), agingPace(world, table.who(layman)), yearlyWarping(world, table.who(who)).value]),
  () => figures(yearWarnings(world.rules, table.who(who), Array(4).fill({ kind: 'read', who, book })).flat().length),
  played({ kind: 'read', who, book, surroundings: true }), played({ kind: 'read', who, book }), played({ kind: 'studyVis', who, art: 'Ignem' }),
  ...['Brawl', 'French', 'Magic Lore', 'Mastery: Dart', 'Flare CrIg 5'].map((subject) => played({ kind: 'practice', who, shares: [{ subject }] })),
  played({ kind: 'teach', who: other, subject: 'Brawl', pupils: [who] }), played({ kind: 'teach', who, subject: 'Magic Theory', pupils: [other] }),
  ...['Gifted', 'Plain'].map((teacher) => played({ kind: 'teach', who: teacher, subject: 'Brawl', pupils: [layman] })),
  played({ kind: 'invent', who, spell: { ...DART, name: 'Flare' }, hindered: true, potent: true, cycle: 'good' }),
  played({ kind: 'invent', who, spell: { ...DART, name: 'Flare' }, cycle: 'bad' }),
  played({ kind: 'invent', who, spell: { ...DART, name: 'Glow', level: 25 }, text }), played({ kind: 'extract', who, form: 'Ignem' }), played({ kind: 'longevity', who }),
  played({ kind: 'charge', who, name: 'Arrows', power, similar: 10 }), played({ kind: 'wound', who: layman, damage: 40 }),
  played({ kind: 'recovery', who: layman, span: 'week' }), played({ kind: 'aging', who: layman }, { aging: [1, 1, 1, 9], crisis: [1] }),
  () => figures([...agingOf(world, table.who(layman)), ...feedingStep(world)]), played({ kind: 'invent', who, spell: { ...DART, name: 'Flare' }, experiment: true }, { result: [2] }),
  casting({ target: who }), played({ kind: 'renewRitual', who }), played({ kind: 'practice', who, shares: [{ subject: 'Enigmatic Wisdom' }] }),
  played({ kind: 'warp', who, points: 1, realm: 'Faerie' }),
  played({ kind: 'write', who, title: 'Flames', book: 'summa', subject: 'Ignem' }), played({ kind: 'roll', roll: 'twilight', values: { who, points: 2 } }),
  ...['Medicine', 'Philosophiae', 'Elementalist Fire'].map((subject) => played({ kind: 'practice', who, shares: [{ subject }] })),
  played({ kind: 'teach', who: 'Gifted', subject: 'Hex', pupils: [who] }), inFaerieAura(played({ kind: 'extract', who })), inMagicAura,
  () => reckon(world.rules, 'initiative', total('Initiative', []), { who: table.who(who), tags: ['spell'] }).value,
]

const CHOICES = {
  'Elemental Affinity': 'Medicine',
  'Faerie Legacy': 'Craft: Smith',
  'Flawed Folk Witch Gift Opening': 'Brawl',
  'Poor Combatant': 'Brawl',
  'Puissant Pretense': 'Brawl',
  'Samovily Blood': 'water',
  Art: 'Ignem',
  Form: 'Ignem',
  Technique: 'Creo',
  Ability: 'Brawl',
  Characteristic: 'Strength',
  Realm: 'Faerie',
  'Flawed Parma Magica': 'Ignem',
  'Limited Magic Resistance': 'Ignem',
  'Incompatible Arts': 'CrIg',
  'Restricted Learning': 'Hunt',
  'Ability Block': 'languages',
  'Greater Benediction': 'Universally Liked',
  Repellent: 'scales',
  'Faerie Blood': 'Undine',
  'Strong Faerie Blood': 'Undine',
  'Magical Blood': 'animal',
  'Monstrous Blood': 'animal',
}
/** Those that do something only beside another. */
const BESIDE = {
  'Decreased Might': 'Humanoid Faerie',
  'Reduced Soak': 'Tough',
  'Landed Noble': 'Wealthy',
  'Muqta’': 'Wealthy',
  'Blatant Magical Air': 'Magical Air',
  'Gentle Gift': 'The Gift',
}

const hold = (traits: object[]) => {
  for (const name of [who, layman])
    table.who(name).traits = new Map(traits.map((trait, place) => [`${place}`, trait]))
}
const before = new Map()

/** The first probe that it changes: without it, with it, and with a GM's copy of it. */
const changeBy = (entry, ticks: boolean) => {
  const { name, kind } = entry
  const choice = CHOICES[name] ?? CHOICES[/\((\w+)\)/.exec(name)?.[1] ?? '']
  const beside = BESIDE[name] ? [{ name: BESIDE[name], kind: 'virtue' }] : []
  const taking = (id: string) => [...beside, { name: 'Zzyzx', kind, id, choice }]
  for (const probe of ticks ? ROLLS : PROBES) {
    hold(beside)
    if (!beside.length && !before.has(probe)) before.set(probe, probe(false))
    let without = beside.length ? probe(false) : before.get(probe)
    hold(taking(idOf(entry)))
    if (ticks) without = probe(false)
    const original = probe(ticks)
    if (original === without) continue
    hold(taking(`copy of ${idOf(entry)}`))
    return probe(ticks) === original ? 'changes' : 'its copy differs'
  }
  return 'changes nothing'
}
const each = (fits) => TRAITS.filter(fits).map((entry) => [entry.name, entry] as const)

test.each(each((entry) => isCounted(entry)))('%s is counted', (_, entry) =>
  expect(changeBy(entry, false)).toBe('changes'),
)

test.each(each(({ modifiers }) => modifiers?.some(isTicked)))('%s is ticked', (_, entry) =>
  expect(changeBy(entry, true)).toBe('changes'),
)

test('one that did nothing would be found out', () =>
  expect(
    changeBy(
      TRAITS.find(({ name }) => name === 'Common Sense'),
      false,
    ),
  ).toBe('changes nothing'))

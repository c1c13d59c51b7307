import { ARTS, FORMS, parseArts, TECHNIQUES } from '#shared/arts'
import { SheetDraft } from '#shared/sheet-draft'
import { DiceRoller } from '#rules/engine/dice'
import { rulesetFor } from '#rules/assemble'
import { resolve } from '#rules/engine/resolve'
import { wholeSheetOf } from '#rules/game/sheets/totals'
import { changeTo } from '#rules/game/characters/sheet-draft'
import { apply, blankCharacter, characterIn, emptyState } from '#rules/engine/state'

const SEASON = 1231 * 4 + 2
export const imprint = {
  saga: 'Fons Albus',
  opens: 'spring',
  edition: 5,
  current: SEASON,
  nameOf: () => 'Aurelia',
}

/** A sheet as the rules derive it from typed figures. */
export const sheetFrom = (name, draft = {}, { player = '', notes = '', effects = [] } = {}) => {
  const state = emptyState(new Map([['p', { name }]]))
  const world = { state, rules: rulesetFor(5), season: SEASON, opens: 'spring' }
  const change = changeTo(world, blankCharacter('p', name, SEASON), SheetDraft.parse(draft))
  apply(
    state,
    SEASON,
    resolve({ ...change, arrives: true }, { ...world, id: 1, dice: new DiceRoller({}, 'sheet') }).effects,
  )
  apply(state, SEASON, effects)
  return wholeSheetOf(world, characterIn(state, 'p'), { name, player, notes })
}

const scores = (text) =>
  text.split(/,\s+/).map((one, index) => {
    const [, name, score, speciality] = one.match(/^(.+) (\d+)(?: \((.+)\))?$/)
    return { name, score: Number(score), extra: (index * 3) % (Number(score) + 1), speciality }
  })
const traits = (kind, size, ...names) => names.map((name) => ({ name, kind, size }))
const spell = (name, arts, level, reach = '', more = {}) => {
  const [range, duration, target] = reach ? reach.split('/') : []
  return { name, ...parseArts(arts), level, range, duration, target, ...more }
}

export const magus = () =>
  sheetFrom(
    'Berthold of the Ford',
    {
      facts: { kind: 'magus', house: 'Flambeau', confidence: 1, longevity: 7 },
      age: 58,
      apparentAge: 44,
      characteristics: { int: 3, per: 1, str: 1, sta: 2, pre: -2, com: -1, qik: 1 },
      agingPoints: { pre: 2, qik: 1 },
      decrepitude: { score: 0, extra: 3 },
      warping: { score: 3, extra: 11 },
      confidencePoints: 3,
      scores: scores(`Creo 14, Intellego 6, Muto 4, Perdo 9, Rego 10, Animal 2, Aquam 0, Auram 6, Corpus 8,
        Herbam 1, Ignem 18, Imaginem 5, Mentem 3, Terram 6, Vim 8, Artes Liberales 2 (astronomy),
        Athletics 2 (climbing), Awareness 3 (ambushes), Brawl 2 (dodging), Charm 1, Chirurgy 1 (burns),
        Code of Hermes 3 (Wizard’s War), Concentration 3 (spells), Faerie Lore 1, Finesse 4 (aiming),
        Folk Ken 2 (soldiers), German 5 (Swabian), Guile 1, Infernal Lore 2 (signs), Latin 4 (Hermetic usage),
        Leadership 3 (in battle), Magic Lore 2 (drakes), Magic Theory 6 (inventing spells),
        Order of Hermes Lore 3 (House Flambeau), Parma Magica 5 (Mentem), Penetration 4 (Ignem),
        Philosophiae 1, Ride 2, Single Weapon 3 (long sword), Teaching 2 (apprentices),
        Mastery: Pilum of Fire 2`),
      traits: [
        ...traits('virtue', 'free', 'The Gift', 'Hermetic Magus'),
        ...traits('virtue', 'major', 'Life-Linked Spontaneous Magic'),
        ...traits('virtue', 'minor', 'Puissant Ignem', 'Affinity with Creo', 'Enduring Constitution'),
        ...traits('flaw', 'major', 'Blatant Gift', 'Driven (to find his master’s killer)'),
        ...traits('flaw', 'minor', 'Disfigured', 'Deficient Aquam'),
      ],
      personality: [
        { name: 'Brave', score: 3 },
        { name: 'Patient', score: -2 },
        { name: 'Loyal', score: 1 },
      ],
      spells: [
        spell('Pilum of Fire', 'CrIg', 20, 'Voice/Momentary/Individual'),
        spell('Lamp of the Night Watch', 'CrIg', 10, 'Touch/Concentration/Individual'),
        spell('Ward of Quiet Embers', 'ReIg', 25, 'Touch/Sun/Individual', { notes: 'Soak +15 against fire' }),
        spell('The Hearth Gone Cold', 'PeIg', 15),
        spell('Wings of the Kiln', 'Cr(Re)Au', 30, 'Touch/Concentration/Individual'),
        spell('The Closing Wound', 'CrCo', 20, 'Touch/Momentary/Individual', { ritual: true }),
        spell('Seven Long Strides', 'ReCo', 15, 'Personal/Momentary/Individual'),
        spell('Scent of Raw Vis', 'InVi', 5, 'Personal/Concentration/Smell'),
        spell('Aegis of the Hearth', 'ReVi', 20, 'Touch/Year/Boundary', { ritual: true }),
      ],
    },
    {
      player: 'Sam',
      notes:
        'His sigil is a smell of **wet ash**.\n\n## Debts\n\n- Two pawns to *Aurelia*\n- A season to the covenant\n  1. copying\n  2. or the Aegis\n\n> Never cross at the ford after dark.',
      effects: [
        { op: 'vis', store: 'p', art: 'Ignem', by: 7 },
        { op: 'vis', store: 'p', art: 'Vim', by: 3 },
        {
          op: 'hold',
          who: 'p',
          put: {
            list: 'projects',
            key: 'a',
            value: { label: 'Inventing The Salamander’s Coat', points: 14, needed: 35 },
          },
        },
      ],
    },
  )

export const grog = () =>
  sheetFrom('Hamo', {
    facts: { kind: 'grog', role: 'Turb sergeant', size: 1 },
    age: 52,
    characteristics: { str: 2, sta: 2, dex: 1, com: -1 },
    agingPoints: { qik: 1 },
    scores: scores(`Athletics 3 (marching), Awareness 4 (keeping watch), Bows 2, Brawl 4 (fists), Carouse 3,
      German 5 (oaths), Leadership 4 (grogs), Ride 1, Single Weapon 6 (axe and shield), Survival 2 (hills)`),
    traits: [...traits('virtue', 'minor', 'Large', 'Warrior'), ...traits('flaw', 'minor', 'Missing Ear')],
    personality: [{ name: 'Loyal', score: 3 }],
  })

const many = (count, make) => Array.from({ length: count }, (_, index) => make(index + 1))

export const archmage = () =>
  sheetFrom('Θεόδωρος Łukasz Þórðr', {
    facts: { kind: 'magus', house: 'Bonisagus' },
    age: 140,
    scores: [
      ...ARTS.map((name) => ({ name, score: 30, extra: 29 })),
      ...many(60, (n) => ({ name: `Lore of Land ${n}`, score: n % 21, extra: 4, speciality: `shire ${n}` })),
    ],
    spells: many(60, (n) =>
      spell(`Working ${n} of the Tower`, `${TECHNIQUES[n % 5]} ${FORMS[n % 7]}`, n, 'Voice/Sun/Group'),
    ),
  })

/** Every field at its greatest length, with nowhere to break. */
export const unbroken = () => {
  const long = (letter) => letter.repeat(200)
  return sheetFrom(
    long('W'),
    {
      facts: { kind: 'magus', house: long('H'), role: long('R') },
      scores: [{ name: long('A'), score: 200, extra: 999, speciality: long('s') }],
      traits: [...traits('virtue', 'major', long('V')), ...traits('flaw', undefined, long('F'))],
      personality: [{ name: long('P'), score: -3 }],
      spells: [
        spell(long('S'), 'Cr(Re,Mu)Au(Te,Ig)', 500, `${long('r')}/${long('d')}/${long('t')}`, {
          notes: long('n'),
        }),
      ],
    },
    { player: long('Y'), notes: `${long('N').repeat(10)}\n\n9 → 10 ≥ ✓ 魔法 🔥 tab\there` },
  )
}

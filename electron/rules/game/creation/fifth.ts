import { reckon, term, total } from '#rules/engine/total'
import { characteristic, pointsFor, scoreInUse } from '#rules/game/characters/scores'
import { reachesBeyondTouch } from '#rules/game/characters/spells'
import { traitTerms } from '#rules/game/characters/traits'
import { SPELL_SPECIALITIES } from '#rules/game/laboratory/lab-total'
import { artsOf, artTerms } from '#rules/game/magic/arts'
import { rowFor } from '#rules/game/tables'
import { formatArts } from '#shared/arts'
import { CHECKS } from './checks'
import { LIFE, pools } from './pools'
import type { Creation } from './procedure'

const CONFIDENT = { score: 1, points: 3 }
const SIZE_POINTS = { major: 3, minor: 1, free: 0 }
const ABILITY_CAPS = [
  { from: 0, cap: 5 },
  { from: 30, cap: 6 },
  { from: 36, cap: 7 },
  { from: 41, cap: 8 },
  { from: 46, cap: 9 },
]

/** Core book, Detailed Character Creation. */
export const CREATION: Creation = {
  templates: {
    magus: {
      label: 'Magus',
      line: 'A wizard of the Order, with a House, Arts and spells.',
      kind: 'magus',
      hermetic: true,
      age: 10,
      flawPoints: 10,
      virtuesPerFlaw: 1,
      confidence: CONFIDENT,
      given: ['The Gift', 'Hermetic Magus'],
    },
    companion: {
      label: 'Companion',
      line: 'A central character who is not a magus.',
      kind: 'companion',
      age: 25,
      flawPoints: 10,
      virtuesPerFlaw: 1,
      confidence: CONFIDENT,
    },
    grog: {
      label: 'Grog',
      line: 'A guard, servant or other bit part, with three Minor Virtues at most.',
      kind: 'grog',
      age: 25,
      flawPoints: 3,
      virtuesPerFlaw: 1,
      confidence: { score: 0, points: 0 },
    },
    mythic: {
      label: 'Mythic Companion',
      line: 'Played in place of a magus, with two points of Virtues for each of Flaws.',
      kind: 'companion',
      age: 25,
      flawPoints: 10,
      virtuesPerFlaw: 2,
      confidence: CONFIDENT,
    },
  },
  traitPoints: ({ size = 'minor', entry }) => entry?.points ?? SIZE_POINTS[size],
  characteristicPoints: 7,
  characteristicCost: (score) => Math.sign(score) * pointsFor(Math.abs(score), 1),
  characteristicLimit: 3,
  age: ({ age, yearsAfter }, template) =>
    (age ?? template.age) + (template.hermetic ? LIFE.apprenticeshipYears + yearsAfter : 0),
  abilityCap: (age) => rowFor(ABILITY_CAPS, age).cap,
  life: LIFE,
  pools,
  nativeLanguage: 75,
  /** The Lab Total in an aura of 3, with whatever the character's Virtues and Flaws do to one. */
  spellCap: ({ world, who }, spell) => {
    const { rules } = world
    const situation = {
      who,
      subjects: artsOf(spell),
      tags: ['inventing', ...(reachesBeyondTouch(spell) ? ['beyondTouch'] : [])],
    }
    const terms = [
      ...artTerms(rules, who, spell),
      ...characteristic(world, who, 'int').terms,
      ...scoreInUse(rules, who, 'Magic Theory', [...SPELL_SPECIALITIES, spell.technique, spell.form]).terms,
      term('An aura of 3', 3),
    ]
    const base = total(`Highest ${formatArts(spell)} level`, terms)
    return reckon(rules, 'spellCap', base, situation, traitTerms(world.rules, 'labTotal', situation))
  },
  checks: CHECKS,
}

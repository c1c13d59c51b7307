import type { Modifier } from '../modifier'
import type { Mechanics } from './traits'

const does = (...modifiers: Modifier[]): Mechanics => ({ modifiers })
const aging = (add: number): Modifier => ({ total: 'agingTotal', add })
const affinity = does({ total: 'advancement', times: 1.5, round: 'up', when: { chosen: true } })
const deficiency = does(
  { total: 'labTotal', times: 0.5, when: { chosen: true } },
  { total: 'castingScore', times: 0.5, when: { chosen: true } },
)
const unaided = { none: ['labText', 'taught'] }

/** What Virtues and Flaws do to the numbers that the app works out, by their names in the catalogue. */
export const MECHANICS: Record<string, Mechanics> = {
  // Advancement
  'Affinity with (Ability)': affinity,
  'Affinity with (Art)': affinity,
  Linguist: does({ total: 'advancement', times: 1.25, round: 'up', when: { all: ['language'] } }),
  'Flawless Magic': {
    ...does({ total: 'advancement', times: 2, when: { all: ['mastery'] } }),
    marks: ['flawless'],
  },
  'Loose Magic': does({ total: 'advancement', times: 0.5, when: { all: ['mastery'] } }),
  'Apt Student': does({ total: 'sourceQuality', add: 5, when: { any: ['teaching', 'training'] } }),
  'Book Learner': {
    ...does({ total: 'sourceQuality', add: 3, when: { all: ['book'] } }),
    marks: ['bookLearner'],
  },
  'Free Study': does({ total: 'sourceQuality', add: 3, when: { all: ['vis'] } }),
  'Study Bonus': does({
    total: 'sourceQuality',
    add: 2,
    when: { any: ['book', 'vis'], all: ['art', 'surroundings'] },
  }),
  'Study Requirement': { marks: ['needsSurroundings'] },
  'Independent Study': does(
    { total: 'sourceQuality', add: 2, when: { all: ['practice'] } },
    { total: 'sourceQuality', add: 3, when: { all: ['adventure'] } },
  ),
  'Good Teacher': does({ total: 'bookQuality', add: 3 }, { total: 'teachingQuality', add: 5 }),
  Incomprehensible: does({ total: 'pupilAdvancement', times: 0.5 }),
  'Poor Student': does({ total: 'advancement', add: -3, notBelow: 1, when: { any: ['teaching', 'book'] } }),
  'Unimaginative Learner': does({ total: 'sourceQuality', add: -3, when: { all: ['vis'] } }),
  Savantism: does({ total: 'advancement', times: 0.5, when: { chosen: false } }),
  'Secondary Insight': { marks: ['insight'] },
  'Elemental Magic': { marks: ['elemental'] },
  // It adds no term: `faerie-raised.ts` turns its experience into spells.
  'Faerie-Raised Magic': does(),
  'Master of None': { marks: ['onceAYear'] },
  'Restricted Learning': { marks: ['restricted'] },
  Wealthy: does({ total: 'freeSeasons', add: 1 }),
  Poor: does({ total: 'freeSeasons', add: -1 }),
  'License of Absence': does({ total: 'freeSeasons', add: 1 }),
  Regular: { marks: ['regular'] },
  'The Gift': { marks: ['gift'] },
  'Gentle Gift': { ...does({ total: 'giftPenalty', add: 3 }), marks: ['gift'] },
  'Blatant Gift': { ...does({ total: 'giftPenalty', add: -3 }), marks: ['gift'] },

  // Laboratory and casting
  'Puissant (Ability)': does({ total: 'scoreInUse', add: 2, when: { chosen: true } }),
  'Puissant (Art)': does({ total: 'scoreInUse', add: 3, when: { chosen: true } }),
  'Major Magical Focus': { marks: ['focus'] },
  'Minor Magical Focus': { marks: ['focus'] },
  'Deficient (Form)': deficiency,
  'Deficient (Technique)': deficiency,
  'Waster of Vis': does({ total: 'pawnsUsed', times: 4 / 3, round: 'up' }),
  'Inventive Genius': does({ total: 'labTotal', add: 3, when: unaided }),
  'Creative Block': does({ total: 'labTotal', add: -3, when: unaided }),
  'Adept Laboratory Student': does({ total: 'labTotal', add: 6, when: { all: ['othersText'] } }),
  'Weak Scholar': does({ total: 'labTotal', add: -6, when: { all: ['othersText'] } }),
  'Extractor of (Form) Vis': { marks: ['extractor'] },
  'Short-Ranged Magic': does({ total: 'labTotal', times: 0.5, when: { all: ['beyondTouch'] } }),
  'Cautious Sorcerer': does({ total: 'botchDice', add: -3, notBelow: 1, when: { all: ['laboratory'] } }),
  'Method Caster': does({ total: 'castingScore', add: 3, when: { any: ['formulaic', 'ritual'] } }),
  'Poor Formulaic Magic': does({ total: 'castingScore', add: -5, when: { all: ['formulaic'] } }),

  // Aging and Warping
  'Faerie Blood': does(aging(-1)),
  'Magical Blood': does(aging(-1)),
  'Monstrous Blood': does(aging(-1)),
  'Magian Lineage': does(aging(-1)),
  'Strong Faerie Blood': does(aging(-3), { total: 'agingOnset', add: 15 }),
  'Blood of the Nephilim': { ...does(aging(-5), { total: 'agingOnset', add: 115 }), marks: ['nephilim'] },
  'Age Quickly': does({ total: 'agingRolls', add: 1 }),
  'Demonic Blood': { ...does({ total: 'agingRolls', add: 1 }), marks: ['unwarped', 'unaging'] },
  'Mild Aging': does({ total: 'livingConditions', add: 1 }, { total: 'crisisSurvival', add: 3 }),
  'Poor Living Conditions': does({ total: 'livingConditions', add: -1 }),
  Leprosy: { ...does({ total: 'livingConditions', add: -2 }), marks: ['leper'] },
  Unaging: { marks: ['unaging'] },
  'Twilight Prone': { marks: ['twilightProne'] },
  'Susceptibility to Warping': { marks: ['warpsEasily'] },
  'Raised from the Dead': does({ total: 'yearlyWarping', add: 1 }),
}

import { isArt } from '#shared/arts'
import { isLanguage } from '../../abilities'
import { does, isMartial, type Workings } from './does'

const affinity = does({ total: 'advancement', times: 1.5, round: 'up', when: { chosen: true } })

const fief = does(
  { total: 'freeSeasons', add: 1, beside: 'wealthy' },
  { total: 'freeSeasons', add: -1, beside: 'poor' },
)

export const ADVANCEMENT: Workings = {
  'Affinity with (Ability)': affinity,
  'Affinity with (Art)': affinity,
  Linguist: does({ total: 'advancement', times: 1.25, round: 'up', when: { all: ['language'] } }),
  'Flawless Magic': {
    ...does({ total: 'advancement', times: 2, when: { all: ['mastery'] } }),
    marks: ['flawless'],
  },
  'Loose Magic': does({ total: 'advancement', times: 0.5, when: { all: ['mastery'] } }),
  'Apt Student': does({ total: 'sourceQuality', add: 5, when: { any: ['teaching', 'training'] } }),
  'Book Learner': does({ total: 'sourceQuality', add: 3, when: { all: ['book'] } }),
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
  Savantism: {
    ...does(
      { total: 'advancement', times: 0.5, when: { chosen: false } },
      { total: 'scoreInUse', add: 2, when: { chosen: true, all: ['speciality'] } },
    ),
    asks: 'Which Ability?',
  },
  'Secondary Insight': { marks: ['insight'] },
  'Elemental Magic': { marks: ['elemental'] },
  'Faerie-Raised Magic': { rule: 'Xp buys spells', brings: { traits: ['Spell Improvisation'] } },
  'Magian Lineage': {
    rule: 'If Major, xp in one of three Abilities gives the others half',
    asks: 'If Major, which three Abilities?',
  },
  Blind: does({ total: 'advancement', max: 0, when: { all: ['book'] } }),
  Enfeebled: does({ total: 'advancement', max: 0, of: isMartial }),
  'Ability Block': {
    ...does(
      { total: 'advancement', max: 0, of: isMartial, variety: /martial/i },
      { total: 'advancement', max: 0, of: isLanguage, variety: /language/i },
    ),
    asks: 'Which Abilities?',
  },
  'Suppressed Gift': { ...does({ total: 'advancement', max: 0, of: isArt }), marks: ['gift'] },
  Gorgiastic: { rule: 'Enigmatic Wisdom stops at 4, unless a Criamon teaches it' },
  'Master of None': { marks: ['onceAYear'] },
  'Restricted Learning': { marks: ['restricted'], asks: 'Which five Abilities?' },
  Wealthy: does({ total: 'freeSeasons', add: 1 }),
  Poor: does({ total: 'freeSeasons', add: -1 }),
  'License of Absence': does({ total: 'freeSeasons', add: 1 }),
  'Landed Noble': fief,
  'Muqta’': fief,
  'Fluctuating Fortune': { rule: 'Free seasons a year +1 in even years, and −1 in odd ones' },
  Regular: { marks: ['regular'] },
  'The Gift': { marks: ['gift'] },
  'Gentle Gift': { ...does({ total: 'giftPenalty', add: 3 }), marks: ['gift'] },
  'Blatant Gift': { ...does({ total: 'giftPenalty', add: -3 }), marks: ['gift'] },
  'Magical Air': { marks: ['magicalAir'] },
  'Blatant Magical Air': does({ total: 'giftPenalty', add: -3 }),
  'Unaffected by the Gift': { marks: ['unbothered'] },
}

import type { Modifier } from '#rules/engine/modifier'
import { does, type Workings } from './does'

const aging = (add: number): Modifier => ({ total: 'agingTotal', add })

export const AGING: Workings = {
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
  'Baneful Circumstances': { rule: 'One more aging roll in a year that the sheet says was spent in them' },
  'Death Prophecy': { marks: ['deathless'] },
  Unaging: { marks: ['unaging'] },
  'Twilight Prone': { marks: ['twilightProne'] },
  'Susceptibility to Warping': { marks: ['warpsEasily'] },
  'Raised from the Dead': does({ total: 'yearlyWarping', add: 1 }),
}

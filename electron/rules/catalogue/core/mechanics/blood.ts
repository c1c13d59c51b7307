import { CHARACTERISTIC_NAMES } from '#shared/character'
import { folded } from '#shared/words'
import type { Mechanics, TraitModifier } from '../../trait-entry'
import { onRolls, type Workings } from './does'

/** What a supernatural ancestor passes on, by the choice in the name: "Faerie Blood (Sidhe)". */

const raised = (score: number): number => (score < 3 ? score + 1 : score)
/** "Magical Blood (human, Strength)". */
const named = {
  chosen: true,
  means: (choice: string): string =>
    Object.values(CHARACTERISTIC_NAMES).find((name) => folded(choice).includes(folded(name))) ?? '',
}

const LEGACY = 'faerie-legacy'

/** With Faerie Legacy the Characteristic may reach +4. */
const raising = (variety: RegExp, characteristic: string): TraitModifier[] => {
  const which = { total: 'startingCharacteristic', variety, when: { all: [characteristic] } } as const
  return [
    { ...which, becomes: raised, unless: [LEGACY] },
    { ...which, becomes: (score) => (score < 4 ? score + 1 : score), beside: LEGACY },
  ]
}
const doubledByLegacy = (modifier: TraitModifier): TraitModifier[] => [
  modifier,
  { ...modifier, beside: LEGACY },
]
/** Faerie Legacy adds one more to the trade that is named, as in "Faerie Legacy (Craft: Smith)". */
const inTrade = (variety: RegExp, trade: RegExp): TraitModifier => ({
  total: 'scoreInUse',
  add: 1,
  variety,
  of: (subject) => trade.test(subject),
})

/** Those of the core book, and of Realms of Power: Faerie. */
const HERITAGES: TraitModifier[] = [
  inTrade(/dwarf/i, /^craft\b/i),
  inTrade(/brownie/i, /^profession\b/i),
  ...doubledByLegacy({ ...onRolls(1, undefined, 'Stealth'), variety: /goblin/i }),
  ...doubledByLegacy({
    ...onRolls(1, 'with someone who might be attracted', 'Presence', 'Communication'),
    variety: /satyr/i,
  }),
  ...raising(/sidhe/i, 'pre'),
  ...raising(/bloodcap/i, 'str'),
  ...raising(/ettin/i, 'sta'),
  ...raising(/nymph/i, 'com'),
  ...raising(/padfoot/i, 'per'),
  { ...onRolls(3, 'against deprivation', 'Stamina'), variety: /selkie/i },
  { ...onRolls(2, 'under water'), variety: /undine/i },
]
const faerie: Mechanics = {
  modifiers: HERITAGES,
  asks: 'Of what kind, as in Sidhe?',
  brings: { realm: 'Faerie' },
}
const magical = (...modifiers: TraitModifier[]): Mechanics => ({
  modifiers,
  asks: 'Animal, spirit, thing, or a human’s Characteristic?',
  brings: { realm: 'Magic' },
})

export const BLOOD: Workings = {
  'Faerie Blood': faerie,
  'Strong Faerie Blood': faerie,
  'Bee King': { brings: { realm: 'Faerie' } },
  'Magical Blood': magical(
    { total: 'startingCharacteristic', becomes: raised, when: named },
    { ...onRolls(3, 'where the animal feature helps'), variety: /animal/i },
  ),
  'Monstrous Blood': magical(
    { total: 'startingCharacteristic', add: -1, notBelow: -3, when: named },
    { ...onRolls(-3, 'where the animal feature hinders'), variety: /animal/i },
    {
      total: 'abilityRoll',
      add: -3,
      variety: /spirit/i,
      when: { any: ['Intelligence', 'Perception'], none: ['supernatural'] },
    },
  ),
  'Demonic Blood': { brings: { realm: 'Infernal' } },
  'Strong Angelic Heritage': { brings: { realm: 'Divine' }, marks: ['unwarped'] },
}

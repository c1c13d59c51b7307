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

const HERITAGES: TraitModifier[] = [
  { total: 'scoreInUse', add: 1, variety: /dwarf/i, of: (subject) => /^craft\b/i.test(subject) },
  { ...onRolls(1, undefined, 'Stealth'), variety: /goblin/i },
  { ...onRolls(1, 'with someone who might be attracted', 'Presence', 'Communication'), variety: /satyr/i },
  { total: 'startingCharacteristic', becomes: raised, variety: /sidhe/i, when: { all: ['pre'] } },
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

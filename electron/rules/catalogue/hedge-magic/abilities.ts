// Names and figures from Hedge Magic (Atlas Games, CC BY-SA 4.0); the descriptions are ours.
import type { AbilityItem } from '#shared/catalogue'
import { ancientMagicAbilities } from '../ancient-magic/abilities'
import type { Chapters } from '../contents/contents'
import { societatesAbilities } from '../houses-of-hermes-societates/abilities'
import { divineAbilities } from '../realms-of-power-divine/abilities'
import { abilityItems, reprinted } from '../rows'

// prettier-ignore
export const hedgeMagicAbilities = (): Chapters<AbilityItem> => ({
  'Chapter 1: Introduction': abilityItems([
    ['(Hedge Magic) Theory', 'arcane', false, 'one activity', 'One hedge tradition’s counterpart of Magic Theory.'],
  ]),
  'Chapter 2: Elementalists': abilityItems([
    ['Elementalist Air', 'supernatural', false, '', 'The elementalist’s Form of air, which makes one sanguine.'],
    ['Elementalist Earth', 'supernatural', false, '', 'The elementalist’s Form of earth, which makes one melancholic.'],
    ['Elementalist Fire', 'supernatural', false, '', 'The elementalist’s Form of fire, which makes one choleric.'],
    ['Elementalist Water', 'supernatural', false, '', 'The elementalist’s Form of water, which makes one phlegmatic.'],
    ['Controlling', 'supernatural', false, '', 'The elementalist’s Technique that commands; Major for the first type.', { accelerated: true }],
    ['Divining', 'supernatural', false, '', 'The elementalist’s Technique that finds and foretells; Major for the first type.', { accelerated: true }],
    ['Refining', 'supernatural', false, '', 'The elementalist’s Technique that purifies; Major for the first type.', { accelerated: true }],
    ['Elementalist Summoning', 'supernatural', false, '', 'The elementalist’s Technique that calls; Major for the first type.', { accelerated: true }],
  ]),
  'Chapter 3: Folk Witches': [
    ...abilityItems([
      ['Healing', 'supernatural', false, '', 'A folk witch’s curing of wounds and sickness.'],
      ['Animal Healing', 'supernatural', false, '', 'A folk witch’s curing of beasts.'],
      ['Flight', 'supernatural', false, '', 'A folk witch’s travel through the air.'],
      ['Folk Witch Magic Theory', 'arcane', false, 'one laboratory activity', 'What a witch knows of brewing and her other kitchen work.'],
    ]),
    ...reprinted(divineAbilities(), ['Cursing']),
  ],
  'Chapter 4: Gruagachan': abilityItems([
    ['Give', 'supernatural', false, '', 'The gruagach’s Technique that bestows.'],
    ['Take', 'supernatural', false, '', 'The gruagach’s Technique that removes.'],
    ['Gruagach Blessing', 'supernatural', false, '', 'The gruagach’s Form of good gifts.', { accelerated: true }],
    ['Curse', 'supernatural', false, '', 'The gruagach’s Form of afflictions.', { accelerated: true }],
    ['Shape', 'supernatural', false, '', 'The gruagach’s Form of changed bodies.', { accelerated: true }],
    ['Vision', 'supernatural', false, '', 'The gruagach’s Form of prophecy and far sight.', { accelerated: true }],
  ]),
  'Chapter 5: Learned Magicians': [
    ...abilityItems([
      ['Mythic Alchemy', 'supernatural', false, '', 'Truly turning one substance into another, and extracting vis.'],
      ['Succurro', 'supernatural', false, '', 'The learned magician’s Technique that aids.'],
      ['Tueor', 'supernatural', false, '', 'The learned magician’s Technique that guards.'],
      ['Vulnero', 'supernatural', false, '', 'The learned magician’s Technique that harms.'],
      ['Fortunam', 'supernatural', false, '', 'The learned magician’s Form of luck.', { accelerated: true }],
      ['Magicam', 'supernatural', false, '', 'The learned magician’s Form of the supernatural.', { accelerated: true }],
      ['Salutem', 'supernatural', false, '', 'The learned magician’s Form of health.', { accelerated: true }],
    ]),
    ...reprinted(societatesAbilities(), ['Mythic Herbalism']),
  ],
  'Chapter 7: Vitkir': reprinted(ancientMagicAbilities(), ['Rune Magic']),
})

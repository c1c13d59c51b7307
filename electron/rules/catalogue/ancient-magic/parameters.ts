// Names and figures from Ancient Magic (Atlas Games, CC BY-SA 4.0); the descriptions are ours.
import type { ParameterItem } from '#shared/catalogue'
import type { Chapters } from '../contents/contents'
import { parameterItems } from '../parameter-rows'

// prettier-ignore
export const ancientMagicParameters = (): Chapters<ParameterItem> => ({
  'Chapter 2: Canaanite Necromancy': parameterItems([
    ['Veil of Death', 'range', 3, 'Canaanite Magic', 'Any dead person to whom you have a link.'],
  ]),
  'Chapter 3: Defixio Magic': parameterItems([
    ['Unlimited', 'range', 6, 'A breakthrough in defixio magic', 'Any distance, by sympathetic connections worth +2.', { ritual: true }],
    ['Event', 'duration', 1, 'A breakthrough in defixio magic', 'Waits until a stated thing happens; it needs an Intellego requisite.', { ritual: true, waits: true }],
  ]),
  'Chapter 4: Fertility Magic': parameterItems([
    ['Unborn Child', 'target', 0, 'Fertility Ritual Magic', 'A child in the womb of a mother whom you sense.'],
  ]),
  'Chapter 8: Hyperborean Magic': parameterItems([
    ['19 Years', 'duration', 5, 'Hyperborean magic', 'One great cycle of the stars at most.', { ritual: true }],
  ]),
  'Chapter 9: Rune Magic': parameterItems([
    ['Rune', 'duration', 3, 'Hermetic Rune Magic', 'While the carved runes are unharmed; it needs Target Inscription.'],
    ['Inscription', 'target', 0, 'Hermetic Rune Magic', 'One thing that bears your runes; it needs Duration Rune.'],
  ]),
})

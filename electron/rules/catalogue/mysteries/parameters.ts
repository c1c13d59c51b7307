// Names and figures from The Mysteries (Atlas Games, CC BY-SA 4.0); the descriptions are ours.
import type { ParameterItem } from '#shared/catalogue'
import type { Chapters } from '../contents/contents'
import { parameterItems } from '../parameter-rows'

// prettier-ignore
export const mysteriesParameters = (): Chapters<ParameterItem> => ({
  'Chapter 6: Hermetic Astrology': parameterItems([
    ['Minutes', 'duration', 1, 'Celestial Magic', 'A chosen number of Diameters, given an astronomy roll.'],
    ['Hours', 'duration', 2, 'Celestial Magic', 'A chosen number of hours, given an astronomy roll.'],
    ['Days', 'duration', 3, 'Celestial Magic', 'A chosen number of days, given an astronomy roll.'],
    ['Signs', 'duration', 4, 'Celestial Magic', 'A chosen number of months up to twelve, given an astronomy roll.', { ritual: true }],
  ]),
  'Chapter 11: Arithmetic Magic': parameterItems([
    ['Line', 'range', 3, 'Hermetic Geometry', 'A point that you calculate and somehow sense, seen or not.'],
    ['Arcane Ring', 'duration', 3, 'Hermetic Geometry', 'While a ring that you drew here is whole, for a twin ring elsewhere.'],
    ['Arcane Circle', 'target', 1, 'Hermetic Geometry', 'A circle elsewhere that answers to one drawn here.'],
  ]),
  'Chapter 12: The Mysteries of Dreams': parameterItems([
    ['Dream', 'duration', 1, 'Dream Magic', 'Until the sleeper’s dream is over.'],
    ['Dream', 'target', 0, 'Dream Magic', 'What one sleeper is dreaming.'],
  ]),
  'Chapter 13: Mercurian Magic': parameterItems([
    ['Road Network', 'range', 4, 'Mercurian Magic', 'Anything on roads that join yours without bridge or ford.', { ritual: true }],
    ['Road', 'target', 2, 'Mercurian Magic', 'One road, with all that is on it.'],
    ['Road Network', 'target', 4, 'Mercurian Magic', 'Joined roads, with all that is on them.', { ritual: true }],
  ]),
})

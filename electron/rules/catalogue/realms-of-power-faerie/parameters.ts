// Names and figures from Realms of Power: Faerie (Atlas Games, CC BY-SA 4.0); the descriptions are ours.
import type { ParameterItem } from '#shared/catalogue'
import type { Chapters } from '../contents/contents'
import { parameterItems } from '../parameter-rows'

// prettier-ignore
export const realmsOfPowerFaerieParameters = (): Chapters<ParameterItem> => ({
  'Chapter 6: Faerie Wizardry': parameterItems([
    ['Crossroads', 'range', 2, 'Faerie wizardry', 'Anything on a road that meets your own.'],
    ['Presence', 'range', 2, 'Faerie wizardry', 'Anything near you, farther for a higher Presence.'],
    ['Prop', 'range', 1, 'Faerie wizardry', 'Whatever you touch with something that you hold.'],
    ['Focus', 'duration', 1, 'Faerie wizardry', 'Until you next use a power; meanwhile you regain nothing.'],
    ['Geas', 'duration', 2, 'Faerie wizardry', 'Strikes when the target does what you forbade.', { waits: true }],
    ['Hour + 1', 'duration', 2, 'Faerie wizardry', 'About thirteen hours.'],
    ['Faerie', 'duration', 4, 'Faerie wizardry', 'While the caster or target has Faerie Might and stays in this world.', { ritual: true }],
    ['Medium', 'target', 1, 'Faerie wizardry', 'Lies in a thing, and passes to whoever comes in range of it.'],
    ['Passion', 'target', 2, 'Faerie wizardry', 'Those of a group who lean to one emotion, by a roll of 6 or more.'],
  ]),
})

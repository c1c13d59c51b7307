// Names and figures from Dies Irae (Atlas Games, CC BY-SA 4.0); the descriptions are ours.
import type { ParameterItem } from '#shared/catalogue'
import type { Chapters } from '../contents/contents'
import { parameterItems } from '../parameter-rows'

// prettier-ignore
export const diesIraeParameters = (): Chapters<ParameterItem> => ({
  'Chapter 2: The End of Time': parameterItems([
    ['The Burning of a Taper', 'duration', 1, 'A breakthrough', 'Two minutes, with no need of the sun.'],
    ['At the Waking or the Sleeping', 'duration', 2, 'A breakthrough', 'Until the caster or target next dozes off or gets up.'],
    ['300 Miles', 'duration', 3, 'A breakthrough', 'Until the caster or a target has gone that far in all.'],
    ['The Weight of Years', 'duration', 4, 'A breakthrough', 'Until the next aging roll of the caster or target.', { ritual: true }],
  ]),
})

// Names and figures from Realms of Power: The Infernal (Atlas Games, CC BY-SA 4.0); the descriptions are ours.
import type { ParameterItem } from '#shared/catalogue'
import type { Chapters } from '../contents/contents'
import { parameterItems } from '../parameter-rows'

// prettier-ignore
export const realmsOfPowerInfernalParameters = (): Chapters<ParameterItem> => ({
  'Chapter 10: The Maleficia': parameterItems([
    ['Cursed', 'duration', 2, 'Infernal powers', 'Strikes when something rare and foretold happens to the victim.', { waits: true }],
    ['Forsaken', 'duration', 4, 'Infernal powers', 'Until the target repents.'],
  ]),
})

// Names and figures from Realms of Power: The Divine (Atlas Games, CC BY-SA 4.0); the descriptions are ours.
import type { ParameterItem } from '#shared/catalogue'
import type { Chapters } from '../contents/contents'
import { parameterItems } from '../parameter-rows'

// prettier-ignore
export const realmsOfPowerDivineParameters = (): Chapters<ParameterItem> => ({
  'Chapter 3: Blessed by God': parameterItems([
    ['Communion', 'range', 4, 'Holy Magic', 'Those who are in your sacred charge, wherever they are.'],
    ['Recitation', 'duration', 1, 'Holy Magic', 'While you keep saying scripture or prayers aloud.'],
    ['Office', 'duration', 1, 'Holy Magic', 'Until it is next time to pray, in about three hours.'],
    ['Devotion', 'duration', 2, 'Holy Magic', 'While a service of worship goes on.'],
    ['Sabbath', 'duration', 2, 'Holy Magic', 'Until the week’s holy day dawns.'],
    ['Forty', 'duration', 3, 'Holy Magic', 'Forty days with their nights.'],
    ['Fast', 'duration', 3, 'Holy Magic', 'While you keep your fast.'],
    ['Grace', 'duration', 4, 'Holy Magic', 'Until you commit a mortal sin.'],
    ['Sin', 'target', 0, 'Holy Magic', 'One demon, unholy thing or unshriven sinner.'],
    ['Faith', 'target', 2, 'Holy Magic', 'Only the believers in a group, or only the others.'],
    ['Dominion', 'target', 4, 'Holy Magic', 'All that one Divine aura covers.'],
  ]),
})

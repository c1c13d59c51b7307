// Names and figures from Realms of Power: The Infernal (Atlas Games, CC BY-SA 4.0); the descriptions are ours.
import type { MasteryItem } from '#shared/catalogue'
import type { Chapters } from '../contents/contents'

// prettier-ignore
export const realmsOfPowerInfernalMasteries = (): Chapters<MasteryItem> => ({
  'Chapter 12: Black Magic': [
    { name: 'Apotropaic Mastery', repeatable: false, notForRituals: false, line: 'Against Infernal Might it counts higher by Mastery times Hierarchy.' },
    { name: 'Goetic Mastery', repeatable: false, notForRituals: false, line: 'Against spirits a Goetic Art adds to casting; against demons, 5 × Hierarchy to Penetration.' },
  ],
})

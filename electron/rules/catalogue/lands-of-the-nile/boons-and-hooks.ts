// Names and figures from Lands of the Nile (Atlas Games, CC BY-SA 4.0); the descriptions are ours.
import type { SituationItem } from '#shared/catalogue'
import type { Chapters } from '../contents/contents'
import { situationItems } from '../rows'

// prettier-ignore
export const landsOfTheNileBoons = (): Chapters<SituationItem> => ({
  'Chapter 10: Potential Covenant Sites of the Nile Region': situationItems([
    ['Unwitting Defenders, major', 'major', 'An army that knows nothing of it would hold off even a siege.'],
    ['Unwitting Defenders, minor', 'minor', 'Somebody else’s soldiers happen to keep bandits away.'],
  ]),
})

// prettier-ignore
export const landsOfTheNileHooks = (): Chapters<SituationItem> => ({
  'Chapter 10: Potential Covenant Sites of the Nile Region': situationItems([
    ['Multiple Sites, major', 'major', 'Five or more separate places each want an Aegis.'],
    ['Multiple Sites, minor', 'minor', 'Its buildings lie too far apart for one Aegis.'],
    ['Fragile Vis Sources, major', 'major', 'Three or more rich vis sources are easily spoilt.'],
    ['Fragile Vis Sources, minor', 'minor', 'One rich vis source is easily spoilt.'],
    ['Linked Vis Site, major', 'major', 'Four rich vis sources all hang on one condition.', { otherNames: ['Linked Vis Sources, major'] }],
    ['Linked Vis Site, minor', 'minor', 'Two rich vis sources hang on one condition.', { otherNames: ['Linked Vis Sources, minor'] }],
  ]),
})

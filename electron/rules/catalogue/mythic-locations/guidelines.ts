// Names and figures from Mythic Locations (Atlas Games, CC BY-SA 4.0); the descriptions are ours.
import type { GuidelineItem } from '#shared/catalogue'
import type { Chapters } from '../contents/contents'
import { guidelineItems } from '../guideline-rows'

// prettier-ignore
export const mythicLocationsGuidelines = (): Chapters<GuidelineItem> => ({
  'Chapter 8: The Fallen Temple of Mercury': guidelineItems([
    ['CrVi', 50, 'A Magic aura of 1 arises', { range: 'Touch', target: 'Room', ritual: true, line: 'Needs a breakthrough. Its level is already for Touch and Room.' }],
    ['CrVi', 55, '+1 to a Magic aura, up to 2, and up to 1 more for each further magnitude', { range: 'Touch', target: 'Room', ritual: true, line: 'Needs a breakthrough. Its level is already for Touch and Room.' }],
    ['CrVi', 20, 'A door opens in the edge of a Magic regio', { requisites: ['Rego'], line: 'Needs a breakthrough.' }],
    ['CrVi', 75, 'One person gains The Gift', { requisites: ['Corpus'], ritual: true, line: 'Needs a breakthrough.' }],
  ]),
})

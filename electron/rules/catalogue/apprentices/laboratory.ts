// Names and figures from Apprentices (Atlas Games, CC BY-SA 4.0); the descriptions are ours.
import type { LabTraitItem } from '#shared/catalogue'
import type { Chapters } from '../contents/contents'
import { labTraitItems } from '../rows'

// prettier-ignore
export const apprenticesLabTraits = (): Chapters<LabTraitItem> => ({
  'Chapter 5: Adolescentia: Ages 15 to 21': labTraitItems([
    ['Shared Lab', 'flaw', 'free', 'Outfittings', { quality: -2, safety: -2 }, 'Several magi work here, with under 500 square feet each.'],
  ]),
})

// Names and figures from Houses of Hermes: Societates (Atlas Games, CC BY-SA 4.0); the descriptions are ours.
import type { ParameterItem } from '#shared/catalogue'
import type { Chapters } from '../contents/contents'
import { parameterItems } from '../parameter-rows'

// prettier-ignore
export const housesOfHermesSocietatesParameters = (): Chapters<ParameterItem> => ({
  'Chapter 4: House Ex Miscellanea': parameterItems([
    ['Adelphixis', 'range', 4, 'Orphic Magic', 'Anyone to whom a Virtue or Flaw binds your heart.'],
  ]),
})

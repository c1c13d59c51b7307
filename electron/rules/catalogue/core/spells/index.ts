import type { SpellItem } from '#shared/catalogue'
import type { Chapters } from '../../contents/contents'
import { spellItems } from '../../spell-rows'
import { animal } from './animal'
import { aquam } from './aquam'
import { auram } from './auram'
import { corpus } from './corpus'
import { herbam } from './herbam'
import { ignem } from './ignem'
import { imaginem } from './imaginem'
import { mentem } from './mentem'
import { terram } from './terram'
import { vim } from './vim'

const FORMS = [animal, aquam, auram, corpus, herbam, ignem, imaginem, mentem, terram, vim]

export const coreSpells = (): Chapters<SpellItem> => ({
  'Chapter 9: Spells': spellItems(FORMS.flatMap((rows) => rows())),
})

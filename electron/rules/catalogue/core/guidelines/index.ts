import type { GuidelineItem } from '#shared/catalogue'
import type { Chapters } from '../../contents/contents'
import { guidelineItems } from '../../guideline-rows'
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

export const coreGuidelines = (): Chapters<GuidelineItem> => ({
  'Chapter 9: Spells': guidelineItems(FORMS.flatMap((rows) => rows())),
})

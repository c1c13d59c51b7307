import { formatSeason } from '#shared/season'
import { standing } from '../../sheet-words'
import { masthead } from '../pieces'
import type { Section } from './section'

export const head: Section = (sheet, width, imprint) =>
  masthead(
    {
      title: sheet.name,
      subtitle: standing(sheet, imprint),
      saga: imprint.saga,
      date: formatSeason(sheet.season, imprint.opens),
    },
    width,
  )

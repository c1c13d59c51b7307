import { dateOf } from '../../imprint'
import { standing } from '../../sheet-words'
import { masthead } from '../pieces'
import type { Section } from './section'

export const head: Section = (sheet, width, imprint) =>
  masthead(
    {
      title: sheet.name,
      subtitle: standing(sheet, imprint),
      saga: imprint.saga,
      date: dateOf(sheet.season, imprint),
    },
    width,
  )

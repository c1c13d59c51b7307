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

const PORTRAIT = { width: 66, height: 110, gap: 8 }

/** These sections, with the portrait beside them if there is one. The document holds it under the sheet's id. */
export const withPortrait =
  (...sections: Section[]): Section =>
  (sheet, width, imprint) => {
    const left = sheet.portrait ? width - PORTRAIT.width - PORTRAIT.gap : width
    const stack = sections.map((section) => section(sheet, left, imprint))
    if (!sheet.portrait) return stack
    const picture = { image: sheet.id, fit: [PORTRAIT.width, PORTRAIT.height] as [number, number] }
    return {
      columnGap: PORTRAIT.gap,
      columns: [
        { width: left, stack },
        { width: PORTRAIT.width, stack: [picture], marginTop: 8 },
      ],
    }
  }

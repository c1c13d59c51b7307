import { pencilLinesToFoot, titled } from '../pieces'
import { prose } from '../prose'
import type { Section } from './section'

/** Comes last, since it rules the rest of the page. Without notes it has no heading, which might cost a page. */
export const notes: Section = (sheet, width) => {
  const written = prose(sheet.notes, width)
  return [written.length ? titled('Notes', width, written) : [], pencilLinesToFoot(width)]
}

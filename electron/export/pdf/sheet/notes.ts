import { pencilLinesToFoot, titled } from '../pieces'
import { prose } from '../prose'
import type { Section } from './section'

/** Comes last, since it rules the rest of the page. Without notes it has no heading, which might cost a page. */
export const notes: Section = ({ notes, secrets = '' }, width) => [
  Object.entries({ Notes: notes, 'GM’s notes': secrets }).map(([title, text]) => {
    const written = prose(text, width)
    return written.length ? titled(title, width, written) : []
  }),
  pencilLinesToFoot(width),
]

import type { EventRule } from '#rules/engine/rule'

export const mended: EventRule<'mended'> = ({ what, changes }, _context, out) => {
  out.summary = `The past is mended: ${what}`
  for (const change of changes) out.line(null, 'What followed from it').details.push(change)
}

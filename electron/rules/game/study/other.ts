import type { ActivityOf } from '#shared/activities'
import { capitalised } from '#shared/words'
import { subjectNamed } from '#rules/catalogue/abilities'
import { characterIn } from '#rules/engine/state'
import type { ActivityRule, CellQuery, Candidate } from '#rules/engine/rule'

/** Any text fills a cell. A tail such as ", Folk Ken 5" gives experience. */
export const freeText = ({ who, text }: Pick<CellQuery, 'who' | 'text'>): Candidate[] => {
  const [, title = text, subject, points] = /^(.+)[,:] *([^,:]+?) +\+?(\d{1,3})(?: *xp)?$/i.exec(text) ?? []
  const shares =
    subject && points ? [{ subject: subjectNamed(subject, who.xp.keys()), points: Number(points) }] : []
  return [
    {
      activity: { kind: 'other', who: who.id, title: capitalised(title), shares },
      title: text ? `“${capitalised(title)}”` : 'Something else…',
      detail: shares.length ? undefined : 'As free text. End with “, Folk Ken 5” to give xp',
      incomplete: !text,
    },
  ]
}

export const other: ActivityRule<ActivityOf<'other'>> = {
  tone: 'plain',
  free: false,
  verbs: { other: freeText },
  resolve(input, { state }, out) {
    const who = characterIn(state, input.who)
    out.summary = `${who.name}: ${input.title}`
    out.line(who, input.title)
    for (const { subject, points = 0 } of input.shares) out.grant(who, subject, points)
  },
}

import { KIND_NAMES } from '#shared/character'
import type { Sheet } from '#shared/views/sheet'
import { folded, signed } from '#shared/words'

/** "Isaut of Merinita", unless the name has the House in it already. */
export const fullName = ({ name, kind, facts: { house } }: Sheet): string => {
  if (kind !== 'magus' || !house || folded(name).includes(folded(house))) return name
  return /^ex /i.test(house) ? `${name} ${house}` : `${name} of ${house}`
}

export const captionOf = (sheet: Sheet): string => {
  const { age, apparentAge, confidence, facts, size, notation } = sheet
  const bracket = (figure: number): string => (notation.plainPoints ? '' : ` (${figure})`)
  const worn = (label: string, { score, extra, points }: Sheet['warping']): string =>
    (notation.plainPoints ? score : points) ? `${label} ${score}${bracket(extra)}` : ''
  return [
    KIND_NAMES[sheet.kind],
    facts.role,
    age !== null && (apparentAge === age ? `aged ${age}` : `aged ${age} (looks ${apparentAge})`),
    size !== 0 && `Size ${signed(size)}`,
    worn('Decrepitude', sheet.decrepitude),
    worn(notation.warping, sheet.warping),
    confidence && `Confidence ${confidence.score}${bracket(confidence.points)}`,
    facts.offStage && 'off stage',
    sheet.player && `played by ${sheet.player}`,
  ]
    .filter(Boolean)
    .join(' · ')
}

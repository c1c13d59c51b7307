import { type Form, FORMS } from '#shared/arts'
import { KIND_NAMES } from '#shared/character'
import { formatSeason } from '#shared/season'
import { BODY_BLOCKS } from '#shared/views/combat'
import type { Progress, ScoreView, Sheet, SpellView, TraitView } from '#shared/views/sheet'
import { counted, plain, signed } from '#shared/words'
import type { Imprint } from './imprint'

/** How a sheet is put into words, in the PDF and in Markdown alike. */

export const dotted = (parts: readonly (string | false | null | undefined)[]): string =>
  parts.filter(Boolean).join(' · ')

export const standing = ({ kind, facts, player }: Sheet, { opens, nameOf }: Imprint): string =>
  dotted([
    // A House says that its member is a magus or maga, without our guessing which.
    !(facts.house && kind === 'magus') && KIND_NAMES[kind],
    facts.house && `House ${facts.house.replace(/^House /i, '')}`,
    facts.role,
    kind === 'apprentice' && facts.master && `studies under ${nameOf(facts.master) ?? 'a master'}`,
    facts.born !== undefined && `born ${plain(facts.born)}`,
    facts.died !== undefined && `died ${formatSeason(facts.died, opens)}`,
    facts.died !== undefined && facts.fate,
    player && `played by ${player}`,
  ])

export interface Figure {
  label: string
  /** Empty where it is not known. */
  value: string
  note: string
}

/** Decrepitude and Warping, as the edition writes them. */
const decrepitudeAndWarping = ({ decrepitude, warping, notation }: Sheet): Figure[] =>
  [
    { label: 'Decrepitude', ...decrepitude },
    { label: notation.warping, ...warping },
  ]
    .filter(({ label }) => label)
    .map(({ label, score, extra, step, points }) =>
      notation.plainPoints
        ? { label, value: `${points}`, note: points === 1 ? 'point' : 'points' }
        : { label, value: `${score}`, note: `${extra} of ${step} points` },
    )

export const vitals = (sheet: Sheet): Figure[] => {
  const { age, apparentAge, confidence, facts } = sheet
  return [
    {
      label: 'Age',
      value: age === null ? '' : plain(age),
      note: apparentAge === null || apparentAge === age ? '' : `looks ${plain(apparentAge)}`,
    },
    { label: 'Size', value: signed(sheet.size), note: '' },
    {
      label: 'Confidence',
      value: confidence ? `${confidence.score}` : '',
      note: confidence && !sheet.notation.plainPoints ? counted(confidence.points, 'point') : '',
    },
    ...decrepitudeAndWarping(sheet),
    ...(facts.longevity && !sheet.blocks.some(({ title }) => title === BODY_BLOCKS.ritual)
      ? [{ label: sheet.notation.ritual, value: `${facts.longevity}`, note: 'off aging rolls' }]
      : []),
    ...(facts.might ? [{ label: 'Might', value: `${facts.might}`, note: facts.alignedWith ?? '' }] : []),
  ]
}

/** "18+3", with what Puissant and the like add. */
export const scoreText = ({ score, bonus }: ScoreView): string => `${score}${bonus ? signed(bonus) : ''}`

export const xpText = ({ extra, step }: Progress): string => `${plain(extra)}/${step}`

const SIZES = [
  ['Major', 'major'],
  ['Minor', 'minor'],
  ['Free', 'free'],
  ['', undefined],
] as const

export const bySize = (traits: readonly TraitView[]): { size: string; names: string[] }[] =>
  SIZES.map(([size, key]) => ({
    size,
    names: traits.filter((trait) => trait.size === key).map(({ name }) => name),
  }))
    .filter(({ names }) => names.length)
    .map((group, index) => (index && !group.size ? { ...group, size: 'Other' } : group))

export const byForm = (spells: readonly SpellView[]): { form: Form; spells: SpellView[] }[] =>
  FORMS.map((form) => ({ form, spells: spells.filter((spell) => spell.form === form) })).filter(
    (group) => group.spells.length,
  )

export const spellRemarks = ({ ritual, focus, masteryAbilities, notes }: SpellView): string =>
  dotted([ritual && 'Ritual', focus && 'in focus', masteryAbilities.join(', '), notes])

export const SPELL_NOTE =
  'Casting is before the die and the aura. Penetration is the Casting Total less the level, with the Penetration bonus; add the same die.'

export const penetrationText = ({ penetration }: SpellView): string =>
  penetration ? signed(penetration.value) : ''

export const workText = ({ points, needed, quality }: Sheet['projects'][number]): string =>
  dotted([`${points} of ${needed} points`, quality !== undefined && `Quality ${quality}`])

import { gearName } from '#rules/game/combat/equipment'
import { formatArts } from '#shared/arts'
import { CHARACTERISTICS, type Trait } from '#shared/character'
import type { PersonReview } from '#shared/contract/imports'
import type { Power } from '#shared/power'
import type { Progress, ScoreView, Sheet } from '#shared/views/sheet'
import { capitalised, listed, signed } from '#shared/words'

const bracket = (words: string | number | undefined): string => (words ? ` (${words})` : '')
const points = ({ score, extra }: Progress): string => (score || extra ? score + bracket(extra) : '')
const scored = ({ name, score, bonus, extra, speciality }: ScoreView): string =>
  `${name} ${score}${bonus ? signed(bonus) : ''}${bracket(extra && `${extra} xp`)}${bracket(speciality)}`

export const unknownIn = ({ virtues, flaws }: Sheet): PersonReview['unknown'] =>
  [...virtues, ...flaws].flatMap(({ name, likely }) => (likely ? { name, likely } : []))

export const noEffect = (traits: Trait[]): string =>
  traits.length
    ? `Not in the catalogue, and kept as your own with no effect: ${listed(traits.map(({ name, kind }) => `${name} (as a ${capitalised(kind)})`))}.`
    : ''

/** The sheet that a stat block makes, in few words, to be read beside it. */
export const figuresOf = (sheet: Sheet, powers: Power[] = []): PersonReview['figures'] =>
  Object.entries({
    House: sheet.facts.house ?? '',
    Age:
      sheet.age === null
        ? ''
        : sheet.age + (sheet.apparentAge === sheet.age ? '' : `, looks ${sheet.apparentAge}`),
    Characteristics: CHARACTERISTICS.map(
      (name) =>
        `${capitalised(name)} ${signed(sheet.characteristics[name])}${bracket(sheet.agingPoints[name])}`,
    ),
    Size: sheet.size ? signed(sheet.size) : '',
    Might: `${sheet.facts.might ?? ''}`,
    Decrepitude: points(sheet.decrepitude),
    Warping: points(sheet.warping),
    Confidence: sheet.confidence ? sheet.confidence.score + bracket(sheet.confidence.points) : '',
    'Longevity Ritual': sheet.facts.longevity ? signed(sheet.facts.longevity) : '',
    Virtues: sheet.virtues.map(({ name }) => name),
    Flaws: sheet.flaws.map(({ name }) => name),
    Personality: sheet.personality.map(({ name, score }) => `${name} ${signed(score)}`),
    Reputations: sheet.reputations.map(({ content, score, type }) => `${content} ${score} (${type})`),
    Abilities: sheet.abilities.map(scored),
    Arts: Object.values(sheet.arts).map(scored),
    Equipment: sheet.equipment.map(gearName).join('; '),
    'Twilight Scars': sheet.blocks
      .filter(({ title }) => title === 'Twilight Scars')
      .flatMap(({ rows }) => rows.map(([scar]) => scar))
      .join('; '),
    Sigil: sheet.sigil,
    Powers: powers.map(({ name }) => name),
    Spells: sheet.spells
      .map((spell) =>
        [
          `${spell.name} (${formatArts(spell)} ${spell.level}) ${signed(spell.castingTotal)}`,
          ...(spell.mastery ? [`Mastery ${spell.mastery}${bracket(spell.masteryAbilities.join(', '))}`] : []),
          ...(spell.focus ? ['in the Focus'] : []),
        ].join(', '),
      )
      .join('\n'),
  })
    .map(([label, words]) => ({ label, text: [words].flat().join(', ') }))
    .filter(({ text }) => text)

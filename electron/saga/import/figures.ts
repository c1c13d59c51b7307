import type { Person } from '#import/people'
import type { Label, Section } from '#import/statblock/labels'
import { gearName } from '#rules/game/combat/equipment'
import { formatArts } from '#shared/arts'
import { CHARACTERISTIC_NAMES, CHARACTERISTICS, type Trait } from '#shared/character'
import type { PersonReview, Place, Pointer, ReadValue } from '#shared/contract/imports'
import type { Power } from '#shared/power'
import { BODY_BLOCKS } from '#shared/views/combat'
import type { Progress, ScoreView, Sheet } from '#shared/views/sheet'
import { capitalised, folded, listed, signed } from '#shared/words'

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

/** The warning for a sheet's Virtues and Flaws that the catalogue lacks, if it has any. */
export const unknownWarning = ({ virtues, flaws }: Sheet): string =>
  noEffect([...virtues, ...flaws].filter(({ likely }) => likely))

/** A value as the preview words it, and the names by which a stat block may have it. */
interface Shown {
  text: string
  names: string[]
  unknown?: boolean
}

const named = (name: string, text = name, ...others: string[]): Shown => ({ text, names: [name, ...others] })
const figure = (text: string | number | false | null | undefined): Shown[] =>
  text ? [{ text: `${text}`, names: [] }] : []
const trait = ({ name, likely }: Sheet['virtues'][number]): Shown => ({
  ...named(name),
  unknown: Boolean(likely),
})

const spellOf = (spell: Sheet['spells'][number]): Shown =>
  named(
    spell.name,
    [
      `${spell.name} (${formatArts(spell)} ${spell.level}) ${signed(spell.castingTotal)}`,
      ...(spell.mastery ? [`Mastery ${spell.mastery}${bracket(spell.masteryAbilities.join(', '))}`] : []),
      ...(spell.focus ? ['in the Focus'] : []),
    ].join(', '),
  )

/** Each row of the preview, with the sections of a stat block that it is read from. */
const rowsOf = (sheet: Sheet, powers: Power[]): [label: string, from: Label[], values: Shown[]][] => [
  ['House', ['house'], figure(sheet.facts.house)],
  [
    'Age',
    ['age', 'born'],
    figure(
      sheet.age !== null &&
        sheet.age + (sheet.apparentAge === sheet.age ? '' : `, looks ${sheet.apparentAge}`),
    ),
  ],
  [
    'Characteristics',
    ['characteristics'],
    CHARACTERISTICS.map((name) =>
      named(
        name,
        `${capitalised(name)} ${signed(sheet.characteristics[name])}${bracket(sheet.agingPoints[name])}`,
        CHARACTERISTIC_NAMES[name],
      ),
    ),
  ],
  ['Size', ['size'], figure(sheet.size && signed(sheet.size))],
  ['Might', ['might'], figure(sheet.facts.might)],
  ['Decrepitude', ['decrepitude'], figure(points(sheet.decrepitude))],
  ['Warping', ['warping', 'twilight'], figure(points(sheet.warping))],
  [
    'Confidence',
    ['confidence'],
    figure(sheet.confidence && sheet.confidence.score + bracket(sheet.confidence.points)),
  ],
  ['Longevity Ritual', ['longevity'], figure(sheet.facts.longevity && signed(sheet.facts.longevity))],
  ['Virtues', ['traits', 'virtues'], sheet.virtues.map(trait)],
  ['Flaws', ['traits', 'flaws'], sheet.flaws.map(trait)],
  [
    'Personality',
    ['personality'],
    sheet.personality.map(({ name, score }) => named(name, `${name} ${signed(score)}`)),
  ],
  [
    'Reputations',
    ['reputations'],
    sheet.reputations.map(({ content, score, type }) => named(content, `${content} ${score} (${type})`)),
  ],
  ['Abilities', ['abilities'], sheet.abilities.map((one) => named(one.name, scored(one)))],
  [
    'Arts',
    ['arts'],
    Object.values(sheet.arts).map((one) => named(one.name, scored(one), one.name.slice(0, 2))),
  ],
  [
    'Equipment',
    ['equipment', 'combat', 'soak'],
    sheet.equipment.map((one) => named(one.name, gearName(one))),
  ],
  [
    'Twilight Scars',
    ['scars'],
    sheet.blocks
      .filter(({ title }) => title === BODY_BLOCKS.scars)
      .flatMap(({ rows }) => rows.flatMap(([scar]) => (typeof scar === 'string' ? named(scar) : []))),
  ],
  ['Sigil', ['sigil'], figure(sheet.sigil)],
  ['Powers', ['powers'], powers.map(({ name }) => named(name))],
  ['Spells', ['spells'], sheet.spells.map(spellOf)],
]

const SEPARATORS: Record<string, string> = { Equipment: '; ', 'Twilight Scars': '; ', Spells: '\n' }

/** The section that has one of the names, with that name; or else the first of them. */
const pointerTo = (names: string[], sections: (Section & { words: string })[]): Pointer | undefined => {
  for (const name of names) {
    const section = sections.find(({ words }) => words.includes(` ${folded(name)} `))
    if (section) return { line: section.line, words: name }
  }
  return sections[0] && { line: sections[0].line, words: names.length ? undefined : sections[0].body.trim() }
}

/** The sheet that a stat block makes, in few words, to be read beside it. Each value says how sure it is, and whence. */
export const figuresOf = (
  sheet: Sheet,
  { line, file }: Place,
  { sections, unsure }: Pick<Person, 'sections' | 'unsure'> = { sections: [], unsure: [] },
  powers: Power[] = [],
): PersonReview['figures'] =>
  rowsOf(sheet, powers).flatMap(([label, from, shown]) => {
    const own = sections
      .filter((one) => from.includes(one.label))
      .map((one) => ({ ...one, words: ` ${folded(one.body)} ` }))
    const doubts = new Map(unsure.filter((one) => from.includes(one.label)).map((one) => [one.name, one]))
    const valueOf = ({ text, names, unknown }: Shown): ReadValue => {
      const doubt = doubts.get(names[0])
      const certainty = doubt?.certainty ?? (unknown ? 'doubtful' : 'sure')
      const { line: at = line, words } = doubt?.from ?? pointerTo(names, own) ?? {}
      return { text, certainty, file, line: at, words }
    }
    const read = new Set(shown.map(({ names }) => names[0]))
    const unread = [...doubts.values()].flatMap(({ name, certainty }) =>
      name && certainty === 'unread' && !read.has(name) ? named(name) : [],
    )
    const text = shown.map((one) => one.text).join(SEPARATORS[label] ?? ', ')
    return shown.length || unread.length ? { label, text, values: [...shown, ...unread].map(valueOf) } : []
  })

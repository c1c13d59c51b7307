import { type Art, ARTS, formatArts, isArt, parseArts } from '#shared/arts'
import { type Characteristic, Facts, type Profile, type Trait } from '#shared/character'
import { fieldsOf } from '#shared/fields'
import type { Power } from '#shared/power'
import { Refusal } from '#shared/refusal'
import { type Figure, SheetDraft } from '#shared/sheet-draft'
import type { Spell } from '#shared/spell'
import { tidied, type Values } from '../../ui/form/values'

/** Between a sheet's draft and its form, in which any number may be blank. */

export type Blankable = number | '' | undefined
export interface TypedFigure {
  score?: Blankable
  extra?: Blankable
}
export interface AbilityRow extends TypedFigure {
  name: string
  speciality?: string
}
export interface TraitRow extends Omit<Trait, 'points'> {
  points?: Blankable
  key?: string
  /** What fills the bracket in the name. */
  choice?: string
  /** What a name without a bracket asks, such as what a Magical Focus is in. */
  asks?: string
  /** In the builder: outside the allowance. */
  free?: boolean
}
export interface SpellRow extends Partial<Omit<Spell, 'level'>> {
  name: string
  arts: string
  level?: Blankable
}

export interface PowerRow extends Partial<Omit<Power, 'cost' | 'initiative'>> {
  name: string
  cost?: Blankable
  initiative?: Blankable
}
export interface PersonalityRow {
  name: string
  score?: Blankable
}

export interface Typed {
  profile: Profile
  facts: Values
  age: Blankable
  apparentAge: Blankable
  characteristics: Partial<Record<Characteristic, Blankable>>
  agingPoints: Partial<Record<Characteristic, Blankable>>
  decrepitude: TypedFigure
  warping: TypedFigure
  confidencePoints: Blankable
  artsOpened: boolean
  arts: Record<Art, TypedFigure>
  abilities: AbilityRow[]
  traits: TraitRow[]
  spells: SpellRow[]
  powers: PowerRow[]
  personality: PersonalityRow[]
  choices: Record<string, string>
}

/** The age is asked first, so the year of birth is for those who prefer it. */
export const FACT_FIELDS = fieldsOf(Facts).map((field) =>
  field.key === 'born' ? { ...field, rare: true, hint: 'In place of an age' } : field,
)

/** A creature or spirit takes no part in the covenant's seasons, and does not age. */
export const CREATURE: Facts = {
  kind: 'creature',
  might: 10,
  alignedWith: 'Magic',
  offStage: true,
  ageless: true,
}

/** The bracket of "Puissant (Art)". That of "Monastic Vows (Hermetic)" is no choice. */
export const BRACKET = /\((?!Hermetic\))(.+?)\)/

const typedFigure = ({ score, extra }: Partial<Figure> = {}): TypedFigure => ({
  score: score || '',
  extra: extra || '',
})
const withBlanks = (numbers: Record<string, number>): Record<string, Blankable> =>
  Object.fromEntries(Object.entries(numbers).map(([key, value]) => [key, value || '']))

export const spellRow = (spell: Spell): SpellRow => ({ ...spell, arts: formatArts(spell) })

export const typedFrom = (profile: Profile, sheet: SheetDraft): Typed => ({
  profile: { ...profile },
  facts: sheet.facts,
  age: sheet.age,
  apparentAge: sheet.apparentAge,
  characteristics: withBlanks(sheet.characteristics),
  agingPoints: withBlanks(sheet.agingPoints),
  decrepitude: typedFigure(sheet.decrepitude),
  warping: typedFigure(sheet.warping),
  confidencePoints: sheet.confidencePoints || '',
  artsOpened: sheet.scores.some(({ name }) => isArt(name)),
  arts: Object.fromEntries(
    ARTS.map((art) => [art, typedFigure(sheet.scores.find(({ name }) => name === art))]),
  ) as Typed['arts'],
  abilities: sheet.scores
    .filter(({ name }) => !isArt(name))
    .map((one) => ({ ...one, extra: one.extra || '' })),
  traits: sheet.traits,
  spells: sheet.spells.map(spellRow),
  powers: sheet.powers ?? [],
  personality: sheet.personality,
  choices: Object.fromEntries(sheet.choices.map(({ rule, value }) => [rule, value])),
})

export const blankTyped = (facts: Facts): Typed =>
  typedFrom({ name: '', player: '', notes: '' }, SheetDraft.parse({ facts }))

export const hasArts = ({ facts, artsOpened }: Typed): boolean => artsOpened || facts.kind === 'magus'

export const given = (value: Blankable): number | undefined => (value === '' ? undefined : value)
const figure = ({ score, extra }: TypedFigure): Figure => ({ score: score || 0, extra: extra || 0 })
export const withZeros = (numbers: Record<string, Blankable>): Record<string, number> =>
  Object.fromEntries(Object.entries(numbers).map(([key, value]) => [key, value || 0]))
export const named = <Row extends { name: string }>(rows: Row[]): Row[] =>
  rows.filter(({ name }) => name.trim())

export const spellFrom = ({ arts: letters, level, ...spell }: SpellRow): Spell => {
  const arts = parseArts(letters)
  if (!arts || !level) throw new Refusal(`${spell.name} needs its Arts and level, such as CrIg and 20.`)
  return { ...spell, ...arts, level }
}

export const traitsFrom = (rows: TraitRow[]): (Trait & Pick<TraitRow, 'free'>)[] =>
  named(rows).map(({ choice = '', points, asks, ...trait }) => ({
    ...trait,
    ...(given(points) !== undefined && { points: given(points) }),
    ...(trait.id && choice && { choice }),
    name:
      !choice.trim() || trait.id
        ? trait.name
        : asks
          ? `${trait.name} (${choice.trim()})`
          : trait.name.replace(BRACKET, () => choice.trim()),
  }))

export const personalityFrom = (rows: PersonalityRow[]): SheetDraft['personality'] =>
  named(rows).map(({ name, score }) => ({ name, score: score || 0 }))

/** The handler checks the rest, and words the refusal. */
export const draftFrom = (typed: Typed): SheetDraft => {
  const arts = hasArts(typed) ? ARTS.map((name) => ({ name, ...figure(typed.arts[name]) })) : []
  return {
    facts: tidied(FACT_FIELDS, typed.facts),
    age: given(typed.age),
    apparentAge: given(typed.apparentAge),
    characteristics: withZeros(typed.characteristics),
    agingPoints: withZeros(typed.agingPoints),
    decrepitude: figure(typed.decrepitude),
    warping: figure(typed.warping),
    confidencePoints: typed.confidencePoints || 0,
    scores: [
      // A magus has every Art unasked. For anyone else, even an Art at 0 says that they are opened.
      ...arts.filter(({ score, extra }) => score || extra || typed.facts.kind !== 'magus'),
      ...named(typed.abilities).map((row) => ({ ...row, ...figure(row) })),
    ],
    traits: traitsFrom(typed.traits),
    spells: named(typed.spells).map(spellFrom),
    powers: named(typed.powers).map(({ cost, initiative, effect = '', ...power }) => ({
      ...power,
      cost: cost || 0,
      initiative: initiative || 0,
      effect,
    })),
    personality: personalityFrom(typed.personality),
    choices: Object.entries(typed.choices).flatMap(([rule, value]) => (value.trim() ? { rule, value } : [])),
  }
}

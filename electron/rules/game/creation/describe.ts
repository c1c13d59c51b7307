import { givenBy } from '#rules/game/covenant/situations'
import {
  type Brings,
  isTicked,
  type Mark,
  type TraitEntry,
  type TraitModifier,
} from '#rules/catalogue/trait-entry'
import type { Change } from '#rules/engine/modifier'
import { formatArts } from '#shared/arts'
import {
  ABILITY_GROUP_NAMES,
  ABILITY_TYPE_NAMES,
  type AbilityItem,
  type Item,
  type ItemKind,
  LabModifiers,
} from '#shared/catalogue'
import { fieldsOf } from '#shared/fields'
import { TOTAL_NAMES } from '#shared/total-names'
import { capitalised, counted, listed, signed } from '#shared/words'

/** The catalogue's items in words. */

type Part = string | false | undefined
const figure = (label: string, value?: number): Part => value !== undefined && `${label} ${signed(value)}`
const labModifiers = (modifiers: Record<string, number | undefined>): Part[] =>
  fieldsOf(LabModifiers).map(({ key, label }) => figure(label, modifiers[key]))
const situation = (item: Item<'boons'>): Part[] => [
  capitalised(item.size),
  item.repeatable && (item.most ? `up to ${item.most} times` : 'repeatable'),
  (item.requires ?? item.needsBoon) && `needs ${item.requires ?? item.needsBoon}`,
  ...givenBy(item),
]

const FIGURES: { [Kind in ItemKind]: (item: Item<Kind>) => Part[] } = {
  abilities: ({ type, group, untrained, accelerated }: AbilityItem) => [
    group && ABILITY_GROUP_NAMES[group],
    ABILITY_TYPE_NAMES[type],
    !untrained && 'needs training',
    accelerated && 'advances as an Art',
  ],
  traits: ({ sizes, kind, type, otherType, tainted, points }) => [
    `${sizes.map(capitalised).join(' or ')} ${capitalised(kind)}`,
    points !== undefined && counted(points, 'point'),
    type,
    otherType,
    tainted && 'Tainted',
  ],
  houses: ({ type, virtues }) => [type, virtues.join(' or ')],
  spells: (spell) => [
    `${formatArts(spell)} ${spell.level ?? 'General'}`,
    [spell.range, spell.duration, spell.target].join(', '),
    spell.ritual && 'Ritual',
    spell.base !== undefined && `base ${spell.base}`,
    spell.worksOutAt !== undefined && `its figures give level ${spell.worksOutAt}`,
  ],
  guidelines: (guideline) => [
    `${formatArts(guideline)} ${guideline.level ?? 'General'}`,
    [guideline.range, guideline.duration, guideline.target].filter(Boolean).join(', '),
    guideline.ritual && 'Ritual',
    guideline.lasting && 'Ritual if Momentary',
    guideline.needs && `needs: ${guideline.needs}`,
  ],
  parameters: ({ magnitudes, ritual, waits, needs }) => [
    `+${counted(magnitudes, 'magnitude')}`,
    waits && 'with a second Duration',
    ritual && 'Ritual',
    needs && `needs: ${needs}`,
  ],
  weapons: (arm) => [
    arm.ability,
    figure('Init', arm.initiative),
    figure('Atk', arm.attack),
    figure('Dfn', arm.defence),
    figure('Dam', arm.damage),
    arm.range !== undefined && `${arm.range} paces`,
    figure('Str', arm.strength),
    `Load ${arm.load}`,
    arm.cost,
  ],
  shields: ({ defence, strength, load, cost }) => [
    figure('Dfn', defence),
    figure('Str', strength),
    `Load ${load}`,
    cost,
  ],
  armour: ({ protection, load, cost }) => [`Protection ${protection}`, `Load ${load}`, cost],
  shapes: ({ bonuses }) => bonuses.map(({ bonus, effect }) => `${signed(bonus)} ${effect}`),
  labTraits: ({ size, kind, type, modifiers, oneOf, gives = [], points }) => [
    `${capitalised(size)} ${capitalised(kind)}`,
    type,
    ...labModifiers({ ...oneOf[0], ...modifiers }),
    ...gives.map((one) => figure(one.on, one.points)),
    points > 0 && counted(points, 'Specialization point'),
  ],
  labFeatures: ({ specializations }) => [specializations.join(', ')],
  masteries: ({ repeatable, notForRituals }) => [
    repeatable && 'repeatable',
    notForRituals && 'not for Rituals',
  ],
  boons: situation,
  hooks: situation,
}

export const figuresOf = <Kind extends ItemKind>(kind: Kind, item: Item<Kind>): string =>
  FIGURES[kind](item).filter(Boolean).join(' · ')

const MARKED: Partial<Record<Mark, string>> = {
  gift: TOTAL_NAMES.giftPenalty,
  focus: 'Lab Totals and Casting Scores within the Focus',
  flawless: 'Mastery of each spell learnt',
  elemental: 'Xp in the elemental Forms, and requisites',
  insight: 'Xp in other Arts',
  onceAYear: 'Xp gained twice in a year',
  restricted: 'Xp gained without a teacher',
  needsSurroundings: 'Xp from books and vis',
  regular: TOTAL_NAMES.freeSeasons,
  extractor: 'The Form of vis extracted',
  unaging: 'Characteristics lost to age',
  leper: 'Wounds from an aging crisis',
  unwarped: TOTAL_NAMES.yearlyWarping,
  warpsEasily: TOTAL_NAMES.yearlyWarping,
  twilightProne: 'When Twilight threatens',
  mute: 'Every spell is cast without words',
  handless: 'Every spell is cast without gestures',
  magicalAir: 'The Gift’s penalty in lessons',
  unbothered: 'No penalty in lessons from another’s Gift',
  araquiel: 'Creo, Corpus and Terram are no requisites to each other',
  touched: 'That realm’s auras do not warp',
  deathless: 'Wounds and age do not kill unless you say so',
}

const changeOf = (total: string, { add, times, min, max }: Change): string =>
  [
    Object.entries(TOTAL_NAMES).find(([name]) => name === total)?.[1] ?? total,
    add !== undefined && signed(add),
    times !== undefined && `×${Number(times.toFixed(2))}`,
    min !== undefined && `at least ${min}`,
    max !== undefined && `at most ${max}`,
  ]
    .filter(Boolean)
    .join(' ')

const PER = {
  rank: '',
  decrepitude: ' for each point of Decrepitude',
  warping: ' for each point of Warping Score',
  twentyYears: ' for each twenty years',
}

const conditionOf = ({ when, tick, size, variety, of, beside, unless }: TraitModifier): string => {
  if (tick) return ` (${size ? `${capitalised(size)}, ` : ''}${tick})`
  if (when?.subject) return ` for ${when.subject}`
  return (when ?? variety ?? of ?? beside ?? unless) ? ' where it applies' : ''
}

const broughtBy = ({
  traits = [],
  picks = [],
  reputations = [],
  personality = {},
  realm,
}: Brings = {}): string[] => [
  ...traits.map((name) => `Includes ${name}`),
  ...picks.map(
    ({ size = 'minor', kind }) => `A ${capitalised(size)} ${capitalised(kind)} outside the allowance`,
  ),
  ...reputations.map(({ type, score }) => `Reputation ${score} (${type})`),
  ...Object.entries(personality).map(([name, score]) => `${name} ${signed(score)}`),
  ...(realm ? [`${realm} auras do not warp`] : []),
]

/** The numbers that a Virtue or Flaw changes. With none, it is for the table. */
export const workingsOf = ({
  modifiers,
  marks = [],
  rule,
  xp,
  xpFor = [],
  opens = [],
  grants,
  alsoTeaches = [],
  brings,
}: TraitEntry): string[] => {
  const said = [
    ...(modifiers ?? []).map(
      (one) =>
        `${isTicked(one) ? 'If ticked: ' : ''}${changeOf(one.total, one)}${one.worth ? ', by other scores' : ''}${one.per ? PER[one.per] : ''}${conditionOf(one)}`,
    ),
    ...marks.flatMap((mark) => MARKED[mark] ?? []),
    ...(rule ? [rule] : []),
    ...(xp ? [`${xp} xp at creation${xpFor.length ? ` for ${listed(xpFor)}` : ''}`] : []),
    ...(opens.length ? [`Opens ${listed(opens)} at creation`] : []),
    ...(grants ? [`${grants} starts at 1`] : []),
    ...alsoTeaches.map(
      ({ to, weakest }) => `Study also gives xp in ${weakest ? 'the weakest of ' : ''}${listed(to)}`,
    ),
    ...broughtBy(brings),
  ]
  return said.length || !modifiers ? [...new Set(said)] : ['Worked out by the rule that it bears on']
}

import { idFor } from '#rules/catalogue/names'
import { type TraitEntry, worksAs } from '#rules/catalogue/trait-entry'
import { score } from '#rules/game/characters/scores'
import { hasMark } from '#rules/game/characters/traits'
import type { Step } from '#shared/build'
import type { TraitType } from '#shared/catalogue'
import { CHARACTERISTIC_NAMES, CHARACTERISTICS, type Trait } from '#shared/character'
import { capitalised, counted, listed, signed } from '#shared/words'
import { brokenLimits } from './limits'
import type { ChosenTrait, CreationCheck, Making } from './procedure'

/** The 5th edition's rules on what may be chosen. Budgets and caps are checked where they are worked out. */

const MOST_TAINTED = 5

const check =
  (step: Step, broken: (making: Making) => (string | false)[]): CreationCheck =>
  (making) =>
    [...new Set(broken(making))].flatMap((text) => (text ? { step, text } : []))

const ofType = (traits: ChosenTrait[], type: TraitType): ChosenTrait[] =>
  traits.filter(({ entry }) => entry?.type === type || entry?.otherType === type)
const major = (traits: ChosenTrait[]): ChosenTrait[] => traits.filter(({ size }) => size === 'major')
const flaws = (traits: ChosenTrait[]): ChosenTrait[] => traits.filter(({ kind }) => kind === 'flaw')
const named = (traits: ChosenTrait[], ...names: string[]): ChosenTrait[] =>
  traits.filter(({ entry }) => names.some((name) => worksAs(entry, idFor(name))))
const atMost = (most: number, traits: ChosenTrait[], what: string): string | false =>
  traits.length > most &&
  `At most ${counted(most, what)}: this character has ${listed(traits.map(({ name }) => name))}.`

const everyone = check('traits', ({ world, traits, template, who }) => {
  const bought = traits.filter(({ free }) => !free)
  const personality = flaws(ofType(bought, 'Personality'))
  // One that is General as well needs no Gift.
  const hermetic = ofType(traits, 'Hermetic').filter((trait) => !ofType([trait], 'General').length)
  const callings = ofType(traits, 'Mythic Companion')
  const tainted = (sort: Trait['kind']): string | false => {
    const most = MOST_TAINTED * (sort === 'virtue' ? template.virtuesPerFlaw : 1)
    const points = bought
      .filter(({ kind, entry }) => kind === sort && entry?.tainted)
      .reduce((sum, trait) => sum + world.rules.creation.traitPoints(trait), 0)
    return points > most && `At most ${most} points of ${capitalised(sort)}s can be Tainted.`
  }
  return [
    !ofType(traits, 'Social Status').length && 'Choose a Social Status. Covenfolk costs nothing.',
    atMost(
      5,
      flaws(bought).filter(({ size }) => size === 'minor'),
      'Minor Flaw',
    ),
    template.kind !== 'grog' && atMost(1, ofType(bought, 'Story'), 'Story Flaw'),
    atMost(template.kind === 'grog' ? 1 : 2, personality, 'Personality Flaw'),
    atMost(1, major(personality), 'Major Personality Flaw'),
    atMost(1, named(traits, 'Major Magical Focus', 'Minor Magical Focus'), 'Magical Focus'),
    hermetic.length > 0 && !named(traits, 'The Gift').length && 'Hermetic Virtues and Flaws need The Gift.',
    ...brokenLimits(world, who),
    tainted('virtue'),
    tainted('flaw'),
    ...callings.map(({ name }) => template.virtuesPerFlaw === 1 && `${name} is only for a Mythic Companion.`),
    atMost(1, callings, 'sort of Mythic Companion'),
    template.virtuesPerFlaw > 1 &&
      !callings.length &&
      'Take the free Virtue that says what sort of Mythic Companion this is.',
    template.kind === 'grog' && hasMark(world.rules, who, 'gift') && 'A grog cannot have The Gift.',
    template.kind === 'grog' && major(traits).length > 0 && 'A grog takes no Major Virtues or Flaws.',
    template.kind === 'grog' && ofType(traits, 'Story').length > 0 && 'A grog takes no Story Flaws.',
  ]
})

const needsChoice = ({ marks = [], modifiers = [] }: TraitEntry): boolean =>
  marks.includes('focus') || modifiers.some(({ when }) => when?.chosen && !when.means)

/** Each must be what the catalogue says it is, with its choice made. */
const asPrinted = check('traits', ({ traits }) =>
  traits.flatMap(({ name, kind, size, choice, entry }) =>
    entry
      ? [
          kind !== entry.kind && `${name} is a ${capitalised(entry.kind)}.`,
          // Only the first False Power is Major.
          size !== undefined &&
            !entry.sizes.includes(size) &&
            !worksAs(entry, 'false-power') &&
            `${name} is ${entry.sizes.map(capitalised).join(' or ')}.`,
          Boolean(entry.asks) && !choice && needsChoice(entry) && `${name}: ${entry.asks}`,
        ]
      : [],
  ),
)

const magi = check('traits', ({ traits, template }) => {
  const hermetic = ofType(traits, 'Hermetic')
  if (!template.hermetic) return []
  return [
    !flaws(hermetic).length && 'A magus should have at least one Hermetic Flaw.',
    atMost(
      1,
      major(hermetic).filter(({ kind }) => kind === 'virtue'),
      'Major Hermetic Virtue',
    ),
  ]
})

/** What is ticked as free must be what the House, or a Mythic Companion's calling, allows. */
export const free = check('traits', ({ world, build, traits, template }) => {
  const house = template.hermetic ? world.rules.catalogue.named('houses', build.house) : undefined
  const parts = traits.flatMap(({ entry }) => entry?.brings?.traits ?? [])
  const settled = ofType(traits, 'Mythic Companion').some(({ entry }) => entry?.brings?.traits)
  const due = [
    ...(template.virtuesPerFlaw > 1 && !settled ? [{ kind: 'virtue', size: 'minor' }] : (house?.picks ?? [])),
    ...traits.flatMap(({ entry }) => entry?.brings?.picks ?? []),
  ]
  // One that is part of another may be listed as well.
  const extra = traits.filter((trait) => trait.free && !trait.given && !named([trait], ...parts).length)
  const [owed, taken] = [due, extra].map((list) =>
    listed(list.map(({ size, kind }) => `a ${size ?? 'minor'} ${kind}`).sort()),
  )
  return [
    owed !== taken &&
      `Outside the allowance this character is due ${owed || 'nothing'}, and has ${taken || 'nothing'}.`,
  ]
})

export const extremes = check('characteristics', ({ build, traits }) =>
  CHARACTERISTICS.flatMap((key) => {
    const name = CHARACTERISTIC_NAMES[key]
    return Object.entries({ Great: 1, Poor: -1 }).map(([word, sign]) => {
      const times = named(traits, `${word} (Characteristic)`).filter(({ choice }) => choice === name).length
      return (
        times > 0 &&
        sign * (build.characteristics[key] ?? 0) < 3 &&
        `${word} ${name} needs ${name} bought at ${signed(3 * sign)}.`
      )
    })
  }),
)

export const gauntlet = check('apprenticeship', ({ world, template, who }) => {
  if (!template.hermetic) return []
  const { rules } = world
  const under = (subject: string, least: number): boolean => score(rules, who, subject) < least
  const lacking = ['Latin', 'Magic Theory', 'Parma Magica'].filter((subject) => under(subject, 1))
  if (lacking.length) return [`The Order admits nobody without a score in ${listed(lacking)}.`]
  const letters = rules.procedures.illiteracy(rules, who, 'Latin', 'read')
  return [
    Boolean(letters) && `Reading the Order’s books takes ${letters}.`,
    under('Magic Theory', 3) && 'Setting up a laboratory takes Magic Theory 3.',
  ]
})

export const personality = check('personality', ({ build, template, traits }) => {
  const own = traits.find(({ entry }) => entry?.limits?.personality)?.entry?.limits?.personality
  const most = major(flaws(ofType(traits, 'Personality'))).length ? 6 : (own ?? 3)
  return [
    template.kind === 'grog' &&
      !build.personality.some(({ name }) => /^loyal/i.test(name)) &&
      'A grog should have a score in Loyal.',
    ...build.personality.map(
      ({ name, score }) => Math.abs(score) > most && `${name} should be between −${most} and +${most}.`,
    ),
  ]
})

export const house = check('concept', ({ build, template }) => [
  Boolean(template.hermetic) && !build.house && 'Choose a House.',
])

export const CHECKS: readonly CreationCheck[] = [
  house,
  everyone,
  asPrinted,
  magi,
  free,
  extremes,
  gauntlet,
  personality,
]

import { idFor } from '#rules/catalogue/names'
import { worksAs } from '#rules/catalogue/trait-entry'
import { count } from '#rules/engine/state'
import { score } from '#rules/game/characters/scores'
import { hasMark } from '#rules/game/characters/traits'
import type { Step } from '#shared/build'
import type { TraitType } from '#shared/catalogue'
import { CHARACTERISTIC_NAMES, CHARACTERISTICS } from '#shared/character'
import { counted, listed, signed } from '#shared/words'
import type { ChosenTrait, CreationCheck, Making } from './procedure'

/** The 5th edition's rules on what may be chosen. Budgets and caps are checked where they are worked out. */

const check =
  (step: Step, broken: (making: Making) => (string | false)[]): CreationCheck =>
  (making) =>
    broken(making).flatMap((text) => (text ? { step, text } : []))

const ofType = (traits: ChosenTrait[], type: TraitType): ChosenTrait[] =>
  traits.filter(({ entry }) => entry?.type === type)
const major = (traits: ChosenTrait[]): ChosenTrait[] => traits.filter(({ size }) => size === 'major')
const flaws = (traits: ChosenTrait[]): ChosenTrait[] => traits.filter(({ kind }) => kind === 'flaw')
const named = (traits: ChosenTrait[], ...names: string[]): ChosenTrait[] =>
  traits.filter(({ entry }) => names.some((name) => worksAs(entry, idFor(name))))
const atMost = (most: number, traits: ChosenTrait[], what: string): string | false =>
  traits.length > most &&
  `At most ${counted(most, what)}: this character has ${listed(traits.map(({ name }) => name))}.`

const everyone = check('traits', ({ world, traits, template, who }) => {
  const personality = flaws(ofType(traits, 'Personality'))
  const bought = traits.filter(({ free }) => !free)
  const hermetic = ofType(traits, 'Hermetic').filter(({ entry }) => !entry?.otherType)
  return [
    !ofType(traits, 'Social Status').length && 'Choose a Social Status. Covenfolk costs nothing.',
    atMost(
      5,
      flaws(bought).filter(({ size }) => size === 'minor'),
      'Minor Flaw',
    ),
    template.kind !== 'grog' && atMost(1, ofType(traits, 'Story'), 'Story Flaw'),
    atMost(template.kind === 'grog' ? 1 : 2, personality, 'Personality Flaw'),
    atMost(1, major(personality), 'Major Personality Flaw'),
    atMost(1, named(traits, 'Giant Blood', 'Large', 'Small Frame', 'Dwarf'), 'change of Size'),
    atMost(1, named(traits, 'Major Magical Focus', 'Minor Magical Focus'), 'Magical Focus'),
    hermetic.length > 0 && !named(traits, 'The Gift').length && 'Hermetic Virtues and Flaws need The Gift.',
    template.kind !== 'companion' &&
      named(traits, 'Wealthy', 'Poor').length > 0 &&
      'Only companions can be Wealthy or Poor.',
    !template.hermetic &&
      named(traits, 'Hermetic Magus').length > 0 &&
      'Only magi have the status Hermetic Magus.',
    template.virtuesPerFlaw > 1 &&
      !ofType(traits, 'Mythic Companion').length &&
      'Take the free Virtue that says what sort of Mythic Companion this is.',
    template.kind === 'grog' && hasMark(world.rules, who, 'gift') && 'A grog cannot have The Gift.',
    template.kind === 'grog' && major(traits).length > 0 && 'A grog takes no Major Virtues or Flaws.',
    template.kind === 'grog' && ofType(traits, 'Story').length > 0 && 'A grog takes no Story Flaws.',
  ]
})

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
  const due = template.virtuesPerFlaw > 1 ? [{ kind: 'virtue', size: 'minor' }] : (house?.picks ?? [])
  const [owed, taken] = [due, traits.filter(({ free, given }) => free && !given)].map((list) =>
    listed(list.map(({ size, kind }) => `a ${size ?? 'minor'} ${kind}`).sort()),
  )
  return [
    owed !== taken &&
      `Outside the allowance this character is due ${owed || 'nothing'}, and has ${taken || 'nothing'}.`,
  ]
})

export const extremes = check('characteristics', ({ build, traits, who }) =>
  CHARACTERISTICS.flatMap((key) => {
    const name = CHARACTERISTIC_NAMES[key]
    return Object.entries({ Great: 1, Poor: -1 }).map(([word, sign]) => {
      const times = named(traits, `${word} (Characteristic)`).filter(({ choice }) => choice === name).length
      if (times > 2)
        return `${word} ${name} can be taken twice at most; it is now ${signed(count(who, key))}.`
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
  const most = major(flaws(ofType(traits, 'Personality'))).length ? 6 : 3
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

export const CHECKS: readonly CreationCheck[] = [house, everyone, magi, free, extremes, gauntlet, personality]

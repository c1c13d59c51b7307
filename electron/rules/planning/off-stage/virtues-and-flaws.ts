import type { FoundTrait } from '#rules/catalogue/trait-reader'
import type { Random } from '#rules/engine/dice'
import type { World } from '#rules/engine/ruleset'
import { excludeEachOther } from '#rules/game/creation/limits'
import { FORMS, TECHNIQUES } from '#shared/arts'
import type { Build } from '#shared/build'
import type { HouseItem } from '#shared/catalogue'
import { sumOf } from '#shared/collections'
import { Refusal } from '#shared/refusal'
import { fociFor } from './focus'
import { houseProfile } from './house-profiles'
import { chance, oneOf, shuffled } from './random'
import { ofSupplements } from './signature'

type Chosen = Build['traits'][number]

/** Only those that need no further choice, and leave a magus's figures as they are printed. */
// prettier-ignore
const STOCK = {
  majorHermeticVirtues: ['Flawless Magic', 'Flexible Formulaic Magic', 'Gentle Gift', 'Life-Linked Spontaneous Magic'],
  minorHermeticVirtues: ['Cautious Sorcerer', 'Fast Caster', 'Inventive Genius', 'Quiet Magic', 'Subtle Magic', 'Adept Laboratory Student', 'Free Study', 'Enduring Magic', 'Life Boost', 'Personal Vis Source', 'Skilled Parens', 'Harnessed Magic'],
  majorVirtues: ['Entrancement', 'Shapeshifter', 'Ways of the Forest', 'Ghostly Warder'],
  minorVirtues: ['Book Learner', 'Clear Thinker', 'Strong-Willed', 'Piercing Gaze', 'Good Teacher', 'Enduring Constitution', 'Second Sight', 'Puissant Parma Magica'],
  courtlyVirtues: ['Free Expression', 'Inspirational', 'Social Contacts', 'Puissant Etiquette'],
  majorHermeticFlaws: ['Blatant Gift', 'Twilight Prone', 'Waster of Vis', 'Rigid Magic', 'Weak Spontaneous Magic', 'Painful Magic', 'Chaotic Magic'],
  minorHermeticFlaws: ['Weird Magic', 'Careless Sorcerer', 'Clumsy Magic', 'Disorientating Magic', 'Warped Magic', 'Infamous Master', 'Susceptibility to Divine Power'],
  storyFlaws: ['Enemies', 'Dark Secret', 'Favors', 'Feud', 'Supernatural Nuisance', 'Plagued by Supernatural Entity'],
  minorFlaws: ['Disfigured', 'Lame', 'Poor Hearing', 'Infamous', 'Missing Eye', 'Social Handicap', 'Motion Sickness'],
}
/** The book allows these together, but nobody would choose them. */
const OPPOSITES = [
  ['Life-Linked Spontaneous Magic', 'Weak Spontaneous Magic'],
  ['Cautious Sorcerer', 'Careless Sorcerer'],
]
const TEMPERS = [
  'Patient',
  'Curious',
  'Brave',
  'Suspicious',
  'Courteous',
  'Stubborn',
  'Secretive',
  'Honest',
  'Ruthless',
  'Cheerful',
]
const MOST_POINTS = 10
/** How many of the supplements' Virtues or Flaws are put among each choice of the core book's. */
const FROM_SUPPLEMENTS = 6

/** A magus's Virtues, Flaws and Personality: those fixed, and others that suit his House and Arts and balance them. */
export const virtuesAndFlawsOf = (
  world: World,
  random: Random,
  house: HouseItem,
  favours: readonly string[],
  fixed: readonly string[],
): Pick<Build, 'traits' | 'houseVirtue' | 'personality'> => {
  const find = (name: string): FoundTrait | undefined => world.rules.catalogue.traitNamed(name)
  const houseVirtue =
    house.virtues.find((name) => fixed.includes(name) || favours.some((art) => name.endsWith(art))) ??
    house.virtues[0] ??
    ''
  const traits: Chosen[] = []
  const described = (name: string, size?: Chosen['size']): Chosen | undefined => {
    const entry = find(name)?.entry
    return (
      entry && {
        name,
        kind: entry.kind,
        size: size && entry.sizes.includes(size) ? size : entry.sizes.at(-1),
      }
    )
  }
  const cost = (trait: Chosen): number =>
    world.rules.creation.traitPoints({ ...trait, ...find(trait.name), free: false, given: false })
  const points = (kind: Chosen['kind']): number =>
    sumOf(
      traits.filter((one) => one.kind === kind && !one.free),
      (one) => cost(one),
    )
  const has = (name: string): boolean => name === houseVirtue || traits.some((one) => one.name === name)
  const hasType = (kind: Chosen['kind'], type: string, size?: Chosen['size']): boolean =>
    traits.some(
      (one) => one.kind === kind && find(one.name)?.entry.type === type && (!size || one.size === size),
    )
  const clashes = (name: string): boolean =>
    [{ name: houseVirtue }, ...traits].some((held) => {
      const [one, other] = [find(name), find(held.name)]
      return one && other && excludeEachOther(world.rules.catalogue, one, other)
    })
  /** Takes the first of them that he can have and afford. */
  const take = (names: readonly string[], size?: Chosen['size'], free = false): boolean => {
    const trait = names
      .filter(
        (name) =>
          !has(name) && !clashes(name) && !OPPOSITES.some((pair) => pair.includes(name) && pair.some(has)),
      )
      .flatMap((name) => described(name, size) ?? [])
      .find(
        (one) => free || points(one.kind) + cost(one) <= (one.kind === 'flaw' ? MOST_POINTS : points('flaw')),
      )
    if (trait) traits.push({ ...trait, free })
    return trait !== undefined
  }
  const any = (names: readonly string[]): string[] => shuffled(random, names)

  for (const name of fixed.filter((one) => !has(one))) {
    const trait = described(name)
    if (!trait)
      throw new Refusal(
        `“${name}” is not in the catalogue. Pick it from the list, or add it to the catalogue.`,
      )
    traits.push(trait)
  }
  for (const { kind, size, sort } of house.picks) {
    const virtues =
      size === 'major'
        ? STOCK.majorVirtues
        : sort === 'Hermetic'
          ? STOCK.minorHermeticVirtues
          : STOCK.courtlyVirtues
    take(
      any(
        kind === 'virtue' ? virtues : size === 'major' ? STOCK.majorHermeticFlaws : STOCK.minorHermeticFlaws,
      ),
      size,
      true,
    )
  }
  const deficient = (arts: readonly string[]): string[] =>
    any(
      arts.filter(
        (art) => ![...favours, 'Creo', 'Corpus', 'Rego', 'Vim'].includes(art) && !houseVirtue.endsWith(art),
      ),
    )
      .slice(0, 2)
      .map((art) => `Deficient ${art}`)
  if (!hasType('flaw', 'Hermetic', 'major') && chance(random, 70))
    take(any([...STOCK.majorHermeticFlaws, ...deficient(TECHNIQUES)]))
  const supplied = (kind: Chosen['kind'], size: Chosen['size']): string[] =>
    any(ofSupplements(world.rules, kind, house.name).filter((name) => described(name)?.size === size)).slice(
      0,
      FROM_SUPPLEMENTS,
    )
  take(
    any([
      ...STOCK.minorHermeticFlaws,
      ...supplied('flaw', 'minor'),
      ...deficient(FORMS),
      ...deficient(FORMS),
    ]),
  )
  if (!hasType('flaw', 'Personality'))
    take(any(houseProfile(house.name).tempers), chance(random, 35) ? 'major' : 'minor')
  if (!hasType('flaw', 'Story') && (chance(random, 75) || points('flaw') < 5)) take(any(STOCK.storyFlaws))
  take(any(STOCK.minorFlaws))
  while (points('flaw') < points('virtue') && take(any([...STOCK.majorHermeticFlaws, ...STOCK.minorFlaws])));

  const [first, second = first] = favours
  const hasFocus = [houseVirtue, ...traits.map(({ name }) => name)].some((name) =>
    find(name)?.entry.marks?.includes('focus'),
  )
  const foci = fociFor(favours).filter(
    (name) => !hasType('virtue', 'Hermetic', 'major') || described(name)?.size === 'minor',
  )
  // One without a Focus is known by an Affinity or a Puissant Art.
  const isFocused = hasFocus || (chance(random, 60) && take(any(foci)))
  if (!isFocused || chance(random, 70)) take([`Affinity with ${first}`])
  if (chance(random, 70)) take([`Puissant ${oneOf(random, [first, second])}`])
  if (!hasType('virtue', 'Hermetic', 'major') && chance(random, 70))
    take(any([...STOCK.majorHermeticVirtues, ...supplied('virtue', 'major')]))
  while (
    take(
      any([
        ...STOCK.minorHermeticVirtues,
        ...STOCK.minorVirtues,
        ...supplied('virtue', 'minor'),
        `Affinity with ${second}`,
      ]),
    )
  );

  const personality = [
    ...traits
      .filter(({ name }) => find(name)?.entry.type === 'Personality')
      .map(({ name, size }) => ({ name, score: size === 'major' ? 6 : 3 })),
    ...any(TEMPERS)
      .slice(0, 2)
      .map((name) => ({ name, score: oneOf(random, [-1, 1, 2, 2]) })),
  ]
  return { traits, houseVirtue, personality }
}

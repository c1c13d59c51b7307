import type { Catalogue } from '#rules/catalogue/catalogue'
import { idOf, type TraitEntry, worksAs } from '#rules/catalogue/trait-entry'
import type { FoundTrait } from '#rules/catalogue/trait-reader'
import type { World } from '#rules/engine/ruleset'
import { type Character, count, kindOf } from '#rules/engine/state'
import { ageAt, isGifted, score } from '#rules/game/characters/scores'
import { type Taken, traitsWhere } from '#rules/game/characters/traits'
import { type Characteristic, CHARACTERISTIC_NAMES, type Kind } from '#shared/character'
import { counted, folded, listed, signed } from '#shared/words'

/** The limits that the catalogue puts on who may have a Virtue or Flaw. */

const KINDS: Record<Kind, string> = {
  magus: 'magi',
  apprentice: 'apprentices',
  companion: 'companions',
  grog: 'grogs',
  child: 'children',
  familiar: 'familiars',
  creature: 'animals',
}
const TIMES = ['only once', 'twice at most']

/** Whether it is the one that a name in the catalogue's limits stands for. */
const isNamed = (catalogue: Catalogue, { entry, choice }: FoundTrait, name: string): boolean => {
  const meant = catalogue.traitNamed(name)
  return (
    meant !== undefined && worksAs(entry, idOf(meant.entry)) && (!meant.choice || meant.choice === choice)
  )
}

const listsAmong = (catalogue: Catalogue, names: readonly string[] = [], other: FoundTrait): boolean =>
  names.some((name) => isNamed(catalogue, other, name))

/** A Student of a realm is Puissant in its Lore already. */
const sameLore = (one: FoundTrait, other: FoundTrait): boolean =>
  worksAs(one.entry, 'student-of-realm') &&
  worksAs(other.entry, 'puissant-ability') &&
  (one.entry.modifiers ?? []).some(
    ({ when }) => folded(when?.means?.(one.choice ?? '') ?? '') === folded(other.choice ?? '-'),
  )

export const excludeEachOther = (catalogue: Catalogue, one: FoundTrait, other: FoundTrait): boolean =>
  [[one, other] as const, [other, one] as const].some(
    ([a, b]) => listsAmong(catalogue, a.entry.limits?.excludes, b) || sameLore(a, b),
  )

const statusesClash = (catalogue: Catalogue, one: Taken, other: Taken): boolean =>
  one.key !== other.key &&
  one.entry !== other.entry &&
  [[one, other] as const, [other, one] as const].every(
    ([
      {
        entry: { type, limits },
      },
      b,
    ]) => {
      const alongside = limits?.alongside
      return type === 'Social Status' && alongside !== 'any' && !listsAmong(catalogue, alongside, b)
    },
  )

const repeats = ({ entry, name, choice }: Taken, all: readonly Taken[]): (string | false)[] => {
  const { times = Infinity, timesAlike = Infinity } = entry.limits ?? {}
  const same = all.filter((one) => one.entry === entry)
  const alike = choice ? same.filter((one) => folded(one.choice ?? '') === folded(choice)) : []
  return [
    alike.length > timesAlike
      ? `${alike[0]?.name ?? name} can be taken ${TIMES[timesAlike - 1]}.`
      : same.length > times && `${entry.name} can be taken ${TIMES[times - 1]}.`,
  ]
}

/** What is wrong with having this one beside the others. It holds in play as at creation. */
export const conflictsOf = ({ rules }: World, who: Character, one: Taken): string[] => {
  const { catalogue } = rules
  const all = traitsWhere(rules, who, () => true)
  // The Gift is often left off a magus's sheet.
  const has = (name: string): boolean =>
    name === 'The Gift' ? isGifted(rules, who) : all.some((other) => isNamed(catalogue, other, name))
  const inOrder = (other: Taken): string => listed([one.name, other.name].sort())
  return [
    ...repeats(one, all),
    ...all.map(
      (other) => excludeEachOther(catalogue, one, other) && `${inOrder(other)} cannot be had together.`,
    ),
    ...(one.entry.limits?.needs ?? [])
      .map((need) => [need].flat().filter((name) => catalogue.traitNamed(name)))
      .map((names) => names.length > 0 && !names.some(has) && `${one.name} needs ${names.join(' or ')}.`),
  ].flatMap((text) => text || [])
}

const unmet = (
  world: World,
  who: Character,
  name: string,
  { limits = {} }: TraitEntry,
): (string | false)[] => {
  const { kinds, house, age, scores = {}, characteristics = {} } = limits
  const youngest = age ? age.least - (age.lessInt ? count(who, 'int') : 0) : 0
  return [
    Boolean(kinds && !kinds.includes(kindOf(who))) &&
      `${name} is only for ${listed((kinds ?? []).map((kind) => KINDS[kind]))}.`,
    Boolean(house) &&
      folded(house ?? '') !== folded(who.facts.house ?? '') &&
      `${name} is only for House ${house}.`,
    (ageAt(who, world.season) ?? youngest) < youngest &&
      `${name} needs an age of ${counted(youngest, 'year')}.`,
    ...Object.entries(scores).map(
      ([ability, least]) => score(world.rules, who, ability) < least && `${name} needs ${ability} ${least}.`,
    ),
    ...Object.entries(characteristics).map(([key, { least = -Infinity, most = Infinity }]) => {
      const has = count(who, key as Characteristic)
      const bound = has < least ? `${signed(least)} or more` : has > most && `${signed(most)} or less`
      return bound && `${name} needs ${CHARACTERISTIC_NAMES[key as Characteristic]} of ${bound}.`
    }),
  ]
}

/** Every limit that a new character's Virtues and Flaws break. */
export const brokenLimits = (world: World, who: Character): string[] => {
  const all = traitsWhere(world.rules, who, () => true)
  const broken = all.flatMap((one, place) => [
    ...conflictsOf(world, who, one),
    ...unmet(world, who, one.name, one.entry),
    ...all
      .slice(0, place)
      .map(
        (other) =>
          statusesClash(world.rules.catalogue, one, other) &&
          `Choose one Social Status: ${other.name} or ${one.name}.`,
      ),
  ])
  return [...new Set(broken.flatMap((text) => text || []))]
}

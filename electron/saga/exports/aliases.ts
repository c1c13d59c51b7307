import { findSpell, findTrait } from '#rules/catalogue/index'
import type { Character } from '#rules/engine/state'
import { ARTS } from '#shared/arts'
import { SEASON_NAMES } from '#shared/season'
import { folded } from '#shared/words'
import { namesFor, wordsOf } from '../timeline/mentions'
import type { Alias } from './redactor'

/** The names by which the GM's prose may refer to a secret. */

export const stemOf = (name: string): string =>
  folded(name.replace(/\s*[(:].*/, '') || name).replace(/^(major|minor) /, '')

/** "Old Malachi Crowe" is surely Malachi Crowe, and perhaps Malachi, Crowe, or what he was called before. */
export const aliasesOfPerson = (secret: string, name: string, former: readonly string[] = []): Alias[] => [
  ...namesFor(name).map((one) => ({ secret, name: one, sure: true, always: wordsOf(one).length > 1 })),
  ...[name, ...former]
    // "The Grey Man" is a description, whose words name nobody by themselves.
    .flatMap((one) => [
      ...namesFor(one),
      ...(/^(the|an?) /i.test(one) ? [one.replace(/^\S+ /, '')] : wordsOf(one)),
    ])
    .map((one) => ({ secret, name: one })),
]

/** "The steward" may mean a secret person, if no open one has that role. */
export const aliasesByRole = (people: readonly Character[], secret: ReadonlySet<string>): Alias[] => {
  const roleOf = ({ facts }: Character): string => folded(facts.role ?? '').replace(/^(the|an?) /, '')
  const open = new Set(people.filter(({ id }) => !secret.has(id)).map(roleOf))
  return people
    .filter((one) => roleOf(one) && !open.has(roleOf(one)))
    .map((one) => ({ secret: one.id, name: `the ${roleOf(one)}`, always: true }))
}

/** A book, a vis source or the like, by each name that it has had. The last is today's. */
export const aliasesOfThing = (secret: string, names: readonly string[]): Alias[] =>
  names.flatMap((name, place) => [
    { secret, name, sure: place === names.length - 1 },
    { secret, name: name.replace(/^(the|an?) /i, '') },
  ])

/** By its wordings, and by what it is, unless the bearer has an open one of the same sort. */
export const aliasesOfTrait = (
  secret: string,
  wordings: readonly string[],
  open: readonly string[],
): Alias[] =>
  wordings
    .flatMap((name) => [name, stemOf(name), ...(/\((.{12,})\)/.exec(name)?.slice(1) ?? [])])
    .filter((name) => !open.some((one) => [folded(one), stemOf(one)].includes(folded(name))))
    .map((name) => ({ secret, name, always: true }))

/** The names of open people and the game's own words, within which a secret's name means nothing. */
export const openNames = (people: readonly Character[], houses: readonly string[]): Alias[] =>
  [
    ...ARTS,
    ...SEASON_NAMES,
    ...houses,
    ...new Set(
      people.flatMap(({ name, xp, spells, traits }) => [
        ...namesFor(name)
          .slice(-1)
          .filter((short) => !/['’]s\b/.test(short)),
        ...[...xp.keys()].map((subject) => subject.replace(/\s*[(:].*/, '')),
        ...[...spells.values()].flatMap((spell) => findSpell(spell.name)?.name ?? []),
        ...[...traits.values()].flatMap((trait) => findTrait(trait.name)?.entry.name ?? []),
      ]),
    ),
  ].map((name) => ({ name }))

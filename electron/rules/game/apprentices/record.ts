import { ABILITIES } from '#rules/catalogue/abilities'
import { worksAs } from '#rules/catalogue/trait-entry'
import type { Outcome } from '#rules/engine/outcome'
import type { Ruleset, World } from '#rules/engine/ruleset'
import type { Character, State } from '#rules/engine/state'
import { isApprentice } from '#rules/game/characters/scores'
import { gainTrait, traitsWhere } from '#rules/game/characters/traits'
import type { Apprenticeship } from '#shared/apprenticeship'
import { isArt } from '#shared/arts'
import type { Trait } from '#shared/character'
import type { Put } from '#shared/effects'
import type { Holdings } from '#shared/lists'
import { firstSeasonOf, lastSeasonOf, type Season, yearOf } from '#shared/season'
import { trainingUnder } from './training'

const KEY = 'own'

const isSchooling = (subject: string): boolean =>
  isArt(subject) || subject === 'Latin' || [...ABILITIES.arcane, ...ABILITIES.academic].includes(subject)

/** Someone entered as an apprentice is taken to have begun on arriving, and to owe all schooling to it. */
export const apprenticeshipOf = (who: Character): Apprenticeship =>
  who.apprenticeship.get(KEY) ?? {
    began: who.since,
    before: Object.fromEntries([...who.xp].filter(([subject]) => !isSchooling(subject))),
    formerMasters: [],
    failed: [],
  }

export const amended = (who: Character, change: Partial<Apprenticeship>): Put<Holdings> => ({
  list: 'apprenticeship',
  key: KEY,
  value: { ...apprenticeshipOf(who), ...change },
})

export const amend = (out: Outcome, who: Character, change: Partial<Apprenticeship>): void =>
  out.hold(who, amended(who, change))

export const masterOf = (state: State, who: Character): Character | undefined =>
  state.characters.get(who.facts.master ?? '')

/** Counts a season with her own master toward what he owes her, and toward the House's Virtue. */
export const noteSeason = (
  { season }: World,
  out: Outcome,
  magus: Character,
  pupil: Character,
  taught: boolean,
): void => {
  if (isApprentice(pupil) && pupil.facts.master === magus.id)
    out.hold(pupil, { list: 'withMaster', key: `${season}`, value: { season, taught } })
}

export const lessonsIn = (who: Character, year: number): number =>
  [...who.withMaster.values()].filter(({ season, taught }) => taught && yearOf(season) === year).length

/** The season at whose end the Gauntlet is due. One that is failed is tried again a year later. */
export const gauntletDue = (rules: Ruleset, who: Character): Season => {
  const { began, failed } = apprenticeshipOf(who)
  return Math.max(began + 4 * trainingUnder(rules).years - 1, ...failed.map((season) => season + 4))
}

/** The years in which a season of teaching is owed. Those before she came into the saga are not asked for. */
export const yearsOwed = (rules: Ruleset, who: Character, through: Season): number[] => {
  const { began, ended } = apprenticeshipOf(who)
  const first = yearOf(began >= who.since ? began : who.since + 3)
  const end = ended?.season ?? Math.max(gauntletDue(rules, who), through)
  return Array.from({ length: Math.max(0, yearOf(end + 1) - first) }, (_, at) => first + at)
}

/** The years over by then that had no teaching, and the seasons of them that no other year has made good. */
export const arrears = (
  rules: Ruleset,
  who: Character,
  through: Season,
): { years: number[]; owed: number } => {
  const years = yearsOwed(rules, who, through).filter((year) => firstSeasonOf(year) <= through)
  const over = years.filter((year) => lastSeasonOf(year) <= through)
  const owed = years.reduce(
    (behind, year) =>
      Math.max(
        0,
        behind + (over.includes(year) ? 1 : Math.min(1, lessonsIn(who, year))) - lessonsIn(who, year),
      ),
    0,
  )
  return { years: over.filter((year) => !lessonsIn(who, year)), owed }
}

/** A Virtue or Flaw by its name, as the catalogue has it. What it does not know is a Minor one of that kind. */
export const traitNamed = (world: World, name: string, kind: Trait['kind'] = 'virtue'): Trait => {
  const entry = world.rules.catalogue.traitNamed(name)?.entry
  const sizes = entry?.sizes ?? []
  const size = sizes.length === 1 ? sizes[0] : /\bmajor\b/i.test(name) ? 'major' : 'minor'
  return { name, kind: entry?.kind ?? kind, size }
}

export const loseTraits = (out: Outcome, who: Character, names: readonly string[]): void => {
  for (const [key, { name }] of who.traits)
    if (names.includes(name)) out.hold(who, { list: 'traits', key, value: null })
}

/** A character has one Social Status, and the new one takes the place of the old. */
export const takeStatus = (world: World, out: Outcome, who: Character, status: string): void => {
  const old = traitsWhere(
    world.rules,
    who,
    (entry) => entry.type === 'Social Status' || worksAs(entry, 'abandoned-apprentice'),
  )
  loseTraits(
    out,
    who,
    old.map(({ name }) => name),
  )
  gainTrait(out, who, traitNamed(world, status))
}

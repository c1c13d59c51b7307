import { spellLevelsOf } from '#rules/game/apprentices/standing'
import { knownSpell } from '#rules/game/characters/spells'
import { spellIn, spellTask } from '#rules/game/laboratory/invent'
import { labTotal } from '#rules/game/laboratory/lab-total'
import type { Activity, ActivityOf } from '#shared/activities'
import { formatArts } from '#shared/arts'
import { grouped, sumOf } from '#shared/collections'
import type { Spell } from '#shared/spell'
import { folded } from '#shared/words'
import { bestOf, booksFor, type PupilSeason, sound } from './choices'

/** How an apprentice comes by spells: from the master, from Lab Texts, and failing those by invention. */

type Pair = Pick<PupilSeason, 'state' | 'master' | 'pupil' | 'goal'>
type Part = { spell: Spell; text?: string }

const isNamed = ({ goal }: Pair, { name }: Spell): boolean =>
  goal.spells.some((one) => folded(one) === folded(name))

export const levelsShort = ({ goal, pupil }: Pair): number => goal.spellLevels - spellLevelsOf(pupil)

export const needsSpells = (pair: Pair): boolean =>
  levelsShort(pair) > 0 || pair.goal.spells.some((name) => !knownSpell(pair.pupil, name))

/** Those that she lacks and has use for. A Ritual is learned only if it is asked for by name. */
const wanted = (pair: Pair, spell: Spell): boolean =>
  !knownSpell(pair.pupil, spell.name) && (isNamed(pair, spell) || (!spell.ritual && levelsShort(pair) > 0))

export const mastersSpells = (pair: Pair): Spell[] =>
  [...pair.master.spells.values()].filter((spell) => wanted(pair, spell))

export const textSpells = (pair: Pair): Part[] =>
  booksFor(pair).flatMap(([text, book]) => {
    const spell = spellIn(book)
    return spell && wanted(pair, spell) ? { spell, text } : []
  })

/** The spells to prepare her Arts for: those named, and then the easiest that the covenant has. */
export const syllabus = (pair: Pair, catalogue: readonly Spell[]): Spell[] => {
  const here = [...mastersSpells(pair), ...textSpells(pair).map(({ spell }) => spell)].sort(
    (a, b) => a.level - b.level,
  )
  const named = pair.goal.spells.flatMap(
    (name) => [...here, ...catalogue].find((spell) => folded(spell.name) === folded(name)) ?? [],
  )
  return here.reduce(
    (list, spell) =>
      sumOf(list, ({ level }) => level) < levelsShort(pair) && !list.some(({ name }) => name === spell.name)
        ? [...list, spell]
        : list,
    named,
  )
}

const weightOf = (pair: Pair, spells: readonly Spell[]): number =>
  spells.reduce((sum, spell) => sum + spell.level + (isNamed(pair, spell) ? 1000 : 0), 0)

/** Adds spell after spell to one season, named ones and high ones first, for as long as the rules allow it. */
const packed = (
  now: PupilSeason,
  parts: readonly Part[],
  seasonOf: (first: Part, rest: Part[]) => Activity,
  /** No more levels than this are worth trying. */
  most: (spell: Spell) => number = () => Infinity,
): { activity: Activity; weight: number } | undefined => {
  const taken: Part[] = []
  let activity: Activity | undefined
  for (const part of parts.toSorted((a, b) => weightOf(now, [b.spell]) - weightOf(now, [a.spell]))) {
    const levels = sumOf(taken, ({ spell }) => spell.level)
    const enough = levels >= levelsShort(now) && !isNamed(now, part.spell)
    if (
      enough ||
      levels + part.spell.level > most(part.spell) ||
      taken.some(({ spell }) => spell.name === part.spell.name)
    )
      continue
    const [first = part, ...rest] = [...taken, part]
    const tried = sound(now, seasonOf(first, rest))
    // Only a spell asked for by name is worth more than one season.
    const slow = (tried?.account.seasonsLeft ?? 0) > (isNamed(now, part.spell) && !taken.length ? 3 : 0)
    if (!tried || slow) continue
    taken.push(part)
    activity = tried.activity
  }
  return (
    activity && {
      activity,
      weight: weightOf(
        now,
        taken.map(({ spell }) => spell),
      ),
    }
  )
}

export const spellLesson = (now: PupilSeason): Activity | undefined =>
  packed(
    now,
    mastersSpells(now).map((spell) => ({ spell })),
    (first, rest) => ({
      kind: 'teachSpells',
      who: now.master.id,
      pupils: [now.pupil.id],
      spells: [first, ...rest].map(({ spell }) => spell.name),
    }),
  )?.activity

/** Her best season in the laboratory alone: with Lab Texts, or on those of the catalogue's spells that are given. */
export const ownSpells = (now: PupilSeason, catalogue: readonly Spell[]): Activity | undefined => {
  const { pupil, master } = now
  const totals = new Map<string, number>()
  /** The levels that she could invent in a season. */
  const reach = (spell: Spell): number => {
    if (isNamed(now, spell)) return knownSpell(master, spell.name) ? 0 : Infinity
    const arts = formatArts(spell)
    const lab = totals.get(arts) ?? labTotal(now, pupil, spellTask(spell)).value
    totals.set(arts, lab)
    return lab / 2
  }
  const invent = (first: Part, also: Part[]): ActivityOf<'invent'> => ({
    kind: 'invent',
    who: pupil.id,
    assistants: [],
    ...first,
    ...(also.length ? { also } : {}),
  })
  const byArts = (parts: Part[]): Part[][] => [
    ...grouped(parts, ({ spell }) => spell.technique + spell.form).values(),
  ]
  const seasons = byArts(textSpells(now)).flatMap((parts) => packed(now, parts, invent) ?? [])
  const inventions = catalogue.filter((spell) => spell.level <= reach(spell) && wanted(now, spell))
  const hopes = byArts(inventions.map((spell) => ({ spell }))).map((parts) => ({
    parts,
    hope: Math.max(...parts.map(({ spell }) => reach(spell))),
  }))
  for (const { parts, hope } of hopes.sort((a, b) => Number(b.hope > a.hope) - Number(b.hope < a.hope))) {
    if (seasons.some(({ weight }) => weight >= Math.min(hope, levelsShort(now))) && hope < Infinity) break
    seasons.push(...[packed(now, parts, invent, reach) ?? []].flat())
  }
  return bestOf(seasons, ({ weight }) => weight)?.activity
}

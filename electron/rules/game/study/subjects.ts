import { Activity, type ActivityKind } from '#shared/activities'
import { ARTS, isArt } from '#shared/arts'
import { masteryOf } from '#shared/spell'
import { matches } from '#shared/words'
import { ABILITY_NAMES, subjectNamed } from '#rules/catalogue/abilities'
import { artsOpened } from '#rules/game/characters/scores'
import { type Character, xpIn } from '#rules/engine/state'
import type { CellQuery, Candidate } from '#rules/engine/rule'

/** The subjects that the typed words may mean: the character's own, best first, and then any other. */
export const subjectsFor = (who: Character, text: string, { arts }: { arts: boolean }): string[] => {
  const own = [...who.xp.keys()]
    .filter((subject) => isArt(subject) || xpIn(who, subject) > 0)
    .sort((a, b) => xpIn(who, b) - xpIn(who, a))
  const rest = text
    ? [
        ...(artsOpened(who) ? ARTS : []),
        ...ABILITY_NAMES,
        ...[...who.spells.values()].map(({ name }) => masteryOf(name)),
      ]
    : []
  const found = [...new Set([...own, ...rest])].filter(
    (subject) => matches(subject, text) && (arts || !isArt(subject)),
  )
  return found.length || !text ? found.slice(0, 12) : [subjectNamed(text)]
}

/** Offers to go on with the character's unfinished work of this kind. */
export const unfinished = ({ who, text }: CellQuery, kind: ActivityKind): Candidate[] =>
  [...who.projects.values()].flatMap(({ label, resume }) => {
    const { data: activity } = Activity.safeParse(resume)
    return activity?.kind === kind && matches(label, text) ? [{ activity, title: label }] : []
  })

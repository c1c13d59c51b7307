import type { World } from '#rules/engine/ruleset'
import { type Character, characterIn, xpIn } from '#rules/engine/state'
import { textOf } from '#rules/game/books/writing'
import { score, xpFor } from '#rules/game/characters/scores'
import { offeredKinds } from '#rules/game/seasons/offered-kinds'
import { leastToTeach } from '#rules/game/study/lessons'
import type { Activity } from '#shared/activities'
import { isArt } from '#shared/arts'
import { type Book, holdsSpell } from '#shared/book'
import { isSound, pawnsSpent, preview, withXp, xpGained } from './preview'

/** The ways to study a subject, and what the rules say that each would give. */

export interface Study {
  activity: Activity
  subject: string
  /** The id of the text, if it can be read only once. */
  once?: string
}

/** What there is to study from. */
export interface Sources {
  books?: Iterable<readonly [string, Book]>
  teachers?: readonly Character[]
  /** The teachers may train too. */
  training?: boolean
  /** The stores whose vis may be studied. */
  stores?: readonly string[]
  practice?: boolean
  surroundings?: boolean
}

/** What a season of study gives: `gain` xp, up to a total of `ceiling`, and only to someone with less than `below`. */
export interface Yield {
  gain: number
  ceiling: number
  below: number
}

export interface Measure extends Yield {
  /** What other subjects gain by it. */
  besides: Map<string, number>
  pawns: number
}

const MOST_PAWNS_STUDIED = 3

const visStudies = (world: World, who: string, art: string, sources: Sources): Activity[] => {
  if (!isArt(art) || !sources.stores?.length) return []
  const kinds = offeredKinds(world)
  const surroundings = sources.surroundings ? { surroundings: true } : {}
  return sources.stores.flatMap((store): Activity[] => {
    const about = { who, art, store, ...surroundings }
    if (kinds.includes('studyVis')) return [{ kind: 'studyVis', ...about }]
    const most = kinds.includes('studyPawns') ? MOST_PAWNS_STUDIED : 0
    return Array.from({ length: most }, (_, at) => ({ kind: 'studyPawns', ...about, pawns: at + 1 }))
  })
}

/** Every way of studying these subjects, named as the person's sheet names them. */
export const studiesOf = (
  world: World,
  who: Character,
  subjects: readonly string[],
  sources: Sources,
): Study[] => {
  const { rules } = world
  const surroundings = sources.surroundings ? { surroundings: true } : {}
  const reading = [...(sources.books ?? [])].flatMap(([id, book]): Study[] => {
    const subject = rules.procedures.abilityFor(book.subject, who)
    if (holdsSpell(book) || !subjects.includes(subject)) return []
    const once = book.kind === 'summa' ? undefined : textOf(id, book)
    if (once !== undefined && (who.read.has(once) || book.authorId === who.id)) return []
    return [{ activity: { kind: 'read', who: who.id, book: id, ...surroundings }, subject, once }]
  })
  const others = subjects.flatMap((subject) => {
    const least = Math.max(leastToTeach(subject), score(rules, who, subject) + 1)
    const kinds = isArt(subject) || !sources.training ? (['teach'] as const) : (['teach', 'train'] as const)
    const activities: Activity[] = [
      ...(sources.practice && !isArt(subject)
        ? [{ kind: 'practice' as const, who: who.id, shares: [{ subject }], setting: 'alone' as const }]
        : []),
      ...(sources.teachers ?? [])
        .filter((teacher) => score(rules, teacher, subject) >= least)
        .flatMap(({ id }) => kinds.map((kind) => ({ kind, who: id, subject, pupils: [who.id] }))),
      ...visStudies(world, who.id, subject, sources),
    ]
    return activities.map((activity) => ({ activity, subject }))
  })
  return [...reading, ...others]
}

/** The score at which a book or a teacher stops, or that a liber is aimed at. */
const levelOf = ({ state, rules }: World, { activity, subject }: Study): number | undefined => {
  if (activity.kind === 'read') return state.books.get(activity.book)?.level
  return 'pupils' in activity ? score(rules, characterIn(state, activity.who), subject) : undefined
}

/** Previews a study where the person stands now, and at these other amounts of experience. It keeps the most. */
export const measure = (world: World, id: string, study: Study, also: readonly number[] = []): Measure => {
  const { activity, subject, once } = study
  const now = xpIn(characterIn(world.state, id), subject)
  const level = levelOf(world, study)
  const mark = level === undefined ? undefined : xpFor(world.rules, subject, level)
  const below = once === undefined ? (mark ?? Infinity) : Infinity
  const found: Measure = { gain: 0, ceiling: below, below, besides: new Map(), pawns: 0 }
  if (now >= below) return found
  const tryAt = (xp: number): void => {
    const tried = preview(withXp(world, id, [[subject, xp]]), activity)
    if (!isSound(tried)) return
    const gain = xpGained(tried.effects, id, subject)
    found.gain = Math.max(found.gain, gain)
    found.ceiling = Math.max(found.ceiling, xp + gain)
    found.pawns ||= pawnsSpent(tried.effects)
    for (const one of tried.effects)
      if (one.op === 'xp' && one.who === id && one.subject !== subject)
        found.besides.set(one.subject, Math.max(found.besides.get(one.subject) ?? 0, one.by))
  }
  tryAt(now)
  // A house rule may let the last season run past the level, and a liber is best at its own.
  const more = also.length && mark !== undefined ? [once === undefined ? mark - 1 : mark] : []
  for (const xp of new Set([...also, ...more])) if (xp > now && xp < below) tryAt(xp)
  return found
}

import { xpIn } from '#rules/engine/state'
import { worth } from '#rules/game/apprentices/standing'
import { modesUnder, trainingUnder } from '#rules/game/apprentices/training'
import { nearestAbility, xpFor } from '#rules/game/characters/scores'
import { labTotal, MAGIC_THEORY } from '#rules/game/laboratory/lab-total'
import { artsOf } from '#rules/game/magic/arts'
import type { Activity } from '#shared/activities'
import { ARTS, FORMS, isForm, isTechnique, TECHNIQUES } from '#shared/arts'
import type { Spell } from '#shared/spell'
import type { Ranked } from '#rules/planning/goals/quick-plan'
import type { Sources } from '../goals/study'
import { bestOf, booksFor, type PupilSeason, sound, studiesOn } from './choices'

export const PARMA = 'Parma Magica'
/** Books are of no use before these. */
const LITERACY = ['Latin', 'Artes Liberales', 'Scribe Latin']
const USEFUL_ABILITIES = [
  MAGIC_THEORY,
  'Penetration',
  'Finesse',
  'Concentration',
  'Magic Lore',
  'Code of Hermes',
  'Latin',
  'Artes Liberales',
]

/** What the years are aimed at besides the goal's own scores. */
export interface Aims {
  /** The Arts that her spells will need. */
  arts: ReadonlyMap<string, number>
  /** Where experience goes once all else is reached. */
  favoured: readonly string[]
}

const HIGHEST_AIM = 20

/** The least score in each of a spell's Arts with which the pupil, grown and with the goal's Magic Theory, could learn it. */
const aimFor = (now: PupilSeason, spell: Spell): number => {
  const { rules, pupil, goal, season } = now
  const theory = goal.scores.find(({ subject }) => subject === MAGIC_THEORY)?.score ?? 0
  const grown = { ...now, season: season + 4 * trainingUnder(rules).years }
  const xp = new Map(pupil.xp).set(MAGIC_THEORY, xpFor(rules, MAGIC_THEORY, theory))
  for (let aim = 0; aim < HIGHEST_AIM; aim++) {
    for (const art of artsOf(spell)) xp.set(art, xpFor(rules, art, aim))
    if (labTotal(grown, { ...pupil, xp }, { ...spell, tags: ['taught'] }).value >= spell.level) return aim
  }
  return HIGHEST_AIM
}

export const aimsFor = (now: PupilSeason, syllabus: readonly Spell[]): Aims => {
  const { master, goal } = now
  const arts = new Map<string, number>()
  for (const spell of syllabus) {
    const aim = aimFor(now, spell)
    for (const art of artsOf(spell)) arts.set(art, Math.max(arts.get(art) ?? 0, aim))
  }
  const named = goal.scores.map(({ subject }) => subject)
  const best = (list: readonly string[], most: number): string[] =>
    list.toSorted((a, b) => xpIn(master, b) - xpIn(master, a)).slice(0, most)
  return {
    arts,
    favoured: [
      ...(named.some(isTechnique) ? named.filter(isTechnique) : best(TECHNIQUES, 2)),
      ...(named.some(isForm) ? named.filter(isForm) : best(FORMS, 3)),
    ],
  }
}

/** The experience by which she falls short of a score. */
export const lacking = ({ rules, pupil }: PupilSeason, subject: string, aim: number): number =>
  worth(rules, subject, xpFor(rules, subject, aim) - xpIn(pupil, rules.procedures.abilityFor(subject, pupil)))

const furthestFirst = (now: PupilSeason, aims: Iterable<readonly [string, number]>): string[] =>
  [...aims]
    .filter(([subject, aim]) => subject !== PARMA && lacking(now, subject, aim) > 0)
    .sort((a, b) => lacking(now, ...b) - lacking(now, ...a))
    .map(([subject]) => subject)

/** The goal's subjects that are not yet reached, in the order to learn them. Parma has its own time. */
export const shortSubjects = (now: PupilSeason): string[] => {
  const { rules, goal } = now
  const { unstudied = [] } = modesUnder(rules)[goal.mode] ?? {}
  const short = furthestFirst(
    now,
    goal.scores
      .filter(({ subject }) => !unstudied.includes(subject))
      .map((one) => [one.subject, one.score] as const),
  )
  // Magic Theory grows by itself in the laboratory.
  const first = LITERACY.filter((subject) => short.includes(subject))
  return [...new Set([...first, ...short.filter((subject) => subject !== MAGIC_THEORY), ...short])]
}

/** The planner's next season toward a subject, of those that take nobody's book. */
const nextIn = (now: PupilSeason, subject: string, sources: Sources, aim?: number): Ranked | undefined =>
  now.plan
    .next(now, now.pupil, studiesOn(now, subject, sources), aim)
    .find(({ activity }) => activity.kind !== 'read' || sound(now, activity))

/** The next season toward the first of these subjects that the sources can raise. */
const firstOf = (
  now: PupilSeason,
  aims: Aims,
  subjects: readonly string[],
  sources: Sources,
): Activity | undefined => {
  for (const subject of subjects) {
    const scores = [now.goal.scores.find((one) => one.subject === subject)?.score, aims.arts.get(subject)]
    const aim = scores.find((one) => one !== undefined && lacking(now, subject, one) > 0)
    const next = nextIn(now, subject, sources, aim)
    if (next) return next.activity
  }
  return undefined
}

/** Once all that is asked is reached: the subject with the most to give, leaning to the favoured Arts and away from what is high. */
const richest = (now: PupilSeason, { favoured }: Aims, sources: Sources): Activity | undefined => {
  const { rules, pupil } = now
  const { unstudied = [] } = modesUnder(rules)[now.goal.mode] ?? {}
  const besides = USEFUL_ABILITIES.map((one) => nearestAbility(rules, one, pupil)).filter(
    (one) => !unstudied.includes(one),
  )
  const seasons = [...ARTS, ...besides].flatMap((subject) => {
    const next = nextIn(now, subject, sources)
    const leaning = (favoured.includes(subject) ? 4 : 1) / (20 + worth(rules, subject, xpIn(pupil, subject)))
    return next ? { next, value: worth(rules, next.subject, next.gain) ** 2 * leaning } : []
  })
  return bestOf(seasons, ({ value }) => value)?.next.activity
}

const needed = (now: PupilSeason, aims: Aims): string[] => [
  ...shortSubjects(now),
  ...furthestFirst(now, aims.arts),
]

export const masterLesson = (now: PupilSeason, aims: Aims): Activity | undefined => {
  const sources = { teachers: [now.master] }
  const rest = [...now.master.xp.keys()].filter((subject) => subject !== PARMA)
  return (
    firstOf(now, aims, needed(now, aims), sources) ??
    richest(now, aims, sources) ??
    firstOf(now, aims, rest, sources)
  )
}

/** A season without the master: a tutor or a book, and practice for what neither offers. */
export const ownStudy = (now: PupilSeason, aims: Aims): Activity | undefined => {
  const { master, tutors } = now
  const [sources, practice] = [{ teachers: tutors, books: booksFor(now) }, { practice: true }]
  const short = shortSubjects(now)
  const untaught = short.filter((subject) => !studiesOn(now, subject, { teachers: [master] }).length)
  return (
    firstOf(now, aims, needed(now, aims), sources) ??
    firstOf(now, aims, untaught, practice) ??
    richest(now, aims, sources) ??
    firstOf(now, aims, short, practice) ??
    richest(now, aims, practice)
  )
}

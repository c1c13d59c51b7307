import { isSupernatural } from '#rules/catalogue/abilities'
import { xpIn } from '#rules/engine/state'
import { worth } from '#rules/game/apprentices/standing'
import { modesUnder, trainingUnder } from '#rules/game/apprentices/training'
import { nearestAbility, score, xpFor } from '#rules/game/characters/scores'
import { labTotal, MAGIC_THEORY } from '#rules/game/laboratory/lab-total'
import { artsOf } from '#rules/game/magic/arts'
import type { Activity } from '#shared/activities'
import { ARTS, FORMS, isArt, isForm, isTechnique, TECHNIQUES } from '#shared/arts'
import type { Spell } from '#shared/spell'
import { bestOf, lessonsOn, type Occasion, practiceOn, readingOn, sound, type Tried } from './choices'

export const PARMA = 'Parma Magica'
/** Books are of no use before these. */
const LITERACY = ['Latin', 'Artes Liberales', 'Scribe Latin']
const BESIDES = [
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
const aimFor = (occasion: Occasion, spell: Spell): number => {
  const { rules, pupil, goal, season } = occasion
  const theory = goal.scores.find(({ subject }) => subject === MAGIC_THEORY)?.score ?? 0
  const grown = { ...occasion, season: season + 4 * trainingUnder(rules).years }
  const xp = new Map(pupil.xp).set(MAGIC_THEORY, xpFor(rules, MAGIC_THEORY, theory))
  for (let aim = 0; aim < HIGHEST_AIM; aim++) {
    for (const art of artsOf(spell)) xp.set(art, xpFor(rules, art, aim))
    if (labTotal(grown, { ...pupil, xp }, { ...spell, tags: ['taught'] }).value >= spell.level) return aim
  }
  return HIGHEST_AIM
}

export const aimsFor = (occasion: Occasion, syllabus: readonly Spell[]): Aims => {
  const { master, goal } = occasion
  const arts = new Map<string, number>()
  for (const spell of syllabus) {
    const aim = aimFor(occasion, spell)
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
export const lacking = ({ rules, pupil }: Occasion, subject: string, aim: number): number =>
  worth(rules, subject, xpFor(rules, subject, aim) - xpIn(pupil, rules.procedures.abilityFor(subject, pupil)))

const furthestFirst = (occasion: Occasion, aims: Iterable<readonly [string, number]>): string[] =>
  [...aims]
    .filter(([subject, aim]) => subject !== PARMA && lacking(occasion, subject, aim) > 0)
    .sort((a, b) => lacking(occasion, ...b) - lacking(occasion, ...a))
    .map(([subject]) => subject)

/** The goal's subjects that are not yet reached, in the order to learn them. Parma has its own time. */
export const shortSubjects = (occasion: Occasion): string[] => {
  const { rules, goal } = occasion
  const { unstudied = [] } = modesUnder(rules)[goal.mode] ?? {}
  const short = furthestFirst(
    occasion,
    goal.scores
      .filter(({ subject }) => !unstudied.includes(subject))
      .map((one) => [one.subject, one.score] as const),
  )
  // Magic Theory grows by itself in the laboratory.
  const first = LITERACY.filter((subject) => short.includes(subject))
  return [...new Set([...first, ...short.filter((subject) => subject !== MAGIC_THEORY), ...short])]
}

const gainOf = ({ rules, pupil }: Occasion, { account }: Tried): number =>
  account.gains.reduce(
    (sum, gain) => sum + (gain.who === pupil.id ? worth(rules, gain.subject, gain.xp) : 0),
    0,
  )

const bestSeason = (occasion: Occasion, ideas: readonly Activity[]): Tried | undefined =>
  bestOf(
    ideas.flatMap((idea) => sound(occasion, idea) ?? []),
    (tried) => gainOf(occasion, tried),
  )

const firstOf = (
  occasion: Occasion,
  subjects: readonly string[],
  ideas: (subject: string) => Activity[],
): Activity | undefined => {
  for (const subject of subjects) {
    const best = bestSeason(occasion, ideas(subject))
    if (best) return best.activity
  }
  return undefined
}

/** The most to be had, leaning to the favoured Arts and away from what is already high. */
const richest = (
  occasion: Occasion,
  { favoured }: Aims,
  ideas: (subject: string) => Activity[],
): Activity | undefined => {
  const { rules, pupil } = occasion
  const { unstudied = [] } = modesUnder(rules)[occasion.goal.mode] ?? {}
  const besides = BESIDES.map((one) => nearestAbility(rules, one, pupil)).filter(
    (one) => !unstudied.includes(one),
  )
  const seasons = [...ARTS, ...besides].flatMap((subject) => {
    const tried = bestSeason(occasion, ideas(subject))
    const leaning = (favoured.includes(subject) ? 4 : 1) / (20 + worth(rules, subject, xpIn(pupil, subject)))
    return tried ? { tried, value: gainOf(occasion, tried) ** 2 * leaning } : []
  })
  return bestOf(seasons, ({ value }) => value)?.tried.activity
}

const needed = (occasion: Occasion, aims: Aims): string[] => [
  ...shortSubjects(occasion),
  ...furthestFirst(occasion, aims.arts),
]

export const masterLesson = (occasion: Occasion, aims: Aims): Activity | undefined => {
  const ideas = (subject: string): Activity[] => lessonsOn(occasion, [occasion.master], subject)
  const rest = [...occasion.master.xp.keys()].filter((subject) => subject !== PARMA)
  return (
    firstOf(occasion, needed(occasion, aims), ideas) ??
    richest(occasion, aims, ideas) ??
    firstOf(occasion, rest, ideas)
  )
}

/** A season without the master: a tutor or a book, and practice for what neither offers. */
export const ownStudy = (occasion: Occasion, aims: Aims): Activity | undefined => {
  const { rules, pupil, master, tutors } = occasion
  const ideas = (subject: string): Activity[] => [
    ...lessonsOn(occasion, tutors, subject),
    ...readingOn(occasion, subject),
  ]
  const practice = (subject: string): Activity[] =>
    isArt(subject) || (isSupernatural(subject) && !score(rules, pupil, subject))
      ? []
      : [practiceOn(occasion, subject)]
  const short = shortSubjects(occasion)
  const untaught = short.filter((subject) => !lessonsOn(occasion, [master], subject).length)
  return (
    firstOf(occasion, needed(occasion, aims), ideas) ??
    firstOf(occasion, untaught, practice) ??
    richest(occasion, aims, ideas) ??
    firstOf(occasion, short, practice) ??
    richest(occasion, aims, practice)
  )
}

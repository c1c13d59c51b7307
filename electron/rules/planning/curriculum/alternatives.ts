import { spellsOffered } from '#rules/catalogue/offered'
import { type Character, isAlive, kindOf, onStage } from '#rules/engine/state'
import { virtueLessons } from '#rules/game/apprentices/virtues'
import { MAGIC_THEORY } from '#rules/game/laboratory/lab-total'
import type { Activity } from '#shared/activities'
import { ARTS, isArt } from '#shared/arts'
import { holdsSpell } from '#shared/book'
import type { Lesson } from '#shared/views/apprentices'
import { assisting, booksFor, choresOn, type PupilSeason, practiceOn, studiesOn, tryOut } from './choices'
import { lessonOf } from './planner'
import { ownSpells, spellLesson } from './spell-course'

/** Whatever the apprentice could do in a season, for the GM to choose from. The sound choices come first. */
export const alternatives = (given: PupilSeason): Lesson[] => {
  const now = { ...given, goal: { ...given.goal, spellLevels: Infinity } }
  const { state, master, pupil, goal, tutors } = now
  const magi = onStage(state).filter((who) => kindOf(who) === 'magus')
  const teachers = [...new Set([master, ...tutors, ...magi])].filter(isAlive)
  const own = [...new Set([MAGIC_THEORY, ...goal.scores.map(({ subject }) => subject), ...pupil.xp.keys()])]
  const lessonsOn = (teacher: Character, subject: string): Activity[] =>
    studiesOn(now, subject, { teachers: [teacher] }).map(({ activity }) => activity)
  const ideas: (Activity | undefined)[] = [
    ...assisting(now),
    spellLesson(now),
    ownSpells(now, spellsOffered(now)),
    ...[...new Set([...ARTS, ...master.xp.keys()])].flatMap((subject) => lessonsOn(master, subject)),
    ...virtueLessons(now, master, pupil),
    ...booksFor(now).flatMap(([id, book]): Activity[] =>
      holdsSpell(book) ? [] : [{ kind: 'read', who: pupil.id, book: id }],
    ),
    ...teachers
      .filter((who) => who !== master)
      .flatMap((who) => [...who.xp.keys()].flatMap((subject) => lessonsOn(who, subject))),
    ...own
      .filter((subject) => !isArt(subject))
      .flatMap((subject) => [practiceOn(now, subject), choresOn(now, subject)]),
  ]
  return ideas
    .flatMap((activity) => (activity ? lessonOf(now.rules, tryOut(now, activity), pupil.id) : []))
    .sort((a, b) => Math.sign(a.warnings.length) - Math.sign(b.warnings.length))
}

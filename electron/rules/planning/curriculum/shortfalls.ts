import { standingOf } from '#rules/game/apprentices/standing'
import { score } from '#rules/game/characters/scores'
import { describeSpell, knownSpell } from '#rules/game/characters/spells'
import { spellTask } from '#rules/game/laboratory/invent'
import { labTotal } from '#rules/game/laboratory/lab-total'
import { leastToTeach } from '#rules/game/study/lessons'
import { isArt } from '#shared/arts'
import type { Spell } from '#shared/spell'
import { counted, folded } from '#shared/words'
import { booksFor, type PupilSeason } from './choices'
import { levelsShort, mastersSpells, textSpells } from './spell-course'
import { lacking } from './subjects'

const TOO_FEW = 'There are too few seasons for it beside the rest.'

const whyNotScore = (end: PupilSeason, subject: string, aim: number): string => {
  const { rules, master, tutors } = end
  const taught = Math.max(
    ...[master, ...tutors]
      .map((who) => score(rules, who, subject))
      .map((level) => (level < leastToTeach(subject) ? 0 : level)),
  )
  const books = booksFor(end).flatMap(([, book]) => (book.subject === subject ? book : []))
  const summa = Math.max(0, ...books.map(({ kind, level = 0 }) => (kind === 'summa' ? level : 0)))
  const tractatus = books.filter(({ kind }) => kind === 'tractatus').length
  if (Math.max(taught, summa) >= aim) return TOO_FEW
  return (
    [
      taught
        ? `No teacher has more than ${taught}`
        : `Nobody has the ${leastToTeach(subject)} that it takes to teach it`,
      summa ? `the best summa stops at ${summa}` : 'the library has no summa on it',
      `there ${tractatus === 1 ? 'is' : 'are'} ${tractatus || 'no'} tractatus`,
    ].join(', ') + (isArt(subject) ? '.' : ', and practice is slow.')
  )
}

const whyNotSpell = (end: PupilSeason, name: string, catalogue: readonly Spell[]): string => {
  const { master, pupil } = end
  const isIt = (spell: Spell): boolean => folded(spell.name) === folded(name)
  const here = [...mastersSpells(end), ...textSpells(end).map(({ spell }) => spell)].find(isIt)
  const spell = here ?? catalogue.find(isIt)
  if (!spell) return `${name} is not known to ${master.name}, the library or the catalogue.`
  const lab = labTotal(end, pupil, spellTask(spell)).value
  if (!here)
    return `${describeSpell(spell)} is not learned: ${master.name} does not know it, it has no Lab Text, and a Lab Total of ${lab} does not invent it in time.`
  return lab < spell.level
    ? `${describeSpell(spell)} is not learned: ${pupil.name}’s Lab Total reaches only ${lab}.`
    : `${describeSpell(spell)} is not learned. ${TOO_FEW}`
}

export interface Shortfall {
  of: 'study' | 'spells'
  /** In experience, or in levels. */
  by: number
  why: string
}

/** What the goal still asks at the Gauntlet, and why each part was out of reach. */
export const shortfallsAt = (end: PupilSeason, catalogue: readonly Spell[]): Shortfall[] => {
  const { rules, master, pupil, goal } = end
  const { xp, spellLevels } = standingOf(rules, pupil, goal)
  const left = mastersSpells(end).length + textSpells(end).length
  const all: Shortfall[] = [
    ...goal.scores.map(({ subject, score: aim }): Shortfall => ({
      of: 'study',
      by: lacking(end, subject, aim),
      why: `${subject} reaches ${score(rules, pupil, subject)} of ${aim}. ${whyNotScore(end, subject, aim)}`,
    })),
    {
      of: 'study',
      by: goal.xp - xp,
      why: `Experience reaches ${xp} of ${goal.xp}. It would take more seasons of teaching, a better teacher or more books.`,
    },
    ...goal.spells.map((name): Shortfall => ({
      of: 'spells',
      by: knownSpell(pupil, name) ? 0 : 20,
      why: whyNotSpell(end, name, catalogue),
    })),
    {
      of: 'spells',
      by: levelsShort(end),
      why: `Spells reach ${spellLevels} of ${goal.spellLevels} levels. ${
        left
          ? `${master.name} and the Lab Texts have ${counted(left, 'more spell')}, for which Lab Totals or seasons run short.`
          : `${master.name} and the Lab Texts have no more to give, and inventing is slow.`
      }`,
    },
  ]
  return all.filter(({ by }) => by > 0)
}

import { BOOKS } from '#rules/catalogue/index'
import type { World } from '#rules/engine/ruleset'
import { type Character, pawnsIn, xpIn } from '#rules/engine/state'
import { ageAt, score } from '#rules/game/characters/scores'
import { spellKey } from '#rules/game/characters/spells'
import { RITUAL_ARTS } from '#rules/game/enchanting/longevity'
import { ritualOf } from '#rules/game/enchanting/ritual'
import { spellIn } from '#rules/game/laboratory/invent'
import { labTotal } from '#rules/game/laboratory/lab-total'
import { isArt } from '#shared/arts'
import type { Book } from '#shared/book'
import { COVENANT } from '#shared/covenant'
import { once } from '#shared/once'
import { masteryOf, Spell } from '#shared/spell'
import type { QuickPlan } from '#rules/planning/goals/quick-plan'
import { studiesOf } from '../goals/study'
import type { ActivityDraft } from './agenda'

/** What a magus may turn to in a season that nothing else claims. */
export type StudyChoice =
  'read' | 'browse' | 'invent' | 'write' | 'studyVis' | 'extract' | 'practice' | 'longevity'

export interface Scholar {
  world: World
  who: Character
  favours: readonly string[]
  /** An apprentice who is free to help in the laboratory. */
  assistants: string[]
  plan: QuickPlan
  /** The library, by subject. */
  shelves: ReadonlyMap<string, [string, Book][]>
}

const fixedSpells = once(() =>
  BOOKS.offering(['core'])
    .items('spells')
    .filter(({ level, name }) => level && level >= 10 && !name.includes('('))
    .map((item) => Spell.parse(item)),
)
const TITLES = ['Quaestiones', 'Epistulae', 'Dubia', 'Meditationes', 'Glossae', 'Dialogus', 'Ultima Verba']
// prettier-ignore
const TOPICS: Record<string, string> = {
  Creo: 'Creatione', Intellego: 'Intellectu', Muto: 'Mutatione', Rego: 'Regimine', Animal: 'Bestiis',
  Aquam: 'Aquis', Auram: 'Ventis', Corpus: 'Corpore', Herbam: 'Herbis', Ignem: 'Igne', Imaginem: 'Imaginibus',
  Mentem: 'Mente', Terram: 'Terra', Vim: 'Vi', 'Magic Theory': 'Arte Magica', 'Code of Hermes': 'Iure Hermetico',
}

const weakestFirst = ({ who }: Scholar, subjects: readonly string[]): string[] =>
  subjects.toSorted((a, b) => xpIn(who, a) - xpIn(who, b))

/** The experience that makes a book worth a season, and how much more it counts in a subject that he cares for. */
const [GOOD_SEASON, FONDNESS] = [8, 1.7]

/** The planner's next book in each subject: those that he cares for first, and of those the weakest. */
function* reading(scholar: Scholar, least: number): Generator<ActivityDraft> {
  const { world, who, favours, plan, shelves } = scholar
  const subjects = weakestFirst(scholar, [...shelves.keys()])
  const dear = subjects.filter((subject) => favours.includes(subject))
  for (const subject of new Set([...dear, ...subjects])) {
    const studies = studiesOf(world, who, [world.rules.procedures.abilityFor(subject, who)], {
      books: shelves.get(subject),
    })
    for (const { activity, gain } of plan.next(world, who, studies))
      if (gain * (dear.includes(subject) ? FONDNESS : 1) >= least) yield activity
  }
}

/** For each kind of study, the ways to do it, the best first. */
export const STUDIES: Record<StudyChoice, (scholar: Scholar) => Iterable<ActivityDraft>> = {
  read: (scholar) => reading(scholar, GOOD_SEASON),

  /** Any book that has something left to teach. */
  browse: (scholar) => reading(scholar, -Infinity),

  longevity: ({ world: { state, rules, season }, who, assistants }) =>
    ritualOf(who) || who.facts.ageless || (ageAt(who, season) ?? 0) < rules.tables.agingOnset
      ? []
      : [who.id, COVENANT]
          .filter((store) => RITUAL_ARTS.some((art) => pawnsIn(state, store, art) > 0))
          .map((store) => ({ kind: 'longevity', who: who.id, store, assistants })),

  *invent({ world, who, favours, assistants }) {
    const wanted = (spell: Spell): boolean => favours.includes(spell.form) && !who.spells.has(spellKey(spell))
    for (const [text, book] of world.state.books) {
      const spell = book.spell && favours.includes(book.spell.form) ? spellIn(book) : undefined
      if (spell && wanted(spell)) yield { kind: 'invent', who: who.id, spell, text, assistants }
    }
    // Two thirds of the Lab Total is the most that two seasons will finish.
    const inReach = fixedSpells()
      .filter(wanted)
      .filter((spell) => 3 * spell.level <= 2 * labTotal(world, who, { ...spell, tags: ['inventing'] }).value)
    for (const spell of inReach.sort((a, b) => b.level - a.level))
      yield { kind: 'invent', who: who.id, spell, assistants }
  },

  write({ world, who, favours }) {
    const shelved = new Set([...world.state.books.values()].map(({ title }) => title))
    return TITLES.flatMap((form) =>
      favours
        .filter((subject) => subject in TOPICS)
        .map((subject) => ({
          kind: 'write' as const,
          who: who.id,
          subject,
          title: `${form} de ${TOPICS[subject]}`,
        })),
    ).filter(({ title }) => !shelved.has(title))
  },

  studyVis: (scholar) =>
    scholar.favours.filter(isArt).flatMap((art) =>
      [scholar.who.id, COVENANT].map((store): ActivityDraft => ({
        kind: 'studyVis',
        who: scholar.who.id,
        art,
        store,
      })),
    ),

  extract: ({ who, assistants }) => [{ kind: 'extract', who: who.id, assistants }],

  practice: (scholar) => {
    const best = [...scholar.who.spells.values()].filter(({ ritual }) => !ritual).slice(0, 2)
    const subjects = [...best.map(({ name }) => masteryOf(name)), 'Finesse', 'Concentration']
    return weakestFirst(scholar, subjects).map((subject) => ({
      kind: 'practice',
      who: scholar.who.id,
      shares: [{ subject }],
    }))
  },
}

/** A master first grounds an apprentice in Latin and Magic Theory, and then fills the widest gap. */
export const lessons = (pupil: Scholar, master: Character): ActivityDraft[] => {
  const { rules } = pupil.world
  const grounding = Object.entries({ 'Magic Theory': 2, Latin: 4 })
    .filter(([subject, least]) => score(rules, pupil.who, subject) < least)
    .map(([subject]) => subject)
  return [...grounding, ...weakestFirst(pupil, [...pupil.favours, 'Magic Theory'])].map((subject) => ({
    kind: 'teach',
    who: master.id,
    subject,
    pupils: [pupil.who.id],
  }))
}

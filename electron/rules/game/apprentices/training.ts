import type { Ruleset, World } from '#rules/engine/ruleset'
import type { Character } from '#rules/engine/state'
import { nearestAbility } from '#rules/game/characters/scores'
import { LIFE } from '#rules/game/creation/pools'
import { TABLES } from '#rules/game/tables'
import type { Goal, Pattern, Slot } from '#shared/apprenticeship'

declare module '#rules/engine/ruleset' {
  interface Variant {
    /** The figures of an apprenticeship that it replaces. */
    training?: Partial<Training>
    /** Kinds of training, by a permanent id. They come before the book's, so the first is the one proposed. */
    trainingModes?: Record<string, TrainingMode>
  }
}

/** The figures of an apprenticeship, from the core book's Apprentices. */
export const TRAINING = {
  years: LIFE.apprenticeshipYears,
  youngest: 7,
  searchEaseFactor: 9,
  gauntletEaseFactor: 9,
  /** The Gauntlets failed after which the Quaesitores set the next. */
  mastersGauntlets: 3,
  /** An Art that the master has below this is passed on as a Deficiency. */
  leastArt: 5,
  powerPerScore: 5,
  powerLeast: { free: 0, minor: 10, major: 30 },
  virtueTarget: { free: 15, minor: 15, major: 21 },
  /** What each Hermetic Virtue held adds to the target, and a Flaw taught with it to the teaching. */
  traitWeight: { free: 0, minor: 3, major: 9 },
  houseVirtueSeasons: 10,
  admission: { 'Parma Magica': 1, 'Magic Theory': 1, Latin: 1 },
  /** The scores that the builder recommends. */
  newMagus: { Latin: 4, 'Artes Liberales': 1, 'Magic Theory': 3, 'Parma Magica': 1 } as Record<
    string,
    number
  >,
  /** The xp for Arts, where they are not part of the apprenticeship's. */
  artsXp: (_rules: Ruleset): number => 0,
  /** The standard apprenticeship of Apprentices, as runs of like years. */
  pace: [
    { years: 1, xp: 8, spellLevels: 0 },
    { years: 11, xp: 19, spellLevels: 0 },
    { years: 3, xp: 8, spellLevels: 40 },
  ],
}
export type Training = typeof TRAINING

/** A kind of training: a goal that the wizard offers, and the years by which it gets there. */
export interface TrainingMode {
  title: string
  line: string
  goal(world: World, master: Character, pupil: Character): Omit<Goal, 'mode'>
  /** The yearly patterns to try, the lightest first. */
  patterns?: readonly Pattern[]
  /** The seasons that may go to spells. */
  spellsIn?: readonly Slot[]
  /** Subjects that come by themselves over the years, so that no season is planned for them. */
  unstudied?: readonly string[]
}

export const trainingUnder = ({ variants }: Ruleset): Training =>
  Object.assign({}, TRAINING, ...variants.map(({ training }) => training))

export const PATTERNS: readonly Pattern[] = [
  ['taught', 'study', 'lab', 'lab'],
  ['taught', 'study', 'study', 'lab'],
  ['taught', 'study', 'taught', 'lab'],
  ['taught', 'study', 'taught', 'study'],
  ['taught', 'study', 'taught', 'taught'],
]

/** What the builder gives a magus in this saga. Xp are counted on the 5th edition's scale. */
const newMagus = ({ rules }: World, more: Record<string, number> = {}): Omit<Goal, 'mode'> => {
  const { newMagus: least, artsXp } = trainingUnder(rules)
  const { apprenticeshipXp, apprenticeshipSpells } = rules.creation.life
  const named = Object.entries(more).map(
    ([subject, score]) => [subject in least ? subject : nearestAbility(rules, subject), score] as const,
  )
  return {
    xp: Math.round((apprenticeshipXp * TABLES.abilityCost) / rules.tables.abilityCost + artsXp(rules)),
    spellLevels: apprenticeshipSpells,
    scores: Object.entries({ ...least, ...Object.fromEntries(named) }).map(([subject, score]) => ({
      subject,
      score,
    })),
    spells: [],
  }
}

/** What each House looks for beyond the Order's minimum. The figures are ours. */
const HOUSE_STUDIES: Record<string, Record<string, number>> = {
  Bjornaer: { Muto: 7, Animal: 7, Corpus: 5, Survival: 2 },
  Bonisagus: { 'Magic Theory': 4, Latin: 5, Intellego: 5, Creo: 5, Vim: 7 },
  Criamon: { Intellego: 6, Vim: 7, Imaginem: 5, Philosophiae: 2 },
  'Ex Miscellanea': { Muto: 6, Herbam: 6, Terram: 5, 'Magic Lore': 2 },
  Flambeau: { Creo: 8, Ignem: 8, Perdo: 4, Penetration: 2 },
  Guernicus: { Intellego: 8, Mentem: 6, Vim: 4, 'Code of Hermes': 3 },
  Jerbiton: { Creo: 5, Imaginem: 8, Mentem: 5, 'Artes Liberales': 2, Etiquette: 2 },
  Mercere: { Creo: 6, Muto: 6, Corpus: 6, 'Order of Hermes Lore': 2 },
  Merinita: { Muto: 6, Imaginem: 7, Mentem: 5, 'Faerie Lore': 3 },
  Tremere: { Rego: 7, Perdo: 5, Terram: 6, Finesse: 2, Penetration: 2 },
  Tytalus: { Rego: 7, Mentem: 7, Intellego: 4, Intrigue: 2 },
  Verditius: { 'Magic Theory': 4, Creo: 5, Terram: 7, Vim: 5, Philosophiae: 2 },
}

const MODES: Record<string, TrainingMode> = {
  standard: {
    title: 'The standard new magus',
    line: 'What the builder gives a magus just past the Gauntlet.',
    goal: (world) => newMagus(world),
  },
  ...Object.fromEntries(
    Object.entries(HOUSE_STUDIES).map(([house, studies]): [string, TrainingMode] => [
      house,
      {
        title: `House ${house}`,
        line: `The standard new magus, with the Arts and Abilities that House ${house} looks for.`,
        goal: (world) => newMagus(world, studies),
      },
    ]),
  ),
}

export const modesUnder = ({ variants }: Ruleset): Record<string, TrainingMode> =>
  Object.assign({}, ...variants.toReversed().map(({ trainingModes }) => trainingModes), MODES)

/** The goal that is proposed until the GM sets another. */
export const usualGoal = (world: World, master: Character, pupil: Character): Goal => {
  const [mode = 'standard'] = Object.keys(modesUnder(world.rules))
  return { mode, ...(modesUnder(world.rules)[mode]?.goal(world, master, pupil) ?? newMagus(world)) }
}

/** What the standard apprentice has gained after so many seasons. */
export const usualPace = (rules: Ruleset, seasons: number): { xp: number; spellLevels: number } => {
  const years = trainingUnder(rules).pace.flatMap((run) => Array.from({ length: run.years }, () => run))
  const sum = (of: 'xp' | 'spellLevels'): number =>
    Math.round(
      years.reduce((all, year, at) => all + year[of] * Math.min(1, Math.max(0, seasons / 4 - at)), 0),
    )
  return { xp: sum('xp'), spellLevels: sum('spellLevels') }
}

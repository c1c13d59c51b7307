import { spellsOffered } from '#rules/catalogue/offered'
import { peopleIn } from '#rules/engine/participants'
import type { Ruleset, World } from '#rules/engine/ruleset'
import { characterIn, isAlive, nameOf } from '#rules/engine/state'
import { ruleOf } from '#rules/engine/topic'
import { lessonsIn, yearsOwed } from '#rules/game/apprentices/record'
import { helpOf, standingOf } from '#rules/game/apprentices/standing'
import { modesUnder, PATTERNS } from '#rules/game/apprentices/training'
import { houseVirtueFor } from '#rules/game/apprentices/virtues'
import { score } from '#rules/game/characters/scores'
import { MAGIC_THEORY } from '#rules/game/laboratory/lab-total'
import { QuickPlan } from '#rules/planning/goals/quick-plan'
import type { Activity } from '#shared/activities'
import type { Goal, Pattern, Slot } from '#shared/apprenticeship'
import { sumOf } from '#shared/collections'
import { placeInYear, type Season, seasonsOf, yearOf } from '#shared/season'
import type { Spell } from '#shared/spell'
import type { Curriculum, Lesson } from '#shared/views/apprentices'
import { counted, listed } from '#shared/words'
import { assisting, choresOn, practiceOn, type PupilSeason, sound, type Tried, tryOut } from './choices'
import { type Shortfall, shortfallsAt } from './shortfalls'
import { levelsShort, mastersSpells, needsSpells, ownSpells, spellLesson, syllabus } from './spell-course'
import { type Aims, aimsFor, lacking, masterLesson, ownStudy, PARMA, shortSubjects } from './subjects'

/** A copy of the saga on which seasons are played by the real rules, and then thrown away. */
export interface Simulation {
  /** Moves on to a season's opening. `others` is what is done in it without the apprentice. */
  open(season: Season): { world: World; others: Activity[] }
  /** Plays the open season with the apprentice's part in it. */
  play(activity: Activity): void
}

export interface CurriculumRequest {
  master: string
  pupil: string
  goal: Goal
  pattern?: Pattern
  teachers: readonly string[]
  from: Season
  gauntlet: Season
  /** The apprentice's seasons that are not the planner's to choose. */
  fixed: ReadonlyMap<Season, Activity>
  /** Whether someone has a plan of their own for a season. A routine gives way. */
  isBooked(who: string, season: Season): boolean
  simulation(): Simulation
}

/** How hard one attempt tries: its yearly pattern, and how many of the last years may go to spells. */
interface Strategy {
  pattern: Pattern
  spellYears: number
}

const SPELL_YEARS = { least: 3, step: 2, inventing: 7, most: 9 }
/** A Mystery Cult initiates halfway through, save House Verditius, which does so at once. */
const INITIATION_YEARS_LEFT = 8

export const pupilSeasonAt = (
  request: CurriculumRequest,
  simulation: Simulation,
  season: Season,
  plan = new QuickPlan(),
): PupilSeason => {
  const { world, others } = simulation.open(season)
  const { state } = world
  const shared = others.flatMap((activity) => (peopleIn(activity).length > 1 ? peopleIn(activity) : []))
  return {
    ...world,
    others,
    plan,
    goal: request.goal,
    master: characterIn(state, request.master),
    pupil: characterIn(state, request.pupil),
    tutors: request.teachers
      .flatMap((id) => state.characters.get(id) ?? [])
      .filter((who) => isAlive(who) && !request.isBooked(who.id, season) && !shared.includes(who.id)),
  }
}

export const lessonOf = (rules: Ruleset, { activity, account }: Tried, pupil: string): Lesson => {
  const line = account.lines.find(({ who }) => who === pupil)
  return {
    activity,
    title: activity.kind === 'work' ? 'Chores in the laboratory' : (line?.title ?? account.summary),
    details: line?.details ?? [],
    tone: ruleOf(rules, activity).tone,
    warnings: account.warnings.map(({ text }) => text),
  }
}

/** The pattern's slot, with a lesson that the master cannot give moved to a season in which he can. */
const slotOf = (
  request: CurriculumRequest,
  { pattern }: Strategy,
  { rules, pupil, master, season }: PupilSeason,
): Slot => {
  const canTeach = (one: Season): boolean =>
    isAlive(master) && one <= request.gauntlet && !request.fixed.has(one) && !request.isBooked(master.id, one)
  const year = yearOf(season)
  const owed = yearsOwed(rules, pupil, season).includes(year) ? 1 : 0
  const wanted = Math.max(owed, pattern.filter((slot) => slot === 'taught').length) - lessonsIn(pupil, year)
  const later = seasonsOf(year).filter(
    (one) => one > season && canTeach(one) && pattern[placeInYear(one)] === 'taught',
  )
  const slot = pattern[placeInYear(season)] ?? 'lab'
  if (canTeach(season) && wanted > (slot === 'taught' ? 0 : later.length)) return 'taught'
  return slot === 'taught' ? 'study' : slot
}

/** Parma comes last: it takes just as many of the closing seasons as it needs. */
const parmaSeason = (
  request: CurriculumRequest,
  { pattern }: Strategy,
  now: PupilSeason,
): Activity | undefined => {
  const { rules, season, goal } = now
  const aim = goal.scores.find(({ subject }) => subject === PARMA)?.score ?? 0
  const short = lacking(now, PARMA, aim)
  const [pace, study] = aim > 1 ? [rules.tables.practice, practiceOn] : [rules.tables.exposure, choresOn]
  const rest = Array.from({ length: request.gauntlet - season }, (_, at) => season + 1 + at)
  const spare = rest.filter((one) => !request.fixed.has(one) && pattern[placeInYear(one)] !== 'taught')
  // A lesson that was put off may yet take one of them.
  const margin = rest.some((one) => request.fixed.has(one) || request.isBooked(request.master, one)) ? 1 : 0
  return short > 0 && (spare.length - margin) * pace < short ? study(now, PARMA) : undefined
}

const initiation = (request: CurriculumRequest, now: PupilSeason): Activity | undefined => {
  const { master, pupil, season } = now
  const virtue = houseVirtueFor(now, pupil)
  const due = virtue?.house.name === 'Verditius' || request.gauntlet - season < 4 * INITIATION_YEARS_LEFT
  return virtue?.initiated && due
    ? sound(now, { kind: 'teachVirtue', who: master.id, pupils: [pupil.id], virtue: virtue.name })?.activity
    : undefined
}

const labSeason = (now: PupilSeason): Activity => {
  const { rules, pupil } = now
  const [help] = assisting(now).flatMap((activity) => sound(now, activity)?.activity ?? [])
  const short = shortSubjects(now)
  const untrained = score(rules, pupil, MAGIC_THEORY) < 1 || short.includes(MAGIC_THEORY)
  return help ?? choresOn(now, untrained ? MAGIC_THEORY : (short[0] ?? MAGIC_THEORY))
}

const choose = (
  request: CurriculumRequest,
  strategy: Strategy,
  now: PupilSeason,
  aims: Aims,
  catalogue: readonly Spell[],
): Activity => {
  const slot = slotOf(request, strategy, now)
  const { spellsIn = ['taught', 'study'] } = modesUnder(now.rules)[request.goal.mode] ?? {}
  const spells =
    spellsIn.includes(slot) && request.gauntlet - now.season < 4 * strategy.spellYears && needsSpells(now)
  const taught =
    slot === 'taught' &&
    (initiation(request, now) ?? (spells ? spellLesson(now) : undefined) ?? masterLesson(now, aims))
  const last = taught || parmaSeason(request, strategy, now)
  if (last) return last
  const invents =
    strategy.spellYears >= SPELL_YEARS.inventing ||
    sumOf(mastersSpells(now), ({ level }) => level) < levelsShort(now)
  const within = invents ? catalogue : catalogue.filter(({ name }) => request.goal.spells.includes(name))
  return (
    (spells ? ownSpells(now, within) : undefined) ??
    (slot === 'lab' ? undefined : ownStudy(now, aims)) ??
    labSeason(now)
  )
}

export interface Attempt {
  curriculum: Curriculum
  /** The saga as the last season leaves it. */
  end: PupilSeason
  shortfalls: Shortfall[]
}

const attempt = (request: CurriculumRequest, strategy: Strategy, catalogue: readonly Spell[]): Attempt => {
  const simulation = request.simulation()
  const seasons: Curriculum['seasons'] = []
  const helps: number[] = []
  const plan = new QuickPlan()
  let aims: Aims | undefined
  for (let season = request.from; season <= request.gauntlet; season++) {
    const now = pupilSeasonAt(request, simulation, season, plan)
    aims ??= aimsFor(now, syllabus(now, catalogue))
    const activity = request.fixed.get(season) ?? choose(request, strategy, now, aims, catalogue)
    seasons.push({
      ...lessonOf(now.rules, tryOut(now, activity), request.pupil),
      season,
      fixed: request.fixed.has(season),
    })
    const atHand = activity.kind === 'work' || ('assistants' in activity && activity.who === request.master)
    const help = helpOf(now, now.pupil).value
    if (atHand && help > 0 && score(now.rules, now.pupil, MAGIC_THEORY) > 0) helps.push(help)
    simulation.play(activity)
  }
  const end = pupilSeasonAt(request, simulation, request.gauntlet + 1)
  const { state, rules, master, pupil } = end
  const shortfalls = shortfallsAt(end, catalogue)
  const teachers = seasons.flatMap(({ activity }) => ('pupils' in activity ? activity.who : []))
  const given = (id: string): number => teachers.filter((who) => who === id).length
  const untaught = yearsOwed(rules, pupil, request.gauntlet).filter(
    (year) => year >= yearOf(request.from) && !lessonsIn(pupil, year),
  )
  const curriculum: Curriculum = {
    seasons,
    pattern: strategy.pattern,
    goal: request.goal,
    gauntlet: request.gauntlet,
    end: standingOf(rules, pupil, request.goal),
    shortfalls: shortfalls.map(({ why }) => why),
    warnings: untaught.length
      ? [
          `${counted(untaught.length, 'year')} without the teaching that ${master.name} owes, for want of a free season or of anything to teach: ${listed(untaught.map(String))}.`,
        ]
      : [],
    masterSeasons: given(master.id),
    tutors: [...new Set(teachers)]
      .filter((id) => id !== master.id)
      .map((id) => ({ name: nameOf(state, id), seasons: given(id) })),
    help: {
      seasons: helps.length,
      total: sumOf(helps),
      last: helps.at(-1) ?? 0,
    },
  }
  return { curriculum, end, shortfalls }
}

const gapOf = ({ shortfalls }: Attempt): number => sumOf(shortfalls, ({ by }) => by)

/** Plays the years through, and while the goal is missed plays them again with more of the master's time. */
export const planCurriculum = (request: CurriculumRequest, world: World): Attempt => {
  const catalogue = spellsOffered(world)
  const [first = ['taught', 'lab', 'lab', 'lab'], ...heavier] = request.pattern
    ? [request.pattern]
    : (modesUnder(world.rules)[request.goal.mode]?.patterns ?? PATTERNS)
  let strategy: Strategy = { pattern: first, spellYears: SPELL_YEARS.least }
  let latest = attempt(request, strategy, catalogue)
  let best = latest
  while (gapOf(latest) > 0) {
    const short = (of: Shortfall['of']): boolean => latest.shortfalls.some((one) => one.of === of)
    const earlier = short('spells') && strategy.spellYears < SPELL_YEARS.most
    const pattern = short('study') || strategy.spellYears > SPELL_YEARS.least ? heavier.shift() : undefined
    if (!earlier && !pattern) break
    strategy = {
      pattern: pattern ?? strategy.pattern,
      spellYears: strategy.spellYears + (earlier ? SPELL_YEARS.step : 0),
    }
    latest = attempt(request, strategy, catalogue)
    if (gapOf(latest) < gapOf(best)) best = latest
  }
  return best
}

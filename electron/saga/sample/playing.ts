import { spentFor } from '#rules/game/books/read'
import { type Random, seeded } from '#rules/engine/dice'
import { QuickPlan } from '#rules/planning/goals/quick-plan'
import { Agenda } from '#rules/planning/off-stage/agenda'
import type { World } from '#rules/engine/ruleset'
import {
  apply,
  type Character,
  fork,
  isAlive,
  kindOf,
  onStage,
  pawnsIn,
  type State,
} from '#rules/engine/state'
import { Activity } from '#shared/activities'
import { COVENANT } from '#shared/covenant'
import { type EntryHead, PHASE, type Phase } from '#shared/entry'
import { Event } from '#shared/events'
import { Ambition } from '#shared/goals'
import {
  firstSeasonOf,
  lastSeasonOf,
  parseSeason,
  placeInYear,
  type Season,
  seasonsOf,
  yearOf,
} from '#shared/season'
import { YearEndDraft } from '#shared/views/year-end'
import { allPlans, book } from '../bookings'
import { seasonHandlers } from '../handlers/seasons'
import { Run } from '../run'
import { phaseOf, type Saga } from '../saga'
import { playYearEnd } from '../year-end'
import { choose } from './choosing'
import { Company } from './company'
import type { Person } from './person'
import type { Scene } from './script'
import { strangeMagus, stranger } from './strangers'

export interface Production {
  seed: string
  founders: readonly Person[]
  scenes: readonly Scene[]
  /** Strangers come whenever fewer than this are living. */
  least: number
}

const AEGIS_PAWNS = 5

/** A scene's input with ids for its names; undefined if one of them is not there. */
const cast = (input: unknown, state: State): unknown => {
  let missing = false
  const ids = JSON.parse(JSON.stringify(input), (_key, value: unknown) => {
    if (typeof value !== 'string' || !/^[@#]/.test(value)) return value
    const name = value.slice(1)
    const id = value.startsWith('@')
      ? [...state.characters.values()].find((who) => who.name === name && isAlive(who))?.id
      : [...state.books].find(([, { title }]) => title === name)?.[0]
    missing ||= !id
    return id
  }) as unknown
  return missing ? undefined : ids
}

/** Plays a saga as a GM would: plans each season, closes it, and closes the year. */
export class Playing {
  private readonly studies = new QuickPlan()
  private readonly company: Company
  private readonly random: Random
  private readonly script = new Map<Season | undefined, Scene[]>()
  private readonly lastScene: Season
  private strangers = 0

  constructor(
    private readonly saga: Saga,
    private readonly production: Production,
  ) {
    this.company = new Company(saga)
    this.random = seeded(production.seed)
    for (const scene of production.scenes) {
      const season = parseSeason(scene.when, saga.info.yearOpens)
      this.script.set(season, [...(this.script.get(season) ?? []), scene])
    }
    this.lastScene = Math.max(...[...this.script.keys()].map((season) => season ?? 0))
    for (const person of production.founders) this.company.join(person, saga.info.start)
    this.fillPlaces(saga.info.start, PHASE.opening)
  }

  playYear(): void {
    for (const season of seasonsOf(yearOf(this.saga.info.current))) {
      this.open(season)
      this.plan(this.fill(this.agenda(this.at(season, PHASE.opening))), season)
      this.close(season)
      this.enterEvents(season, PHASE.closing)
      this.fillPlaces(season, PHASE.closing)
    }
  }

  /** Plans most of the coming year, and leaves the GM a few empty seasons and two magi who want one book. */
  planAhead(): void {
    const { saga } = this
    this.company.newYear(this.at(saga.info.current, PHASE.opening).state, saga.info.current)
    for (const season of seasonsOf(yearOf(saga.info.current))) {
      const run = new Run(saga)
      const agenda = this.agenda(run.opening(season), run.made)
      const magi = onStage(agenda.world.state).filter((who) => kindOf(who) === 'magus')
      if (placeInYear(season) === 1) quarrel(agenda, magi)
      const undecided = [[], [], magi.slice(-1), magi.slice(-3)][placeInYear(season)] ?? []
      this.plan(
        this.fill(agenda).filter(({ who }) => !undecided.some(({ id }) => id === who)),
        season,
      )
      this.watchGoals(agenda.world)
    }
  }

  private watchGoals({ state, season: due }: World): void {
    const { saga } = this
    for (const scene of this.script.get(due) ?? []) {
      const input = 'goal' in scene && cast(scene.goal, state)
      if (!input) continue
      const { who, goals, limits } = Ambition.parse(input)
      const plans = allPlans(saga).flatMap(({ id, activity }) => (activity.who === who ? id : []))
      saga.setUndated('pursuits', `${who} ${saga.takeIds()}`, { who, goals, limits, due, plans })
    }
  }

  /** It holds only until the next write. */
  private at(season: Season, phase: Phase): World {
    return this.saga.world(this.saga.journal.before({ season, phase, id: Infinity }), season)
  }

  /** The council shares out a year's harvest at its end, so nobody plans on it before. */
  private agenda(world: World, pending: readonly EntryHead[] = []): Agenda {
    const { season } = world
    const state = fork(world.state)
    const gathered = [...this.saga.journal.between(firstSeasonOf(yearOf(season)), season), ...pending]
      .filter(({ kind }) => kind === 'harvest')
      .flatMap(({ effects }) => effects.filter((effect) => effect.op === 'vis'))
    apply(
      state,
      season,
      gathered.map((effect) => ({ ...effect, by: -effect.by })),
    )
    return new Agenda({ ...world, state })
  }

  private open(season: Season): void {
    for (const scene of this.script.get(season) ?? [])
      if ('arrival' in scene) this.company.join(scene.arrival, season)
    this.enterEvents(season, PHASE.opening)
    if (placeInYear(season) !== 0) return
    const { state } = this.at(season, PHASE.opening)
    this.company.newYear(state, season)
    for (const who of onStage(state)) if (kindOf(who) === 'apprentice') this.company.dropRoutine(who.id)
    if (!state.visCosts.size && pawnsIn(state, COVENANT, 'Vim') >= AEGIS_PAWNS)
      this.saga.record(
        { kind: 'vis', store: COVENANT, art: 'Vim', pawns: -AEGIS_PAWNS, reason: 'the Aegis of the Hearth' },
        { season },
      )
  }

  private enterEvents(season: Season, phase: Phase): void {
    for (const scene of this.script.get(season) ?? []) {
      const input = 'event' in scene && cast(scene.event, this.at(season, phase).state)
      const event = input ? Event.parse(input) : undefined
      if (event && phaseOf(event) === phase) this.saga.record(event, { season, seed: this.seedFor(season) })
    }
  }

  private fill(agenda: Agenda): Activity[] {
    const { world } = agenda
    for (const scene of this.script.get(world.season) ?? []) {
      const input = 'deed' in scene && cast(scene.deed, world.state)
      if (input) agenda.add(Activity.parse(input))
    }
    choose(agenda, this.company.people, this.random, this.studies)
    return agenda.activities
  }

  private plan(activities: readonly Activity[], season: Season): void {
    for (const activity of activities)
      book(this.saga, { id: this.saga.takeIds(), season, activity, dice: {} })
  }

  private close(season: Season): void {
    const seed = this.seedFor(season)
    const year = yearOf(season)
    if (season < lastSeasonOf(year)) return void seasonHandlers['seasons.close'](this.saga, { seed })
    const spared = [...this.company.people].filter(([, { storied }]) => storied && season <= this.lastScene)
    const choices = Object.fromEntries(spared.map(([id]) => [`aging:${id}`, { survives: true }]))
    playYearEnd(this.saga, YearEndDraft.parse({ year, seed, choices })).run.commit()
  }

  /** A magus who dies is followed by a magus, so that a long saga keeps its laboratories busy. */
  private fillPlaces(season: Season, phase: Phase): void {
    const everyone = [...this.at(season, phase).state.characters.values()]
    let magi = everyone.filter((who) => kindOf(who) === 'magus' && who.facts.died === season).length
    for (let living = everyone.filter(isAlive).length; living < this.production.least || magi > 0; living++)
      this.company.join((magi-- > 0 ? strangeMagus : stranger)(this.strangers++, this.random), season, phase)
  }

  private seedFor(season: Season): string {
    return `${this.production.seed}/${season}`
  }
}

/** Sends two magi after the same book. */
const quarrel = (agenda: Agenda, magi: readonly Character[]): void => {
  const rivals = magi.filter(({ projects }) => !projects.size).slice(-2)
  const [wanted] = [...agenda.world.state.books]
    .filter(([id, one]) => rivals.every((who) => !spentFor(agenda.world, who, id, one)))
    .sort(([, a], [, b]) => (b.level ?? 0) - (a.level ?? 0))
  if (wanted) for (const { id } of rivals) agenda.add({ kind: 'read', who: id, book: wanted[0] })
}

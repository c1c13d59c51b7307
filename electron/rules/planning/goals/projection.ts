import { peopleIn } from '#rules/engine/participants'
import type { World } from '#rules/engine/ruleset'
import { closeYear, type Move, openSeason, playSeason, type Source } from '#rules/engine/season'
import { apply, fork, type State } from '#rules/engine/state'
import { applyTimeLost } from '#rules/game/characters/lost-time'
import { type Due, stillDue } from '#rules/game/seasons/due'
import type { Activity } from '#shared/activities'
import { type Entry, type Input, isActivity, PHASE, type Plan } from '#shared/entry'
import { placeInYear, type Season } from '#shared/season'
import { grouped } from '#shared/collections'
import { MeanDice } from './preview'

/** All that the planner knows of a saga. */
export interface Outlook {
  /** The first open season, as its activities read it. */
  world: World
  nextId: number
  plans: readonly Plan[]
  /** What is already in the journal from there on, in order. */
  entered: readonly Entry[]
  /** What each person's routine has for a season. */
  routines(season: Season): readonly Activity[]
  /** Whether a harvest or the like has already been done or waived in its year. */
  isSettled(input: Input, season: Season): boolean
}

export interface Played {
  /** The next season, opened. */
  next: World
  /** The season's activities. */
  turns: Entry[]
  /** Those, and all else that was worked out. */
  entries: Entry[]
}

interface Scope {
  /** Whether an activity is worth playing. */
  follows?(activity: Activity): boolean
  /** What is played of a year's end. Nobody ages in a plan. */
  yearly?: readonly Input['kind'][]
}

const VIS_OF_THE_YEAR: readonly Input['kind'][] = ['visUpkeep', 'visWages']
/** Each season has its own ids, so that what two ways make in it is the same thing. */
const IDS_A_SEASON = 1000

/** The open seasons as a source for the season loop, with dice at their mean. Every season is played on a fork. */
export class Projection {
  private readonly plans: Map<Season, Plan[]>
  private readonly entered: Map<Season, Entry[]>
  private readonly routines = new Map<Season, Activity[]>()

  constructor(
    readonly outlook: Outlook,
    private readonly scope: Scope = {},
  ) {
    const followed = outlook.plans.filter(({ activity }) => scope.follows?.(activity) ?? true)
    this.plans = grouped(followed, ({ season }) => season)
    this.entered = grouped(outlook.entered, ({ season }) => season)
  }

  /** The activities that are entered ahead, and so are no longer plans. */
  enteredIn(season: Season): (Entry & { input: Activity })[] {
    return (this.entered.get(season) ?? []).filter((entry): entry is Entry & { input: Activity } =>
      isActivity(entry.input),
    )
  }

  /** What is due in a season beside these activities, which come first. */
  due({ state, season }: World, first: readonly Activity[]): Due[] {
    const played = this.enteredIn(season).map(({ input }) => input)
    const routines =
      this.routines.get(season) ??
      this.outlook.routines(season).filter((one) => this.scope.follows?.(one) ?? true)
    this.routines.set(season, routines)
    const present = routines.filter(({ who }) => state.characters.get(who)?.facts.offStage !== true)
    return stillDue(state, this.plans.get(season) ?? [], present, [...played, ...first])
  }

  /** Plays an opened season, and the year's end if it is the last. */
  play(from: World, first: readonly Activity[] = []): Played {
    const { season, opens } = from
    const { game, edition } = from.rules
    const state = fork(from.state)
    const world = { state, season, opens, rules: game.rulesetAt(edition, state, season) }
    const entries: Entry[] = []
    const source = this.sourceFor(world, first, entries)
    const entered = this.enteredIn(season).map((entry) => ({ ...entry }))
    playSeason(world, source, entered)
    const { yearly = VIS_OF_THE_YEAR } = this.scope
    if (placeInYear(season) === 3)
      closeYear(world, {
        ...source,
        offered: (move) => (yearly.includes(move.input.kind) ? source.offered(move, world) : null),
      })
    this.applyEntered(state, season + 1, true)
    applyTimeLost(state, this.entered.get(season + 1) ?? [])
    const turns = [...entries.filter(({ input }) => isActivity(input)), ...entered]
    return { next: openSeason(world, season + 1, source), turns, entries }
  }

  private applyEntered(state: State, season: Season, opening: boolean): void {
    for (const { phase, effects } of this.entered.get(season) ?? [])
      if ((phase === PHASE.opening) === opening) apply(state, season, effects)
  }

  private sourceFor(world: World, first: readonly Activity[], made: Entry[]): Source {
    const { outlook } = this
    const firstId = outlook.nextId + IDS_A_SEASON * (world.season - outlook.world.season)
    const activities = [
      ...first.map((activity) => ({ id: null, activity, dice: {} })),
      ...this.due(world, first),
    ].map(({ id, activity, dice }, place): Move => ({
      id: id ?? firstId + place,
      key: activity.who,
      input: activity,
      dice,
    }))
    return {
      get nextId() {
        return firstId + made.length
      },
      moves: ({ state, season }, phase) => {
        if (phase === PHASE.closing) this.applyEntered(state, season, false)
        return phase === PHASE.activities ? activities : []
      },
      offered: (move, { season }) => (outlook.isSettled(move.input, season) ? null : move),
      roller: ({ dice }) => new MeanDice(dice),
      keep: (entry) => (entry && made.push(entry) ? entry : null),
      refused: () => {},
    }
  }
}

/** Someone's activity among a season's. */
export const turnOf = ({ turns }: Played, who: string): Entry | undefined =>
  turns.find(({ input }) => isActivity(input) && peopleIn(input).includes(who))

import { seeded } from '#rules/engine/dice'
import type { World } from '#rules/engine/ruleset'
import { blankCharacter, characterIn, isAlive, nameOf, onStage, type State } from '#rules/engine/state'
import { inOrder, titleOf } from '#rules/game/characters/roster'
import { ageAt } from '#rules/game/characters/scores'
import { isSpent } from '#rules/game/enchanting/ritual'
import { pawnsInAllStores } from '#rules/game/vis/stores'
import { QuickPlan } from '#rules/planning/goals/quick-plan'
import { Agenda } from '#rules/planning/off-stage/agenda'
import { changesBetween } from '#rules/planning/off-stage/changes'
import { chooseStudies, prudentHabits } from '#rules/planning/off-stage/habits'
import type { Activity } from '#shared/activities'
import { grouped } from '#shared/collections'
import type { Fortune, YearsPassed, YearsToPass } from '#shared/contract/off-stage'
import { COVENANT } from '#shared/covenant'
import { Refusal } from '#shared/refusal'
import { lastSeasonOf, Season, yearOf } from '#shared/season'
import type { YearEndDraft } from '#shared/views/year-end'
import { counted, listed } from '#shared/words'
import type { Journal } from '../journal'
import { Run, type RunOptions } from '../run'
import type { Saga } from '../saga'
import { closingSeed, followingDraft } from '../year-end'
import { draftOf } from '../year-end-draft'
import { Children, comingOfAge } from './children'

/** Years that pass on plans and routines, worked out one at a time on one run. */
export class PassingYears {
  yearsDone = 0
  private readonly run: Run
  private readonly options: RunOptions
  private readonly children: Children
  private readonly before: World
  private readonly revision: number
  private readonly journal: Journal
  /** Seasons in which each person did nothing. */
  private readonly idle = new Map<string, number>()
  private readonly plan = new QuickPlan()
  private chosen = 0
  /** Until the first year is closed: what she has typed, chosen and had rolled in its year's end. */
  private begun?: YearEndDraft

  constructor(
    private readonly saga: Saga,
    private readonly asked: YearsToPass,
  ) {
    if (!Season.safeParse(saga.info.current + 4 * asked.years).success)
      throw new Refusal('The calendar ends in 9999. Let fewer years pass.')
    this.begun = draftOf(saga)
    const { dice, chosen, accepts } = followingDraft(this.begun)
    this.options = {
      seed: asked.seed,
      dice,
      chosen,
      seedOf: ({ key }) => (this.begun?.rolled?.includes(key) ? this.begun.seed : this.options.seed),
      accepts: (entry, move, world) =>
        (entry.kind !== 'renewRitual' || entry.account.warnings.every(({ id }) => id === 'reserve')) &&
        (!this.begun || accepts?.(entry, move, world) !== false),
      choose: (world, taken) => this.choose(world, taken),
      routine: (world, activity) => this.children.asGrown(world, activity),
    }
    this.run = new Run(saga, this.options)
    this.before = saga.at()
    this.children = new Children(saga, this.before)
    this.revision = saga.revision
    this.journal = saga.journal
  }

  get finished(): boolean {
    return this.yearsDone === this.asked.years
  }

  /** Whether these are the years asked for, of the saga as it still is. */
  answers({ years, seed }: YearsToPass): boolean {
    const { saga, asked } = this
    return (
      years === asked.years &&
      seed === asked.seed &&
      saga.revision === this.revision &&
      saga.journal === this.journal
    )
  }

  /** Plays four seasons, and closes the year among them. */
  playYear(): void {
    const first = this.before.season + 4 * this.yearsDone++
    for (let season = first; season < first + 4; season++) {
      const present = onStage(this.run.opening(season).state)
      const busy = new Set(this.run.play(season).flatMap(({ people }) => people))
      for (const { id } of present) if (!busy.has(id)) this.idle.set(id, (this.idle.get(id) ?? 0) + 1)
      if (season === lastSeasonOf(yearOf(season))) this.closeYear(season)
    }
  }

  result(): YearsPassed {
    const { run, before, saga } = this
    const to = before.season + 4 * this.yearsDone
    const { state, rules } = run.through(to - 1)
    const people = inOrder(state.characters.values())
      .map((who) => ({
        who,
        was: before.state.characters.get(who.id) ?? blankCharacter(who.id, who.name, to),
      }))
      .filter(({ who, was }) => isAlive(was) && !who.facts.offStage)
      .map(({ who, was }): Fortune => {
        const { died, fate } = who.facts
        return {
          id: who.id,
          name: who.name,
          title: titleOf(who),
          age: ageAt(who, to),
          death:
            died === undefined
              ? null
              : `Dies in ${saga.label(died)}${fate ? ` of ${fate.replace(/^of /, '')}` : ''}`,
          changes: changesBetween(rules, was, who),
        }
      })
    const told = run.made.filter(
      ({ kind, people, account }) => kind !== 'harvest' && people.length && account.news.length,
    )
    return {
      to,
      entries: run.made.length,
      chosen: this.chosen,
      pawns: { before: pawnsInAllStores(before.state), after: pawnsInAllStores(state) },
      people,
      news: [...grouped(told, ({ season }) => yearOf(season))].map(([year, entries]) => ({
        year,
        sentences: entries.flatMap(({ account }) => account.news),
      })),
      warnings: this.warnings(state),
    }
  }

  commit(): void {
    const to = this.before.season + 4 * this.yearsDone
    this.children.keepRoutines({ ...this.run.through(to - 1), season: to })
    this.run.commit()
  }

  private choose(world: World, taken: readonly Activity[]): Activity[] {
    const agenda = new Agenda(world)
    for (const activity of taken) agenda.add(activity)
    chooseStudies(agenda, prudentHabits, seeded(`${this.asked.seed}/${world.season}`), this.plan)
    const chosen = agenda.activities.slice(taken.length)
    this.chosen += chosen.length
    return chosen
  }

  /** Takes whatever the year's end proposes, and performs spent rituals again where there is vis for them. */
  private closeYear(season: Season): void {
    const { run, options, asked } = this
    // A step has the same key in every year. The first year falls as its own year's end would.
    if (this.yearsDone > 1) options.seed = `${asked.seed}/${season}`
    this.begun &&= { ...this.begun, seed: closingSeed(this.begun) }
    run.closeYear(season)
    options.seed = asked.seed
    this.begun = options.dice = options.chosen = undefined
    const world = run.through(season)
    for (const change of comingOfAge(world)) run.add(world, `ofAge:${change.who}`, change)
    for (const { id: who } of onStage(world.state).filter((one) => one.ritual.size))
      for (const store of [who, COVENANT])
        if (isSpent(characterIn(world.state, who)))
          run.add(world, `renewal:${who}:${season}`, { kind: 'renewRitual', who, store, vis: [] })
  }

  /** One that recurs is given once, with its first season. */
  private warnings(state: State): string[] {
    const all = this.run.made.flatMap(({ season, account }) =>
      account.warnings.map(({ who, text }) => ({ season, name: who ? `${nameOf(state, who)}, ` : '', text })),
    )
    const idle = [...this.idle].map(([id, seasons]) => `${nameOf(state, id)} (${counted(seasons, 'season')})`)
    const undated = onStage(state).filter(({ facts }) => facts.born === undefined && !facts.ageless)
    return [
      ...(idle.length ? [`Left empty, for want of a plan or routine: ${listed(idle)}.`] : []),
      ...(undated.length
        ? [`No year of birth, so no aging roll: ${listed(undated.map(({ name }) => name))}.`]
        : []),
      ...[...grouped(all, ({ name, text }) => name + text).values()].flatMap(([first, ...later]) =>
        first
          ? `${first.name}${this.saga.label(first.season)}${later.length ? ` and ${counted(later.length, 'more time')}` : ''}: ${first.text}`
          : [],
      ),
    ]
  }
}

const UNDER_WAY = new WeakMap<Saga, PassingYears>()

/** The years that are being worked out, begun afresh if they are others or the saga has changed. */
export const passingFor = (saga: Saga, asked: YearsToPass): PassingYears => {
  const kept = UNDER_WAY.get(saga)
  const passing = kept?.answers(asked) ? kept : new PassingYears(saga, asked)
  UNDER_WAY.set(saga, passing)
  return passing
}

/** Plays on to so many years in all. A year that fails halfway is not built on. */
export const playUpTo = (saga: Saga, passing: PassingYears, years: number): void => {
  UNDER_WAY.delete(saga)
  while (!passing.finished && passing.yearsDone < years) passing.playYear()
  UNDER_WAY.set(saga, passing)
}

import type { Move } from '#rules/engine/season'
import { nameOf, onStage } from '#rules/engine/state'
import { doctors } from '#rules/game/aging/crisis'
import { inOrder } from '#rules/game/characters/roster'
import { type Input, isActivity } from '#shared/entry'
import { Event } from '#shared/events'
import { Refusal } from '#shared/refusal'
import { lastSeasonOf, yearOf } from '#shared/season'
import { untold } from '#shared/unthrown'
import type { YearEndDraft, YearEndItem, YearEndPreview } from '#shared/views/year-end'
import { listed } from '#shared/words'
import { parsed } from './parse'
import { reportOf } from './report'
import { type Keyed, Run, type RunOptions } from './run'
import type { Saga } from './saga'

/** A refusal that knows which item of the pass it is about. */
export class ItemRefusal extends Refusal {
  constructor(
    readonly key: string,
    message: string,
  ) {
    super(message)
  }
}

const personOf = (input: Input): string | undefined => ('who' in input ? input.who : undefined) ?? undefined

export const itemOf = (entry: Keyed, name: string, skipped: boolean): YearEndItem => {
  const who = personOf(entry.input)
  const dies = entry.effects.some(
    (one) => one.op === 'facts' && one.who === who && one.set.died !== undefined,
  )
  return { ...entry, name, closes: true, skipped, dies: dies && !skipped }
}

const refused = ({ key }: Pick<Move, 'key'>, { message }: Refusal): never => {
  throw new ItemRefusal(key, message)
}

/** The seed of the dice that close the year, which may have been rolled again. */
export const closingSeed = ({ seed, rerolls }: YearEndDraft): string =>
  rerolls ? `${seed}/${rerolls}` : seed

/** A run with a draft's dice, choices and ticks. `shown` is given each step, and may keep it from counting. */
export const followingDraft = (draft: YearEndDraft, shown?: (item: YearEndItem) => boolean): RunOptions => ({
  seed: draft.seed,
  dice: draft.dice,
  refused,
  chosen(key, input) {
    try {
      return parsed(Event, { ...input, ...draft.choices[key] })
    } catch (error) {
      if (error instanceof Refusal) refused({ key }, error)
      throw error
    }
  },
  accepts(entry, { name }) {
    if (name === undefined) return true
    const skipped = draft.skipped.includes(entry.key)
    return (shown?.(itemOf(entry, name, skipped)) ?? true) && !skipped
  },
})

/**
 * Plays the rest of the year and what closes it. Committing the run is all that is left to do, unless it is
 * `atTable`: then what waits for a die has no outcome, so that no other figure gives it away.
 */
export const playYearEnd = (
  saga: Saga,
  draft: YearEndDraft,
  atTable = false,
): { run: Run; preview: YearEndPreview } => {
  const { current } = saga.info
  if (draft.year !== yearOf(current))
    throw new Refusal(`The year to close is ${yearOf(current)}, not ${draft.year}.`)
  const last = lastSeasonOf(draft.year)
  const steps: YearEndItem[] = []
  const options = followingDraft(draft, (item) => {
    const told = atTable ? untold(item, draft.rolled) : item
    steps.push(told)
    return told === item
  })
  if (atTable)
    options.seedOf = ({ key, input }) =>
      input && isActivity(input) && !draft.rolled?.includes(key) ? undefined : options.seed
  const run = new Run(saga, options)
  const gaps: YearEndPreview['gaps'] = []
  for (let season = current; season <= last; season++) {
    const present = inOrder(onStage(run.opening(season).state))
    const busy = new Set(run.play(season).flatMap(({ people }) => people))
    gaps.push(...present.filter(({ id }) => !busy.has(id)).map(({ id, name }) => ({ who: id, name, season })))
  }
  const world = run.through(last)
  options.seed = closingSeed(draft)
  const living = onStage(world.state)
  const physicians = doctors(world)
  const played = run.made
    .filter(({ key }) => !steps.some((step) => step.key === key))
    .map((entry): YearEndItem => {
      const who = personOf(entry.input)
      const name = who ? nameOf(world.state, who) : entry.account.summary
      return { ...entry, name, closes: false, skipped: false, dies: false }
    })
  run.closeYear(last)
  const items = [...played, ...steps]
  const aged = new Set(items.filter(({ account }) => account.aging).flatMap(({ people }) => people))
  const undated = living
    .filter(({ facts }) => facts.born === undefined && !facts.ageless)
    .map(({ name }) => name)
  const warnings = run.made.flatMap(({ season, account }) =>
    account.warnings.map(
      ({ who, text }) => `${who ? `${nameOf(world.state, who)}, ` : ''}${saga.label(season)}: ${text}`,
    ),
  )
  const needs = [
    ...(undated.length ? [`No year of birth, so no aging roll: ${listed(undated)}.`] : []),
    ...new Set(warnings),
  ]
  const notAging = living.filter(({ id }) => !aged.has(id)).length
  return {
    run,
    preview: {
      items,
      gaps,
      doctors: physicians,
      notAging,
      needs,
      report: reportOf(saga, draft.year, run.made),
    },
  }
}

import { DiceRoller } from '#rules/engine/dice'
import { resolve } from '#rules/engine/resolve'
import { isAlive } from '#rules/engine/state'
import { PHASE } from '#shared/entry'
import { Event } from '#shared/events'
import { Refusal } from '#shared/refusal'
import { yearOf } from '#shared/season'
import type { YearEndDraft, YearEndItem } from '#shared/views/year-end'
import { parsed } from '../parse'
import type { Saga } from '../saga'
import { itemOf } from '../year-end'
import { type Debt, debtsOf } from './debts'

export const debtsIn = (saga: Saga, year?: number): Debt[] => {
  const debts = debtsOf(saga).filter(({ season }) => year === undefined || yearOf(season) === year)
  if (!debts.length) throw new Refusal(`Nothing is owed${year === undefined ? '' : ` for ${year}`}.`)
  return debts
}

/** Enters what a year owes, each at its own date, with the draft's dice and choices. What it skips stays owed. */
export const settle = (saga: Saga, draft: YearEndDraft): YearEndItem[] =>
  debtsIn(saga, draft.year).flatMap(({ key, name, season, input: proposed, waiver }) => {
    const place = { season, phase: PHASE.closing, id: saga.takeIds() }
    const world = saga.world(saga.journal.before(place), season)
    const who = world.state.characters.get(waiver.who ?? '')
    if (who && !isAlive(who) && waiver.of !== 'visWages') return []
    const input = parsed(Event, { ...proposed, ...draft.choices[key] })
    const dice = new DiceRoller(draft.dice[key], `${draft.seed}/${key}:${season}`)
    const entry = { ...place, kind: input.kind, input, ...resolve(input, { ...world, id: place.id, dice }) }
    const skipped = draft.skipped.includes(key)
    if (!skipped) saga.journal.put([entry])
    return itemOf({ ...entry, key }, name, skipped)
  })

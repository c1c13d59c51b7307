import { kindOf, onStage, pawnsIn } from '#rules/engine/state'
import { inOrder } from '#rules/game/characters/roster'
import { drawnBy, owedAccount, owedTo } from '#rules/game/vis/wages'
import { ARTS } from '#shared/arts'
import { sumOf } from '#shared/collections'
import type { vis, VisClaim } from '#shared/contract/vis'
import { COVENANT } from '#shared/covenant'
import { type Season, yearOf } from '#shared/season'
import { viewAt } from '../run'
import type { Saga } from '../saga'
import { movementsIn } from '../vis/ledger'
import type { Handlers } from './handler'

/** The entries behind each tally of vis owed. */
const debtsIn = (
  { journal }: Saga,
  at: Season,
  people: readonly string[],
): Map<string, VisClaim['entries']> => {
  const debts = new Map(people.map((who): [string, VisClaim['entries']] => [owedAccount(who), []]))
  for (const head of journal.between(0, at))
    for (const effect of head.effects) {
      if (effect.op !== 'tally') continue
      const entries = debts.get(effect.account)
      entries?.push({
        id: head.id,
        season: head.season,
        summary: journal.whole(head).account.summary,
        pawns: effect.by,
        balance: (entries.at(-1)?.balance ?? 0) + effect.by,
      })
    }
  return debts
}

export const visHandlers: Handlers<typeof vis> = {
  'vis.charter': (saga, { at = saga.info.current }) => {
    const { state } = viewAt(saga, at)
    const debts = debtsIn(saga, at, [...state.characters.keys()])
    const present = new Set(onStage(state))
    const claims = inOrder(state.characters.values())
      .filter(
        (who) =>
          owedTo(state, who.id) || (present.has(who) && (kindOf(who) === 'magus' || drawnBy(state, who.id))),
      )
      .map(({ id, name }) => ({
        id,
        name,
        owed: owedTo(state, id),
        drawn: drawnBy(state, id),
        held: sumOf(ARTS, (art) => pawnsIn(state, id, art)),
        entries: debts.get(owedAccount(id)) ?? [],
      }))
    return {
      pay: state.payRules.get(COVENANT) ?? null,
      claims,
      owed: sumOf(claims, ({ owed }) => owed),
      costs: [...state.visCosts].map(([id, cost]) => ({ ...cost, id })),
    }
  },
  'vis.years': ({ journal, info }, { at = info.current, store, art }) => {
    const moved = new Map<number, number>()
    for (const one of movementsIn(journal.between(0, at)))
      if (one.store === (store ?? one.store) && one.art === (art ?? one.art))
        moved.set(yearOf(one.season), (moved.get(yearOf(one.season)) ?? 0) + one.pawns)
    const [first] = moved.keys()
    if (first === undefined) return []
    let pawns = 0
    return Array.from({ length: yearOf(at) - first + 1 }, (_, place) => ({
      year: first + place,
      pawns: (pawns += moved.get(first + place) ?? 0),
    }))
  },
}

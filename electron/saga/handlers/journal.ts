import { inOrder } from '#rules/roster'
import { isAlive, pawnsIn, type State } from '#rules/state'
import { type Art, ARTS } from '#shared/arts'
import type { BookRow, journal, VisView } from '#shared/contract/journal'
import { COVENANT } from '#shared/covenant'
import { PHASE } from '#shared/entry'
import type { Event } from '#shared/events'
import { Refusal } from '#shared/refusal'
import type { Season } from '#shared/season'
import { alphabetical } from '#shared/words'
import { viewAt } from '../run'
import { phaseOf, type Saga } from '../saga'
import { done, type Handlers } from './handler'

export const booksIn = (state: State): BookRow[] =>
  [...state.books].map(([id, book]) => ({ ...book, id })).sort((a, b) => alphabetical(a.title, b.title))

/** The covenant's, and those of the magi and of anyone else who has held vis. */
export const storesIn = (state: State): { id: string; name: string }[] => [
  { id: COVENANT, name: 'The covenant' },
  ...inOrder(state.characters.values())
    .filter((who) => state.vis.has(who.id) || (who.facts.kind === 'magus' && isAlive(who)))
    .map(({ id, name }) => ({ id, name })),
]

const byArt = (pawns: (art: Art) => number): Record<Art, number> =>
  Object.fromEntries(ARTS.map((art) => [art, pawns(art)])) as Record<Art, number>

const visAt = (saga: Saga, at: Season): VisView => {
  const { state } = viewAt(saga, at)
  const stores = storesIn(state).map((store) => {
    const pawns = byArt((art) => pawnsIn(state, store.id, art))
    return { ...store, pawns, total: ARTS.reduce((sum, art) => sum + pawns[art], 0) }
  })
  const balances = new Map<string, number>()
  const ledger = saga.journal.between(0, at).flatMap((head) =>
    head.effects
      .filter((effect) => effect.op === 'vis')
      .map(({ store, art, by }) => {
        const balance = (balances.get(store + art) ?? 0) + by
        balances.set(store + art, balance)
        return {
          id: head.id,
          season: head.season,
          summary: saga.journal.whole(head).account.summary,
          store,
          art,
          pawns: by,
          balance,
        }
      }),
  )
  const all = byArt((art) => stores.reduce((sum, { pawns }) => sum + pawns[art], 0))
  return { stores, all, sources: [...state.visSources].map(([id, source]) => ({ ...source, id })), ledger }
}

/** A change to a book that was written this very season must follow the writing. */
const changesWhatCameLate = (saga: Saga, event: Event, season: Season): boolean =>
  'id' in event &&
  saga.journal
    .between(season, season)
    .some(
      ({ phase, effects }) =>
        phase !== PHASE.opening &&
        effects.some((effect) => effect.op === 'register' && effect.put.key === event.id),
    )

export const journalHandlers: Handlers<typeof journal> = {
  'journal.list': ({ journal, info }, { at = info.current, from = 0, who, kinds, last = Infinity }) =>
    journal
      .between(from, at)
      .filter(({ people, kind }) => (!who || people.includes(who)) && (!kinds || kinds.includes(kind)))
      .slice(-last)
      .map((head) => journal.whole(head)),
  'journal.record': (saga, { event, dice, at: season = saga.info.current }) => {
    if (event.kind === 'sheet' && event.arrives)
      throw new Refusal('Someone new is added as a character, not as an event.')
    const phase = changesWhatCameLate(saga, event, season) ? PHASE.closing : phaseOf(event)
    const { id, account } = saga.record(event, { season, phase, dice })
    return { label: account.summary, value: { id, warnings: account.warnings.map(({ text }) => text) } }
  },
  'journal.remove': ({ journal }, { id }) => {
    const head = journal.head(id)
    if (!head) throw new Refusal('That entry is no longer there.')
    if (head.effects.some(({ op }) => op === 'arrive'))
      throw new Refusal('That is an opening sheet. Remove the character instead.')
    const { summary } = journal.whole(head).account
    journal.remove([id])
    return done(`remove “${summary}”`)
  },
  'library.list': (saga, { at }) => booksIn(viewAt(saga, at).state),
  'vis.view': (saga, { at = saga.info.current }) => visAt(saga, at),
  'covenant.view': (saga, { at }) => saga.at(at).state.covenant,
}

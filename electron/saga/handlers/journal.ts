import { DiceRoller } from '#rules/engine/dice'
import { resolve } from '#rules/engine/resolve'
import { isAlive, pawnsIn, type State } from '#rules/engine/state'
import { copiesTraded, coverTitle, loansEnding } from '#rules/game/books/dealings'
import { borrowerOf, loansOf } from '#rules/game/books/shelves'
import { inOrder } from '#rules/game/characters/roster'
import { reserveIn } from '#rules/game/vis/stores'
import { type Art, ARTS } from '#shared/arts'
import { sumOf } from '#shared/collections'
import type { BookRow, journal, VisView } from '#shared/contract/journal'
import { COVENANT } from '#shared/covenant'
import type { Effect } from '#shared/effects'
import { type Entry, PHASE, type Phase } from '#shared/entry'
import type { Event, EventOf } from '#shared/events'
import { Refusal } from '#shared/refusal'
import { sameData } from '#shared/same-data'
import type { Season } from '#shared/season'
import { alphabetical, listed } from '#shared/words'
import { renameFamiliar } from '../edits/familiars'
import { isUnchanged, narrowed, withLaterLab } from '../edits/narrow'
import { checkBirth } from '../edits/sheets'
import { familiarsArriving } from '../familiars'
import { viewAt } from '../run'
import { phaseOf, type Saga } from '../saga'
import { removeWithParts } from '../timeline/telling'
import { laterOverdrafts, lotsIn, movementsIn, overdraftsIn } from '../vis/ledger'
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
    const reserve = byArt((art) => reserveIn(state, store.id, art).pawns)
    return { ...store, pawns, reserve, total: sumOf(ARTS, (art) => pawns[art]) }
  })
  const heads = saga.journal.between(0, at)
  const movements = movementsIn(heads)
  const summaries = saga.journal.summaries(movements.map(({ id }) => id))
  return {
    stores,
    all: byArt((art) => sumOf(stores, ({ pawns }) => pawns[art])),
    total: sumOf(stores, ({ total }) => total),
    lots: lotsIn(heads),
    overdrafts: overdraftsIn(saga, state, movements),
    sources: [...state.visSources].map(([id, source]) => ({ ...source, id })),
    ledger: movements.map((one) => ({ summary: summaries.get(one.id) ?? '', ...one })),
  }
}

/** Whether an event is about what this effect made or moved. */
const concerns = (event: Event, effect: Effect): boolean => {
  if (effect.op === 'register' || effect.op === 'edit') {
    const named = 'id' in event ? event.id : 'lot' in event ? event.lot : 'book' in event ? event.book : null
    return (effect.op === 'edit' ? effect : effect.put).key === named
  }
  if (effect.op !== 'vis') return false
  if (event.kind === 'visRecount') return effect.store === event.store && effect.art === event.art
  return ['visTransfer', 'visDraw', 'visTrade'].includes(event.kind) && effect.by > 0
}

/** A change to a book written this very season follows the writing, and sharing out spoils follows the story. */
const phaseFor = (saga: Saga, event: Event, season: Season): Phase =>
  saga.journal
    .between(season, season)
    .some(({ phase, effects }) => phase !== PHASE.opening && effects.some((one) => concerns(event, one)))
    ? PHASE.closing
    : phaseOf(event)

/** Where a loan must end with a lost copy, and it could be one or another, the GM says which. */
const askWhichCopy = (
  state: State,
  { book, copies, borrowers }: Pick<EventOf<'bookLoss'>, 'book' | 'copies' | 'borrowers'>,
  copy = 'copy',
): void => {
  const { named, others } = loansEnding(state, book, copies, borrowers)
  const loans = loansOf(state, book)
  const lentTo = listed(loans.map(([, loan]) => borrowerOf(state, loan))) || 'nobody'
  if (named.length < (borrowers?.length ?? 0))
    throw new Refusal(`Name one borrower at most for each copy that goes. The book is lent to ${lentTo}.`)
  const candidates = new Set(loans.filter(([key]) => !named.includes(key)).map(([, { to }]) => to))
  if (others.length && named.length + others.length < loans.length && candidates.size > 1)
    throw new Refusal(`Which ${copy} was it? They are lent to ${lentTo}. Name its borrower.`)
}

const askWhichCopiesTraded = (state: State, trade: EventOf<'bookTrade'>): void => {
  const traded = copiesTraded(state, trade)
  for (const one of traded)
    askWhichCopy(state, { ...one, copies: 1 }, `copy of ${coverTitle(state, one.book)}`)
  if (traded.flatMap(({ borrowers }) => borrowers).length < (trade.borrowers?.length ?? 0))
    throw new Refusal(
      'Name one borrower at most for each book that goes, and only someone to whom it is lent.',
    )
}

const warningsOf = (saga: Saga, entry: Omit<Entry, 'kind' | 'input'>): string[] => [
  ...entry.account.warnings.map(({ text }) => text),
  ...laterOverdrafts(saga, saga.journal.before(entry), entry),
]

export const journalHandlers: Handlers<typeof journal> = {
  'journal.list': ({ journal, info }, { at = info.current, from = 0, who, kinds, last = Infinity }) =>
    journal
      .between(from, at)
      .filter(({ people, kind }) => (!who || people.includes(who)) && (!kinds || kinds.includes(kind)))
      .slice(-last)
      .map((head) => journal.whole(head)),
  'journal.record': (saga, { event, opened, dice, at: season = saga.info.current }) => {
    if (event.kind === 'sheet' && event.arrives)
      throw new Refusal('Someone new is added as a character, not as an event.')
    const place = { season, phase: phaseFor(saga, event, season), id: saga.info.nextId }
    const state = saga.journal.before(place)
    if (event.kind === 'sheet') checkBirth(saga, event, season)
    if (event.kind === 'bookLoss') askWhichCopy(state, event)
    if (event.kind === 'bookTrade') askWhichCopiesTraded(state, event)
    const input = withLaterLab(
      narrowed(event, saga.world(state, season), opened),
      saga.journal.between(season, Infinity),
      state,
    )
    if (isUnchanged(input) || sameData(event, opened))
      return { label: 'change nothing', value: { id: 0, warnings: [] } }
    if (input.kind === 'familiar') renameFamiliar(saga, state, input)
    const entry = saga.record(input, { ...place, id: saga.takeIds(), dice })
    return { label: entry.account.summary, value: { id: entry.id, warnings: warningsOf(saga, entry) } }
  },
  'journal.warnings': (saga, { event, at: season = saga.info.current }) => {
    const place = { season, phase: phaseFor(saga, event, season), id: saga.info.nextId }
    const world = saga.world(saga.journal.before(place), season)
    return warningsOf(saga, {
      ...place,
      ...resolve(event, { ...world, id: place.id, dice: new DiceRoller() }),
    })
  },
  'journal.remove': (saga, { id }) => {
    const { journal } = saga
    const head = journal.head(id)
    if (!head) throw new Refusal('That entry is no longer there.')
    if (head.effects.some((one) => one.op === 'arrive' && !one.name))
      throw new Refusal('That is an opening sheet. Remove the character instead.')
    for (const { who } of familiarsArriving(head.effects))
      if (journal.heads.some(({ people }) => people.includes(who)))
        throw new Refusal(
          `${saga.profile(who).name} came by that entry, and has others since. End the bond, or remove the familiar from its own sheet.`,
        )
    const { summary } = journal.whole(head).account
    removeWithParts(saga, head)
    return done(`remove “${summary}”`)
  },
  'library.list': (saga, { at }) => booksIn(viewAt(saga, at).state),
  'vis.view': (saga, { at = saga.info.current }) => visAt(saga, at),
  'covenant.view': (saga, { at }) => saga.at(at).state.covenant,
}

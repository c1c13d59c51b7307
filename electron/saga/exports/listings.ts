import type { Chronicle, Listing } from '#export/exportable'
import type { World } from '#rules/engine/ruleset'
import { nameOf, type State } from '#rules/engine/state'
import { inOrder, personRow } from '#rules/game/characters/roster'
import { ARTS } from '#shared/arts'
import { BOOK_KINDS, bookKindName } from '#shared/book'
import { KIND_NAMES } from '#shared/character'
import { sumOf } from '#shared/collections'
import { COVENANT } from '#shared/covenant'
import { type Entry, type EntryHead, isActivity, PHASE } from '#shared/entry'
import { firstSeasonOf } from '#shared/season'
import { alphabetical, counted, plain } from '#shared/words'
import { catalogueOf } from '../library/catalogue'
import type { Saga } from '../saga'
import { isStory, storiesAmong } from '../timeline/chronicle'
import { movementsIn } from '../vis/ledger'
import type { View } from './view'

/** The saga's lists, under the headings by which the import knows them again. */

export interface Span {
  from?: number
  people?: readonly string[]
}

const BOOK_ORDER = Object.keys(BOOK_KINDS)

export const libraryListing = ({ state }: World): Listing => {
  const books = catalogueOf(state)
    .filter(({ gone }) => !gone)
    .sort(
      (a, b) =>
        BOOK_ORDER.indexOf(a.kind) - BOOK_ORDER.indexOf(b.kind) ||
        alphabetical(a.subject, b.subject) ||
        alphabetical(a.title, b.title),
    )
  return {
    title: 'Library',
    summary: counted(books.length, 'title'),
    remarks: [],
    headings: [
      'Title',
      'Kind',
      'Subject',
      'Level',
      'Quality',
      'Author',
      'Language',
      'Copies',
      'Owner',
      'On loan to',
      'Notes',
    ],
    rows: books.map((book) => [
      book.title,
      bookKindName(book),
      book.subject,
      book.level,
      book.quality,
      book.author,
      book.language,
      book.copies,
      book.lender || (book.owner ?? COVENANT) !== COVENANT ? book.ownerName : '',
      book.loans.map(({ to }) => to).join(', '),
      book.notes,
    ]),
  }
}

export const storeOf = (state: State, id: string): string =>
  id === COVENANT ? 'Covenant' : nameOf(state, id)

export const visListing = (saga: Saga, { state, season }: World, { from = 1 }: Span): Listing => {
  const { journal } = saga
  const movements = movementsIn(journal.between(0, season))
  const held = new Map(movements.map(({ store, art, balance }) => [`${store} ${art}`, balance]))
  const reasonOf = (id: number): string => {
    const head = journal.head(id)
    const entry = head && journal.whole(head)
    return (entry?.input.kind === 'vis' ? entry.input.reason : entry?.account.summary) ?? ''
  }
  return {
    title: 'Vis ledger',
    summary: `${counted(sumOf(held.values()), 'pawn')} in all stores`,
    remarks: [...new Set([COVENANT, ...movements.map(({ store }) => store)])].flatMap((store) => {
      const arts = ARTS.flatMap((art) => {
        const pawns = held.get(`${store} ${art}`)
        return pawns ? `${art} ${plain(pawns)}` : []
      })
      return arts.length ? `${storeOf(state, store)} holds ${arts.join(', ')}.` : []
    }),
    headings: ['Season', 'Store', 'Art', 'Pawns', 'Balance', 'What for'],
    rows: movements
      .filter((one) => one.pawns && one.season >= firstSeasonOf(from))
      .map(({ id, season, store, art, pawns, balance }) => [
        saga.label(season),
        storeOf(state, store),
        art,
        pawns,
        balance,
        reasonOf(id),
      ]),
  }
}

export const rosterListing = ({ saga, hasSheet }: View, world: World): Listing => {
  const people = inOrder(world.state.characters.values()).map((who) => ({
    ...who.facts,
    isKnown: hasSheet(who),
    ...personRow(world, who, saga.profile(who.id)),
  }))
  const living = people.filter(({ alive }) => alive)
  return {
    title: 'Roster',
    summary: `${living.length} living`,
    remarks: [],
    headings: ['Name', 'Kind', 'House', 'Role', 'Player', 'Born', 'Age', 'Died', 'Best at'],
    rows: [...living, ...people.filter(({ alive }) => !alive)].map((who) =>
      !who.isKnown
        ? [who.name, ...Array<undefined>(8)]
        : [
            who.name,
            KIND_NAMES[who.kind],
            who.house,
            who.role,
            who.player,
            who.born,
            who.age ?? undefined,
            who.died && saga.label(who.died),
            who.best,
          ],
    ),
  }
}

const entriesOf = (
  saga: Saga,
  { season }: World,
  from: number,
  wanted: (head: EntryHead) => boolean,
): Entry[] =>
  saga.journal
    .between(firstSeasonOf(from), season)
    .filter(wanted)
    .map((head) => saga.journal.whole(head))

/** A row for each gain. */
export const logListing = (saga: Saga, world: World, { from = 1, people }: Span): Listing => {
  const wanted = (who: string): boolean => people?.includes(who) ?? true
  const played = entriesOf(
    saga,
    world,
    from,
    (head) => head.phase === PHASE.activities && head.people.some(wanted),
  )
  const turns = played
    .flatMap((entry) =>
      entry.account.lines.flatMap(({ who, title }) =>
        who && wanted(who) ? { ...entry, who, name: nameOf(world.state, who), title } : [],
      ),
    )
    .sort((a, b) => a.season - b.season || alphabetical(a.name, b.name))
  return {
    title: 'Season log',
    summary: counted(turns.length, 'season'),
    remarks: [],
    headings: ['Character', 'Season', 'Activity', 'Subject', 'XP', 'Notes'],
    rows: turns.flatMap(({ who, name, title, season, input, account }) => {
      const gains = account.gains.filter((gain) => gain.who === who && gain.xp)
      const note = isActivity(input) && 'note' in input ? input.note : ''
      return (gains.length ? gains : [{ subject: '', xp: 0 }]).map(({ subject, xp }, place) => [
        name,
        saga.label(season),
        title,
        subject,
        xp,
        place ? '' : note,
      ])
    }),
  }
}

export const chronicleIn = (saga: Saga, world: World, { from = 1 }: Span): Chronicle =>
  storiesAmong(entriesOf(saga, world, from, isStory)).map(({ season, input, people }) => ({
    season,
    title: input.title,
    story: input.story ?? '',
    party: people.map((id) => nameOf(world.state, id)),
  }))

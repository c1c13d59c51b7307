import { createHash } from 'node:crypto'
import { inOrder } from '#rules/game/characters/roster'
import { characterIn, type State } from '#rules/engine/state'
import type { SecretRow, secrets } from '#shared/contract/secrets'
import { RECORD_WORDS, UNSHARED_RECORDS } from '#shared/covenant-records'
import type { Hideable } from '#shared/topics/secrets'
import type { PersonRow } from '#shared/views/sheet'
import { Refusal } from '#shared/refusal'
import { alphabetical } from '#shared/words'
import { gathered } from '../exports/gather'
import { latest, markSecret, marksOf, traitMeant } from '../exports/marks'
import { sheetFor } from '../exports/sheet-for'
import { viewFor } from '../exports/view'
import { playerId, playerNamed, playersOf, renamePlayer } from '../players'
import type { Saga } from '../saga'
import { done, type Handlers } from './handler'
import { journalHandlers } from './journal'
import { peopleHandlers } from './people'

type Described = Pick<SecretRow, 'sort' | 'label' | 'to'>

const OF_PEOPLE = { person: 'Person', notes: 'Notes on a person', sheet: 'Sheet of someone off stage' }

/** Undefined once the thing is no longer in the saga. */
const described = (
  saga: Saga,
  state: State,
  { what, id, trait = '', key = '' }: Hideable,
): Described | undefined => {
  if (what === 'entry') {
    const head = saga.journal.head(Number(id))
    const label = head && saga.journal.whole(head).account.summary
    return (
      head && {
        sort: `Entry of ${saga.label(head.season)}`,
        label: `${label}`,
        to: `/handouts/secrets?entry=${id}`,
      }
    )
  }
  if (what === 'book' || what === 'bookNotes') {
    const book = state.books.get(id) ?? state.lostBooks.get(id)?.book
    const sort = what === 'book' ? 'Book' : 'Notes on a book'
    return book && { sort, label: book.title, to: `/library/book/${id}` }
  }
  if (what === 'visSource' || what === 'visCost') {
    const label = saga.journal.nameOf(`${what}s/${id}`)
    return label
      ? { sort: what === 'visSource' ? 'Vis source' : 'Standing cost', label, to: '/vis' }
      : undefined
  }
  if (what === 'record') {
    const kind = UNSHARED_RECORDS.find((one) => state[one].has(id))
    const to = kind && `/covenant/${RECORD_WORDS[kind].tab}?record=${id}`
    const record = kind && state[kind].get(id)
    const label = record && ('title' in record ? record.title : record.name)
    return kind && { sort: RECORD_WORDS[kind].one, label: `${label}`, to: `${to}` }
  }
  const who = state.characters.get(id)
  if (!who) return undefined
  const to = `/characters/${id}/secrets`
  if (what !== 'trait') return { sort: OF_PEOPLE[what], label: who.name, to }
  const held = who.traits.get(key)
  const sort = held ? { flaw: 'Flaw', virtue: 'Virtue' }[held.kind] : 'Former Virtue or Flaw'
  return trait ? { sort: `${sort} of ${who.name}`, label: held?.name ?? trait, to } : undefined
}

const LISTS = { ...peopleHandlers, ...journalHandlers }

export const secretsHandlers: Handlers<typeof secrets> = {
  'secrets.marks': (saga) => ({ players: playersOf(saga), marks: marksOf(saga) }),
  'secrets.list': (saga) => {
    const { state } = latest(saga)
    return marksOf(saga)
      .flatMap((mark) => {
        const words = described(saga, state, mark)
        return words ? { ...mark, ...words } : []
      })
      .sort((a, b) => alphabetical(a.what, b.what) || alphabetical(a.label, b.label))
  },
  'secrets.mark': (saga, { knownTo, ...thing }) => {
    const label = described(saga, latest(saga).state, {
      ...thing,
      ...(thing.what === 'trait' && traitMeant(saga, thing)),
    })?.label
    if (label === undefined) throw new Refusal('That is not in the saga, so it cannot be marked.')
    markSecret(saga, { ...thing, knownTo })
    const named = ['notes', 'bookNotes'].includes(thing.what) ? `the notes on “${label}”` : `“${label}”`
    return done(`make ${named} ${knownTo === '' ? 'secret' : `known to ${knownTo ?? 'all'}`}`)
  },
  'secrets.renamePlayer': (saga, { player, name }) => {
    const old = playerNamed(saga, player)
    renamePlayer(saga, playerId(saga, old) ?? '', name)
    return done(`rename the player ${old}`)
  },
  'secrets.passages': (saga, { player }) =>
    viewFor(saga, player).passages.toSorted(
      (a, b) => Number(b.status === 'doubtful') - Number(a.status === 'doubtful'),
    ),
  'secrets.decide': (saga, { text, secrets, open }) => {
    const key = createHash('sha256').update(text).digest('hex').slice(0, 16)
    const earlier = saga.undated('passages').get(key)
    const all = new Set([...(earlier?.open === open ? earlier.secrets : []), ...secrets])
    saga.setUndated('passages', key, { text, secrets: [...all], open })
    return done(open ? 'show a passage to the players' : 'withhold a passage')
  },
  'secrets.sheets': (saga, asked) =>
    gathered(saga, asked, (view, world) =>
      inOrder(world.state.characters.values())
        .filter(view.hasSheet)
        .map((who) => sheetFor(view, world, who)),
    )[0],
  'secrets.ask': (saga, { player, method, at }) =>
    gathered(saga, { player, at }, (view, { state }) =>
      method === 'people.list'
        ? (LISTS[method](view.saga, { at }) as PersonRow[]).filter(({ id }) =>
            view.hasSheet(characterIn(state, id)),
          )
        : LISTS[method](view.saga, { at }),
    )[0],
}

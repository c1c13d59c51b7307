import { inOrder } from '#rules/game/characters/roster'
import type { State } from '#rules/engine/state'
import type { SecretRow, secrets } from '#shared/contract/secrets'
import { type Hideable, secretKey } from '#shared/topics/secrets'
import { Refusal } from '#shared/refusal'
import { alphabetical } from '#shared/words'
import { playersOf } from '../exports/audience'
import { gathered } from '../exports/gather'
import { sheetFor } from '../exports/sheets'
import type { Saga } from '../saga'
import { done, type Handlers } from './handler'
import { journalHandlers } from './journal'
import { peopleHandlers } from './people'

type Described = Pick<SecretRow, 'sort' | 'label' | 'to'>

const latest = (saga: Saga): State => saga.at(saga.journal.heads.at(-1)?.season).state

/** Undefined once the thing is no longer in the saga. */
const described = (saga: Saga, state: State, { what, id, trait = '' }: Hideable): Described | undefined => {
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
  const who = state.characters.get(id)
  if (!who) return undefined
  const to = `/characters/${id}/secrets`
  if (what !== 'trait')
    return { sort: what === 'person' ? 'Person' : 'Notes on a person', label: who.name, to }
  const kind = [...who.traits.values()].find(({ name }) => name === trait)?.kind
  const sort = kind ? { flaw: 'Flaw', virtue: 'Virtue' }[kind] : 'Former Virtue or Flaw'
  return trait ? { sort: `${sort} of ${who.name}`, label: trait, to } : undefined
}

const LISTS = { ...peopleHandlers, ...journalHandlers }

export const secretsHandlers: Handlers<typeof secrets> = {
  'secrets.marks': (saga) => ({ players: playersOf(saga), marks: [...saga.undated('secrecy').values()] }),
  'secrets.list': (saga) => {
    const state = latest(saga)
    return [...saga.undated('secrecy').values()]
      .flatMap((mark) => {
        const words = described(saga, state, mark)
        return words ? { ...mark, ...words } : []
      })
      .sort((a, b) => alphabetical(a.what, b.what) || alphabetical(a.label, b.label))
  },
  'secrets.mark': (saga, { knownTo, ...thing }) => {
    const label = described(saga, latest(saga), thing)?.label
    if (label === undefined) throw new Refusal('That is not in the saga, so it cannot be marked.')
    saga.setUndated('secrecy', secretKey(thing), knownTo === null ? null : { ...thing, knownTo })
    const named = ['notes', 'bookNotes'].includes(thing.what) ? `the notes on “${label}”` : `“${label}”`
    return done(`make ${named} ${knownTo === '' ? 'secret' : `known to ${knownTo ?? 'all'}`}`)
  },
  'secrets.sheets': (saga, asked) =>
    gathered(saga, asked, (world) =>
      inOrder(world.state.characters.values()).map((who) => sheetFor(saga, world, who, asked.player)),
    )[0],
  'secrets.ask': (saga, { player, method, at }) =>
    gathered(saga, { player }, () => LISTS[method](saga, { at }))[0],
}

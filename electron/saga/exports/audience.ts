import { plans, routines } from '#db/schema'
import type { Secret } from '#shared/topics/secrets'
import { Refusal } from '#shared/refusal'
import { alphabetical, folded, listed } from '#shared/words'
import type { Saga } from '../saga'
import { Censor } from './censor'
import { type Hidden, hiddenBy, wordsAbout } from './hidden'

export const samePlayer = (a: string, b: string): boolean => a !== '' && (folded(a) || a) === (folded(b) || b)

/** Everyone who plays a character or knows a secret, each once. */
export const playersOf = (saga: Saga): string[] =>
  [
    ...[...saga.profiles.values()].map(({ player }) => player),
    ...[...saga.undated('secrecy').values()].map(({ knownTo }) => knownTo),
  ]
    .filter((name, place, all) => name && all.findIndex((other) => samePlayer(name, other)) === place)
    .sort(alphabetical)

/** A player's name as the saga spells it. The GM and "any player" pass as they are. */
export const playerNamed = <Typed extends string | undefined>(saga: Saga, typed: Typed): Typed | string => {
  if (!typed) return typed
  const players = playersOf(saga)
  const player = players.find((name) => samePlayer(name, typed))
  if (player) return player
  const hint = players.length
    ? `The players are ${listed(players)}.`
    : 'Name the player on a character’s sheet.'
  throw new Refusal(`No player is called “${typed}”. ${hint}`)
}

/** Nobody's own character is a secret from them. */
const knows = (saga: Saga, player: string, { what, id, knownTo }: Secret): boolean =>
  samePlayer(player, knownTo) ||
  (what === 'person' && samePlayer(player, saga.profiles.get(id)?.player ?? ''))

const strike = (saga: Saga, hidden: Hidden): void => {
  const { journal, store } = saga
  const censor = new Censor(hidden, saga.at().rules)
  for (const head of [...journal.heads]) {
    const {
      account: { references: _named, ...account },
      ...rest
    } = journal.whole(head)
    const entry = { ...rest, account }
    const passed = censor.pass(entry)
    if (!passed) journal.remove([entry.id])
    else if (JSON.stringify(passed) !== JSON.stringify(entry)) journal.put([passed])
  }
  for (const [id, profile] of [...saga.profiles]) {
    const words = wordsAbout(hidden, [id], profile.notes)
    const notes = hidden.notes.has(id) ? '' : words.prose(profile.notes)
    saga.setProfile(
      id,
      hidden.people.has(id) ? null : { ...profile, name: hidden.words.name(profile.name), notes },
    )
    saga.setUndated('sigils', id, words.prose(saga.undated('sigils').get(id) ?? '') || null)
  }
  for (const [key, item] of [...saga.undated('catalogue')])
    saga.setUndated('catalogue', key, hidden.words.from(item))
  for (const { id, activity } of store.read.select().from(plans).all())
    if (wordsAbout(hidden, [activity.who]).areWithin(activity)) store.remove(plans, [id])
  for (const { id, routine } of store.read.select().from(routines).all()) {
    const words = wordsAbout(hidden, [id])
    store.put(routines, [{ id, routine: routine.map((one) => (words.areWithin(one) ? null : one)) }])
  }
}

/**
 * Does some reading on the saga as one player may know it, or with no player as the GM does. The secrets are
 * struck out of the saga itself, in a transaction that is taken back, so no count or total can include them.
 * The work must be done, and hold on to nothing of the saga, when it returns.
 */
export const seenBy = <T>(saga: Saga, player: string | undefined, work: () => T): T => {
  const unknown = (mark: Secret): boolean => player !== undefined && !knows(saga, player, mark)
  const marks = [...saga.undated('secrecy').values()].filter(unknown)
  if (!marks.length) return work()
  return saga.rehearse(() => {
    strike(saga, hiddenBy(saga, marks))
    return work()
  })
}

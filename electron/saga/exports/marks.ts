import type { World } from '#rules/engine/ruleset'
import { keyOfTrait } from '#rules/game/characters/traits'
import { knownUnmarked, type Secret, secretKey } from '#shared/topics/secrets'
import { enrolled, playerName, retire } from '../players'
import type { Saga } from '../saga'

/** The marks are stored by id, and are given and shown with names. */

export const latest = (saga: Saga): World => saga.at(saga.journal.heads.at(-1)?.season)

export const marksOf = (saga: Saga): Secret[] =>
  [...saga.undated('secrecy').values()].map((mark) => ({
    ...mark,
    knownTo: mark.knownTo && playerName(saga, mark.knownTo),
  }))

/** The key and the name of the Virtue or Flaw that is meant, which its bearer may have lost since. */
export const traitMeant = (
  saga: Saga,
  { id, trait, key }: Omit<Secret, 'knownTo'>,
): Pick<Secret, 'key' | 'trait'> => {
  const { state, rules } = latest(saga)
  const who = state.characters.get(id)
  const marked = marksOf(saga).find(
    (one) => one.id === id && one.trait && (key ? one.key === key : one.trait === trait),
  )
  const meant = key ?? marked?.key ?? (who && keyOfTrait(rules, who, trait ?? ''))
  return { key: meant, trait: who?.traits.get(meant ?? '')?.name ?? trait ?? marked?.trait }
}

export const markSecret = (saga: Saga, { knownTo, ...given }: Secret): void => {
  const thing = { what: given.what, id: given.id, ...(given.what === 'trait' && traitMeant(saga, given)) }
  const knew = saga.undated('secrecy').get(secretKey(thing))?.knownTo
  const mark =
    knownTo === knownUnmarked(thing.what) ? null : { ...thing, knownTo: knownTo && enrolled(saga, knownTo) }
  saga.setUndated('secrecy', secretKey(thing), mark)
  if (knew) retire(saga, playerName(saga, knew))
}

import { magusOf } from '#rules/game/characters/familiar'
import type { Saga } from '../saga'

/** Tells who plays someone: the player named on the sheet, or for a familiar its maga's. It is empty for the GM's own. */
export const ownersIn = (saga: Saga): ((who: string) => string) => {
  const { state } = saga.at()
  const named = (who = ''): string => saga.profiles.get(who)?.player ?? ''
  return (who) => named(who) || named(magusOf(state, state.characters.get(who))?.id)
}

const KEY = 'looking'

/**
 * The player whose view this window shows, with an empty name for any player, or undefined for the GM's.
 * It holds for as long as the page is loaded, so no answer for the GM is ever in the same page as one for a player.
 * A turn file is a player's already, and its browser may refuse it any storage.
 */
export const looking = 'sagaTurn' in window ? undefined : (sessionStorage.getItem(KEY) ?? undefined)

/** Loads the page afresh, which empties its cache, its search, its toasts and its dialogs. */
export const lookAs = (player: string | undefined): void => {
  if (player === undefined) sessionStorage.removeItem(KEY)
  else sessionStorage.setItem(KEY, player)
  location.reload()
}

import { Option } from 'commander'

export interface Audience {
  player?: boolean
  for?: string
}

export const playerOption = (): Option => new Option('--player', 'leave out every secret')
export const forOption = (): Option =>
  new Option('--for <player>', 'leave out the secrets that this player does not know')

/** Undefined for the GM, and an empty name for any player. */
export const playerOf = (audience: Audience): string | undefined =>
  audience.for ?? (audience.player ? '' : undefined)

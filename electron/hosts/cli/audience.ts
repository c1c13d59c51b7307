import { Option } from 'commander'
import { withheldWarning } from '#shared/contract/secrets'
import type { OpenSaga } from './client'
import { warn } from './output'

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

/** The warning names no secret, as it may be read over her shoulder. */
export const warnOfWithheld = async (call: OpenSaga['call'], player: string | undefined): Promise<void> => {
  const warning = player !== undefined && withheldWarning(await call('secrets.passages', { player }))
  if (warning) warn([`${warning} See Handouts, Secrets, or call secrets.passages.`])
}

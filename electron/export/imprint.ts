import type { Edition } from '#shared/contract/session'
import { formatSeason, type Season, type YearOpens } from '#shared/season'

/** What an export needs to know of the saga that it comes from. */
export interface Imprint {
  saga: string
  opens: YearOpens
  edition: Edition
  current: Season
  nameOf(id: string): string | undefined
}

/** A sheet of a season yet to come must not pass for what has been earned. */
export const dateOf = (season: Season, { opens, current }: Imprint): string =>
  formatSeason(season, opens) + (season > current ? ', as planned' : '')

export const CREDIT =
  'Based on the material for Ars Magica, ©1993–2024, licensed by Trident, Inc. d/b/a Atlas Games®, ' +
  'under Creative Commons Attribution-ShareAlike 4.0 (CC BY-SA 4.0).'

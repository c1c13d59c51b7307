import type { Edition } from '#shared/contract/session'
import type { YearOpens } from '#shared/season'

/** What an export needs to know of the saga that it comes from. */
export interface Imprint {
  saga: string
  opens: YearOpens
  edition: Edition
  nameOf(id: string): string
}

export const CREDIT =
  'Based on the material for Ars Magica, ©1993–2024, licensed by Trident, Inc. d/b/a Atlas Games®, ' +
  'under Creative Commons Attribution-ShareAlike 4.0 (CC BY-SA 4.0).'

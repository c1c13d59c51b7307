import type { Technique } from '#shared/arts'
import type { SpellItem } from '#shared/catalogue'

/** General spells, and a few that follow no guideline, have no base level. */
export type SpellRow = readonly [
  name: string,
  technique: Technique,
  level: number | 'General',
  range: string,
  duration: string,
  target: string,
  base: number | null,
  line: string,
  more?: Partial<Pick<SpellItem, 'requisites' | 'ritual'>>,
]

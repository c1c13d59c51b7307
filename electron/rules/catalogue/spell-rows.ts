import type { SpellItem } from '#shared/catalogue'
import { type ArtsPair, artsOfPair } from './arts-pair'

/** General spells, and those for which the book shows no working, have no base level. */
export type SpellRow = readonly [
  name: string,
  arts: ArtsPair,
  level: number | 'General',
  range: string,
  duration: string,
  target: string,
  base: number | null,
  line: string,
  more?: Partial<
    Pick<SpellItem, 'requisites' | 'ritual' | 'ward' | 'size' | 'forRequisites' | 'complexity' | 'worksOutAt'>
  >,
]

export const spellItems = (rows: readonly SpellRow[]): SpellItem[] =>
  rows.map(([name, arts, level, range, duration, target, base, line, more]) => ({
    name,
    ...artsOfPair(arts),
    level: level === 'General' ? undefined : level,
    requisites: [],
    range,
    duration,
    target,
    ritual: false,
    base: base ?? undefined,
    line,
    ...more,
  }))

import { EDITION_KINDS } from './edition'
import { figure } from './figure'
import { grant } from './grant'
import type { OwnKind } from './kind'
import { halfPoints, teachersXp } from './learning'
import { agingTable, auraWarpingTable, crisisTable } from './tables'
import { term, trait } from './terms'

export const OWN_KINDS: readonly OwnKind[] = [
  figure,
  term,
  grant,
  trait,
  agingTable,
  crisisTable,
  auraWarpingTable,
  halfPoints,
  teachersXp,
]

/** Those for an old edition are reached from its tab alone. */
const ALL = [...OWN_KINDS, ...EDITION_KINDS]

/** The kind of `own.term-12`. Without its number, the id asks for a new rule of that kind. */
export const ownKindOf = (id: string): OwnKind | undefined => {
  const [, kind] = /^own\.([a-z-]+?)(?:-\d+)?$/.exec(id) ?? []
  return kind ? ALL.find((one) => one.id === kind) : undefined
}

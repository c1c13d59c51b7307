import type { Edition } from '#shared/contract/session'
import { bookStudy } from '../books'
import { CREATION } from '../creation/fifth'
import { type Ruleset, withVariant } from '../ruleset'
import { TABLES } from '../tables'
import { fourth } from './fourth'
import { BORROWED, standIn } from './old-scale'
import { third } from './third'

const fifth: Ruleset = {
  edition: 5,
  tables: TABLES,
  procedures: { bookStudy },
  creation: CREATION,
  variants: [],
  borrowed: [],
}

/** An older edition is the 5th with what it does differently, and the 5th standing in for the rest. */
export const EDITIONS: Record<Edition, Ruleset> = {
  5: fifth,
  4: { ...[fourth, standIn].reduce(withVariant, fifth), edition: 4, borrowed: BORROWED },
  3: { ...[third, standIn].reduce(withVariant, fifth), edition: 3, borrowed: [...BORROWED, 'labTotal'] },
}

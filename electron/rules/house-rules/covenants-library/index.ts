import { CORRESPONDENCE } from '#shared/topics/covenants-library'
import type { Pack } from '../house-rule'
import { sheetActionsOf } from '../sheet-actions'
import { bookPrices } from './book-prices'
import { commentaries } from './commentaries'
import { correspondence, letterActions } from './correspondence'
import { craftsmanship } from './craftsmanship'
import { florilegia } from './florilegia'
import { glosses } from './glosses'
import { realia } from './realia'
import { resonances } from './resonances'

export const covenantsLibrary: Pack = {
  id: 'covenants-library',
  title: 'Covenants: the library',
  credit: 'The optional rules of Covenants (Atlas Games), Chapter 7.',
  edition: 5,
  rules: [craftsmanship, resonances, glosses, commentaries, florilegia, correspondence, realia, bookPrices],
  sheetActions: sheetActionsOf({ [CORRESPONDENCE]: letterActions }),
}

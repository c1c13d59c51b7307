import type { TDocumentDefinitions } from 'pdfmake/interfaces'
import type { Paper } from '#shared/contract/exports'
import type { Grid } from '#shared/views/seasons'
import { dateOf, type Imprint } from '../imprint'
import type { Matter } from '../matter'
import { bookletDocument } from './booklet'
import { chronicleDocument } from './chronicle'
import { listingDocument } from './listing'
import { planDocument } from './plan'
import { type Pdf, render } from './render'
import { reportDocument } from './report'
import { sheetsDocument } from './sheet/index'

export type Printable = Exclude<Matter, { statBlocks: unknown }> | { grid: Grid }

/** All that a PDF is made from, as plain data that can be sent to another thread. */
export interface Job extends Omit<Imprint, 'nameOf'> {
  matter: Printable
  paper: Paper
  names: Map<string, string | undefined>
}

const definitionOf = ({
  matter,
  paper,
  names,
  ...rest
}: Job): TDocumentDefinitions | Promise<TDocumentDefinitions> => {
  const imprint: Imprint = { ...rest, nameOf: (id) => names.get(id) }
  if ('sheets' in matter) return sheetsDocument(matter.sheets, imprint, paper, matter.layout)
  if ('grid' in matter) return planDocument(matter.grid, imprint, paper)
  if ('report' in matter) return reportDocument(matter.report, imprint, paper)
  const date = dateOf(matter.season, imprint)
  if ('booklet' in matter) return bookletDocument(matter.booklet, date, imprint, paper)
  return 'chronicle' in matter
    ? chronicleDocument(matter.chronicle, date, imprint, paper)
    : listingDocument(matter.listing, date, imprint, paper)
}

export const typeset = async (job: Job): Promise<Pdf> => render(await definitionOf(job))

import type { TDocumentDefinitions } from 'pdfmake/interfaces'
import type { Paper } from '#shared/contract/exports'
import type { Grid } from '#shared/views/seasons'
import { dateOf, type Imprint } from '../imprint'
import type { Exportable } from '../exportable'
import { bookletDocument } from './booklet'
import { chronicleDocument } from './chronicle'
import { listingDocument } from './listing'
import { planDocument } from './plan'
import { type Pdf, render } from './render'
import { reportDocument } from './report'
import { sheetsDocument } from './sheet/index'

export type Printable = Exclude<Exportable, { statBlocks: unknown }> | { grid: Grid }

/** All that a PDF is made from, as plain data that can be sent to another thread. */
export interface Job extends Omit<Imprint, 'nameOf'> {
  exportable: Printable
  paper: Paper
  names: Map<string, string | undefined>
}

const definitionOf = ({
  exportable,
  paper,
  names,
  ...rest
}: Job): TDocumentDefinitions | Promise<TDocumentDefinitions> => {
  const imprint: Imprint = { ...rest, nameOf: (id) => names.get(id) }
  if ('sheets' in exportable) return sheetsDocument(exportable.sheets, imprint, paper, exportable.layout)
  if ('grid' in exportable) return planDocument(exportable.grid, imprint, paper)
  if ('report' in exportable) return reportDocument(exportable.report, imprint, paper)
  const date = dateOf(exportable.season, imprint)
  if ('booklet' in exportable) return bookletDocument(exportable.booklet, date, imprint, paper)
  return 'chronicle' in exportable
    ? chronicleDocument(exportable.chronicle, date, imprint, paper)
    : listingDocument(exportable.listing, date, imprint, paper)
}

export const typeset = async (job: Job): Promise<Pdf> => render(await definitionOf(job))

import type { TDocumentDefinitions } from 'pdfmake/interfaces'
import type { Layout, Paper } from '#shared/contract/exports'
import type { Download } from '#shared/contract/spec'
import { Refusal } from '#shared/refusal'
import type { Grid } from '#shared/views/seasons'
import type { YearReport } from '#shared/views/year-end'
import { download } from './download'
import { dateOf, type Imprint } from './imprint'
import { reportMarkdown } from './markdown/report'
import { sheetsMarkdown } from './markdown/sheet'
import { planDocument } from './pdf/plan'
import { reportDocument } from './pdf/report'
import { sheetsDocument } from './pdf/sheet/index'
import type { Printed } from './printed'

interface Output {
  format: 'pdf' | 'md'
  paper: Paper
}

/** pdfmake and the fonts are slow to load, so they wait until a PDF is wanted. */
const pdf = async (definition: TDocumentDefinitions): Promise<Buffer> =>
  (await import('./pdf/render')).render(definition)

export const exportSheets = async (
  sheets: readonly Printed[],
  imprint: Imprint,
  { format, paper, layout = 'full' }: Output & { layout?: Layout },
): Promise<Download> => {
  const [first, second] = sheets
  if (!first) throw new Refusal('Nobody is in the saga in that season, so there is no sheet to print.')
  const date = dateOf(first.season, imprint)
  const content =
    format === 'md'
      ? sheetsMarkdown(sheets, imprint)
      : await pdf(sheetsDocument(sheets, imprint, paper, layout))
  const about = layout === 'grimoire' ? `grimoire of ${date}` : undefined
  return second
    ? download(imprint.saga, about ?? `sheets of ${date}`, format, content)
    : download(first.name, about ?? date, format, content)
}

export const exportPlan = async (grid: Grid, imprint: Imprint, paper: Paper): Promise<Download> =>
  download(imprint.saga, `seasons of ${grid.year}`, 'pdf', await pdf(planDocument(grid, imprint, paper)))

export const exportReport = async (
  report: YearReport,
  imprint: Imprint,
  { format, paper }: Output,
): Promise<Download> => {
  const content =
    format === 'md' ? reportMarkdown(report, imprint) : await pdf(reportDocument(report, imprint, paper))
  return download(imprint.saga, `the year ${report.year}`, format, content)
}

import type { Format, Paper, Preview } from '#shared/contract/exports'
import type { Download } from '#shared/contract/spec'
import { Refusal } from '#shared/refusal'
import type { Grid } from '#shared/views/seasons'
import { download, pdfDownload } from './download'
import { htmlPage } from './html'
import { dateOf, type Imprint } from './imprint'
import { bookletMarkdown } from './markdown/booklet'
import { chronicleMarkdown, listingMarkdown } from './markdown/lists'
import { reportMarkdown } from './markdown/report'
import { sheetsMarkdown } from './markdown/sheet'
import type { Exportable } from './exportable'
import { makePdf } from './pdf/make-pdf'
import type { PrintedSheet } from './printed-sheet'
import { statBlocks } from './stat-block'

type Written = string | Promise<string | Uint8Array>

/** A file's name in two parts, and the ways to write it. A web page is made from the Markdown. */
type Writers = { name: string; about: string; md: () => string } & Partial<Record<Format, () => Written>>

const namedFor = (
  sheets: readonly PrintedSheet[],
  imprint: Imprint,
  one: string,
  several: string,
): Pick<Writers, 'name' | 'about'> => {
  const [first, second] = sheets
  if (!first) throw new Refusal('Nobody is in the saga in that season, so there is no sheet to print.')
  const date = dateOf(first.season, imprint)
  return second
    ? { name: imprint.saga, about: `${several} of ${date}` }
    : { name: first.name, about: one ? `${one} of ${date}` : date }
}

const writersOf = (exportable: Exportable, imprint: Imprint): Writers => {
  if ('sheets' in exportable) {
    const { sheets, layout } = exportable
    const grimoire = layout === 'grimoire' ? layout : ''
    return {
      ...namedFor(sheets, imprint, grimoire, grimoire || 'sheets'),
      md: () => sheetsMarkdown(sheets, imprint),
    }
  }
  if ('statBlocks' in exportable)
    return {
      ...namedFor(exportable.statBlocks, imprint, 'stat block', 'stat blocks'),
      md: () => statBlocks(exportable.statBlocks, true),
      txt: () => statBlocks(exportable.statBlocks, false),
    }
  const name = imprint.saga
  if ('report' in exportable)
    return {
      name,
      about: `the year ${exportable.report.year}`,
      md: () => reportMarkdown(exportable.report, imprint),
    }
  const date = dateOf(exportable.season, imprint)
  if ('chronicle' in exportable)
    return {
      name,
      about: `chronicle to ${date}`,
      md: () => chronicleMarkdown(exportable.chronicle, exportable.season, imprint),
    }
  if ('booklet' in exportable)
    return {
      name,
      about: `${exportable.booklet.title.toLowerCase()} of ${date}`,
      md: () => bookletMarkdown(exportable.booklet, exportable.season, imprint),
    }
  const { listing } = exportable
  return {
    name,
    about: `${listing.title.toLowerCase()} of ${date}`,
    md: () => listingMarkdown(listing, exportable.season, imprint),
    csv: async () => (await import('./spreadsheet')).csvOf(listing),
    xlsx: async () => (await import('./spreadsheet')).xlsxOf(listing),
  }
}

export const exportAs = async (
  exportable: Exportable,
  imprint: Imprint,
  { format, paper }: { format: Format; paper: Paper },
): Promise<Download> => {
  const { name, about, ...writers } = writersOf(exportable, imprint)
  if (format === 'pdf' && !('statBlocks' in exportable))
    return pdfDownload(name, about, await makePdf(exportable, imprint, paper))
  const write = writers[format] ?? (() => htmlPage(`${name}, ${about}`, writers.md()))
  return download(name, about, format, await write())
}

export const previewAs = async (
  exportable: Exportable,
  imprint: Imprint,
  { format, paper }: { format: Format; paper: Paper },
): Promise<Preview> => {
  if (format === 'pdf') return { pdf: (await exportAs(exportable, imprint, { format, paper })).base64 }
  if ('listing' in exportable) {
    const { listing, season } = exportable
    const rows = listing.rows.slice(0, listing.shown)
    return format === 'csv' || format === 'xlsx'
      ? { headings: listing.headings, rows: rows.map((row) => row.map((cell) => cell ?? '')) }
      : { markdown: listingMarkdown({ ...listing, rows }, season, imprint) }
  }
  const { md } = writersOf(exportable, imprint)
  return format === 'txt' && 'statBlocks' in exportable
    ? { text: statBlocks(exportable.statBlocks, false) }
    : { markdown: md() }
}

export const exportPlan = async (grid: Grid, imprint: Imprint, paper: Paper): Promise<Download> =>
  pdfDownload(imprint.saga, `seasons of ${grid.year}`, await makePdf({ grid }, imprint, paper))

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
import type { Matter } from './matter'
import { press } from './pdf/press'
import type { Printed } from './printed'
import { statBlocks } from './stat-block'

type Written = string | Promise<string | Uint8Array>

/** A file's name in two parts, and the ways to write it. A web page is made from the Markdown. */
type Writers = { name: string; about: string; md: () => string } & Partial<Record<Format, () => Written>>

const namedFor = (
  sheets: readonly Printed[],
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

const writersOf = (matter: Matter, imprint: Imprint): Writers => {
  if ('sheets' in matter) {
    const { sheets, layout } = matter
    const grimoire = layout === 'grimoire' ? layout : ''
    return {
      ...namedFor(sheets, imprint, grimoire, grimoire || 'sheets'),
      md: () => sheetsMarkdown(sheets, imprint),
    }
  }
  if ('statBlocks' in matter)
    return {
      ...namedFor(matter.statBlocks, imprint, 'stat block', 'stat blocks'),
      md: () => statBlocks(matter.statBlocks, true),
      txt: () => statBlocks(matter.statBlocks, false),
    }
  const name = imprint.saga
  if ('report' in matter)
    return {
      name,
      about: `the year ${matter.report.year}`,
      md: () => reportMarkdown(matter.report, imprint),
    }
  const date = dateOf(matter.season, imprint)
  if ('chronicle' in matter)
    return {
      name,
      about: `chronicle to ${date}`,
      md: () => chronicleMarkdown(matter.chronicle, matter.season, imprint),
    }
  if ('booklet' in matter)
    return {
      name,
      about: `${matter.booklet.title.toLowerCase()} of ${date}`,
      md: () => bookletMarkdown(matter.booklet, matter.season, imprint),
    }
  const { listing } = matter
  return {
    name,
    about: `${listing.title.toLowerCase()} of ${date}`,
    md: () => listingMarkdown(listing, matter.season, imprint),
    csv: async () => (await import('./spreadsheet')).csvOf(listing),
    xlsx: async () => (await import('./spreadsheet')).xlsxOf(listing),
  }
}

export const exportMatter = async (
  matter: Matter,
  imprint: Imprint,
  { format, paper }: { format: Format; paper: Paper },
): Promise<Download> => {
  const { name, about, ...writers } = writersOf(matter, imprint)
  if (format === 'pdf' && !('statBlocks' in matter))
    return pdfDownload(name, about, await press(matter, imprint, paper))
  const write = writers[format] ?? (() => htmlPage(`${name}, ${about}`, writers.md()))
  return download(name, about, format, await write())
}

export const previewMatter = async (
  matter: Matter,
  imprint: Imprint,
  { format, paper }: { format: Format; paper: Paper },
): Promise<Preview> => {
  if (format === 'pdf') return { pdf: (await exportMatter(matter, imprint, { format, paper })).base64 }
  if ('listing' in matter) {
    const { listing, season } = matter
    const rows = listing.rows.slice(0, listing.shown)
    return format === 'csv' || format === 'xlsx'
      ? { headings: listing.headings, rows: rows.map((row) => row.map((cell) => cell ?? '')) }
      : { markdown: listingMarkdown({ ...listing, rows }, season, imprint) }
  }
  const { md } = writersOf(matter, imprint)
  return format === 'txt' && 'statBlocks' in matter
    ? { text: statBlocks(matter.statBlocks, false) }
    : { markdown: md() }
}

export const exportPlan = async (grid: Grid, imprint: Imprint, paper: Paper): Promise<Download> =>
  pdfDownload(imprint.saga, `seasons of ${grid.year}`, await press({ grid }, imprint, paper))

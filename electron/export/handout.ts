import type { Paper } from '#shared/contract/exports'
import type { Download } from '#shared/contract/spec'
import { download, pdfDownload } from './download'
import { heading, paragraphs, text } from './markdown/text'
import { documentOf, pageOf } from './pdf/document'
import { masthead } from './pdf/pieces'
import { prose } from './pdf/prose'

export interface Handout {
  title: string
  saga: string
  date: string
  markdown: string
}

/** A dated page of prose, as Markdown or as a PDF. */
export const exportHandout = async (
  { title, saga, date, markdown }: Handout,
  { format, paper }: { format: 'pdf' | 'md'; paper: Paper },
): Promise<Download> => {
  const about = `${title.toLowerCase()} of ${date}`
  if (format === 'md')
    return download(
      saga,
      about,
      format,
      `${paragraphs([heading(1, title), text(`${saga} · ${date}`), markdown])}\n`,
    )
  const page = pageOf(paper)
  const content = [masthead({ title, subtitle: '', saga, date }, page.width), ...prose(markdown, page.width)]
  const { render } = await import('./pdf/render')
  return pdfDownload(
    saga,
    about,
    await render(documentOf(title, [{ name: title, caption: `${saga} · ${date}`, content }], page)),
  )
}

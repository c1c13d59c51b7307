import type { Content, TDocumentDefinitions } from 'pdfmake/interfaces'
import type { Paper } from '#shared/contract/exports'
import type { Imprint } from '../imprint'
import { type Article, type Booklet, type Chapter, filledColumns } from '../exportable'
import { dotted } from '../sheet-words'
import { documentOf, pageOf } from './document'
import { tableOf } from './listing'
import { ASIDE, COLOUR, SPACE } from './styles'
import { figures, masthead, titled } from './pieces'
import { prose } from './prose'

const article = ({ title, facts, prose: notes = '' }: Article, width: number): Content[] => {
  const [first, ...rest] = facts.filter(Boolean)
  const [opening = [], ...more] = prose(notes, width)
  const head = {
    text: [
      { text: title, bold: true },
      { ...ASIDE, text: first ? `   ${first}` : '' },
    ],
  }
  return [{ marginTop: 3, unbreakable: true, stack: [head, ...rest, opening] }, ...more]
}

/** A table of more rows than this begins where it falls, and does not move whole to the next page. */
const SHORT_TABLE = 12

const chapter = (one: Chapter, width: number): Content => {
  if ('articles' in one)
    return titled(
      one.title,
      width,
      one.articles.flatMap((each) => article(each, width)),
    )
  const table = tableOf(filledColumns(one), width)
  return titled(one.title, width, one.rows.length > SHORT_TABLE ? [[], table] : [table])
}

export const bookletDocument = (
  booklet: Booklet,
  date: string,
  { saga }: Imprint,
  paper: Paper,
): TDocumentDefinitions => {
  const { title, summary, chapters } = booklet
  const page = pageOf(paper)
  const content = [
    masthead({ title, subtitle: summary, saga, date }, page.width),
    {
      marginTop: SPACE,
      stack: [
        figures(
          booklet.figures.map((one) => ({ ...one, note: '' })),
          page.width,
          COLOUR.wash,
        ),
      ],
    },
    ...chapters.map((one) => chapter(one, page.width)),
  ]
  return documentOf(title, [{ name: title, caption: dotted([date, saga]), content }], page)
}

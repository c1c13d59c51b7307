import type { Content, TDocumentDefinitions } from 'pdfmake/interfaces'
import type { Paper } from '#shared/contract/exports'
import { seasonName } from '#shared/season'
import type { PersonsYear, YearReport } from '#shared/views/year-end'
import { plain } from '#shared/words'
import type { Imprint } from '../imprint'
import { gainTexts, isQuiet, QUIET_YEAR, spanOf, tallies } from '../report-words'
import { documentOf, pageOf } from './document'
import { type Column, ledgers, PADDING, roomFor } from './ledger'
import { ASIDE, COLOUR, HEADING } from './styles'
import { figures, masthead } from './pieces'
import { prose } from './prose'
import { pagesIn } from './render'

/** Large type in a short line, to be read aloud. */
export const READ_ALOUD = { fontSize: 10.5, lineHeight: 1.05 }
const SIDE = 112
const XP: Column = { label: 'xp', width: 24, alignment: 'right' }

/** How the year is set, and how much of it is told. */
interface ReportLayout {
  fontSize: number
  /** The learning is only the scores that rose, and each heading's news runs on as one paragraph. */
  brief?: boolean
  /** So many sentences under a heading, and three times as many people or stories. */
  most?: number
  /** So many paragraphs of each story. */
  paragraphs?: number
}

const FULLEST: ReportLayout = { fontSize: READ_ALOUD.fontSize }
const CLOSE = { fontSize: 9, brief: true }

/** Each takes less room than the one before. The GM's own stories are the last to be cut. */
const SHORTER: ReportLayout[] = [
  ...[10.5, 9.75, 9].map((fontSize) => ({ fontSize, brief: true })),
  ...[16, 10, 6, 4].map((most) => ({ ...CLOSE, most })),
  ...[3, 2, 1, 0].map((paragraphs) => ({ ...CLOSE, most: 6, paragraphs })),
  ...[3, 1].map((most) => ({ ...CLOSE, most, paragraphs: 0 })),
]

export const passage = (
  side: string,
  width: number,
  contentOf: (width: number) => Content[],
  fontSize = READ_ALOUD.fontSize,
): Content => ({
  marginTop: fontSize,
  columnGap: PADDING,
  columns: [
    { ...HEADING, width: SIDE, text: side, marginTop: fontSize - 10 },
    { ...READ_ALOUD, fontSize, width: width - SIDE - PADDING, stack: contentOf(width - SIDE - PADDING) },
  ],
})

const gains = (person: PersonsYear): Content[] => [
  person.name,
  {
    text: gainTexts(person).flatMap(({ text, raised }, index) => [
      index ? ' · ' : '',
      raised ? { text, bold: true } : { text, color: COLOUR.soft },
    ]),
  },
  plain(person.xp),
]

const learned = ({ people }: YearReport, width: number): Content => {
  const columns = [{ label: 'Scores that rose are in bold', width: roomFor([XP], width - SIDE) }, XP]
  return people.length
    ? ledgers([{ title: 'The year’s learning', columns, rows: people.map(gains) }], width, 1.5)
    : []
}

/** The first of a list, and then the count of the rest. */
const firstOf = <Item>(
  items: readonly Item[],
  most: number,
  contentOf: (item: Item) => Content,
): Content[] => [
  ...items.slice(0, most).map(contentOf),
  ...(items.length > most ? [{ text: `And ${items.length - most} more.`, italics: true }] : []),
]

const risen = ({ people }: YearReport, most: number): Content[] =>
  firstOf(
    people.filter(({ gains }) => gains.some(({ from, to }) => to > from)),
    most,
    ({ name, gains }) => {
      const scores = gains.filter(({ from, to }) => to > from).map(({ subject, to }) => `${subject} ${to}`)
      return { text: [{ text: name, bold: true }, ` ${scores.join(', ')}. `] }
    },
  )

const body = (report: YearReport, { opens }: Imprint, width: number, layout: ReportLayout): Content[] => {
  const { fontSize, brief, most = Infinity, paragraphs } = layout
  const under = (title: string, text: Content[]): Content =>
    text.length ? passage(title, width, () => (brief ? [{ text }] : text), fontSize) : []
  return [
    { stack: [figures(tallies(report), width, COLOUR.wash)], margin: [0, 7, 0, 3] },
    ...report.stories
      .slice(0, 3 * most)
      .map(({ season, title, story }, place, all) =>
        passage(
          all[place - 1]?.season === season ? '' : seasonName(season, opens),
          width,
          (measure) => [{ text: title, bold: true }, ...prose(story, measure).slice(0, paragraphs)],
          fontSize,
        ),
      ),
    ...report.sections.map(({ title, sentences }) =>
      under(
        title,
        firstOf(sentences, most, (text) => (brief ? `${text} ` : { text, marginBottom: 2 })),
      ),
    ),
    brief
      ? under('Scores that rose', risen(report, 3 * most))
      : { stack: [learned(report, width)], marginTop: 6 },
    paragraphs === undefined && report.stories.length <= 3 * most
      ? []
      : { ...ASIDE, text: 'The chronicle has all of the year’s stories in full.', marginTop: 6 },
  ]
}

/** The fullest report that fits on one page. */
export const reportDocument = async (
  report: YearReport,
  imprint: Imprint,
  paper: Paper,
): Promise<TDocumentDefinitions> => {
  const page = pageOf(paper)
  const title = `The year ${report.year}`
  const subtitle = spanOf(report, imprint)
  const documentIn = (layout: ReportLayout): TDocumentDefinitions => {
    const content = [
      masthead({ title, subtitle, saga: imprint.saga, date: 'The year’s report' }, page.width),
      ...(isQuiet(report)
        ? [{ ...READ_ALOUD, text: QUIET_YEAR, marginTop: 11 }]
        : body(report, imprint, page.width, layout)),
    ]
    return documentOf(title, [{ name: title, caption: imprint.saga, content }], page)
  }
  let layout = FULLEST
  for (const shorter of SHORTER) {
    if ((await pagesIn(documentIn(layout))) === 1) break
    layout = shorter
  }
  return documentIn(layout)
}

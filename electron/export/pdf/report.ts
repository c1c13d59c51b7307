import type { Content, TDocumentDefinitions } from 'pdfmake/interfaces'
import type { Paper } from '#shared/contract/exports'
import { seasonName } from '#shared/season'
import type { PersonsYear, YearReport } from '#shared/views/year-end'
import { plain } from '#shared/words'
import type { Imprint } from '../imprint'
import { gainTexts, isQuiet, QUIET_YEAR, spanOf, tallies } from '../report-words'
import { documentOf, pageOf } from './document'
import { type Column, ledgers, PADDING, roomFor } from './ledger'
import { COLOUR, HEADING } from './look'
import { figures, masthead } from './pieces'
import { prose } from './prose'

/** Large type in a short line, to be read aloud. */
export const SPOKEN = { fontSize: 10.5, lineHeight: 1.05 }
const SIDE = 112
const XP: Column = { label: 'xp', width: 24, alignment: 'right' }

export const passage = (side: string, width: number, said: (width: number) => Content[]): Content => ({
  marginTop: 11,
  columnGap: PADDING,
  columns: [
    { ...HEADING, width: SIDE, text: side, marginTop: 0.5 },
    { ...SPOKEN, width: width - SIDE - PADDING, stack: said(width - SIDE - PADDING) },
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

const body = (report: YearReport, { opens }: Imprint, width: number): Content[] => [
  { stack: [figures(tallies(report), width, COLOUR.wash)], margin: [0, 7, 0, 3] },
  ...report.stories.map(({ season, title, story }, place, all) =>
    passage(all[place - 1]?.season === season ? '' : seasonName(season, opens), width, (measure) => [
      { text: title, bold: true },
      ...prose(story, measure),
    ]),
  ),
  ...report.sections
    .filter(({ sentences }) => sentences.length)
    .map(({ title, sentences }) =>
      passage(title, width, () => sentences.map((text) => ({ text, marginBottom: 2 }))),
    ),
  { stack: [learned(report, width)], marginTop: 6 },
]

export const reportDocument = (report: YearReport, imprint: Imprint, paper: Paper): TDocumentDefinitions => {
  const page = pageOf(paper)
  const title = `The year ${report.year}`
  const subtitle = spanOf(report, imprint)
  const content = [
    masthead({ title, subtitle, saga: imprint.saga, date: 'The year’s report' }, page.width),
    ...(isQuiet(report)
      ? [{ ...SPOKEN, text: QUIET_YEAR, marginTop: 11 }]
      : body(report, imprint, page.width)),
  ]
  return documentOf(title, [{ name: title, caption: imprint.saga, content }], page)
}

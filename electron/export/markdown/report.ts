import { seasonName } from '#shared/season'
import type { YearReport } from '#shared/views/year-end'
import { plain } from '#shared/words'
import type { Imprint } from '../imprint'
import { gainTexts, isQuiet, QUIET_YEAR, spanOf, tallies } from '../report-words'
import { heading, list, paragraphs, prose, section, table, text } from './text'

const body = (report: YearReport, { opens }: Imprint): string[] => [
  section(
    'Stories',
    ...report.stories.flatMap(({ season, title, story }) => [
      heading(3, `${seasonName(season, opens)}: ${title}`),
      prose(story),
    ]),
  ),
  ...report.sections.map(({ title, sentences }) => section(title, list(sentences))),
  section(
    'The year’s learning',
    table(
      ['Name', 'Gains', 'Xp'],
      report.people.map((person) => [
        person.name,
        gainTexts(person)
          .map((gain) => gain.text)
          .join(' · '),
        plain(person.xp),
      ]),
    ),
  ),
  section('The year in figures', list(tallies(report).map(({ label, value }) => `${label}: ${value}`))),
]

export const reportMarkdown = (report: YearReport, imprint: Imprint): string =>
  `${paragraphs([
    heading(1, `The year ${report.year}`),
    text(`${imprint.saga} · ${spanOf(report, imprint)}`),
    ...(isQuiet(report) ? [QUIET_YEAR] : body(report, imprint)),
  ])}\n`

import { firstSeasonOf, lastSeasonOf, seasonName } from '#shared/season'
import type { PersonsYear, YearReport } from '#shared/views/year-end'
import { plain, signed } from '#shared/words'
import type { Imprint } from './imprint'
import type { Figure } from './sheet-words'

/** The seasons that the report covers, and whether more of them are to come. */
export const spanOf = ({ year }: YearReport, { opens, current }: Imprint): string =>
  `${seasonName(firstSeasonOf(year), opens)} to ${seasonName(lastSeasonOf(year), opens)}` +
  (current > lastSeasonOf(year) ? '' : ', not yet closed')

export const QUIET_YEAR = 'Nothing is recorded of this year.'

export const isQuiet = ({ stories, sections, people }: YearReport): boolean =>
  !stories.length && !people.length && sections.every(({ sentences }) => !sentences.length)

export const tallies = ({ tally }: YearReport): Figure[] =>
  (
    [
      ['Experience gained', tally.xp],
      ['Scores raised', tally.raised],
      ['Pawns harvested', tally.harvested],
      ['Pawns spent', tally.spent],
      ['New books', tally.books],
    ] as const
  ).map(([label, value]) => ({ label, value: plain(value), note: '' }))

/** A person's gains, with the scores that rose first. */
export const gainTexts = ({ gains }: PersonsYear): { text: string; raised: boolean }[] =>
  gains
    .map(({ subject, xp, from, to }) => ({
      text: `${subject} ${to === from ? '' : `${from} → ${to}, `}${signed(xp)} xp`,
      raised: to > from,
    }))
    .sort((a, b) => Number(b.raised) - Number(a.raised))

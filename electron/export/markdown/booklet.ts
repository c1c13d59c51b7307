import type { Season } from '#shared/season'
import { dateOf, type Imprint } from '../imprint'
import type { Article, Booklet } from '../exportable'
import { dotted } from '../sheet-words'
import { listingTable } from './lists'
import { heading, list, paragraphs, prose, section, text } from './text'

const article = ({ title, facts, prose: notes = '' }: Article): string =>
  paragraphs([heading(3, title), facts.filter(Boolean).map(text).join('  \n'), prose(notes)])

export const bookletMarkdown = (
  { title, summary, figures, chapters }: Booklet,
  season: Season,
  imprint: Imprint,
): string =>
  `${paragraphs([
    heading(1, title),
    text(dotted([imprint.saga, dateOf(season, imprint), summary])),
    list(figures.map(({ label, value }) => `${label}: ${value}`)),
    ...chapters.map((one) =>
      section(one.title, ...('rows' in one ? [listingTable(one)] : one.articles.map(article))),
    ),
  ])}\n`

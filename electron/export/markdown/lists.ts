import { type Season, seasonName, yearOf } from '#shared/season'
import { listed } from '#shared/words'
import { dateOf, type Imprint } from '../imprint'
import {
  type Chronicle,
  EMPTY_LIST,
  filledColumns,
  type Listing,
  NO_STORIES,
  type Table,
} from '../exportable'
import { dotted } from '../sheet-words'
import { heading, paragraphs, prose, section, table, text } from './text'

/** `named` writes a cell or a name, and may make a link of it. */

export const listingTable = (listing: Table, named = text): string => {
  const { headings, rows } = filledColumns(listing)
  return table(
    headings,
    rows.map((row) => row.map((cell) => `${cell ?? ''}`)),
    named,
  )
}

export const listingMarkdown = (listing: Listing, season: Season, imprint: Imprint, named = text): string =>
  `${paragraphs([
    heading(1, listing.title),
    text(dotted([imprint.saga, dateOf(season, imprint), listing.summary])),
    ...listing.remarks.map(text),
    listingTable(listing, named) || EMPTY_LIST,
  ])}\n`

export const chronicleMarkdown = (
  chronicle: Chronicle,
  season: Season,
  imprint: Imprint,
  named = text,
): string => {
  const years = [...new Set(chronicle.map((one) => yearOf(one.season)))].map((year) =>
    section(
      `${year}`,
      ...chronicle
        .filter((one) => yearOf(one.season) === year)
        .flatMap(({ season, title, story, party }) => [
          heading(3, `${seasonName(season, imprint.opens)}: ${title}`),
          party.length ? `With ${listed(party.map((name) => named(name)))}.` : '',
          prose(story),
        ]),
    ),
  )
  return `${paragraphs([
    heading(1, 'Chronicle'),
    text(dotted([imprint.saga, dateOf(season, imprint)])),
    paragraphs(years) || NO_STORIES,
  ])}\n`
}

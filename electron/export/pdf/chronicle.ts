import type { TDocumentDefinitions } from 'pdfmake/interfaces'
import type { Paper } from '#shared/contract/exports'
import { formatSeason } from '#shared/season'
import { counted, listed } from '#shared/words'
import type { Imprint } from '../imprint'
import { type Chronicle, NO_STORIES } from '../exportable'
import { dotted } from '../sheet-words'
import { documentOf, pageOf } from './document'
import { ASIDE } from './styles'
import { masthead } from './pieces'
import { prose } from './prose'
import { passage, READ_ALOUD } from './report'

/** A story of up to so many letters is kept on one page with its date. */
const KEPT_TOGETHER = 900

export const chronicleDocument = (
  chronicle: Chronicle,
  date: string,
  { saga, opens }: Imprint,
  paper: Paper,
): TDocumentDefinitions => {
  const page = pageOf(paper)
  const title = 'Chronicle'
  const stories = chronicle.map(({ season, title, story, party }, place) => ({
    unbreakable: story.length < KEPT_TOGETHER && story.split('\n').length < 20,
    stack: [
      passage(
        chronicle[place - 1]?.season === season ? '' : formatSeason(season, opens),
        page.width,
        (measure) => [
          { text: title, bold: true },
          party.length ? { ...ASIDE, fontSize: 9, text: `With ${listed(party)}.` } : [],
          ...prose(story, measure),
        ],
      ),
    ],
  }))
  const content = [
    masthead({ title, subtitle: counted(chronicle.length, 'story', 'stories'), saga, date }, page.width),
    stories.length ? stories : { ...READ_ALOUD, text: NO_STORIES, marginTop: 11 },
  ]
  return documentOf(title, [{ name: title, caption: dotted([date, saga]), content }], page)
}

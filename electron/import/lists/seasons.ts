import { parseSeason, parseSeasonName } from '#shared/season'
import { namesActivity } from '../activities'
import type { PageLine } from '../markup'
import { isTitleCase } from '../parts'
import { seasonWithin, storyYearIn } from '../tables/cells'
import type { Row } from '../tables/grids'
import { bare } from '../text'

/** Seasons as the lines of a post. The person and the date each stand in the line or in a heading above it. */

export const SEASON_COLUMNS = ['Character', 'Season', 'Activity', 'Subject', 'XP']

const GAIN =
  /(?:[,;(.:]| [-–—]|(?= \+)) ?(?:\+?(\d{1,3}) ?xp(?: (?:in |to )?([^,;()]{2,40}))?|([^,;().:\d]{2,40}?) \+?(\d{1,3})(?: ?xp)?)\)?\.?$/i

/** "Practice Latin (4 xp)" or "Reads De Igne, Ignem +11". */
export const gainIn = (what: string): [activity: string, subject: string, xp: string] => {
  const gain = GAIN.exec(what.slice(0, 500))
  return [
    bare(what.slice(0, gain?.index)),
    (gain?.[2] ?? gain?.[3] ?? '').trim(),
    gain?.[1] ?? gain?.[4] ?? '',
  ]
}

const isDate = (text: string): boolean =>
  text.length <= 24 &&
  (!!parseSeasonName(text) || (parseSeason(text, 'spring') !== undefined && !!storyYearIn(text)))

const isName = (text: string): boolean => text.length < 50 && !/[\d.,:]/.test(text) && isTitleCase(text)

/** "Aurelia, Summer 1231: read De Igne", with either or both of the first two left out, or the other way round. */
const leadOf = (text: string): { name: string; when: string; what: string } => {
  const lead = { name: '', when: '', what: text }
  for (let turn = 0; turn < 2; turn++) {
    const [, first = '', rest = ''] =
      /^((?:\p{L}+, (?=\d))?(?:\d+, )?[^:,(]{2,50}?)(?::| [-–—]|,| ?\(|\):?) ?(.+)$/u.exec(lead.what) ?? []
    if (!lead.when && isDate(first)) Object.assign(lead, { when: first, what: rest })
    else if (
      !lead.name &&
      isName(first) &&
      !namesActivity(first) &&
      !GAIN.exec(`,${rest}`)?.[0].startsWith(`,${rest}`)
    )
      Object.assign(lead, { name: first, what: rest })
  }
  return lead
}

/** Whether a row could hardly be prose. */
export const isPlayed = ({ cells: [, , activity = '', , xp] }: Row): boolean =>
  !!xp || namesActivity(activity)

export const seasonRows = (lines: PageLine[]): Row[] => {
  let [dated, named] = [false, false]
  return lines.flatMap(({ line, text, heading, bullet }): Row[] => {
    const words = text.replace(/:$/, '')
    if (
      isDate(words) ||
      /^(?:year |AD )?\d{3,4}$/i.test(words) ||
      (heading && seasonWithin(words, 'spring'))
    ) {
      dated = !/^\D*\d+$/.test(words) || !!seasonWithin(words, 'spring')
      return [{ line, cells: ['', words] }]
    }
    const { name, when, what } = leadOf(text.slice(0, 500))
    if (
      !name &&
      !when &&
      !bullet &&
      (heading || !namesActivity(words)) &&
      isName(words.replace(/['’]s \w+$/, ''))
    ) {
      named = true
      return [{ line, cells: [words] }]
    }
    if (heading || text.length > 500 || !(when || (dated && (name || (named && bullet))))) return []
    return [{ line, cells: [name, when, ...gainIn(what)] }]
  })
}

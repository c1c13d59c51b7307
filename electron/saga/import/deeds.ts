import type { Deed, Ids } from '#import/deeds'
import type { ListReview, Verdict } from '#shared/contract/imports'
import { Input, isActivity, PHASE } from '#shared/entry'
import type { Season } from '#shared/season'
import { folded } from '#shared/words'
import { parsed } from '../parse'
import { phaseOf } from '../saga'
import { textKey } from './books'
import { type Arrival, Held, type Intake, Names, type Settled } from './intake'

const SORTS: Record<Deed['sort'], [one: string, many: string]> = {
  season: ['season', 'seasons'],
  book: ['book', 'books'],
  vis: ['vis entry', 'vis entries'],
  story: ['story', 'stories'],
  change: ['other entry', 'other entries'],
}

export const listsOf = (deeds: Deed[]): { arrivals: Arrival<Deed>[]; lists: ListReview[] } => {
  const arrivals = deeds.map((item): Arrival<Deed> => ({
    item,
    verdict: { line: item.line, file: item.file, fate: 'passed', reading: '' },
  }))
  const rowsOf = (sort: string): Verdict[] =>
    arrivals.filter(({ item }) => item.sort === sort).map(({ verdict }) => verdict)
  const lists = Object.entries(SORTS).map(([sort, [one, many]]): ListReview => ({
    type: 'list',
    one,
    many,
    rows: rowsOf(sort),
  }))
  return { arrivals, lists: lists.filter(({ rows }) => rows.length) }
}

/** What makes two entries the same thing, even if the GM has since mended one. */
const keyOf = (input: Input): string => {
  if (isActivity(input)) return `work ${input.who}`
  if (input.kind === 'book' && input.book) return textKey(input.book)
  if (input.kind === 'sheet') return `sheet ${input.who} ${input.arrives} ${input.reason}`
  if (input.kind === 'story') return `story ${input.title}`
  if (input.kind === 'lab') return `lab ${folded(input.lab?.name ?? '')}`
  if (input.kind === 'visSource') return `source ${folded(input.source?.name ?? '')} ${input.source?.art}`
  return JSON.stringify(input)
}

/** Enters, in the order of their dates, those that the saga lacks. `people` has ids by the file's own names. */
export const enterDeeds = (
  intake: Intake,
  arrivals: Arrival<Deed>[],
  outset: Season,
  people: ReadonlyMap<string, string> = new Map(),
): void => {
  if (!arrivals.length) return
  const { saga } = intake
  const { journal } = saga
  const held = new Held(
    journal.heads.map((head) => journal.whole(head)),
    ({ input, season }) => [keyOf(input), `${season} ${keyOf(input)}`],
  )
  const names = new Names(saga)
  const books = new Map<string, string>()
  const rank = ({ item: { season = outset, sort, closing } }: Arrival<Deed>): number =>
    season * 3 +
    (closing || sort === 'story' ? PHASE.closing : sort === 'season' ? PHASE.activities : PHASE.opening)
  intake.each(
    arrivals.toSorted((a, b) => rank(a) - rank(b)),
    ({ item, verdict }): Settled => {
      const season = intake.reach(item.season ?? outset)
      const ids: Ids = {
        state: journal.before({ season, phase: PHASE.opening, id: Infinity }),
        person: (name) => people.get(folded(name)) ?? (name ? names.find(name)?.id : undefined),
        book: (key) => books.get(key),
      }
      const draft = item.input(ids)
      if (!draft) return ['passed', 'Nothing to enter']
      const input = parsed(Input, draft)
      const known = held.claim(
        item.season && item.sort !== 'book' ? `${season} ${keyOf(input)}` : keyOf(input),
      )
      const entry =
        known ??
        saga.record(input, { season, phase: item.closing ? PHASE.closing : phaseOf(input), seed: 'import' })
      if (item.key) books.set(item.key, `b${entry.id}`)
      if (!known && item.sort === 'vis')
        for (const { text } of entry.account.warnings) intake.warn(verdict, text)
      const details = entry.account.lines.flatMap((line) => line.details)
      return [
        known ? 'known' : 'new',
        [`${saga.label(entry.season)}: ${entry.account.summary}`, ...details].join(' · '),
      ]
    },
  )
}

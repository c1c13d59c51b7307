import type { DraftEntry } from '#import/draft-entries'
import type { Ruleset } from '#rules/engine/ruleset'
import { emptyState } from '#rules/engine/state'
import type { ListReview, Verdict } from '#shared/contract/imports'
import { type Entry, Input, isActivity, PHASE } from '#shared/entry'
import type { Season } from '#shared/season'
import { capitalised, folded } from '#shared/words'
import { allPlans, book } from '../bookings'
import { parsed } from '../parse'
import { phaseOf } from '../saga'
import { textKey } from './books'
import { Reimport, type Entered } from './reimport'
import { type Incoming, Claimable, type Intake, type RowOutcome } from './intake'
import { Names } from './names'
import { type Fields, withoutBlanks } from './pairing'
import { inWords } from './sheet-fields'

const SORTS: Record<DraftEntry['sort'], [one: string, many: string]> = {
  season: ['season', 'seasons'],
  book: ['book', 'books'],
  vis: ['vis entry', 'vis entries'],
  story: ['story', 'stories'],
  covenant: ['fact about the covenant', 'facts about the covenant'],
  boon: ['Boon or Hook', 'Boons and Hooks'],
  lab: ['laboratory', 'laboratories'],
  familiar: ['familiar', 'familiars'],
  device: ['magic item', 'magic items'],
  change: ['other entry', 'other entries'],
}

export const listsOf = (
  drafts: DraftEntry[],
): { incomingRows: Incoming<DraftEntry>[]; lists: ListReview[] } => {
  const incomingRows = drafts.map((item): Incoming<DraftEntry> => ({
    item,
    verdict: { line: item.line, file: item.file, fate: 'passed', reading: '' },
  }))
  const rowsOf = (sort: string): Verdict[] =>
    incomingRows.filter(({ item }) => item.sort === sort).map(({ verdict }) => verdict)
  const lists = Object.entries(SORTS).map(([sort, [one, many]]): ListReview => ({
    type: 'list',
    one,
    many,
    rows: rowsOf(sort),
  }))
  return { incomingRows, lists: lists.filter(({ rows }) => rows.length) }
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

/** Every figure of an entry under its own label. */
const leaves = (value: unknown, label: string): [string, string][] =>
  typeof value === 'object' && value
    ? Object.entries(value).flatMap(([key, one]) =>
        leaves(
          one,
          Array.isArray(value)
            ? `${label} ${Number(key) + 1}`
            : WRAPPERS.includes(key)
              ? label
              : `${label} ${key.replace(/\p{Lu}/gu, ' $&').toLowerCase()}`,
        ),
      )
    : [[capitalised(label.trim()), inWords(value)]]

const WRAPPERS = ['record', 'set', 'book', 'lab', 'source', 'familiar', 'device', 'value']

/** A draft entry in the file's own names, and so the same in whatever saga it is entered. */
const fieldsOf = ({ saga }: Intake, rules: Ruleset, { input, season, sort }: DraftEntry): Fields => {
  const { kind = '', ...draft } =
    input({
      state: emptyState(new Map()),
      rules,
      warn: () => undefined,
      person: (name) => name,
      book: (key) => key,
    }) ?? {}
  const fields = Object.fromEntries(leaves(draft, ''))
  const about = [
    fields.Who,
    sort === 'season' ? '' : (fields.Name ?? fields.Title),
    sort === 'season' ? '' : (fields.Art ?? fields.Subject),
  ]
  return withoutBlanks({
    ...fields,
    Date: season && saga.label(season),
    _sort: sort === 'season' ? sort : kind,
    _about: about.filter(Boolean).join(', '),
    _whose: fields.Owner ?? fields.Store,
  })
}

/**
 * Enters, in the order of their dates, those that the saga lacks, and corrects those that the file has changed.
 * `people` has ids by the file's own names.
 */
export const enterDrafts = (
  intake: Intake,
  incomingRows: Incoming<DraftEntry>[],
  outset: Season,
  people?: ReadonlyMap<string, string>,
  /** What the saga remembers the source under. */
  kind = 'deeds',
): void => {
  if (!incomingRows.length) return
  const { saga } = intake
  const { journal } = saga
  const names = new Names(saga)
  const books = new Map<string, string>()
  const planned = new Map(allPlans(saga).map((plan) => [plan.id, plan]))
  const { rules } = saga.at(intake.now)
  const rows = intake.read(incomingRows, ({ item }) => ({ fields: fieldsOf(intake, rules, item) }))
  const reimport = new Reimport(
    intake,
    {
      kind,
      matchKeys: {
        anywhere: [],
        within: [
          ['_sort', '_about', 'Date', '_whose'],
          ['_sort', '_about!', 'Date'],
        ],
      },
      exists: (id) => planned.has(Number(id)) || !!journal.head(Number(id)),
      describe: ({ _about, Date }) => [_about ?? 'The covenant', Date].filter(Boolean).join(', '),
      // A history brings someone's belongings only once, so what it lacks is not gone.
      remove: people ? undefined : (id) => journal.remove([Number(id)]),
    },
    rows,
  )
  const held = new Claimable(
    journal.wholes(journal.heads.filter(({ id }) => !reimport.claimed.has(`${id}`))),
    ({ input, season }) => [keyOf(input), `${season} ${keyOf(input)}`],
  )
  const rank = ({ item: { season = outset, sort, closing } }: Incoming<DraftEntry>): number =>
    season * 3 +
    (closing || sort === 'story' ? PHASE.closing : sort === 'season' ? PHASE.activities : PHASE.opening)
  const told = (entry: Entry): string =>
    [
      `${saga.label(entry.season)}: ${entry.account.summary}`,
      ...entry.account.lines.flatMap((line) => line.details),
    ].join(' · ')

  const enter = ({ item, verdict }: Incoming<DraftEntry>, replaces?: number): Entered => {
    const was = replaces ? (journal.head(replaces) ?? planned.get(replaces)) : undefined
    const season = was?.season ?? intake.reach(item.season ?? outset)
    const draft = item.input({
      state: journal.before({ season, phase: PHASE.opening, id: replaces ?? Infinity }),
      rules,
      warn: (text) => intake.warn(verdict, text),
      person: (name) => people?.get(folded(name)) ?? (name ? names.find(name)?.id : undefined),
      book: (key) => books.get(key),
    })
    if (!draft) return { id: '', settled: ['passed', 'Nothing to enter'] }
    const input = parsed(Input, draft)
    const known = was
      ? undefined
      : held.claim(item.season && item.sort !== 'book' ? `${season} ${keyOf(input)}` : keyOf(input))
    if (known) return { id: `${known.id}`, settled: ['known', told(known)] }
    if (isActivity(input) && (was ? planned.has(was.id) : season > intake.now && intake.run.plans)) {
      const id = replaces ?? saga.takeIds()
      book(saga, { id, season, activity: input, dice: {} })
      return {
        id: `${id}`,
        settled: ['new', `${saga.label(season)}: a plan for ${saga.profile(input.who).name}`],
      }
    }
    const entry = saga.record(input, {
      id: replaces,
      season,
      phase: item.closing ? PHASE.closing : phaseOf(input),
      seed: 'import',
    })
    if (item.sort === 'vis') for (const { text } of entry.account.warnings) intake.warn(verdict, text)
    return { id: `${entry.id}`, settled: ['new', told(entry)] }
  }
  intake.each(
    rows.toSorted((a, b) => rank(a) - rank(b)),
    (row): RowOutcome => {
      const [fate, reading] = reimport.settle(row, {
        reading: '',
        add: () => enter(row),
        correct: (id) => enter(row, Number(id)).id,
      })
      const id = reimport.idOf(row)
      const head = reading ? undefined : journal.head(Number(id))
      if (row.item.key && id) books.set(row.item.key, `b${id}`)
      if (fate === 'new' || fate === 'changed') intake.warn(row.verdict, row.item.doubt)
      return [fate, head ? told(journal.whole(head)) : reading || 'A plan']
    },
  )
  reimport.finish()
}

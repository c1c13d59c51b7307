import { baseName } from '#import/text'
import type { Remark, SourceReview } from '#shared/contract/imports'
import { sameData } from '#shared/same-data'
import type { Intake } from './intake'

/** What an import could not place: loose lines go to the chronicle, and unreadable rows wait to be mended. */

const TITLES = { open: 'Notes from ', secret: 'GM’s notes on ' }
const LONGEST_STORY = 100_000

/** Each line is kept once, however often it is imported. */
export const keepNotes = (taken: { intake: Intake; review: SourceReview }[]): void => {
  const saga = taken[0]?.intake.saga
  if (!saga || taken.every(({ review }) => !review.unread.length)) return
  const stories = saga.journal.wholes(
    saga.journal.heads.filter(({ kind, people }) => kind === 'story' && !people.length),
  )
  const kept = new Set(
    stories.flatMap(({ input }) =>
      input.kind === 'story' && Object.values(TITLES).some((title) => input.title.startsWith(title))
        ? input.story.split('\n\n')
        : [],
    ),
  )
  const pagesOf = (lines: Remark[]): string[] => {
    const pages: string[][] = []
    let size = Infinity
    for (const { text } of lines.filter((one) => !kept.has(one.text))) {
      if (size + text.length + 2 > LONGEST_STORY) {
        pages.push([])
        size = 0
      }
      pages.at(-1)?.push(text.slice(0, LONGEST_STORY))
      size += text.length + 2
    }
    for (const { text } of lines) kept.add(text)
    return pages.map((page) => page.join('\n\n'))
  }
  for (const { intake, review } of taken)
    for (const secret of [false, true])
      for (const story of pagesOf(review.unread.filter((line) => !!line.secret === secret))) {
        const title = `${secret ? TITLES.secret : TITLES.open}${baseName(review.name)}`.slice(0, 200).trim()
        const { id } = saga.record({ kind: 'story', title, story }, { season: intake.now })
        if (secret) intake.hide({ what: 'entry', id: `${id}` })
      }
}

/** A row that could not be read, as a text that stands by itself. */
export interface Unreadable {
  /** What must stand above it, such as its table's headings. */
  heading: string
  text: string
  cause: string
  hidden?: boolean
}

/** A source's unreadable rows take the place of those that it had before. */
export const keepWaiting = ({ saga, source, rememberedAs }: Intake, rows: Unreadable[]): void => {
  const waiting = saga.undated('waiting')
  const [key] = rows.length ? rememberedAs : []
  for (const old of [...rememberedAs, source.mends ?? ''])
    if (old !== key && waiting.has(old)) saga.setUndated('waiting', old, null)
  if (!key) return
  const lines = rows.flatMap(({ heading, text }, at) =>
    heading && heading === rows[at - 1]?.heading
      ? [text]
      : [...(at ? [''] : []), ...(heading ? [heading] : []), text],
  )
  const left = {
    name: source.name,
    text: lines.join('\n'),
    causes: rows.map(({ cause }) => cause),
    secret: rows.some(({ hidden }) => hidden),
  }
  if (!sameData(waiting.get(key), left)) saga.setUndated('waiting', key, left)
}

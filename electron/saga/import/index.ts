import { plans } from '#db/schema'
import { contentsOf } from '#import/source'
import type { ImportReview, Source, SourceReview } from '#shared/contract/imports'
import { Refusal } from '#shared/refusal'
import { type Season, yearOf } from '#shared/season'
import { counted } from '#shared/words'
import { isArchive, restore } from '../archive'
import type { Saga } from '../saga'
import { Intake } from './intake'
import { prepare, STAGES } from './source'
import { summaryOf, verdictsIn } from './summary'

const restoreFrom = (saga: Saga, name: string, json: unknown): string => {
  if (!isArchive(json)) throw new Refusal(`${name} is JSON, but not a saga that Saga Keeper exported.`)
  try {
    restore(saga, json)
  } catch (error) {
    throw error instanceof Refusal ? new Refusal(`${name}: ${error.message}`) : error
  }
  const holds = `${counted(saga.profiles.size, 'person', 'people')} and ${counted(saga.journal.heads.length, 'entry', 'entries')}`
  return `${name}: the whole saga of ${saga.info.name}, with ${holds}.`
}

const NOTES = 'Notes from '
const LONGEST_STORY = 100_000

/** Lines that were not understood go into the chronicle, once. */
const keepNotes = (saga: Saga, season: Season, reviews: SourceReview[]): void => {
  const stories = saga.journal.heads
    .filter(({ kind, people }) => kind === 'story' && !people.length)
    .map((head) => saga.journal.whole(head).input)
  const kept = new Set(
    stories.flatMap((input) =>
      input.kind === 'story' && input.title.startsWith(NOTES) ? input.story.split('\n\n') : [],
    ),
  )
  for (const { name, unread } of reviews) {
    const title = `${NOTES}${name.replace(/^.*[\\/]/, '')}`.slice(0, 200).trim()
    const pages: string[] = []
    for (const { text } of unread.filter((one) => !kept.has(one.text))) {
      const page = `${pages.at(-1)}\n\n${text}`
      if (pages.length && page.length <= LONGEST_STORY) pages[pages.length - 1] = page
      else pages.push(text.slice(0, LONGEST_STORY))
    }
    for (const story of pages) saga.record({ kind: 'story', title, story }, { season })
    for (const { text } of unread) kept.add(text)
  }
}

/** The seasons between are not played: no routines, no harvest and no aging. */
const moveOn = (saga: Saga, to: Season): string[] => {
  const from = saga.info.current
  if (to <= from) return []
  const passed = saga.store.read
    .select()
    .from(plans)
    .all()
    .filter(({ season }) => season < to)
  saga.store.remove(
    plans,
    passed.map(({ id }) => id),
  )
  saga.update({ current: to })
  const skipped = yearOf(to) > yearOf(from) ? 'routines, harvest or aging' : 'routines'
  return [
    `The saga moves on from ${saga.label(from)} to ${saga.label(to)}, the date of the last row, with no ${skipped} in between.`,
    ...(passed.length
      ? [`${counted(passed.length, 'plan')} for the seasons in between will not be played.`]
      : []),
  ]
}

/** Enters the sources, and tells what came of each row. Call it inside an action, and keep it only if it has no problems. */
export const takeIn = (saga: Saga, sources: readonly Source[]): ImportReview => {
  const { nextId } = saga.info
  const profiles = JSON.stringify([...saga.profiles])
  const given = sources.map((source) => ({ source, contents: contentsOf(source) }))
  const restored = given.map(({ source, contents }) =>
    'json' in contents ? restoreFrom(saga, source.name, contents.json) : undefined,
  )
  const now = saga.info.current
  const taken = given.map(({ source, contents }) => {
    const intake = new Intake(saga, now)
    return {
      intake,
      ...prepare(
        intake,
        source,
        'json' in contents ? { text: '', blocks: [], tables: [], unread: [] } : contents,
      ),
    }
  })
  for (const stage of STAGES) for (const { stages } of taken) stages[stage]()
  const reviews = taken.map(({ review }) => review)
  keepNotes(saga, now, reviews)
  const moved = moveOn(saga, Math.max(...taken.map(({ intake }) => intake.latest)))
  const placed = (name: string, said: { line: number; text: string }[]): string[] =>
    said.toSorted((a, b) => a.line - b.line).map(({ line, text }) => `${name}, line ${line}: ${text}`)
  return {
    summary: reviews.map((review, at) => restored[at] ?? summaryOf(review)),
    warnings: [...moved, ...taken.flatMap(({ intake, review }) => placed(review.name, intake.warnings))],
    sources: reviews,
    problems: reviews.flatMap(({ name, parts }) =>
      placed(
        name,
        verdictsIn(parts).flatMap(({ fate, line, reading }) =>
          fate === 'problem' ? [{ line, text: reading }] : [],
        ),
      ),
    ),
    changes:
      restored.some(Boolean) ||
      moved.length > 0 ||
      saga.info.nextId !== nextId ||
      JSON.stringify([...saga.profiles]) !== profiles,
  }
}

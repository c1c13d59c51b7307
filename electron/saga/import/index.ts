import { plans } from '#db/schema'
import { readActors } from '#import/foundry/actors'
import type { Given } from '#import/source'
import { baseName } from '#import/text'
import type { ImportReview, Place, SourceReview } from '#shared/contract/imports'
import { Refusal } from '#shared/refusal'
import { type Season, yearOf } from '#shared/season'
import { counted } from '#shared/words'
import { isArchive, restore } from '../archive'
import type { Saga } from '../saga'
import { openHistory } from './history'
import { inOrder, Intake } from './intake'
import { prepareActors, type Prepared, preparePages, STAGES } from './source'
import { summaryOf, verdictsIn } from './summary'

const restoreFrom = (saga: Saga, name: string, json: unknown): string => {
  if (!isArchive(json))
    throw new Refusal(
      `${name} is JSON, but not a saga that Saga Keeper exported, a Foundry VTT actor or a hArM file.`,
    )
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
    const title = `${NOTES}${baseName(name)}`.slice(0, 200).trim()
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

/** What a source comes to: a sentence, if there is nothing to review, or else its rows on their way in. */
type Opened = string | ((intake: Intake) => Prepared)

const open = (saga: Saga, { source, contents }: Given): Opened => {
  if ('archive' in contents) return restoreFrom(saga, source.name, contents.archive)
  if ('partOf' in contents) return `${source.name}: part of ${contents.partOf}.`
  if ('harm' in contents) return openHistory(saga, source, contents.harm)
  return (intake) =>
    'actors' in contents
      ? prepareActors(intake, source, readActors(contents.actors, saga.info.yearOpens, intake.now))
      : preparePages(intake, source, contents)
}

const placed = (name: string, said: (Place & { text: string })[]): string[] =>
  inOrder(said).map(({ file = name, line, text }) => `${file}, line ${line}: ${text}`)

/** Enters the sources, and tells what came of each row. Call it inside an action, and keep it only if it has no problems. */
export const takeIn = (saga: Saga, given: readonly Given[]): ImportReview => {
  const { nextId } = saga.info
  const profiles = JSON.stringify([...saga.profiles])
  // A whole saga brings its own dates, which the other sources then go by.
  const opened = given.map((one) => ({ name: one.source.name, how: open(saga, one) }))
  const now = saga.info.current
  const taken = opened.map(({ name, how }): Prepared & { intake: Intake; told?: string } => {
    const intake = new Intake(saga, now)
    return typeof how === 'string'
      ? { intake, told: how, review: { name, text: '', parts: [], unread: [] }, stages: {} }
      : { intake, ...how(intake) }
  })
  for (const stage of STAGES) for (const { stages } of taken) stages[stage]?.()
  const reviews = taken.map(({ review }) => review)
  keepNotes(saga, now, reviews)
  const moved = moveOn(saga, Math.max(...taken.map(({ intake }) => intake.latest)))
  return {
    summary: taken.map(({ told, review }) => told ?? summaryOf(review)),
    warnings: [
      ...moved,
      ...taken.flatMap(({ intake, review }) => [...intake.notices, ...placed(review.name, intake.warnings)]),
    ],
    sources: reviews,
    problems: reviews.flatMap(({ name, parts }) =>
      placed(
        name,
        verdictsIn(parts).flatMap((verdict) =>
          verdict.fate === 'problem' ? [{ ...verdict, text: verdict.reading }] : [],
        ),
      ),
    ),
    changes:
      given.some(({ contents }) => 'archive' in contents) ||
      moved.length > 0 ||
      saga.info.nextId !== nextId ||
      JSON.stringify([...saga.profiles]) !== profiles,
  }
}

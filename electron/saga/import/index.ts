import { readActors } from '#import/foundry/actors'
import type { Given } from '#import/source'
import type { Ahead, ImportReview, Remark, SourceReview, Verdict } from '#shared/contract/imports'
import { Refusal } from '#shared/refusal'
import { counted } from '#shared/words'
import { isArchive, restore } from '../archive'
import { allPlans } from '../bookings'
import type { Saga } from '../saga'
import { openHistory } from './history'
import { inOrder, Intake, type ImportRun } from './intake'
import { keepNotes, keepWaiting } from './notes'
import { prepareActors, type Prepared, preparePages, STAGES } from './source'
import { summaryOf, verdictsIn } from './summary'
import { isUnderWay, markLogged, moveOn } from './time'

const restoreFrom = (saga: Saga, name: string, json: unknown): string => {
  if (!isArchive(json))
    throw new Refusal(
      `${name} is JSON, but not a saga that Saga Keeper exported, a Foundry VTT actor or a hArM file.`,
    )
  let notes: string[]
  try {
    notes = restore(saga, json)
  } catch (error) {
    throw error instanceof Refusal ? new Refusal(`${name}: ${error.message}`) : error
  }
  const holds = `${counted(saga.profiles.size, 'person', 'people')} and ${counted(saga.journal.heads.length, 'entry', 'entries')}`
  return [`${name}: the whole saga of ${saga.info.name}, with ${holds}.`, ...notes].join(' ')
}

/** What a source comes to: a sentence, if there is nothing to review, or else its rows on their way in. */
type Opened = string | ((intake: Intake) => Prepared)

const open = (saga: Saga, { source, contents }: Given): Opened => {
  if ('archive' in contents) return restoreFrom(saga, source.name, contents.archive)
  if ('partOf' in contents) return `${source.name}: part of ${contents.partOf}.`
  if ('harm' in contents) return openHistory(saga, source, contents.harm)
  return (intake) =>
    'actors' in contents
      ? prepareActors(intake, readActors(contents.actors, saga.info.yearOpens, intake.now))
      : preparePages(intake, contents)
}

const placed = (name: string, said: Remark[]): string[] =>
  inOrder(said).map(({ file = name, line, text }) => `${file}${line ? `, line ${line}` : ''}: ${text}`)

const faultsOf = (verdicts: Verdict[]): Remark[] =>
  verdicts.flatMap((verdict) => (verdict.fate === 'problem' ? { ...verdict, text: verdict.reading } : []))

/** A source is refused if none of its rows could be read, or one that the rest is built on. */
const isRefused = ({ review, whole = [] }: Prepared): boolean =>
  faultsOf(whole).length > 0 ||
  !verdictsIn(review.parts).some(({ fate }) => ['new', 'changed', 'known'].includes(fate))

const warningsOf = (
  { notices }: Intake,
  { name, doubts, parts, gone }: SourceReview,
  waits: boolean,
): string[] => [
  ...notices,
  ...placed(name, [
    ...doubts,
    ...faultsOf(verdictsIn(parts)).map((fault) => ({
      ...fault,
      text: `${fault.text} ${waits ? 'The row waits on the Import screen.' : 'It is left out.'}`,
    })),
    ...faultsOf(gone),
    ...gone.flatMap(({ fate, reading }) =>
      fate === 'known'
        ? { line: 0, text: `${reading} is no longer in the source, and stays in the saga.` }
        : [],
    ),
  ]),
]

const undatedOf = (saga: Saga): string =>
  JSON.stringify([[...saga.profiles], [...saga.undated('waiting')], [...saga.undated('secrets')]])

/** Enters the sources, and tells what came of each row. Call it inside an action, and keep it only if it has no problems. */
export const takeIn = (saga: Saga, given: readonly Given[], as?: Ahead): ImportReview => {
  const { nextId: firstId } = saga.info
  const undated = undatedOf(saga)
  const wasUnderWay = isUnderWay(saga)
  // A whole saga brings its own dates, which the other sources then go by.
  const opened = given.map((one) => ({ source: one.source, how: open(saga, one) }))
  const restored = given.some(({ contents }) => 'archive' in contents)
  const underWay = restored ? isUnderWay(saga) : wasUnderWay
  const { current: now, nextId } = saga.info
  const run: ImportRun = {
    now,
    plans: as ? as === 'plans' : underWay,
    taken: new Set(),
    redated: new Set(),
  }
  const prepared = opened.map(({ source, how }): Prepared & { intake: Intake; told?: string } => {
    const intake = new Intake(saga, source, run)
    return typeof how === 'string'
      ? { intake, told: how, review: { name: source.name, text: '', parts: [], unread: [] }, stages: {} }
      : { intake, ...how(intake) }
  })
  for (const stage of STAGES) for (const { stages } of prepared) stages[stage]?.()
  const taken = prepared.map((one) => ({
    ...one,
    refused: isRefused(one),
    review: { ...one.review, doubts: inOrder(one.intake.warnings), gone: one.intake.gone },
  }))
  keepNotes(taken)
  for (const { intake, unreadable } of taken) keepWaiting(intake, unreadable?.() ?? [])

  const touched = taken.some(({ review }) =>
    [...verdictsIn(review.parts), ...review.gone].some(({ fate }) => fate === 'changed' || fate === 'gone'),
  )
  const last = [...saga.journal.heads, ...allPlans(saga)]
    .filter(({ id }) => id >= nextId || run.redated.has(id))
    .reduce((latest, { season }) => Math.max(latest, season), now)
  const moved = moveOn(saga, run.plans ? now : last, nextId)
  if (!underWay) markLogged(saga)
  const unanswered = last > now && underWay && !as
  return {
    summary: taken.map(({ told, review }) => told ?? summaryOf(review)),
    warnings: [
      ...moved,
      ...taken.flatMap(({ intake, review, refused, unreadable }) =>
        refused ? intake.notices : warningsOf(intake, review, !!unreadable),
      ),
    ],
    notices: [...moved, ...taken.flatMap(({ intake }) => intake.notices)],
    sources: taken.map(({ review }) => review),
    problems: [
      ...taken.flatMap(({ review: { name, parts }, refused }) =>
        refused ? placed(name, faultsOf(verdictsIn(parts))) : [],
      ),
      ...(unanswered
        ? [
            `Some rows are dated after ${saga.label(now)}, up to ${saga.label(last)}. Say whether they are a log of what has been played (--as log), or plans (--as plans).`,
          ]
        : []),
    ],
    ...(last > now && { ahead: { last, as: unanswered ? undefined : run.plans ? 'plans' : 'log' } }),
    changes:
      restored || touched || moved.length > 0 || saga.info.nextId !== firstId || undatedOf(saga) !== undated,
  }
}

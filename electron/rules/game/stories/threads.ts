import type { Context } from '#rules/engine/dice'
import type { Outcome } from '#rules/engine/outcome'
import type { World } from '#rules/engine/ruleset'
import type { EventOf } from '#shared/events'
import { numberAt } from '#shared/made'
import { Refusal } from '#shared/refusal'
import { formatSeason, Season, seasonAt, seasonName, yearOf } from '#shared/season'
import type { ThreadDraft } from '#shared/topics/stories'
import type { Found, Notice } from '#shared/views/finding'
import type { ThreadRow } from '#shared/views/stories'

const inCalendar = (due: number): Season => {
  if (!Season.safeParse(due).success) throw new Refusal('A reminder must be due by the year 9999.')
  return due
}

/** A season named alone is the next one of that name. */
const dueOf = ({ season: now, opens }: World, draft: ThreadDraft): Season | undefined => {
  const years = draft.years ?? draft.every
  const year = draft.year ?? (years === undefined ? undefined : yearOf(now) + years)
  if (year !== undefined) return inCalendar(seasonAt(draft.season ?? seasonName(now, opens), year, opens))
  const named = draft.season && seasonAt(draft.season, yearOf(now), opens)
  return named && inCalendar(named > now ? named : named + 4)
}

/** Leaves a loose end or a reminder, and answers with a line about it. */
export const leaveThread = (context: Context, out: Outcome, draft: ThreadDraft, place = 0): string => {
  const { id, season, opens } = context
  const { text, every } = draft
  const due = dueOf(context, draft)
  out.register({
    list: 'threads',
    key: `t${id}.${numberAt(context.rules.doing, 'threads', place) - 1}`,
    value: { text, entry: id, since: season, ...(due ? { due } : {}), ...(every ? { every } : {}) },
  })
  if (due && due < season) out.warn(null, `“${text}” was due in ${formatSeason(due, opens)}, already past.`)
  return due ? `Reminder for ${formatSeason(due, opens)}: ${text}` : `Loose end: ${text}`
}

export const reminder = (input: EventOf<'reminder'>, context: Context, out: Outcome): void => {
  out.summary = leaveThread(context, out, input)
}

export const settleThread = (
  { thread: key, outcome, years }: EventOf<'settleThread'>,
  { state, season, opens }: Context,
  out: Outcome,
): void => {
  const thread = state.threads.get(key)
  if (!thread) throw new Refusal('That loose end or reminder is not open in that season.')
  // What returns keeps its own rhythm, however late it was seen to.
  const from = thread.every && years === thread.every ? (thread.due ?? season) : season
  const due = years && inCalendar(from + 4 * years)
  out.register({ list: 'threads', key, value: due ? { ...thread, due } : null })
  out.summary = `${due ? `Due again in ${formatSeason(due, opens)}` : 'Settled'}: ${thread.text}${outcome ? ` (${outcome})` : ''}`
  out.news.push(out.summary)
}

export const openThreads = ({ state, season }: World): ThreadRow[] =>
  [...state.threads]
    .map(([key, thread]) => ({ ...thread, key, isDue: (thread.due ?? Infinity) <= season }))
    .sort((a, b) => (a.due ?? Infinity) - (b.due ?? Infinity) || a.since - b.since)

const addressOf = ({ key }: ThreadRow): string => `/timeline?settle=${key}`

/** A reminder stays until it is settled. */
export const threadNotices = (world: World): Notice[] =>
  openThreads(world)
    .filter(({ isDue }) => isDue)
    .map((thread) => ({
      text: `${thread.text} (due ${thread.due && thread.due < world.season ? `since ${formatSeason(thread.due, world.opens)}` : 'now'})`,
      to: addressOf(thread),
    }))

export const findableThreads = (world: World): Found[] =>
  openThreads(world).map((thread) => ({
    kind: thread.due ? 'Reminder' : 'Loose end',
    title: thread.text,
    detail: formatSeason(thread.due ?? thread.since, world.opens),
    to: addressOf(thread),
  }))

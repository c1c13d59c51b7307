import type { State } from '#rules/engine/state'
import type { Parsed, Value } from '#shared/contract/index'
import type { Entry, EntryHead, Input } from '#shared/entry'
import type { Chapter } from '#shared/views/stories'
import { matches } from '#shared/words'
import type { Saga } from '../saga'
import { namesFor } from './mentions'
import { asItStands, partsOf } from './story-parts'

const STORY_KINDS = ['story', 'tale', 'adventure'] as const
type Story = Entry & { input: Extract<Input, { kind: (typeof STORY_KINDS)[number] }> }

export const isStory = ({ kind }: EntryHead): boolean => STORY_KINDS.some((one) => one === kind)

/** An adventure that was entered with a story is told by that story. */
export const storiesAmong = (entries: readonly Entry[]): Story[] => {
  const told = new Set(entries.flatMap(({ input }) => (input.kind === 'tale' ? input.booked : [])))
  return entries.filter((entry): entry is Story => isStory(entry) && !told.has(entry.id))
}

const chapterOf = (saga: Saga, state: State, entry: Story): Chapter => {
  const { id, season, input, account, effects } = entry
  const tale = input.kind === 'tale' ? asItStands(saga, { ...entry, input }) : null
  const entries = [...(tale ? partsOf(saga, { ...entry, input: tale }) : []), entry]
  const detailsOf = (who: string | null): string[] =>
    entries.flatMap((one) => one.account.lines).flatMap((line) => (line.who === who ? line.details : []))
  return {
    id,
    season,
    title: input.title,
    story: input.story ?? '',
    party: account.lines.flatMap(({ who }) =>
      who ? [{ id: who, name: saga.profiles.get(who)?.name ?? 'Someone', details: detailsOf(who) }] : [],
    ),
    facts: [
      ...entries.flatMap((one) =>
        one.input.kind === 'adventure' ? `Adventure, quality ${one.input.quality}` : [],
      ),
      ...detailsOf(null),
    ],
    threads: effects.flatMap((effect) => {
      if (effect.op !== 'register' || effect.put.list !== 'threads' || !effect.put.value) return []
      const { text, due } = effect.put.value
      return { text, due, open: state.threads.has(effect.put.key) }
    }),
    tale,
  }
}

export const chronicleOf = (
  saga: Saga,
  { at = saga.info.current, who, text, last }: Parsed<'timeline.chronicle'>,
): Value<'timeline.chronicle'> => {
  const { journal } = saga
  const names = who ? namesFor(saga.profile(who).name) : []
  const stories = storiesAmong(
    journal
      .between(0, at)
      .filter(isStory)
      .map((head) => journal.whole(head)),
  ).filter(
    ({ people, input: { title, story = '' } }) =>
      (!who || people.includes(who) || names.some((name) => story.includes(name))) &&
      (!text || matches(`${title} ${story}`, text)),
  )
  const { state } = saga.at(at)
  return {
    chapters: stories
      .slice(-last)
      .reverse()
      .map((story) => chapterOf(saga, state, story)),
    of: stories.length,
  }
}

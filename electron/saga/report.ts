import { type State, tidy } from '#rules/engine/state'
import { inOrder } from '#rules/game/characters/roster'
import { sumOf } from '#shared/collections'
import type { Entry, Gain } from '#shared/entry'
import { firstSeasonOf, lastSeasonOf } from '#shared/season'
import type { PersonsYear, YearReport } from '#shared/views/year-end'
import { inJournalOrder } from './fold'
import type { Saga } from './saga'
import { storiesAmong } from './timeline/chronicle'

/** The kinds of entry whose news goes under each heading. All other news is the year's work. */
const SECTIONS: Record<string, readonly string[]> = {
  'Comings and goings': ['sheet', 'birth', 'retirement', 'death'],
  'What the stories left': ['tale', 'settleThread', 'fight', 'recovery'],
  'The year’s work': [],
  'The vis harvest': ['harvest'],
  'The toll of years': ['aging'],
  Warping: ['warp', 'warping'],
  'The accounts': ['revenue', 'accounts', 'labNeglect'],
  'House rules': ['rule', 'rulebooks'],
}

const sectionOf = (kind: string): string =>
  Object.keys(SECTIONS).find((title) => SECTIONS[title]?.includes(kind)) ?? 'The year’s work'

const sum = (values: readonly number[]): number => tidy(sumOf(values))

/** Each person's gains, one to a subject, the largest first. */
const peoplesYears = (state: State, gains: readonly Gain[]): PersonsYear[] =>
  inOrder(state.characters.values()).flatMap(({ id, name }) => {
    const merged = new Map<string, Gain>()
    for (const gain of gains.filter(({ who, xp }) => who === id && xp)) {
      const earlier = merged.get(gain.subject)
      merged.set(gain.subject, earlier ? { ...earlier, xp: tidy(earlier.xp + gain.xp), to: gain.to } : gain)
    }
    const own = [...merged.values()].sort((a, b) => b.xp - a.xp)
    return own.length ? [{ id, name, xp: sum(own.map(({ xp }) => xp)), gains: own }] : []
  })

/** The year as it is read aloud, from its entries and from those that a year's end is about to write. */
export const reportOf = (
  saga: Saga,
  year: number,
  pending: readonly Entry[] = [],
  until = Infinity,
): YearReport => {
  const { journal, info } = saga
  const stored = journal.wholes(journal.between(firstSeasonOf(year), Math.min(until, lastSeasonOf(year))))
  const entries = [...stored, ...pending].sort(inJournalOrder)
  const newsOf = ({ input, season, account }: Entry): string[] =>
    input.kind === 'sheet' &&
    input.arrives &&
    season > info.start &&
    !input.set.offStage &&
    input.set.born !== year
      ? [`${saga.profiles.get(input.who)?.name} came in ${saga.label(season)}.`]
      : account.news
  const people = peoplesYears(
    saga.at(lastSeasonOf(year)).state,
    entries.flatMap(({ account }) => account.gains),
  )
  const pawns = (from: readonly Entry[]): number[] =>
    from.flatMap(({ effects }) => effects.flatMap((effect) => (effect.op === 'vis' ? [effect.by] : [])))
  const newBooks = entries.flatMap(({ input, effects }) =>
    input.kind === 'book' && input.id
      ? []
      : effects.filter(
          (effect) => effect.op === 'register' && effect.put.list === 'books' && effect.put.value,
        ),
  )
  return {
    year,
    stories: storiesAmong(entries).map(({ season, input }) => ({
      season,
      title: input.title,
      story: input.story ?? '',
    })),
    sections: Object.keys(SECTIONS)
      .map((title) => ({
        title,
        sentences: entries.filter(({ kind }) => sectionOf(kind) === title).flatMap(newsOf),
      }))
      .filter(({ sentences }) => sentences.length),
    people,
    tally: {
      xp: sum(people.map(({ xp }) => xp)),
      raised: people.flatMap(({ gains }) => gains).filter(({ from, to }) => to > from).length,
      harvested: sum(pawns(entries.filter(({ kind }) => kind === 'harvest'))),
      spent: sum(
        pawns(entries)
          .filter((by) => by < 0)
          .map(Math.abs),
      ),
      books: newBooks.length,
    },
  }
}

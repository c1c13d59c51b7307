import type { World } from '#rules/engine/ruleset'
import { type Character, tidy } from '#rules/engine/state'
import { costOf, progress } from '#rules/game/characters/scores'
import { ARTS, isArt } from '#shared/arts'
import { sumOf } from '#shared/collections'
import type { Entry, Input } from '#shared/entry'
import { yearOf } from '#shared/season'
import type { Worksheet, XpGains, XpSource } from '#shared/views/combat'
import { alphabetical } from '#shared/words'

const SOURCES: Partial<Record<Input['kind'], XpSource>> = {
  read: 'books',
  teach: 'teaching',
  train: 'teaching',
  studyVis: 'vis',
  adventure: 'story',
  story: 'story',
  award: 'story',
  practice: 'lab',
}

const sourceOf = (input: Input, id: string): XpSource | 'start' | 'corrected' => {
  if (input.kind === 'sheet') return input.arrives ? 'start' : 'corrected'
  // Whoever gives a lesson gains only Exposure.
  if ((input.kind === 'teach' || input.kind === 'train') && input.who === id) return 'plain'
  return SOURCES[input.kind] ?? 'plain'
}

/** Every point of experience in these entries, by subject and by year. */
export const worksheetOf = (
  { rules, season }: World,
  who: Character,
  entries: readonly Entry[],
): Worksheet => {
  const all = entries.flatMap(({ season, input, effects }) =>
    effects.flatMap((effect) =>
      effect.op === 'xp' && effect.who === who.id
        ? { subject: effect.subject, xp: effect.by, year: yearOf(season), source: sourceOf(input, who.id) }
        : [],
    ),
  )
  type Some = typeof all
  const sum = (some: Some, from?: Some[number]['source']): number =>
    tidy(sumOf(some, ({ xp, source }) => (!from || source === from ? xp : 0)))
  const bySource = (some: Some): XpGains => ({
    books: sum(some, 'books'),
    teaching: sum(some, 'teaching'),
    vis: sum(some, 'vis'),
    story: sum(some, 'story'),
    lab: sum(some, 'lab'),
    plain: sum(some, 'plain'),
  })
  const subjects = [...new Set(all.map(({ subject }) => subject))]
  const ordered = [
    ...ARTS.filter((art) => subjects.includes(art)),
    ...subjects.filter((subject) => !isArt(subject)).sort(alphabetical),
  ]
  const first = yearOf(who.since)
  return {
    rows: ordered.map((subject) => {
      const some = all.filter((one) => one.subject === subject)
      const { score, extra, step } = progress(sum(some), costOf(rules, subject))
      const [start, corrected] = [sum(some, 'start'), sum(some, 'corrected')]
      return {
        subject,
        start,
        gains: bySource(some),
        corrected,
        xp: sum(some),
        score,
        toNext: tidy(step - extra),
      }
    }),
    years: Array.from(
      { length: yearOf(Math.min(season, who.facts.died ?? season)) - first + 1 },
      (_, index) => {
        const year = first + index
        const some = all.filter((one) => one.year === year && !['start', 'corrected'].includes(one.source))
        return { year, gains: bySource(some), xp: sum(some) }
      },
    ),
  }
}

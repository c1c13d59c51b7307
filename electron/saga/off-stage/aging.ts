import type { World } from '#rules/engine/ruleset'
import { isAlive } from '#rules/engine/state'
import { agingOf } from '#rules/game/aging/topic'
import { PHASE } from '#shared/entry'
import { lastSeasonOf, type Season, yearOf } from '#shared/season'
import { settledIn } from '../owed/settled'
import type { Saga } from '../saga'

/** Enters the aging rolls that someone has missed off stage, each in its own year. Answers with how many years had one. */
export const ageOffStage = (saga: Saga, id: string, until: Season, seed: string): number => {
  const { journal } = saga
  const lastRoll = journal.heads.findLast(({ kind, people }) => kind === 'aging' && people.includes(id))
  const from = Math.max(journal.arrivalOf(id)?.season ?? until, (lastRoll?.season ?? 0) + 1)
  const years = new Set<number>()
  for (let year = yearOf(from); year < yearOf(until); year++) {
    const season = lastSeasonOf(year)
    const now = (): World =>
      saga.world(journal.before({ season, phase: PHASE.closing, id: Infinity }), season)
    const world = now()
    const who = world.state.characters.get(id)
    if (!who?.facts.offStage || settledIn(journal, year).has(`aging:${id}`)) continue
    for (const { key, input } of [...agingOf(world, who)]) {
      if (!isAlive(now().state.characters.get(id) ?? who)) break
      saga.record(input, { season, seed: `${seed}/${key}:${season}` })
      years.add(year)
    }
  }
  return years.size
}

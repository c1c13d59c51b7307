import { peopleIn } from '#rules/engine/participants'
import { figure, type Ruleset, type World } from '#rules/engine/ruleset'
import { bookIn, type Character, kindOf, nameOf, pawnsIn, storeName } from '#rules/engine/state'
import { ruleOf } from '#rules/engine/topic'
import { reckon, total } from '#rules/engine/total'
import { boundWith } from '#rules/game/books/shelves'
import { marked } from '#rules/game/characters/traits'
import { reserveIn } from '#rules/game/vis/stores'
import type { Activity } from '#shared/activities'
import { sumOf } from '#shared/collections'
import type { Effect } from '#shared/effects'
import type { Warning } from '#shared/entry'
import { counted, listed } from '#shared/words'

/** Warnings that no activity earns by itself. Each list has one item for each activity given. */

const clash = (who: string, text: string): Warning => ({ who, text, clash: true })

export const bookClashes = ({ state, rules }: World, activities: readonly Activity[]): Warning[][] => {
  const booksOf = (activity: Activity): readonly string[] => ruleOf(rules, activity).books?.(activity) ?? []
  return activities.map((activity) =>
    booksOf(activity).flatMap((id) => {
      if (!state.books.has(id)) return []
      const volume = boundWith(state, id)
      const rivals = activities.filter(
        (other) => other !== activity && booksOf(other).some((one) => volume.includes(one)),
      )
      const { copies } = bookIn(state, id)
      if (rivals.length < copies) return []
      const names = listed(rivals.map(({ who }) => nameOf(state, who)).sort())
      if (!copies) return [clash(activity.who, 'No copy is in the library.')]
      return [
        clash(
          activity.who,
          `${names} ${rivals.length > 1 ? 'have' : 'has'} ${copies > 1 ? `the ${copies} copies` : 'the only copy'}.`,
        ),
      ]
    }),
  )
}

export const seasonClashes = (
  world: World,
  season: readonly { activity: Activity; effects: readonly Effect[] }[],
): Warning[][] => {
  const { state } = world
  const books = bookClashes(
    world,
    season.map(({ activity }) => activity),
  )
  const everyone = season.flatMap(({ activity }) => peopleIn(activity))
  const draws = season.flatMap(({ effects }) =>
    effects.filter((effect) => effect.op === 'vis').filter(({ by }) => by < 0),
  )
  return season.map(({ activity, effects }, index) => [
    ...(books[index] ?? []),
    ...peopleIn(activity)
      .filter((who) => everyone.indexOf(who) !== everyone.lastIndexOf(who))
      .map((who) => clash(who, `${nameOf(state, who)} has two activities this season.`)),
    ...draws
      .filter((draw) => effects.includes(draw))
      .flatMap(({ store, art, by }) => {
        const wanted = -sumOf(draws, (draw) => (draw.store === store && draw.art === art ? draw.by : 0))
        const held = pawnsIn(state, store, art)
        const reserve = reserveIn(state, store, art)
        const takes = `The season takes ${counted(wanted, 'pawn')} of ${art}`
        if (wanted > held)
          return -by <= held
            ? clash(activity.who, `${takes}, and ${storeName(state, store)} has ${held}.`)
            : []
        return held - wanted < reserve.pawns && held + by >= reserve.pawns
          ? clash(
              activity.who,
              `${takes}, which touches the reserve of ${reserve.pawns} for ${reserve.purpose}.`,
            )
          : []
      }),
  ])
}

/** Magi, apprentices and children have the whole year; others must work for part of it. */
export const freeSeasons = (rules: Ruleset, who: Character): number =>
  ['companion', 'grog'].includes(kindOf(who))
    ? reckon(
        rules,
        'freeSeasons',
        total('Free seasons', [figure(rules, 'freeSeasons', 'Those who work')]),
        { who },
        [{ label: 'The whole year', max: 4 }],
      ).value
    : 4

/** For each season of one person's year, what the year as a whole breaks. */
export const yearWarnings = (
  rules: Ruleset,
  who: Character,
  year: readonly (Activity | null)[],
): Warning[][] => {
  const free = freeSeasons(rules, who)
  // Teaching is a teacher's work, a master earns a living while training, and an adventure is a grog's duty.
  const leisure = year.map(
    (activity) =>
      activity &&
      ruleOf(rules, activity).free &&
      activity.kind !== 'adventure' &&
      !('pupils' in activity && activity.who === who.id),
  )
  const [rule] = year.every((activity) => activity && activity.kind !== 'worship')
    ? marked(rules, who, 'regular')
    : []
  return year.map((_, place) => [
    ...(leisure[place] && leisure.slice(0, place).filter(Boolean).length >= free
      ? [{ who: who.id, text: `${who.name} has ${counted(free, 'free season')} a year.` }]
      : []),
    ...(rule && place === 3
      ? [{ who: who.id, text: `${rule.name}: one season a year goes to worship.` }]
      : []),
  ])
}

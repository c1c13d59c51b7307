import type { World } from '#rules/engine/ruleset'
import {
  blankCharacter,
  type Character,
  pawnsIn,
  storeName,
  tally,
  withSeasons,
  xpIn,
} from '#rules/engine/state'
import { inOrder } from '#rules/game/characters/roster'
import { costOf, progress } from '#rules/game/characters/scores'
import { describeSpell } from '#rules/game/characters/spells'
import { devicesIn } from '#rules/game/enchanting/devices'
import { pawnsInAllStores } from '#rules/game/vis/stores'
import { ARTS, isArt } from '#shared/arts'
import { holdsSpell } from '#shared/book'
import { grouped, sumOf } from '#shared/collections'
import { COVENANT } from '#shared/covenant'
import { TREASURY } from '#shared/covenant-finances'
import { formatSeason, type Season } from '#shared/season'
import type { Comparison } from '#shared/views/goals'
import { alphabetical, counted, plain } from '#shared/words'
import { type Outlook, Projection } from './projection'

const YEARLY = ['visUpkeep', 'visWages', 'revenue', 'accounts'] as const
const NONE = '—'

/** Plays everyone's plans and routines to the end of a season. */
const playedTo = (outlook: Outlook, season: Season): { world: World; warnings: string[] } => {
  const projection = new Projection(outlook, { yearly: YEARLY })
  const warnings = new Map<string, string>()
  let { world } = outlook
  while (world.season <= season) {
    const { turns, next } = projection.play(world)
    for (const { account } of turns)
      for (const { text } of account.warnings)
        if (!warnings.has(account.summary + text))
          warnings.set(
            account.summary + text,
            `${formatSeason(world.season, world.opens)}: ${account.summary}. ${text}`,
          )
    world = next
  }
  return { world, warnings: [...warnings.values()] }
}

/** What a person has, by label. Experience toward the next score is in brackets, as on a sheet. */
const figuresOf = ({ state, rules }: World, who: Character): Map<string, string> =>
  new Map([
    ...[...who.xp.keys()]
      .sort((a, b) => Number(isArt(b)) - Number(isArt(a)) || alphabetical(a, b))
      .map((subject): [string, string] => {
        const { score, extra } = progress(xpIn(who, subject), costOf(rules, subject))
        return [subject, extra ? `${score} (${extra})` : `${score}`]
      }),
    ...[...who.spells.values()].map((spell): [string, string] => [describeSpell(spell), 'Known']),
    ...[...who.projects.values()].map(({ label, points, needed }): [string, string] => [
      label,
      `${points} of ${needed} points`,
    ]),
    ...devicesIn(state)
      .filter(([, { holder }]) => holder === who.id)
      .map(([, { name, powers }]): [string, string] => [name, counted(powers.length, 'effect')]),
    [rules.notation.ritual, who.facts.longevity ? `${who.facts.longevity}` : NONE],
    ['Familiar', who.familiar.size ? 'Bound' : NONE],
  ])

const visOf = ({ state }: World): Map<string, string> =>
  new Map(
    [...state.vis.keys()]
      .sort((a, b) => Number(b === COVENANT) - Number(a === COVENANT))
      .flatMap((store) =>
        ARTS.filter((art) => pawnsIn(state, store, art)).map((art): [string, string] => [
          `${art} in ${storeName(state, store)}`,
          plain(pawnsIn(state, store, art)),
        ]),
      ),
  )

const booksOf = ({ state }: World): Map<string, string> => {
  const studied = [...state.books.values()].filter((book) => !holdsSpell(book))
  return new Map(
    [...grouped(studied, ({ title }) => title)].map(([title, books]) => [
      title,
      counted(
        sumOf(books, ({ copies }) => copies),
        'copy',
        'copies',
      ),
    ]),
  )
}

const inAll = ({ state }: World): Map<string, string> =>
  new Map([
    ['Vis in all stores', counted(pawnsInAllStores(state), 'pawn')],
    ['Treasury', counted(Math.round(10 * tally(state, TREASURY)) / 10, 'pound')],
  ])

export const comparePlans = (first: Outlook, second: Outlook, season: Season): Omit<Comparison, 'names'> => {
  const [a, b] = [playedTo(first, season), playedTo(second, season)]
  const rows = (
    group: string,
    of: (world: World) => Map<string, string>,
    all = false,
  ): Comparison['rows'] => {
    const [one, other] = [of(a.world), of(b.world)]
    return [...new Set([...one.keys(), ...other.keys()])]
      .filter((label) => all || one.get(label) !== other.get(label))
      .map((label) => ({ group, label, values: [one.get(label) ?? NONE, other.get(label) ?? NONE] }))
  }
  return {
    rows: [
      ...inOrder(withSeasons(a.world.state)).flatMap(({ id, name }) =>
        rows(name, (world) =>
          figuresOf(world, world.state.characters.get(id) ?? blankCharacter(id, name, season)),
        ),
      ),
      ...rows('Books', booksOf),
      ...rows('Vis', visOf),
      ...rows('The covenant', inAll, true),
    ],
    warnings: [a.warnings, b.warnings],
  }
}

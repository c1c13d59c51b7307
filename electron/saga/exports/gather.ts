import type { Imprint } from '#export/imprint'
import type { Exportable, PlayerPack, Site } from '#export/exportable'
import type { World } from '#rules/engine/ruleset'
import { type Character, withSeasons } from '#rules/engine/state'
import { magusOf } from '#rules/game/characters/familiar'
import { inOrder } from '#rules/game/characters/roster'
import type { Excerpt, Handout } from '#shared/contract/exports'
import { type Season, yearOf } from '#shared/season'
import { rulesOf } from '../house-rules/list'
import { reportOf } from '../report'
import { viewAt } from '../run'
import type { Saga } from '../saga'
import { covenantBooklet } from './covenant'
import { chronicleIn, libraryListing, logListing, rosterListing, type Span, visListing } from './listings'
import { peopleFor, type SheetChoice, sheetsOf } from './sheets'
import { type View, viewFor } from './view'

/** Reads out of the saga, as plain data, all that an export will print. */

export type Choice = Span & SheetChoice & { year?: number }

/** Whose copy it is stands on every page, so that the GM's is not handed over by mistake. */
const copyOf = ({ saga, player }: View): string =>
  player ? ` (for ${player})` : player === undefined && saga.undated('secrecy').size ? ' (GM’s copy)' : ''

export const gathered = <T>(
  whole: Saga,
  { player, at }: { player?: string; at?: Season },
  read: (view: View, world: World) => T,
): [T, Imprint] => {
  const view = viewFor(whole, player)
  const { name, yearOpens: opens, edition, current } = view.saga.info
  const profiles = new Map(view.saga.profiles)
  const nameOf = (id: string): string | undefined => profiles.get(id)?.name
  return [read(view, viewAt(view.saga, at)), { saga: name + copyOf(view), opens, edition, current, nameOf }]
}

export const exportableOf = (view: View, world: World, what: Handout, choice: Choice): Exportable => {
  const { saga } = view
  const { season } = world
  switch (what) {
    case 'sheets':
      return { sheets: sheetsOf(view, world, choice), layout: choice.layout }
    case 'statblocks':
      return { statBlocks: sheetsOf(view, world, { ...choice, layout: 'full' }) }
    case 'covenant':
      return { season, booklet: covenantBooklet(view, world) }
    case 'library':
      return { season, listing: libraryListing(world) }
    case 'vis':
      return { season, listing: visListing(saga, world, choice) }
    case 'roster':
      return { season, listing: rosterListing(view, world) }
    case 'log':
      return { season, listing: logListing(saga, world, choice) }
    case 'chronicle':
      return { season, chronicle: chronicleIn(saga, world, choice) }
    case 'report':
      return { report: reportOf(saga, choice.year ?? yearOf(season)) }
  }
}

const FIRST = { sheets: 2, 'stat blocks': 6, rows: 120 }

/** The beginning of a handout. The sheets that it leaves out are not worked out at all. */
export const beginningOf = (
  view: View,
  world: World,
  what: Handout,
  choice: Choice & { first?: number },
): { exportable: Exportable; excerpt?: Excerpt } => {
  const excerptOf = (of: Excerpt['of'], total: number): Excerpt | undefined => {
    const shown = choice.first ?? FIRST[of]
    return shown < total ? { shown, total, of } : undefined
  }
  if (what === 'sheets' || what === 'statblocks') {
    const all = peopleFor(view, world, what === 'sheets' ? choice : { people: choice.people })
    const excerpt = excerptOf(what === 'sheets' ? what : 'stat blocks', all.length)
    const people = excerpt ? all.slice(0, excerpt.shown).map(({ id }) => id) : choice.people
    return { exportable: exportableOf(view, world, what, { ...choice, people }), excerpt }
  }
  const exportable = exportableOf(view, world, what, choice)
  if (!('listing' in exportable)) return { exportable }
  const excerpt = excerptOf('rows', exportable.listing.rows.length)
  return { exportable: { ...exportable, listing: { ...exportable.listing, shown: excerpt?.shown } }, excerpt }
}

/** A player gets the sheets of those whom they play. A pack for all has everyone on stage. */
export const packOf = (view: View, world: World): PlayerPack => {
  const { saga, player = '' } = view
  const living = [...world.state.characters.values()].filter(({ facts }) => facts.died === undefined)
  const isPlayed = (who?: Character): boolean => who !== undefined && saga.profile(who.id).player === player
  const own = player
    ? living.filter((who) => isPlayed(who) || isPlayed(magusOf(world.state, who)))
    : withSeasons(world.state)
  const people = inOrder(own).map(({ id }) => id)
  const handouts: Handout[] = [...(people.length ? ['sheets' as const] : []), 'library', 'chronicle']
  return { player, exportables: handouts.map((what) => exportableOf(view, world, what, { people })) }
}

export const siteOf = (view: View, world: World): Site => {
  const { saga } = view
  const people = inOrder(world.state.characters.values())
    .filter(view.hasSheet)
    .map(({ id }) => id)
  const first = yearOf(saga.info.start)
  const last = yearOf(Math.min(world.season, saga.info.current))
  const sheets = people.length ? sheetsOf(view, world, { people, secrets: true }) : []
  return {
    season: world.season,
    people: sheets.map((sheet) => ({ sheet, log: logListing(saga, world, { people: [sheet.id] }) })),
    covenant: covenantBooklet(view, world),
    houseRules: rulesOf(saga, world.season),
    listings: [rosterListing(view, world), libraryListing(world), visListing(saga, world, {})],
    chronicle: chronicleIn(saga, world, {}),
    years: Array.from({ length: Math.max(0, last - first + 1) }, (_, place) =>
      reportOf(saga, first + place, [], world.season),
    ),
  }
}

import type { Art } from '#shared/arts'
import type { Effect } from '#shared/effects'
import { pawnsIn, type State } from './state'

/** How many pawns of a store's Art the season's other works take. */
export type SpokenFor = (store: string, art: Art) => number

type Drawing = { effects: readonly Effect[] } | null

export interface Work<Result extends Drawing> {
  who: string
  resolve(spokenFor?: SpokenFor): Result
}

const drawsOf = (results: readonly (Drawing | undefined)[]): Extract<Effect, { op: 'vis' }>[] =>
  results.flatMap(
    (one) => one?.effects.filter((effect) => effect.op === 'vis').filter(({ by }) => by < 0) ?? [],
  )

export const spokenForBy =
  (results: readonly (Drawing | undefined)[]): SpokenFor =>
  (store, art) =>
    drawsOf(results).reduce((sum, draw) => sum - (draw.store === store && draw.art === art ? draw.by : 0), 0)

/** The pawns that are drawn and are not there. */
const shortfall = (state: State, results: readonly Drawing[]): number => {
  const wanted = spokenForBy(results)
  const drawn = new Map(drawsOf(results).map((draw) => [`${draw.store} ${draw.art}`, draw]))
  return [...drawn.values()].reduce(
    (sum, { store, art }) => sum + Math.max(0, wanted(store, art) - Math.max(0, pawnsIn(state, store, art))),
    0,
  )
}

/**
 * Works out a season's activities so that they do not draw the same pawns. Each first takes what it would
 * alone. While pawns are short, one turns to other Arts that fit, or two change places. Who gives way goes by
 * the people's ids, so the order of entering cannot matter. `entered` stand as they are.
 */
export const shareOut = <Result extends Drawing>(
  state: State,
  works: readonly Work<Result>[],
  entered: readonly Drawing[] = [],
): Result[] => {
  let results = works.map((work) => work.resolve())
  const short = (tried: readonly Result[]): number => shortfall(state, [...entered, ...tried])
  const drawing = [...works.entries()]
    .filter(([place]) => drawsOf([results[place]]).length)
    .sort(([, a], [, b]) => b.who.localeCompare(a.who, 'en', { numeric: true }))
  if (drawing.length + drawsOf(entered).length < 2) return results
  const turns = [
    ...drawing.map((one) => [one]),
    ...drawing.flatMap((one) => drawing.filter((other) => other !== one).map((other) => [one, other])),
  ]
  for (const turn of turns) {
    if (!short(results)) break
    const tried = [...results]
    const waiting = new Set(turn.map(([place]) => place))
    for (const [place, work] of turn) {
      tried[place] = work.resolve(
        spokenForBy([...entered, ...tried.filter((_, other) => !waiting.has(other))]),
      )
      waiting.delete(place)
    }
    if (short(tried) < short(results)) results = tried
  }
  return results
}

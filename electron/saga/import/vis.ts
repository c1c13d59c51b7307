import type { SourceRow, VisRow } from '#import/tables/vis'
import { pawnsIn } from '#rules/engine/state'
import type { Art } from '#shared/arts'
import type { Verdict } from '#shared/contract/imports'
import { COVENANT, type VisSource } from '#shared/covenant'
import { PHASE } from '#shared/entry'
import type { EventOf } from '#shared/events'
import { placeInYear, type Season, seasonName } from '#shared/season'
import { counted, folded, signed } from '#shared/words'
import { type Arrival, Held, type Intake, isCommon, Names, type Settled } from './intake'

/** Whose store a row names, and from when there is one. */
const storeFinder = (intake: Intake): ((name: string, verdict: Verdict) => { id: string; since: Season }) => {
  const names = new Names(intake.saga)
  const strangers = new Set<string>()
  return (name, verdict) => {
    const common = isCommon(intake.saga, name)
    const owner = common ? undefined : names.find(name.replace(/['’]s store$/i, ''))
    if (!common && !owner && !strangers.has(name))
      intake.warn(verdict, `Nobody in the saga is called ${name}, so that vis goes to the covenant’s store.`)
    strangers.add(name)
    return owner ?? { id: COVENANT, since: 0 }
  }
}

const moveKey = ({ store, art, pawns, reason = '' }: EventOf<'vis'>): string =>
  [store, art, pawns, folded(reason)].join('|')

export const enterLedger = (intake: Intake, arrivals: Arrival<VisRow>[]): void => {
  const { saga } = intake
  const storeOf = storeFinder(intake)
  const entries = saga.journal.heads
    .filter(({ kind }) => kind === 'vis')
    .map((head) => saga.journal.whole(head))
  const held = new Held(entries, ({ input, season }) =>
    input.kind === 'vis' ? [moveKey(input), `${season}|${moveKey(input)}`] : [],
  )
  const early = arrivals.find(
    ({ item }, at) =>
      item.season && placeInYear(item.season) === 3 && arrivals[at + 1]?.item.season === item.season - 3,
  )
  if (early)
    intake.warn(
      early.verdict,
      `This ledger seems to open its years in ${seasonName(3, saga.info.yearOpens)}, and the saga closes them with it. Each row keeps its date.`,
    )
  intake.each(intake.inDateOrder(arrivals), ({ item, verdict }): Settled => {
    const store = storeOf(item.store, verdict)
    const season = intake.reach(Math.max(item.season ?? intake.now, store.since))
    const reason = item.reason.slice(0, 200).trim() || 'Imported'
    const fresh = item.pawns
      .map(([art, pawns]): EventOf<'vis'> => ({ kind: 'vis', art, pawns, store: store.id, reason }))
      .filter((move) => !held.claim(item.season ? `${season}|${moveKey(move)}` : moveKey(move)))
    for (const move of fresh)
      for (const { text } of saga.record(move, { season }).account.warnings) intake.warn(verdict, text)
    if (!item.pawns.length) return ['passed', 'No pawns']
    const moves = item.pawns.map(([art, pawns]) => `${art} ${signed(pawns)}`).join(', ')
    return [fresh.length ? 'new' : 'known', `${saga.label(season)}: ${moves}`]
  })
}

/** A count says what a store holds, so only the difference is entered. Counts of one store and season add up. */
export const enterStock = (intake: Intake, arrivals: Arrival<VisRow>[]): void => {
  const { saga } = intake
  const storeOf = storeFinder(intake)
  const today = Math.max(intake.now, intake.latest)
  const counts = new Map<
    string,
    { season: Season; store: string; art: Art; pawns: number; verdicts: Verdict[] }
  >()
  intake.each(intake.inDateOrder(arrivals), ({ item, verdict }): Settled => {
    const store = storeOf(item.store, verdict)
    const season = intake.reach(Math.max(item.season ?? today, store.since))
    intake.warn(verdict, item.warning)
    for (const [art, pawns] of item.pawns) {
      const key = [season, store.id, art].join('|')
      const count = counts.get(key) ?? { season, store: store.id, art, pawns: 0, verdicts: [] }
      count.pawns += pawns
      count.verdicts.push(verdict)
      counts.set(key, count)
    }
    return [
      'known',
      `${saga.label(season)}: ${item.pawns.map(([art, pawns]) => `${art} ${pawns}`).join(', ')}`,
    ]
  })
  for (const { season, store, art, pawns, verdicts } of counts.values()) {
    const place = { season, phase: PHASE.closing }
    const had = pawnsIn(saga.journal.before({ ...place, id: Infinity }), store, art)
    if (had === pawns) {
      if (!pawns)
        for (const verdict of verdicts.filter(({ reading }) => !reading.includes(',')))
          verdict.fate = 'passed'
      continue
    }
    // An opening stock is there to be spent in its own season.
    saga.record(
      { kind: 'vis', art, pawns: pawns - had, store, reason: `counted as ${pawns}` },
      had ? place : { season },
    )
    for (const verdict of verdicts) verdict.fate = had ? 'changed' : 'new'
    if (had && verdicts[0])
      intake.warn(
        verdicts[0],
        `The store had ${counted(had, 'pawn')} of ${art}, and is set to the ${pawns} counted.`,
      )
  }
}

const sourceKey = ({ name, art }: Pick<VisSource, 'name' | 'art'>): string => `${folded(name)}|${art}`

export const enterVisSources = (intake: Intake, arrivals: Arrival<SourceRow>[]): void => {
  const { saga, now } = intake
  const storeOf = storeFinder(intake)
  const held = new Held(saga.at(now).state.visSources.values(), (source) => [sourceKey(source)])
  intake.each(arrivals, ({ item: { warning, ...row }, verdict }): Settled => {
    const reading = `${row.name}: ${counted(row.pawns, 'pawn')} of ${row.art} each ${row.season}`
    if (held.claim(sourceKey(row))) return ['known', reading]
    saga.record(
      { kind: 'visSource', source: { ...row, store: storeOf(row.store, verdict).id } },
      { season: now },
    )
    intake.warn(verdict, warning)
    return ['new', reading]
  })
}

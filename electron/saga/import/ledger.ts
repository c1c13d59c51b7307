import type { VisRow } from '#import/tables/vis'
import type { Verdict } from '#shared/contract/imports'
import type { EventOf } from '#shared/events'
import { placeInYear, type Season, seasonName } from '#shared/season'
import { signed } from '#shared/words'
import type { Recording, Saga } from '../saga'
import { Reimport } from './reimport'
import type { Incoming, Intake, RowOutcome } from './intake'
import { type Fields, type MatchKeys, withoutBlanks } from './pairing'
import { storeFinder } from './stores'

type Move = EventOf<'vis'>

const NO_REASON = 'Imported'

const fieldsOf = (saga: Saga, { store, art, pawns, reason }: Move, season?: Season): Fields =>
  withoutBlanks({
    Season: season && saga.label(season),
    Store: saga.profiles.get(store)?.name,
    Art: art,
    Pawns: signed(pawns),
    'What for': reason === NO_REASON ? '' : reason,
    _way: pawns > 0 ? 'in' : 'out',
  })

const MATCH_KEYS: MatchKeys = {
  anywhere: [['Season', 'Store', 'Art', 'Pawns', '_way', 'What for']],
  within: [
    ['Season', 'Store', 'Art', '_way', 'What for'],
    ['Season', 'Store', 'Art', '_way', 'Pawns'],
    ['Season', 'Art', 'Pawns', 'What for!'],
  ],
  between: [
    ['Season', 'Store', 'Art'],
    ['Season', 'Pawns', '_way', 'What for'],
    ['Store', 'Art', 'Pawns', '_way', 'What for'],
  ],
}

const warnOfCalendar = (intake: Intake, incomingRows: Incoming<VisRow>[]): void => {
  const early = incomingRows.find(
    ({ item }, at) =>
      item.season && placeInYear(item.season) === 3 && incomingRows[at + 1]?.item.season === item.season - 3,
  )
  if (early)
    intake.warn(
      early.verdict,
      `This ledger seems to open its years in ${seasonName(3, intake.saga.info.yearOpens)}, and the saga closes them with it. Each row keeps its date.`,
    )
}

/** A corrected row takes the place of its entry, so the store is right in every season since. */
export const enterLedger = (intake: Intake, incomingRows: Incoming<VisRow>[]): void => {
  const { saga } = intake
  const { journal } = saga
  const storeOf = storeFinder(intake, incomingRows)
  warnOfCalendar(intake, incomingRows)
  const rows = intake.read(intake.withoutStrays(incomingRows), (incoming) => {
    const { item, verdict } = incoming
    const store = storeOf(incoming)
    const season = intake.reach(Math.max(item.season ?? intake.now, store.since))
    const reason = item.reason.slice(0, 200).trim() || NO_REASON
    const moves = item.pawns.map(([art, pawns]) => {
      const move: Move = { kind: 'vis', art, pawns, store: store.id, reason }
      return { move, verdict, fields: fieldsOf(saga, move, item.season && season) }
    })
    return { season, moves, whose: saga.profiles.get(store.id)?.name }
  })
  const entered = journal
    .wholes(journal.heads.filter(({ kind }) => kind === 'vis'))
    .flatMap(({ id, input, season }) => (input.kind === 'vis' ? { id: `${id}`, move: input, season } : []))
  const reimport = new Reimport(
    intake,
    {
      kind: 'ledger',
      matchKeys: MATCH_KEYS,
      knownRows: entered.map(({ id, move, season }) => ({ id, fields: fieldsOf(saga, move, season) })),
      variants: entered.map(({ id, move }) => ({ id, fields: fieldsOf(saga, move) })),
      exists: (id) => !!journal.head(Number(id)),
      describe: (fields) =>
        [`${fields.Art} ${fields.Pawns}`, fields.Season, fields['What for']].filter(Boolean).join(', '),
      remove: (id) => journal.remove([Number(id)]),
    },
    rows.flatMap(({ moves }) => moves),
  )
  const byId = new Map(entered.map((one) => [one.id, one]))
  const record = (move: Move, verdict: Verdict, recording: Recording): string => {
    const entry = saga.record(move, recording)
    for (const { text } of entry.account.warnings) intake.warn(verdict, text)
    intake.movedVis = true
    return `${entry.id}`
  }
  intake.each(intake.inDateOrder(rows), ({ item, verdict, season, moves, whose, hidden }): RowOutcome => {
    const told = item.pawns.map(([art, pawns]) => `${art} ${signed(pawns)}`).join(', ')
    const reading = `${saga.label(season)}: ${told}${whose ? `, for ${whose}` : ''}`
    const fates = moves.map((row) => {
      const [fate] = reimport.settle(row, {
        reading,
        add() {
          const id = record(row.move, verdict, { season })
          if (hidden) intake.hide({ what: 'entry', id })
          return { id, settled: ['new', reading] }
        },
        correct(id, changed) {
          const was = byId.get(id)
          journal.remove([Number(id)])
          if (changed.has('Season')) intake.run.redated.add(Number(id))
          return record(row.move, verdict, {
            season: was && !changed.has('Season') ? was.season : season,
            id: Number(id),
            was: was?.move,
          })
        },
      })
      return fate
    })
    if (!moves.length) return ['passed', 'No pawns']
    return [fates.includes('changed') ? 'changed' : fates.includes('new') ? 'new' : 'known', reading]
  })
  reimport.finish()
  intake.movedVis ||= intake.gone.some(({ fate }) => fate === 'gone')
}

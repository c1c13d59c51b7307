import type { SourceRow, VisRow } from '#import/tables/vis'
import { pawnsIn } from '#rules/engine/state'
import type { Art } from '#shared/arts'
import type { Verdict } from '#shared/contract/imports'
import { VisSource } from '#shared/covenant'
import { PHASE } from '#shared/entry'
import type { Season } from '#shared/season'
import { counted } from '#shared/words'
import { journalHandlers } from '../handlers/journal'
import { parsed } from '../parse'
import type { Saga } from '../saga'
import { Reimport, enterRows, withChanged } from './reimport'
import type { Incoming, Intake, Option, RowOutcome } from './intake'
import { type Fields, withoutBlanks } from './pairing'
import { storeFinder } from './stores'

interface Count {
  season: Season
  store: string
  art: Art
  pawns: number
  hidden?: boolean
  verdict: Verdict
  verdicts: Verdict[]
}

const heldAt = ({ journal }: Saga, { season, store, art }: Pick<Count, 'season' | 'store' | 'art'>): number =>
  pawnsIn(journal.before({ season, phase: PHASE.closing, id: Infinity }), store, art)

/** Enters the difference between a store and its count, and answers with the entry's id. */
const recount = (
  saga: Saga,
  count: Pick<Count, 'season' | 'store' | 'art' | 'pawns'>,
): number | undefined => {
  const { season, store, art, pawns } = count
  const had = heldAt(saga, count)
  if (had === pawns) return undefined
  // An opening stock is there to be spent in its own season.
  const when = had ? { season, phase: PHASE.closing } : { season }
  return saga.record({ kind: 'vis', art, pawns: pawns - had, store, reason: `counted as ${pawns}` }, when).id
}

/** A count says what a store holds, so only the difference is entered. Counts of one store and season add up. */
export const enterStock = (intake: Intake, incomingRows: Incoming<VisRow>[]): void => {
  const { saga } = intake
  const storeOf = storeFinder(intake, incomingRows)
  const today = Math.max(intake.now, intake.run.plans ? 0 : intake.latest)
  const counts = new Map<string, Count>()
  intake.each(intake.inDateOrder(intake.withoutStrays(incomingRows)), (incoming): RowOutcome => {
    const { item, verdict, hidden } = incoming
    const store = storeOf(incoming)
    const season = intake.reach(Math.max(item.season ?? today, store.since))
    for (const [art, pawns] of item.pawns) {
      const key = [item.season, store.id, art].join('|')
      const count = counts.get(key) ?? {
        season,
        store: store.id,
        art,
        pawns: 0,
        hidden,
        verdict,
        verdicts: [],
      }
      count.pawns += pawns
      count.verdicts.push(verdict)
      counts.set(key, count)
    }
    const told = item.pawns.map(([art, pawns]) => `${art} ${pawns}`).join(', ')
    const whose = saga.profiles.has(store.id) ? `, for ${store.name}` : ''
    return [
      item.pawns.some(([, pawns]) => pawns) ? 'known' : 'passed',
      `${saga.label(season)}: ${told}${whose}`,
    ]
  })
  const rows = [...counts].map(([id, count]) => ({
    id,
    ...count,
    fields: withoutBlanks({
      _count: id,
      Name: count.art,
      Store: saga.profiles.get(count.store)?.name,
      Pawns: count.pawns,
    }),
  }))
  const before = [...saga.undated('imported')].flatMap(([key, { rows }]) =>
    key.startsWith('stock ') ? [rows] : [],
  )
  // The same page again, after the store has been drawn on in play, is no new count.
  const stale =
    !intake.movedVis &&
    before.some((old) =>
      rows.every(({ id, fields }) => old.some((one) => one.id === id && one.fields.Pawns === fields.Pawns)),
    )
  const reimport = new Reimport(
    intake,
    {
      kind: 'stock',
      matchKeys: { anywhere: [['_count']] },
      exists: (id) => id.includes('|covenant|') || saga.profiles.has(id.split('|')[1] ?? ''),
      describe: ({ Name, Store }) => `The count of ${Name}${Store ? ` for ${Store}` : ''}`,
      remove(id) {
        const [season, store = '', art] = id.split('|')
        recount(saga, { season: Number(season) || today, store, art: art as Art, pawns: 0 })
      },
    },
    rows,
  )
  for (const row of rows) {
    const { art, pawns, verdict, verdicts } = row
    const had = heldAt(saga, row)
    const options: Option[] = [
      ['take', 'Set the store to the count'],
      ['leave', 'Leave the store as it is'],
    ]
    const asked = had !== pawns && (had || stale)
    const choice = asked
      ? intake.choose(verdict, `stock ${art}`, stale ? options.reverse() : options)
      : 'take'
    if (asked) verdict.differences = [...(verdict.differences ?? []), `${art}: ${had} → ${pawns}`]
    if (choice === 'leave') {
      intake.warn(
        verdict,
        `The store has ${counted(had, 'pawn')} of ${art}, and is left so. ${stale ? 'This count was imported before.' : ''}`.trim(),
      )
      if (stale) reimport.remember(row, row.id)
      continue
    }
    const id = recount(saga, row)
    reimport.remember(row, row.id)
    if (!id) continue
    if (row.hidden) intake.hide({ what: 'entry', id: `${id}` })
    for (const one of verdicts) one.fate = had ? 'changed' : 'new'
    intake.warn(
      verdict,
      !!had && `The store had ${counted(had, 'pawn')} of ${art}, and is set to the ${pawns} counted.`,
    )
  }
  reimport.finish()
}

const SOURCE_KEYS: Record<string, (keyof VisSource)[]> = {
  Name: ['name'],
  Art: ['art'],
  'Pawns a year': ['pawns'],
  'Gathered in': ['season'],
  'Goes to': ['store'],
}

export const enterVisSources = (intake: Intake, incomingRows: Incoming<SourceRow>[]): void => {
  const { saga, now } = intake
  const storeOf = storeFinder(intake, incomingRows)
  const had = new Map(saga.at(now).state.visSources)
  const fieldsOf = ({ name, art, pawns, season, store }: VisSource): Fields =>
    withoutBlanks({
      Name: name,
      Art: art,
      'Pawns a year': pawns,
      'Gathered in': season,
      'Goes to': saga.profiles.get(store)?.name,
    })
  const change = (id: string, source: VisSource | null): string => {
    journalHandlers['journal.record'](saga, { event: { kind: 'visSource', id, source }, dice: {}, at: now })
    return id
  }
  const rows = intake.read(incomingRows, (incoming) => {
    const source = parsed(VisSource, { ...incoming.item, store: storeOf(incoming).id })
    return { source, fields: fieldsOf(source) }
  })
  const sort = {
    kind: 'sources',
    matchKeys: {
      anywhere: [['Name', 'Art']],
      within: [['Name']],
      between: [['Art', 'Pawns a year', 'Gathered in']],
    },
    knownRows: [...had].map(([id, source]) => ({ id, fields: fieldsOf(source) })),
    exists: (id: string) => had.has(id),
    describe: ({ Name = '' }: Fields) => Name,
    remove: (id: string) => change(id, null),
  }
  enterRows(intake, sort, rows, ({ source, hidden }) => {
    const reading = `${source.name}: ${counted(source.pawns, 'pawn')} of ${source.art} each ${source.season}`
    return {
      reading,
      add() {
        const { id, effects } = saga.record({ kind: 'visSource', source }, { season: now })
        if (hidden) intake.hide({ what: 'entry', id: `${id}` })
        const [key = ''] = effects.flatMap((effect) => (effect.op === 'register' ? effect.put.key : []))
        return { id: key, settled: ['new', reading] }
      },
      correct: (id, changed) => change(id, withChanged(had.get(id) ?? source, source, changed, SOURCE_KEYS)),
    }
  })
}

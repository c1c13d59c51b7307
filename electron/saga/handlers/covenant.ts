import type { World } from '#rules/engine/ruleset'
import { wholeItems } from '#rules/engine/edits'
import { yearAhead } from '#rules/game/covenant/accounts'
import { buildPointsOf } from '#rules/game/covenant/build-points'
import { KEEP } from '#rules/game/covenant/figures'
import { covenantSeason } from '#rules/game/covenant/household'
import { areAsGiven, incomesFrom } from '#rules/game/covenant/incomes'
import { auraFrom, healthIn } from '#rules/game/covenant/site'
import { languageChart } from '#rules/game/covenant/languages'
import { byKind, described, workingsOfRecord } from '#rules/game/covenant/records'
import { balanceOf, situationProblems, situationsOf } from '#rules/game/covenant/situations'
import { inOrder } from '#rules/game/characters/roster'
import { total } from '#rules/engine/total'
import { tidy } from '#rules/engine/state'
import type { AccountsView, covenant, CovenantSummary, RecordRow } from '#shared/contract/covenant'
import { COVENANT } from '#shared/covenant'
import { TREASURY } from '#shared/covenant-finances'
import { type CovenantRecord, type RecordKind, RECORDS } from '#shared/covenant-records'
import type { Season } from '#shared/season'
import { viewAt } from '../run'
import type { Saga } from '../saga'
import type { Handlers } from './handler'

const isRecordKind = (list: string): list is RecordKind => list in RECORDS
const holderOf = (record: CovenantRecord | null): string | undefined =>
  record && 'who' in record ? record.who : undefined

/** A record keeps its first date through its changes. An office begins a new row with each holder. */
export const recordsAt = (saga: Saga, at: Season): Record<RecordKind, RecordRow[]> => {
  const { state } = saga.at(at)
  const rows = byKind((): RecordRow[] => [])
  const standing = new Map<string, RecordRow>()
  const whole = wholeItems()
  for (const { id: entry, season, effects } of saga.journal.between(0, at))
    for (const effect of whole(effects)) {
      if (effect.op !== 'register' || !isRecordKind(effect.put.list)) continue
      const { list: kind, key: id } = effect.put
      const record = effect.put.value as CovenantRecord | null
      const key = `${kind} ${id}`
      const earlier = standing.get(key)
      const ends = !record || (kind === 'offices' && holderOf(record) !== holderOf(earlier?.record ?? null))
      if (earlier && ends) {
        earlier.until = season
        standing.delete(key)
      }
      if (!record) continue
      const { rules } = saga.world(state, season)
      const does = workingsOfRecord(kind, record, rules)
      const now = { entry, record, ...described(state, kind, record, rules), ...(does && { does }) }
      if (earlier && !ends) Object.assign(earlier, now)
      else {
        const row = { id, since: season, until: null, ...now }
        rows[kind].push(row)
        standing.set(key, row)
      }
    }
  return rows
}

export const ledgerOf = ({ journal }: Saga, at: Season): AccountsView['ledger'] => {
  let balance = 0
  return journal.between(0, at).flatMap((head) =>
    head.effects.flatMap((effect) => {
      if (effect.op !== 'tally' || effect.account !== TREASURY) return []
      balance = tidy(balance + effect.by)
      const { summary } = journal.whole(head).account
      return { id: head.id, season: head.season, summary, pounds: effect.by, balance }
    }),
  )
}

/** What the Boons and Hooks give, where the GM has set something else. */
const departures = (world: World): Pick<CovenantSummary, 'aura' | 'incomes'> => {
  const { covenant: own, incomes: held } = world.state
  const situations = situationsOf(world)
  const aura = auraFrom(situations, own.realm)
  const incomes = incomesFrom(situations)
  const givesAura = situations.some(({ gives }) => gives.aura ?? gives.noAura ?? gives.realm)
  const givesIncome = situations.some(({ gives }) => (gives.mainIncome ?? gives.addsIncome) !== undefined)
  return {
    aura: givesAura && (aura.aura !== own.aura || aura.realm !== own.realm) ? aura : null,
    incomes:
      givesIncome && !areAsGiven([...held.values()], incomes) ? incomes.map(({ pounds }) => pounds) : null,
  }
}

export const covenantHandlers: Handlers<typeof covenant> = {
  'covenant.records': (saga, { at = saga.info.current }) => recordsAt(saga, at),
  'covenant.summary': (saga, { at }) => {
    const world = viewAt(saga, at)
    const { state } = world
    const season = covenantSeason(state)
    const { livingConditions, magusLivingConditions } = KEEP[season]
    const asUsual =
      livingConditions === state.covenant.livingConditions &&
      magusLivingConditions === state.covenant.magusLivingConditions
    return {
      season,
      founded: state.covenantStanding.get(COVENANT)?.founded ?? null,
      usual: asUsual ? null : { livingConditions, magusLivingConditions },
      balance: state.boons.size || state.hooks.size ? balanceOf(world) : null,
      problems: situationProblems(world),
      health: {
        covenfolk: total('', healthIn(world, 'livingConditions')).value,
        magi: total('', healthIn(world, 'magusLivingConditions')).value,
      },
      ...departures(world),
      build: buildPointsOf(world),
    }
  },
  'covenant.accounts': (saga, { at = saga.info.current }) => {
    const ledger = ledgerOf(saga, at)
    return { treasury: ledger.at(-1)?.balance ?? 0, ledger, year: yearAhead(viewAt(saga, at)) }
  },
  'covenant.service': (saga, { at = saga.info.current }) => {
    const served = saga.journal.between(0, at).filter(({ kind }) => kind === 'service')
    return inOrder(saga.at(at).state.characters.values())
      .map(({ id: who, name }) => ({
        who,
        name,
        seasons: served
          .filter(({ people }) => people.includes(who))
          .map((head) => ({
            id: head.id,
            season: head.season,
            summary: saga.journal.whole(head).account.summary,
          })),
      }))
      .filter(({ seasons }) => seasons.length)
  },
  'covenant.languages': (saga, { at }) => languageChart(viewAt(saga, at)),
}

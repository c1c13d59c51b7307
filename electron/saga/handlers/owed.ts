import type { owed } from '#shared/contract/owed'
import { Refusal } from '#shared/refusal'
import { debtsOf } from '../owed/debts'
import { debtsIn, settle } from '../owed/settling'
import { done, type Handlers } from './handler'

export const owedHandlers: Handlers<typeof owed> = {
  'owed.list': (saga) =>
    debtsOf(saga).map(({ season, key, name, waiver }) => ({ season, key, name, kind: waiver.of })),
  'owed.preview': (saga, { draft }) => saga.rehearse(() => settle(saga, draft)),
  'owed.settle': (saga, { draft }) => {
    const entered = settle(saga, draft).filter(({ skipped }) => !skipped)
    if (!entered.length) throw new Refusal('Tick what is to be entered.')
    const warnings = entered.flatMap(({ account }) => account.warnings.map(({ text }) => text))
    return { label: `settle what was owed for ${draft.year}`, value: { warnings } }
  },
  'owed.waive': (saga, { year, keys }) => {
    const waived = debtsIn(saga, year).filter(({ key }) => !keys || keys.includes(key))
    if (!waived.length) throw new Refusal('Tick what is to be waived.')
    for (const { season, waiver } of waived) saga.record(waiver, { season })
    return done(year === undefined ? 'waive all that was owed' : `waive what was owed for ${year}`)
  },
}

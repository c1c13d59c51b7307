import type { Context } from '#rules/engine/dice'
import type { Outcome } from '#rules/engine/outcome'
import type { World } from '#rules/engine/ruleset'
import { type State, tally, tidy } from '#rules/engine/state'
import type { ClosingStep } from '#rules/engine/topic'
import { overridden, reckon, term, total } from '#rules/engine/total'
import type { AccountsView } from '#shared/contract/covenant'
import { COVENANT } from '#shared/covenant'
import {
  type FinanceEvent,
  type Fortune,
  FORTUNE_NAMES,
  GOODWILL,
  INFLATION,
  MOST_POUNDS,
  TREASURY,
} from '#shared/covenant-finances'
import type { CovenantRecord } from '#shared/covenant-records'
import { Refusal } from '#shared/refusal'
import type { Total } from '#shared/total'
import { counted, folded, signed } from '#shared/words'
import { FINANCES } from './figures'
import { householdOf } from './household'
import { loyaltyOf, prevailing } from './loyalty'
import { budgetOf, inWholePounds, sparse } from './spending'

type Rule<Kind> = (input: FinanceEvent<Kind>, context: Context, out: Outcome) => void
type Source = CovenantRecord<'incomes'>

const pounds = (count: number): string => counted(count, 'pound')

export const treasuryInWords = (held: number): string =>
  held < 0 ? `The covenant is ${pounds(-held)} in debt.` : `The treasury holds ${pounds(held)}.`

/** Moves money, and answers with what is left. Spending into debt warns. */
export const pay = (state: State, out: Outcome, by: number): number => {
  const left = tidy(tally(state, TREASURY) + by)
  if (by < 0 && left < 0) out.warn(null, treasuryInWords(left))
  out.tally(TREASURY, by)
  return left
}

const after = (source: Source, fortune: Fortune): number =>
  Math.min(MOST_POUNDS, Math.round(source.pounds * FINANCES.fortunes[fortune] * 100) / 100)

const yieldOf = ({ rules }: World, source: Source, fortune: Fortune = 'steady'): Total => {
  const terms = [
    term(source.name, source.pounds),
    term(FORTUNE_NAMES[fortune], after(source, fortune) - source.pounds),
  ]
  return inWholePounds(
    reckon(rules, 'covenantIncome', sparse('Income', terms), { tags: [`source ${folded(source.name)}`] }),
  )
}

const money: Rule<'money'> = (input, { state }, out) => {
  out.summary = `${pounds(Math.abs(input.pounds))} ${input.pounds < 0 ? 'from' : 'to'} the treasury${input.reason ? `: ${input.reason}` : ''}`
  pay(state, out, input.pounds)
}

const moneyCounted: Rule<'moneyCounted'> = (input, { state }, out) => {
  out.summary = `The treasury is counted at ${pounds(input.pounds)}`
  out.tally(TREASURY, tidy(input.pounds - tally(state, TREASURY)))
}

const loyalty: Rule<'loyalty'> = ({ points, reason }, _context, out) => {
  out.summary = `Loyalty points ${signed(points)}${reason ? `: ${reason}` : ''}`
  out.tally(GOODWILL, points)
}

/** A fortune lasts: it changes the source for every later year. */
const revenue: Rule<'revenue'> = (input, context, out) => {
  const source = context.state.incomes.get(input.source)
  if (!source) throw new Refusal('That source of income yields nothing in that year.')
  const income = overridden(yieldOf(context, source, input.fortune), input.pounds)
  const line = out.line(null, source.name)
  line.totals.push(income)
  if (input.fortune !== 'steady') {
    const lasting = after(source, input.fortune)
    out.register({ list: 'incomes', key: input.source, value: { ...source, pounds: lasting } })
    line.details.push(`${pounds(Math.round(lasting))} a year from now on`)
  }
  out.summary = `${source.name}: ${pounds(income.value)}`
  out.news.push(`${source.name} brought in ${pounds(income.value)}.`)
  pay(context.state, out, income.value)
}

const accounts: Rule<'accounts'> = (input, context, out) => {
  const { state } = context
  const household = householdOf(state)
  if (!household)
    throw new Refusal('The covenant keeps no accounts in that year. Begin them under Covenant, Accounts.')
  const { spending: regular, inhabitants, warnings } = budgetOf(context, household)
  const spending = overridden(
    sparse(regular.label, [...regular.terms, term('Sundries', input.sundries ?? 0, 'set by you')]),
    input.spending,
  )
  const treasury = total('Treasury', [
    term('With the year’s income', tally(state, TREASURY)),
    term('Spending', -spending.value),
  ])

  const atOldPrices = spending.value - tally(state, INFLATION)
  const usual = household.inflates ? Math.round(spending.value * FINANCES.inflation) : 0
  const fell = atOldPrices < (state.lastSpending.get(COVENANT) ?? 0)
  const rise = overridden(
    total('Rise in prices', [
      term(household.inflates ? 'A pound in each hundred spent' : 'Prices hold', usual),
      ...(fell && usual ? [term('None when spending falls', -usual)] : []),
    ]),
    input.inflation,
  )
  const reckoned = loyaltyOf(context, household).points
  const points = overridden(reckoned, input.loyalty)
  const mood = `Prevailing Loyalty is ${signed(prevailing(points.value))}`

  pay(state, out, -spending.value)
  out.tally(INFLATION, rise.value)
  out.tally(GOODWILL, points.value - reckoned.value)
  out.register({ list: 'lastSpending', key: COVENANT, value: atOldPrices })
  for (const warning of warnings) out.warn(null, warning)
  const line = out.line(null, 'Accounts')
  line.totals.push(spending, rise, points, treasury, inhabitants)
  line.details.push(mood)
  out.summary = `The year’s spending: ${pounds(spending.value)}`
  out.news.push(
    `The covenant spent ${pounds(spending.value)} on its upkeep.`,
    treasuryInWords(treasury.value),
    `${mood}.`,
  )
}

export const FINANCE_RULES = { money, moneyCounted, loyalty, revenue, accounts }

export const closeAccounts: ClosingStep = function* ({ state }) {
  if (!householdOf(state)) return
  for (const [source, { name }] of [...state.incomes])
    yield { key: `revenue:${source}`, name, input: { kind: 'revenue', source, fortune: 'steady' } }
  yield { key: 'accounts', name: 'The year’s spending', input: { kind: 'accounts' } }
}

export const yearAhead = (world: World): AccountsView['year'] => {
  const household = householdOf(world.state)
  if (!household) return null
  const budget = budgetOf(world, household)
  const income = total(
    'Income',
    [...world.state.incomes.values()].map((source) => term(source.name, yieldOf(world, source).value)),
  )
  const surplus = total('Surplus', [term('Income', income.value), term('Spending', -budget.spending.value)])
  return { ...budget, income, surplus, loyalty: loyaltyOf(world, household) }
}

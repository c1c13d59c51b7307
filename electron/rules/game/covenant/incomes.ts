import type { Context } from '#rules/engine/dice'
import type { Outcome } from '#rules/engine/outcome'
import { rowFor } from '#rules/game/tables'
import { counted } from '#shared/words'
import { INCOMES } from './figures'
import type { BoonOrHook } from './situations'

/** The sources of income that Boons and Hooks give. */

interface Source {
  name: string
  pounds: number
}

const rankOf = (pounds: number): string => rowFor(INCOMES.ranks, pounds).name

/** The main source comes first, and yields nothing in Major Poverty. */
export const incomesFrom = (situations: readonly BoonOrHook[]): [Source, ...Source[]] => [
  {
    name: 'Main income',
    pounds:
      situations.findLast(({ gives }) => gives.mainIncome !== undefined)?.gives.mainIncome ?? INCOMES.typical,
  },
  ...situations.flatMap(({ name, gives }) => (gives.addsIncome ? { name, pounds: gives.addsIncome } : [])),
]

/** Whether the sources are those that were given, whatever fortune has since done. Two Lesser may stand for one Typical. */
export const areAsGiven = (held: readonly Source[], given: readonly Source[]): boolean => {
  const ranks = (some: readonly Source[]): string[] =>
    some.flatMap(({ pounds }) => (pounds ? rankOf(pounds) : [])).sort()
  const wanted = ranks(given).join()
  return [ranks(held).join(), ranks(held).join().replace('Lesser,Lesser', 'Typical')].some(
    (one) => one.split(',').sort().join() === wanted,
  )
}

/** The source besides the main one that these have and those lack. */
const furtherIn = (these: readonly Source[], those: readonly Source[]): Source | undefined => {
  const times = (some: readonly Source[], name: string): number =>
    some.filter((one) => one.name === name).length
  return these.slice(1).find(({ name }) => times(these, name) > times(those, name))
}

/** The sources follow a change of Boons and Hooks only while there are none, or they are the ones that were given. */
export const followIncomes = (
  { state, id }: Context,
  out: Outcome,
  before: readonly BoonOrHook[],
  after: readonly BoonOrHook[],
): string[] => {
  const [was, is] = [incomesFrom(before), incomesFrom(after)]
  const poundsIn = (some: readonly Source[]): string => some.map(({ pounds }) => pounds).join()
  if (poundsIn(was) === poundsIn(is)) return []
  const held = [...state.incomes]
  const said: string[] = []
  const write = (source: Source, key = `r${id}-${said.length + 1}`): void => {
    out.register({ list: 'incomes', key, value: source.pounds ? source : null })
    said.push(
      source.pounds ? `${source.name}: ${counted(source.pounds, 'pound')} a year` : `${source.name} is lost`,
    )
  }
  const change = (from: Source | undefined, to: Source | undefined): void => {
    if (from?.pounds === to?.pounds) return
    if (!from?.pounds) return to?.pounds ? write(to) : undefined
    const alike = held.filter(([, { pounds }]) => rankOf(pounds) === rankOf(from.pounds))
    const found = alike.find(([, { name }]) => name === from.name) ?? alike.at(from === was[0] ? 0 : -1)
    if (found) write({ ...found[1], pounds: to?.pounds ?? 0 }, found[0])
  }
  const isUsual = poundsIn(is) === poundsIn(incomesFrom([]))
  if (!held.length) for (const source of isUsual && was[0].pounds ? [] : is) change(undefined, source)
  else if (areAsGiven([...state.incomes.values()], was)) {
    change(was[0], is[0])
    change(furtherIn(was, is), furtherIn(is, was))
  }
  return said.length || !held.length ? said : ['The sources of income stay as you entered them']
}

import type { World } from '#rules/engine/ruleset'
import { isAlive, type State, tally, tidy } from '#rules/engine/state'
import { nonZero, reckon, term, total } from '#rules/engine/total'
import { pointsFor } from '#rules/game/characters/scores'
import { labUpkeeps } from '#rules/game/laboratory/labs'
import { sumOf } from '#shared/collections'
import type { Budget } from '#shared/contract/covenant'
import { type Category, CATEGORY_NAMES, type Household, INFLATION } from '#shared/covenant-finances'
import type { Term, Total } from '#shared/total'
import { capitalised, folded, plain } from '#shared/words'
import { FINANCES } from './figures'
import { inhabitantsOf } from './household'
import { termsFrom } from './situations'

export const labPoints = (upkeep: number): number =>
  FINANCES.labPoints[Math.max(0, upkeep + 5)] ?? pointsFor(upkeep, 10)

/** Pounds a year. */
export const labCost = (upkeep: number, use: Household['labUse']): number =>
  tidy((labPoints(upkeep) * FINANCES.labUse[use]) / FINANCES.labPointsPerPound)

/** A total without its terms of nothing. */
export const sparse = (label: string, terms: readonly Term[]): Total => total(label, nonZero(terms))

export const inWholePounds = ({ label, value, terms }: Total): Total =>
  sparse(label, [...terms, term('To the nearest pound', Math.round(value) - value)])

const buildingBoons = (world: World): Term[] =>
  termsFrom(
    world,
    ({ building, gives, size }) => (building ?? gives.building) && FINANCES.buildingUpkeep[size],
  )

/** What Boons or Hooks cost, less whatever the GM has typed for the same thing. */
const beyond = (typed: number, what: string, costs: readonly Term[]): Term[] => [
  ...costs,
  term(`Already in ${what}`, -Math.min(typed, total('', costs).value)),
]

const interestOn = (world: World, income: number): Term[] =>
  termsFrom(world, ({ gives: { interest = 0 } }) => Math.round((income * interest) / 100)).map(
    ({ label, value }) => term(`Interest: ${label}`, value),
  )

const costsOf = (
  world: World,
  household: Household,
  points: number,
  writers: number,
): Record<Category, Term[]> => {
  const perPoint = (category: keyof typeof FINANCES.poundsPerPoint): Term =>
    term(
      `${points} points of inhabitants × ${FINANCES.poundsPerPoint[category]}`,
      points * FINANCES.poundsPerPoint[category],
    )
  const labs = labUpkeeps(world.state, world.rules).map(({ name, upkeep, use = household.labUse }) =>
    term(`${name}, Upkeep ${plain(upkeep)}${use === 'typical' ? '' : `, ${use} use`}`, labCost(upkeep, use)),
  )
  const wages = perPoint('wages')
  return {
    buildings: [perPoint('buildings'), ...buildingBoons(world)],
    consumables: [perPoint('consumables')],
    laboratories: labs,
    provisions: [perPoint('provisions')],
    wages: [
      wages,
      term(
        household.wages === 'none' ? 'No wages' : `${capitalised(household.wages)} wages`,
        wages.value * (FINANCES.wages[household.wages] - 1),
      ),
      term('Paid soldiers', household.soldiers),
      ...beyond(
        household.soldiers,
        'paid soldiers',
        termsFrom(world, ({ gives: { pence = 0 }, soldiers = 0 }) => pence * soldiers),
      ),
    ],
    weapons: [
      term(
        `${household.arms} points of arms`,
        Math.round((10 * household.arms) / FINANCES.armsPointsPerPound) / 10,
      ),
    ],
    writing: [term('Magi, scribes, binders and illuminators', writers)],
  }
}

/** What laborers, craftsmen and magic save of one category's cost, each within its limit. */
const savedOn = (state: State, household: Household, category: Category, cost: number): Total => {
  const within = (label: string, pounds: number, share: number): Term => {
    const limit = Math.floor(tidy(cost * share))
    return pounds > limit ? term(`${label} (${pounds}, but ${limit} at most)`, limit) : term(label, pounds)
  }
  const crafts = new Map<string, Term>()
  const work = (craft: string, pounds: number): void => {
    const { label, value } = crafts.get(folded(craft)) ?? term(capitalised(craft), 0)
    crafts.set(folded(craft), term(label, value + pounds))
  }
  for (const { name, score, number, rare, who, category: theirs } of state.craftsmen.values()) {
    const character = state.characters.get(who ?? '')
    const working = number - Number(character !== undefined && !isAlive(character))
    if (theirs === category) work(name, working * (rare ? score : 1 + Math.floor(score / 2)))
  }
  const magic = [...state.savings.values()].filter((saving) => saving.category === category)
  for (const { craft, pounds } of magic) if (craft) work(craft, pounds)
  const { label, value, terms } = total(`Saved on ${CATEGORY_NAMES[category].toLowerCase()}`, [
    ...(category === 'provisions' && household.laborers
      ? [within('Laborers', household.laborers, FINANCES.laborersShare)]
      : []),
    ...[...crafts.values()].map((craft) => within(craft.label, craft.value, FINANCES.craftShare[category])),
    ...magic.filter(({ craft }) => !craft).map(({ name, pounds }) => term(name, pounds)),
  ])
  return total(label, value > cost ? [...terms, term('No more than it costs', cost - value)] : terms)
}

/** What a year costs as things stand, before sundries. */
export const budgetOf = (world: World, household: Household): Budget => {
  const { points, people, writers, warnings } = inhabitantsOf(world, household)
  const costs = costsOf(world, household, points.value, writers)
  const categories = (Object.keys(CATEGORY_NAMES) as Category[]).map((category) => {
    const name = CATEGORY_NAMES[category]
    const gross = sparse(name, costs[category])
    const saved = savedOn(world.state, household, category, gross.value)
    return { name, gross, saved, net: tidy(gross.value - saved.value) }
  })
  const income = sumOf(world.state.incomes.values(), ({ pounds }) => pounds)
  const base = sparse('Spending', [
    ...categories.map(({ name, gross }) => term(name, gross.value)),
    ...categories.map(({ saved }) => term(saved.label, -saved.value)),
    term('Inflation', tally(world.state, INFLATION)),
    term('Tithes, taxes and debts', household.tithes),
    ...beyond(household.tithes, 'tithes, taxes and debts', interestOn(world, income)),
  ])
  const spending = inWholePounds(reckon(world.rules, 'covenantSpending', base, {}))
  return { inhabitants: points, people, categories, spending, warnings }
}

import type { Ruleset, World } from '#rules/engine/ruleset'
import { type Character, kindOf, onStage, tally } from '#rules/engine/state'
import { reckon, term, total } from '#rules/engine/total'
import { characteristic, isGifted, POINTS_COST, progress, score } from '#rules/game/characters/scores'
import { taken } from '#rules/game/characters/traits'
import type { Loyalty } from '#shared/contract/covenant'
import { COVENANT } from '#shared/covenant'
import { GOODWILL, type Household } from '#shared/covenant-finances'
import { lastSeasonOf, type Season, yearOf } from '#shared/season'
import type { Term, Total } from '#shared/total'
import { counted } from '#shared/words'
import { LOYALTY } from './figures'
import { termsFrom } from './situations'
import { sparse } from './spending'

/** Points are read on the table of Abilities, and keep their sign. Adding 0 turns −0 into 0. */
export const prevailing = (points: number): number =>
  Math.sign(points) * progress(Math.abs(points), POINTS_COST).score + 0

const giftOf = (rules: Ruleset, who: Character): number => {
  if (taken(rules, who, 'blatant-gift').length) return LOYALTY.blatantGift
  return isGifted(rules, who) && !taken(rules, who, 'gentle-gift').length ? LOYALTY.gift : 0
}

/** One who has sat on the council, with what their Gift costs. */
interface Seat {
  gift: Term
  from: Season
  to: Season
}

/** The magi, and any other member who has a vote. An apprentice sits from the Gauntlet. */
const seatsOf = ({ state, rules }: World): Seat[] => {
  const voting = new Set([...state.members.values()].filter(({ votes }) => votes).map(({ who }) => who))
  return [...state.characters.values()]
    .filter((who) => !who.facts.offStage && (kindOf(who) === 'magus' || voting.has(who.id)))
    .map((who) => ({
      gift: term(who.name, giftOf(rules, who)),
      from: [...who.apprenticeship.values()][0]?.ended?.season ?? who.since,
      to: who.facts.died ?? Infinity,
    }))
}

/** The mean over the council. */
const baseLoyalty = (council: readonly Seat[]): Total => {
  const gifts = council.map(({ gift }) => gift)
  const sum = total('', gifts).value
  const mean = council.length && -Math.round(-sum / council.length)
  return total('Base Loyalty', [...gifts, term(`Shared among ${council.length}`, mean - sum)])
}

/** It grows each year as far as that year's Base Loyalty, so a newcomer's Gift has to be grown used to. */
const familiarity = (seats: readonly Seat[], founded: number, years: number): number => {
  const first = Math.min(...seats.map(({ from }) => from))
  let points = 0
  for (let year = founded; year < founded + years; year++) {
    const season = Math.max(first, lastSeasonOf(year))
    const council = seats.filter(({ from, to }) => from <= season && season <= to)
    points = Math.min(points + LOYALTY.familiarity, -baseLoyalty(council).value)
  }
  return points
}

/** A Boon or Hook sets where loyalty begins, in place of what the first magi's Gift costs and time makes good. */
const history = (world: World, seats: readonly Seat[], familiar: number): Term[] => {
  const first = Math.min(...seats.map(({ from }) => from))
  const begun = baseLoyalty(seats.filter(({ from }) => from === first)).value
  return termsFrom(world, ({ gives }) => gives.loyalty).map(({ label, value }, place) =>
    term(label, place ? value : value - Math.min(0, begun + familiar)),
  )
}

const officers = (world: World): Term[] =>
  [...world.state.offices.values()].flatMap(({ name, who: id, duty }) => {
    const who = onStage(world.state).find((one) => one.id === id)
    if (!who || !duty) return []
    const presence = characteristic(world, who, 'pre').value
    return LOYALTY.duties[duty].map((ability) =>
      term(`${who.name}, ${name}: Presence + ${ability}`, presence + score(world.rules, who, ability)),
    )
  })

export const loyaltyOf = (world: World, household: Household): Loyalty => {
  const { state, season } = world
  const seats = seatsOf(world)
  const base = baseLoyalty(seats.filter(({ to }) => to === Infinity))
  const first = Math.min(season, ...[...state.characters.values()].map(({ since }) => since))
  const founded = state.covenantStanding.get(COVENANT)?.founded ?? yearOf(first)
  const years = Math.max(0, yearOf(season) - founded)
  const most = LOYALTY.mostLivingConditions
  const living = Math.max(-most, Math.min(most, state.covenant.livingConditions))
  const familiar = Math.min(familiarity(seats, founded, years), -base.value)
  const terms = sparse('Loyalty points', [
    term('Base Loyalty, from The Gift', base.value),
    ...history(world, seats, familiar),
    term('Living Conditions', living * LOYALTY.perLivingCondition),
    term('Equipment', LOYALTY.equipment[household.equipment]),
    term('Wages', LOYALTY.wages[household.wages]),
    term('Pensions', household.pensions ? LOYALTY.pensions : 0),
    ...officers(world),
    term(`Familiarity of ${counted(years, 'year')}`, familiar),
    term('Deeds and events', tally(state, GOODWILL)),
  ])
  const points = reckon(world.rules, 'loyaltyPoints', terms, {})
  return { points, base, score: prevailing(points.value) }
}

import type { EventRule } from '#rules/engine/rule'
import type { World } from '#rules/engine/ruleset'
import { type Character, characterIn, isAlive } from '#rules/engine/state'
import type { ClosingStep } from '#rules/engine/topic'
import { inOrder } from '#rules/game/characters/roster'
import { isApprentice } from '#rules/game/characters/scores'
import { formatSeason, lastSeasonOf, yearOf } from '#shared/season'
import { counted, listed } from '#shared/words'
import { changesDue } from './childhood'
import { lacksForAdmission } from './passage'
import { arrears, gauntletDue, lessonsIn, masterOf, yearsOwed } from './record'
import { trainingUnder } from './training'
import { giveHouseVirtue, houseVirtueFor } from './virtues'

const goesUntaught = ({ rules, season }: World, who: Character): boolean =>
  !who.facts.offStage &&
  yearsOwed(rules, who, season).includes(yearOf(season)) &&
  !lessonsIn(who, yearOf(season))

export const untaught: EventRule<'untaught'> = (input, { state, season }, out) => {
  const who = characterIn(state, input.who)
  const master = masterOf(state, who)?.name ?? 'a master'
  out.summary = `${who.name} goes a year untaught`
  out.line(who, 'A year without teaching')
  out.warn(
    who,
    `${who.name} had no season of teaching from ${master} in ${yearOf(season)}, as the Code requires.`,
  )
}

export const houseVirtue: EventRule<'houseVirtue'> = (input, context, out) => {
  const who = characterIn(context.state, input.who)
  const virtue = houseVirtueFor(context, who)
  out.summary = `${who.name} gains the House’s Virtue`
  out.line(who, 'The House’s Virtue')
  if (virtue) giveHouseVirtue(context, out, who, virtue)
}

export const apprenticeYear: ClosingStep = function* (world) {
  const { state, rules, season } = world
  for (const who of inOrder(
    [...state.characters.values()].filter(
      (one) => isAlive(one) && (isApprentice(one) || changesDue(world, one).length),
    ),
  )) {
    const about = (kind: string): { key: string; name: string } => ({
      key: `${kind}:${who.id}`,
      name: who.name,
    })
    if (changesDue(world, who).length) yield { ...about('matures'), input: { kind: 'matures', who: who.id } }
    if (!isApprentice(who)) continue
    if (goesUntaught(world, who)) yield { ...about('untaught'), input: { kind: 'untaught', who: who.id } }
    if (
      who.withMaster.size >= trainingUnder(rules).houseVirtueSeasons &&
      houseVirtueFor(world, who)?.initiated === false
    )
      yield { ...about('houseVirtue'), input: { kind: 'houseVirtue', who: who.id } }
    if (season >= gauntletDue(rules, who) && !lacksForAdmission(world, who).length)
      yield { ...about('gauntlet'), input: { kind: 'gauntlet', who: who.id, result: 'passed' } }
  }
}

/** What needs the GM now about one apprentice. The season itself may still be played. */
export const concerns = (world: World, who: Character): string[] => {
  const { state, rules, season, opens } = world
  const master = masterOf(state, who)
  const { years, owed } = arrears(rules, who, season - 1)
  const due = gauntletDue(rules, who)
  const lacking = lacksForAdmission(world, who)
  return [
    !(master && isAlive(master)) && `${who.name} has no living master.`,
    owed > 0 &&
      !who.facts.offStage &&
      `${who.name} is owed ${counted(owed, 'season')} of teaching, having had none in ${listed(years.map(String))}.`,
    season === lastSeasonOf(yearOf(season)) &&
      goesUntaught(world, who) &&
      `${who.name} has not yet had this year’s season of teaching.`,
    season >= due &&
      `${who.name}’s Gauntlet ${season > due ? 'was' : 'is'} due in ${formatSeason(due, opens)}${lacking.length ? `, and needs ${listed(lacking)}` : ''}.`,
  ].filter((text) => typeof text === 'string')
}

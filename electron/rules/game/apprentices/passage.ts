import { afterBotches, type Context, roll } from '#rules/engine/dice'
import type { Outcome } from '#rules/engine/outcome'
import type { EventRule } from '#rules/engine/rule'
import type { World } from '#rules/engine/ruleset'
import { type Character, characterIn, count, isAlive, kindOf } from '#rules/engine/state'
import { reckon, term, total } from '#rules/engine/total'
import { artsOpened, characteristic, isApprentice, score, scoreInUse } from '#rules/game/characters/scores'
import { marked } from '#rules/game/characters/traits'
import type { EventOf } from '#shared/events'
import { Refusal } from '#shared/refusal'
import { firstSeasonOf, formatSeason } from '#shared/season'
import { capitalised, listed } from '#shared/words'
import { amend, apprenticeshipOf, gauntletDue, loseTraits, masterOf, takeStatus } from './record'
import { trainingUnder } from './training'
import { giveHouseVirtue, houseVirtueFor } from './virtues'

/** The ways into and out of an apprenticeship that take no season. */

export const apprenticed: EventRule<'apprenticed'> = (input, context, out) => {
  const { state, season } = context
  const who = characterIn(state, input.who)
  const master = characterIn(state, input.master)
  if (master === who) throw new Refusal(`${who.name} needs another person for a master.`)
  const former = masterOf(state, who)
  const passedOn = former !== undefined && former !== master
  const record = apprenticeshipOf(who)
  out.summary = passedOn
    ? `${who.name} passes from ${former.name} to ${master.name}`
    : `${who.name} is apprenticed to ${master.name}`
  out.line(who, `Apprenticed to ${master.name}`)
  if (kindOf(master) !== 'magus' || !isAlive(master)) out.warn(who, `${master.name} is not a living magus.`)
  if (!artsOpened(who)) out.warn(who, `${who.name}’s Arts have not been opened.`)
  if (passedOn) out.news.push(`${who.name} passed from ${former.name} to ${master.name}.`)
  const unrecorded = !who.apprenticeship.size && !isApprentice(who)
  out.set(who, { kind: 'apprentice', master: master.id })
  takeStatus(context, out, who, 'Apprentice')
  amend(out, who, {
    began: input.began ? firstSeasonOf(input.began) : unrecorded ? season : record.began,
    formerMasters: [...record.formerMasters, ...(passedOn ? [former.id] : [])],
    ended: undefined,
  })
}

export const apprenticeFails: EventRule<'apprenticeFails'> = (input, context, out) => {
  const who = characterIn(context.state, input.who)
  const status = input.abandoned ? 'Abandoned Apprentice' : 'Failed Apprentice'
  const what = input.abandoned ? 'was cast off' : 'lost The Gift, and failed as an apprentice'
  out.summary = `${who.name} ${what}${input.reason ? `: ${input.reason}` : ''}`
  out.line(who, status)
  out.news.push(`${who.name} ${what}.`)
  if (!isApprentice(who)) out.warn(who, `${who.name} is not an apprentice.`)
  if (!input.abandoned)
    loseTraits(
      out,
      who,
      marked(context.rules, who, 'gift').map(({ name }) => name),
    )
  takeStatus(context, out, who, status)
  out.set(who, { kind: 'companion', role: input.abandoned ? 'Abandoned apprentice' : 'Failed apprentice' })
  amend(out, who, { ended: { season: context.season, how: input.abandoned ? 'abandoned' : 'failed' } })
}

/** The scores that the Order asks of a magus and that this apprentice lacks. */
export const lacksForAdmission = ({ rules }: World, who: Character): string[] =>
  Object.entries(trainingUnder(rules).admission).flatMap(([subject, least]) =>
    score(rules, who, subject) < least ? `${rules.procedures.abilityFor(subject, who)} ${least}` : [],
  )

/** Undefined while the die is not thrown. */
const passes = (
  input: EventOf<'gauntlet'>,
  context: Context,
  out: Outcome,
  who: Character,
): boolean | undefined => {
  if (input.result !== 'rolled') return input.result === 'passed'
  const { gauntletEaseFactor } = trainingUnder(context.rules)
  const rolled = roll(context, {
    purpose: 'gauntlet',
    label: 'Gauntlet',
    kind: 'stress',
    botchDice: 1,
    situation: { who },
  })
  if (!rolled) return undefined
  const sum = afterBotches(
    total(`Gauntlet, against ${gauntletEaseFactor}`, [
      ...characteristic(context, who, 'int').terms,
      ...scoreInUse(context.rules, who, input.ability ?? 'Magic Theory').terms,
      ...rolled.die.terms,
    ]),
    rolled.botches,
  )
  out.line(who).totals.push(sum)
  if (rolled.botches) out.warn(who, 'A botch: something dire befalls the apprentice.')
  return sum.value >= gauntletEaseFactor
}

/** A new magus has at least the Confidence that the builder would give her. */
const gainConfidence = ({ rules }: World, out: Outcome, who: Character): void => {
  const usual = rules.creation.templates.magus?.confidence ?? { score: 0, points: 0 }
  const starting = (name: 'startingConfidence' | 'startingConfidencePoints', base: number): number =>
    reckon(rules, name, total('', [term('', base)]), { who }).value
  const least = starting('startingConfidence', usual.score)
  if ((who.facts.confidence ?? 0) >= least) return
  const points = rules.notation.plainPoints ? least : starting('startingConfidencePoints', usual.points)
  out.set(who, { confidence: least })
  out.count(who, 'confidence', Math.max(0, points - count(who, 'confidence')))
}

export const gauntlet: EventRule<'gauntlet'> = (input, context, out) => {
  const { state, rules, season, opens } = context
  const who = characterIn(state, input.who)
  const { details } = out.line(who, 'The Gauntlet')
  const due = gauntletDue(rules, who)
  out.summary = `${who.name} faces the Gauntlet`
  if (!isApprentice(who)) out.warn(who, `${who.name} is not an apprentice.`)
  else if (season < due) out.warn(who, `The Gauntlet is not due until ${formatSeason(due, opens)}.`)
  const passed = passes(input, context, out, who)
  if (passed === undefined) return
  if (!passed) {
    const failed = [...apprenticeshipOf(who).failed, season]
    out.summary = `${who.name} fails the Gauntlet`
    details.push('Another year as an apprentice')
    if (failed.length >= trainingUnder(rules).mastersGauntlets) details.push('The Quaesitores set the next')
    out.news.push(`${who.name} failed the Gauntlet.`)
    return amend(out, who, { failed })
  }
  const lacking = lacksForAdmission(context, who)
  if (lacking.length) out.warn(who, `The Order admits nobody without ${listed(lacking)}.`)
  const master = masterOf(state, who)
  const { house = master?.facts.house, sigil, childName } = input

  out.summary = `${who.name} passes the Gauntlet`
  out.news.push(`${who.name} passed the Gauntlet${house ? `, and joined House ${house}` : ''}.`)
  details.push(...(house ? [`House ${house}`] : []), ...(sigil ? [`Sigil: ${sigil}`] : []))
  out.effects.push({
    op: 'facts',
    who: who.id,
    set: { kind: 'magus', ...(house && { house }) },
    unset: ['role'],
  })
  gainConfidence(context, out, who)
  takeStatus(context, out, who, 'Hermetic Magus')
  // She has one House's Virtue, so one gained from her master stands if she joins another House.
  const virtue =
    houseVirtueFor(context, who) || house === master?.facts.house || !master?.facts.house
      ? houseVirtueFor(context, who, master, house)
      : undefined
  if (virtue) giveHouseVirtue(context, out, who, virtue)
  const picks = rules.catalogue.named('houses', house ?? '')?.picks ?? []
  if (picks.length)
    out.warn(
      who,
      `House ${house} gives ${who.name} ${listed(picks.map(({ size, kind }) => `a ${capitalised(size)} ${capitalised(kind)}`))} of the player’s choice, to be added on the sheet.`,
      'house-picks',
    )
  amend(out, who, { ended: { season, how: 'passed' }, sigil, childName })
}

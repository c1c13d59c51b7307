import type { ActivityRule, Candidate, CellQuery, EventRule } from '#rules/engine/rule'
import type { World } from '#rules/engine/ruleset'
import { type Character, characterIn, isAlive, kindOf, type State, tally } from '#rules/engine/state'
import type { ClosingStep } from '#rules/engine/topic'
import { overridden, reckon, term, total } from '#rules/engine/total'
import { inOrder } from '#rules/game/characters/roster'
import { subjectsFor } from '#rules/game/study/subjects'
import { exposeAtWork } from '#rules/game/study/work'
import type { ActivityOf } from '#shared/activities'
import { COVENANT } from '#shared/covenant'
import { editOf, withEdit } from '#shared/edits'
import { yearOf } from '#shared/season'
import { PayRule } from '#shared/topics/vis'
import type { Total } from '#shared/total'
import { counted } from '#shared/words'
import { because, moveVis } from './dealings'
import { pawnsOf } from './stores'

export const owedAccount = (who: string): string => `vis owed ${who}`
const drawnAccount = (who: string): string => `vis drawn ${who}`
const serviceAccount = (who: string, season: number): string => `service ${who} ${yearOf(season)}`

/** What the covenant owes someone, in pawns of no Art. It is in no store until it is drawn. */
export const owedTo = (state: State, who: string): number => tally(state, owedAccount(who))
export const drawnBy = (state: State, who: string): number => tally(state, drawnAccount(who))

const wagesOf = ({ state, rules, season }: World, who: Character): Total => {
  const { yearly = 0, service = 0 } = state.payRules.get(COVENANT) ?? {}
  const member = kindOf(who) === 'magus' && isAlive(who) && !who.facts.offStage
  const served = tally(state, serviceAccount(who.id, season))
  const terms = [
    term('Yearly wage', member ? yearly : 0),
    term(`${counted(served, 'season')} of service`, served * service),
  ].filter(({ value }) => value)
  return reckon(rules, 'visWages', total('Pawns', terms), { who })
}

const serviceOffers = ({ who, text }: CellQuery): Candidate[] =>
  subjectsFor(who, text, { arts: true }).map((subject) => ({
    activity: { kind: 'service', who: who.id, shares: [{ subject }] },
    title: `Serve the covenant, with exposure to ${subject}`,
  }))

export const service: ActivityRule<ActivityOf<'service'>> = {
  tone: 'plain',
  free: false,
  verbs: { service: serviceOffers, serve: serviceOffers },
  resolve(input, context, out) {
    const who = characterIn(context.state, input.who)
    out.summary = `${who.name} serves the covenant${because(input.task)}`
    out.line(who, `Service${because(input.task)}`)
    if (!input.unpaid) out.tally(serviceAccount(who.id, context.season), 1)
    exposeAtWork(context, out, who, input)
  },
}

export const visPay: EventRule<'visPay'> = ({ kind: _kind, was, ...given }, { state }, out) => {
  const { yearly, service } = was
    ? withEdit(state.payRules.get(COVENANT) ?? PayRule.parse({}), editOf(given, was))
    : given
  out.register({ list: 'payRules', key: COVENANT, value: yearly || service ? { yearly, service } : null })
  out.summary = `The covenant pays each magus ${counted(yearly, 'pawn')} a year, and ${service} for a season of service`
}

export const visWages: EventRule<'visWages'> = (input, context, out) => {
  const who = characterIn(context.state, input.who)
  const pawns = overridden(wagesOf(context, who), input.pawns)
  const line = out.line(who, 'Vis wages')
  line.totals.push(pawns)
  line.details.push(`${counted(pawns.value, 'pawn')} newly owed`)
  out.summary = `${who.name} earns ${counted(pawns.value, 'pawn')} of vis`
  out.tally(owedAccount(who.id), pawns.value)
}

export const visDebt: EventRule<'visDebt'> = ({ who: id, pawns, reason }, { state }, out) => {
  const who = characterIn(state, id)
  const change = `${counted(Math.abs(pawns), 'pawn')} ${pawns < 0 ? 'less' : 'more'}`
  out.summary = `${who.name} is owed ${change}${because(reason)}`
  out.line(who, 'Vis owed').details.push(change + because(reason))
  out.tally(owedAccount(id), pawns)
}

export const visDraw: EventRule<'visDraw'> = ({ who: id, art, pawns }, context, out) => {
  const who = characterIn(context.state, id)
  const owed = owedTo(context.state, id)
  out.summary = `${who.name} draws ${pawnsOf({ art, pawns })}`
  out.line(who, 'Draw vis').details.push(pawnsOf({ art, pawns }))
  if (pawns > owed) out.warn(who, `${who.name} is owed ${counted(owed, 'pawn')}, so this is an advance.`)
  moveVis(context, out, COVENANT, id, { art, pawns })
  out.tally(owedAccount(id), -pawns)
  out.tally(drawnAccount(id), pawns)
}

export const wagesStep: ClosingStep = function* (world) {
  if (!world.state.payRules.size) return
  for (const who of inOrder(world.state.characters.values()))
    if (wagesOf(world, who).value > 0)
      yield { key: `visWages:${who.id}`, name: who.name, input: { kind: 'visWages', who: who.id } }
}

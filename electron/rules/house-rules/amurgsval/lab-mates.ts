import type { Context } from '#rules/engine/dice'
import type { Outcome } from '#rules/engine/outcome'
import { type Character, characterIn, kindOf, type State, tally } from '#rules/engine/state'
import { term } from '#rules/engine/total'
import type { EventOf } from '#shared/events'
import { LabMate } from '#shared/topics/amurgsval'
import type { Term } from '#shared/total'
import { counted } from '#shared/words'

const [FAMILIAR_SEASONS, KNOWN_SEASONS] = [9, 3]

export const account = (a: string, b: string): string => `together ${[a, b].sort().join(' ')}`
export const mateOf = (who: Character, helper: Character): LabMate =>
  who.labMates.get(helper.id) ?? LabMate.parse({})
export const seasonsTogether = (state: State, who: Character, helper: Character): number =>
  tally(state, account(who.id, helper.id)) + mateOf(who, helper).earlier

export const penaltyFor = (state: State, who: Character, helper: Character): Term => {
  const { friendly, penalty } = mateOf(who, helper)
  const seasons = seasonsTogether(state, who, helper)
  const apprentice = kindOf(helper) === 'apprentice' && helper.facts.master === who.id
  const usual = apprentice || seasons >= FAMILIAR_SEASONS ? 1 : friendly && seasons >= KNOWN_SEASONS ? 2 : 3
  const why = apprentice ? 'own apprentice' : `${counted(seasons, 'season')} together`
  return term(`${helper.name}, ${why}`, -usual - penalty, 'house rule')
}

export const labMate = (input: EventOf<'labMate'>, { state }: Context, out: Outcome): void => {
  const [who, helper] = [characterIn(state, input.who), characterIn(state, input.assistant)]
  out.summary = `How ${helper.name} gets on as ${who.name}’s assistant is entered`
  out.line(who, `Working with ${helper.name}`)
  out.hold(who, { list: 'labMates', key: helper.id, value: LabMate.parse(input) })
}

import { fightingOf, soakOf } from '#rules/body/combat'
import { encumbranceOf } from '#rules/body/equipment'
import { Thrower } from '#rules/dice'
import { castingScore } from '#rules/magic'
import { resolve } from '#rules/resolve'
import type { Moment } from '#rules/ruleset'
import { score, scoreInUse } from '#rules/scores'
import { changeTo } from '#rules/sheet-draft'
import { apply, blankCharacter, type Character, characterIn, emptyState } from '#rules/state'
import type { PersonReview } from '#shared/contract/imports'
import type { Put } from '#shared/effects'
import type { Holdings } from '#shared/lists'
import type { SheetDraft } from '#shared/sheet-draft'
import { capitalised, signed } from '#shared/words'
import { kitPuts } from '../kit'
import type { Person } from '../people'

/** The character that a draft makes, apart from any saga. */
export const characterFrom = (
  moment: Moment,
  name: string,
  sheet: SheetDraft,
  puts: Put<Holdings>[],
): Character => {
  const state = emptyState(new Map([['new', { name }]]))
  const change = changeTo(moment, blankCharacter('new', name, moment.season), sheet)
  const { effects } = resolve(
    { ...change, puts: [...change.puts, ...puts], arrives: true },
    { ...moment, state, id: 0, dice: new Thrower() },
  )
  apply(state, moment.season, effects)
  return characterIn(state, 'new')
}

type Totals = PersonReview['totals']

const beside = (name: string, printed?: number, ours?: number): Totals =>
  printed === undefined || ours === undefined || printed === ours ? [] : [{ name, printed, ours }]

const combatTotals = (moment: Moment, who: Character, { printed, notes }: Person): Totals => {
  const ways = printed.combat.length ? fightingOf(moment, who) : []
  const differences = printed.combat.flatMap(({ name, weapon, totals, text }) => {
    const way = ways.find((one) => [name, weapon].includes(one.name) || one.name.startsWith(`${weapon} and `))
    if (!way) notes.push(`Combat: ${text}`)
    return (['initiative', 'attack', 'defence', 'damage'] as const).flatMap((which) =>
      beside(`${capitalised(which)} with ${name}`, totals[which], way?.[which]?.value),
    )
  })
  return [
    ...differences,
    ...beside('Soak', printed.soak, soakOf(moment, who).value),
    ...beside('Encumbrance', printed.encumbrance, encumbranceOf(moment, who).encumbrance.value),
  ]
}

/**
 * Sets the printed totals beside ours. A stat block does not say which spells fall within a Magical Focus,
 * so a spell is marked where the Focus is what explains its total.
 */
export const compareTotals = (moment: Moment, block: Person): Totals => {
  const who = characterFrom(moment, block.name, block.sheet, kitPuts(block.kit, moment.season))
  const burdened = encumbranceOf(moment, who).encumbrance.value
  for (const [subject, bonus] of block.printed.bonuses) {
    const ours = scoreInUse(moment.rules, who, subject).value - score(moment.rules, who, subject)
    const text = `${subject} is given with ${signed(bonus)}, and the Virtues listed give ${signed(ours)}.`
    if (ours === bonus) continue
    block.notes.push(text)
    block.warnings.push({ line: block.line, text })
  }
  const casting = block.printed.spells.flatMap(({ spell, total: printed, mastery }) => {
    const plain = castingScore(moment, who, spell).value
    const focused = castingScore(moment, who, { ...spell, focus: true }).value
    // Some books leave Mastery or Encumbrance out of the total.
    const explains = (total: number): boolean =>
      [total, total + burdened].some((one) => one === printed || one - (mastery?.score ?? 0) === printed)
    if (plain !== printed && (focused === printed || (explains(focused) && !explains(plain))))
      spell.focus = true
    return beside(spell.name, printed, spell.focus ? focused : plain)
  })
  return [...casting, ...combatTotals(moment, who, block)]
}

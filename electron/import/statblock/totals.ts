import { Thrower } from '#rules/dice'
import { castingScore } from '#rules/magic'
import { resolve } from '#rules/resolve'
import type { Moment } from '#rules/ruleset'
import { score, scoreInUse } from '#rules/scores'
import { changeTo } from '#rules/sheet-draft'
import { apply, blankCharacter, type Character, characterIn, emptyState } from '#rules/state'
import type { PersonReview } from '#shared/contract/imports'
import type { SheetDraft } from '#shared/sheet-draft'
import { signed } from '#shared/words'
import type { StatBlock } from './read'

/** The character that a draft makes, apart from any saga. */
export const characterFrom = (moment: Moment, name: string, sheet: SheetDraft): Character => {
  const state = emptyState(new Map([['new', { name }]]))
  const change = changeTo(moment, blankCharacter('new', name, moment.season), sheet)
  const { effects } = resolve({ ...change, arrives: true }, { ...moment, state, id: 0, dice: new Thrower() })
  apply(state, moment.season, effects)
  return characterIn(state, 'new')
}

/**
 * Sets the printed totals beside ours. A stat block does not say which spells fall within a Magical Focus,
 * so a spell is marked where the Focus is what explains its total.
 */
export const compareTotals = (moment: Moment, block: StatBlock): PersonReview['totals'] => {
  const who = characterFrom(moment, block.name, block.sheet)
  for (const [subject, bonus] of block.printed.bonuses) {
    const ours = scoreInUse(moment.rules, who, subject).value - score(moment.rules, who, subject)
    const text = `${subject} is printed with ${signed(bonus)}, and the Virtues listed give ${signed(ours)}.`
    if (ours === bonus) continue
    block.notes.push(text)
    block.warnings.push({ line: block.line, text })
  }
  return block.printed.spells.flatMap(({ spell, total: printed, mastery }) => {
    const plain = castingScore(moment, who, spell).value
    const focused = castingScore(moment, who, { ...spell, focus: true }).value
    // Some books leave Mastery out of the total.
    const explains = (total: number): boolean =>
      total === printed || total - (mastery?.score ?? 0) === printed
    if (plain !== printed && (focused === printed || (explains(focused) && !explains(plain))))
      spell.focus = true
    const ours = spell.focus ? focused : plain
    return printed === undefined || printed === ours ? [] : [{ spell: spell.name, printed, ours }]
  })
}

import { naturalWeapon } from '#rules/catalogue/core/natural-weapons'
import { fightingOf, soakOf } from '#rules/game/combat/combat'
import { encumbranceOf } from '#rules/game/combat/equipment'
import { DiceRoller } from '#rules/engine/dice'
import { beforeTheDie } from '#rules/game/casting/before-the-die'
import { castingScore } from '#rules/game/magic/arts'
import { resolve } from '#rules/engine/resolve'
import type { World } from '#rules/engine/ruleset'
import { score, scoreInUse } from '#rules/game/characters/scores'
import { changeTo } from '#rules/game/characters/sheet-draft'
import { apply, blankCharacter, type Character, characterIn, emptyState } from '#rules/engine/state'
import type { PersonReview } from '#shared/contract/imports'
import type { Put } from '#shared/effects'
import type { Holdings } from '#shared/lists'
import type { SheetDraft } from '#shared/sheet-draft'
import { capitalised, signed } from '#shared/words'
import { kitPuts } from '../kit'
import type { Person } from '../people'

/** The character that a draft makes, apart from any saga. */
export const characterFrom = (
  world: World,
  name: string,
  sheet: SheetDraft,
  puts: Put<Holdings>[],
): Character => {
  const state = emptyState(new Map([['new', { name }]]))
  const change = changeTo(world, blankCharacter('new', name, world.season), sheet)
  const { effects } = resolve(
    { ...change, puts: [...change.puts, ...puts], arrives: true },
    { ...world, state, id: 0, dice: new DiceRoller() },
  )
  apply(state, world.season, effects)
  return characterIn(state, 'new')
}

type Totals = PersonReview['totals']

const beside = (name: string, printed?: number, ours?: number): Totals =>
  printed === undefined || ours === undefined || printed === ours ? [] : [{ name, printed, ours }]

const combatTotals = (world: World, who: Character, { printed, leftovers }: Person): Totals => {
  const ways = printed.combat.length ? fightingOf(world, who) : []
  const differences = printed.combat.flatMap(({ name, weapon, totals, text }) => {
    const natural = ways.find((one) => one.weapon === naturalWeapon(name))
    const way =
      natural ??
      ways.find((one) => [name, weapon].includes(one.name) || one.name.startsWith(`${weapon} and `))
    // A beast's printed totals count Qualities that the sheet does not know.
    if (!way || natural) leftovers.push(`Combat: ${text}`)
    return (['initiative', 'attack', 'defence', 'damage'] as const).flatMap((which) =>
      beside(`${capitalised(which)} with ${name}`, totals[which], way?.[which]?.value),
    )
  })
  return [
    ...differences,
    ...beside('Soak', printed.soak, soakOf(world, who).value),
    ...beside('Encumbrance', printed.encumbrance, encumbranceOf(world, who).encumbrance.value),
  ]
}

/**
 * Sets the printed totals beside ours. A stat block does not say which spells fall within a Magical Focus,
 * so a spell is marked where the Focus is what explains its total.
 */
export const compareTotals = (world: World, block: Person): Totals => {
  const who = characterFrom(world, block.name, block.sheet, kitPuts(block.kit, world.season))
  const burdened = encumbranceOf(world, who).encumbrance.value
  for (const [subject, bonus] of block.printed.bonuses) {
    const ours = scoreInUse(world.rules, who, subject).value - score(world.rules, who, subject)
    const text = `${subject} is given with ${signed(bonus)}, and the Virtues listed give ${signed(ours)}.`
    if (ours === bonus) continue
    block.leftovers.push(text)
    block.warnings.push({ line: block.line, text })
  }
  const casting = block.printed.spells.flatMap(({ spell, total: printed, mastery }) => {
    const plain = castingScore(world, who, spell).value
    const focused = castingScore(world, who, { ...spell, focus: true }).value
    // Some books leave Mastery or Encumbrance out of the total.
    const explains = (total: number): boolean =>
      [total, total + burdened].some((one) => one === printed || one - (mastery?.score ?? 0) === printed)
    if (plain !== printed && (focused === printed || (explains(focused) && !explains(plain))))
      spell.focus = true
    const ours = spell.focus ? focused : plain
    // Some books print a Ritual's whole Casting Total, as the sheet does.
    const whole =
      spell.ritual && beforeTheDie(world, who)({ ...spell, spell: spell.name, method: 'ritual' }).total.value
    return beside(spell.name, printed, whole === printed ? whole : ours)
  })
  return [...casting, ...combatTotals(world, who, block)]
}

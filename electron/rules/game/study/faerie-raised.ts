import type { Context } from '#rules/engine/dice'
import type { Outcome } from '#rules/engine/outcome'
import type { Ruleset } from '#rules/engine/ruleset'
import type { Character } from '#rules/engine/state'
import { term, total } from '#rules/engine/total'
import { workOn } from '#rules/game/characters/projects'
import { characteristic, scoreInUse } from '#rules/game/characters/scores'
import { describeSpell, learnSpell, spellKey, typedSpell } from '#rules/game/characters/spells'
import { taken } from '#rules/game/characters/traits'
import { artTerms, magnitude } from '#rules/game/magic/arts'
import type { Spell } from '#shared/spell'

/** Faerie-Raised Magic buys spells with experience from exposure, adventure and practice. */

/** The spell that a share of experience names, as in "Cold Lamp CrIg 10", for someone who can buy it. */
export const spellToBuy = (rules: Ruleset, who: Character, subject: string): Spell | undefined => {
  const spell = taken(rules, who, 'faerie-raised-magic').length ? typedSpell(subject) : undefined
  return spell?.name ? spell : undefined
}

export const buySpell = (context: Context, out: Outcome, who: Character, spell: Spell, xp: number): void => {
  const named = describeSpell(spell)
  if (who.spells.has(spellKey(spell))) return out.warn(who, `${who.name} already knows ${spell.name}.`)
  const grasp = total(`Grasp of ${spell.name}`, [
    ...artTerms(context.rules, who, spell),
    ...characteristic(context, who, 'int').terms,
    ...scoreInUse(context.rules, who, 'Magic Theory').terms,
  ])
  if (grasp.value < spell.level - 10)
    out.warn(who, `${named} needs Arts, Intelligence and Magic Theory of ${spell.level - 10} in all.`)
  const cost = total(
    `Experience that ${spell.name} costs`,
    spell.level <= 5
      ? [term('Level', spell.level)]
      : [term('Magnitude', magnitude(spell.level)), term('Faerie-Raised Magic', 4)],
  )
  const line = out.line(who)
  line.totals.push(grasp, cost)
  const resume = {
    kind: 'practice' as const,
    who: who.id,
    setting: 'alone' as const,
    shares: [{ subject: named }],
  }
  const project = { label: `Picking up ${named}`, needed: cost.value, resume }
  if (!workOn(out, who, `faerie spell ${spellKey(spell)}`, project, xp).finished) return
  learnSpell(context, out, who, spell)
  line.details.push(`Learned ${named}`)
  out.news.push(`${who.name} picked up ${named}.`)
}

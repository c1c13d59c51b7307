import { type Context, roll, Unthrown } from '#rules/engine/dice'
import type { Outcome } from '#rules/engine/outcome'
import type { World } from '#rules/engine/ruleset'
import type { Character } from '#rules/engine/state'
import { adjusted, term, total } from '#rules/engine/total'
import { artsOpened } from '#rules/game/characters/scores'
import type { Form } from '#shared/arts'
import type { Severity } from '#shared/topics/combat'
import type { Total } from '#shared/total'
import { counted, plain } from '#shared/words'
import { soakOf } from './combat'
import { severityOf, sizeOf } from './condition'
import { formBonus } from './resistance'
import { inflict, woundName } from './wounds'

interface Source {
  /** The Form whose bonus a magus adds. */
  form?: Form
  /** How much of any armour counts. */
  armour?: 'all' | 'half' | 'none'
  /** The tags of the victim's Virtues and Flaws that apply. */
  ticked?: readonly string[]
}

export const soakAgainst = (
  world: World,
  who: Character,
  { form, armour = 'all', ticked }: Source,
): Total => {
  const worn = soakOf(world, who, ticked)
  const bare = armour === 'all' ? worn : soakOf(world, { ...who, equipment: new Map() }, ticked)
  return adjusted({ ...bare, label: worn.label }, [
    { label: 'Half the armour', add: armour === 'half' ? Math.ceil((worn.value - bare.value) / 2) : 0 },
    { label: `${form} Form bonus`, add: form && artsOpened(who) ? formBonus(world, who, form).value : 0 },
  ])
}

export const woundFrom = (world: World, who: Character, pastSoak: number): Severity | 'fatal' | null =>
  pastSoak > 0 ? severityOf(pastSoak, sizeOf(world, who)) : null

/** "a Light Wound", "2 Heavy Wounds". */
export const harmName = (wound: Severity | 'fatal', times = 1): string => {
  const name = wound === 'fatal' ? 'fatal wound' : woundName(wound)
  return times > 1 ? counted(times, name) : `${wound === 'incapacitating' ? 'an' : 'a'} ${name}`
}

/** Gives a wound, unless this entry has already killed them. Answers with what happened. */
export const hurt = (
  context: Context,
  out: Outcome,
  who: Character,
  wound: Severity | 'fatal',
  cause: string,
): string => {
  const dead = out.effects.some((one) => one.op === 'facts' && one.who === who.id && 'died' in one.set)
  out.line(who, who.name)
  if (!dead && who.facts.died === undefined) inflict(context, out, who, wound, cause)
  return `${who.name} takes ${harmName(wound)}`
}

/**
 * Damage of "+X", as from a spell: X + a stress die, against Soak + a stress die. Neither can botch.
 * `part` tells apart the dice of several victims. Answers with what happened.
 */
export const harm = (
  context: Context,
  out: Outcome,
  who: Character,
  { bonus, cause, part = '', ...source }: Source & { bonus: number; cause: string; part?: string },
): string => {
  const [blow, borne] = [
    roll(context, { purpose: `damage${part}`, label: `Damage to ${who.name}`, kind: 'stress' }),
    roll(context, {
      purpose: `soak${part}`,
      label: `${who.name}’s Soak`,
      kind: 'stress',
      situation: { who },
    }),
  ]
  if (!blow || !borne) throw new Unthrown('The dice for damage have not been thrown.')
  const damage = total('Damage Total', [term('Damage', bonus), ...blow.die.terms])
  const soak = total('Soak Total', [...soakAgainst(context, who, source).terms, ...borne.die.terms])
  out.line(who, who.name).totals.push(damage, soak)
  const wound = woundFrom(context, who, damage.value - soak.value)
  const result = wound ? hurt(context, out, who, wound, cause) : `${who.name} is unhurt`
  return `${result} (${plain(damage.value)} against Soak ${plain(soak.value)})`
}

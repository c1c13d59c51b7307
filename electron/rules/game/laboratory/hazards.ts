import { type Context, roll } from '#rules/engine/dice'
import type { Outcome } from '#rules/engine/outcome'
import type { World } from '#rules/engine/ruleset'
import type { Character } from '#rules/engine/state'
import { reckon, total } from '#rules/engine/total'
import { inflict } from '#rules/game/combat/wounds'
import type { Aura } from '#rules/game/magic/arts'
import { rowFor } from '#rules/game/tables'
import { warp } from '#rules/game/warping/points'
import type { Term, Total } from '#shared/total'
import { counted } from '#shared/words'
import { figuresOf, hasTrait, workplaceOf } from './labs'

/** Everyone in the laboratory, the one who leads first. */
export type LabWorkers = readonly [Character, ...Character[]]

export const labTags = ({ realm, aura }: Aura): string[] => ['laboratory', aura ? `${realm} aura` : 'no aura']

export const labBotchDice = ({ state, rules }: World, who: Character, terms: readonly Term[]): Total =>
  reckon(rules, 'botchDice', total('Botch dice', terms), { who, tags: labTags(state.covenant) })

/** Null while it is only planned. */
export const simpleDie = (context: Context, who: Character, purpose: string, label: string): Total | null =>
  roll(context, { purpose, label, kind: 'simple', situation: { who } })?.die ?? null

/** Throws for a side effect or a modified effect, and says what came of it. */
export const quirk = (
  context: Context,
  out: Outcome,
  who: Character,
  kind: 'sideEffect' | 'modified',
  purpose: string,
  risk = 0,
): string => {
  const { sideEffects, modifiedEffects } = context.rules.tables
  const label = kind === 'sideEffect' ? 'Side effect' : 'Modified effect'
  const die = simpleDie(context, who, `${purpose}.${kind}`, `${label} die`)
  const row =
    die &&
    (kind === 'sideEffect' ? rowFor(sideEffects, die.value) : rowFor(modifiedEffects, die.value + risk))
  const text = row ? `${label}: ${row.text}` : label
  out.line(who).details.push(text)
  return text
}

/** The Disaster table: each further zero on the botch dice adds to what went before. */
export const disaster = (context: Context, out: Outcome, present: LabWorkers, zeroes: number): void => {
  const [who] = present
  const { id, lab } = workplaceOf(context.state, who)
  out.line(who).details.push(`Disaster, with ${counted(zeroes, 'zero', 'zeroes')}`)
  out.news.push(`${zeroes >= 4 ? 'An explosion wrecked' : 'Disaster struck'} ${lab.name}.`)
  for (const one of present) warp(context, out, one, zeroes, 'Magic', 'botch')
  if (zeroes < 3) return
  const name = zeroes >= 4 || hasTrait(lab, 'Wrecked') ? 'Wrecked' : 'Damaged'
  const kept = lab.traits.filter((trait) => !['Damaged', 'Wrecked', 'Highly Organized'].includes(trait.name))
  out.register({
    list: 'labs',
    key: id ?? `l${context.id}`,
    value: { ...lab, traits: [...kept, { name, points: [] }] },
  })
  out.line(who).details.push(`The laboratory is ${name}`)
  if (zeroes < 4) return
  for (const one of [...present, ...present]) inflict(context, out, one, 'heavy', 'a laboratory explosion')
  if (zeroes > 4)
    out.warn(
      who,
      'Choose one more: a story threatens the covenant, the laboratory is lost, or all in it are Incapacitated.',
    )
}

/** Any season in an unsafe laboratory may end in a disaster. Gives the zeroes thrown, if it does. */
export const accident = (context: Context, out: Outcome, present: LabWorkers, botchDice: number): number => {
  const [who] = present
  const safety = figuresOf(workplaceOf(context.state, who).lab, context.rules).scores.safety.value
  const die =
    safety < 0 && simpleDie(context, who, 'safety', `Unsafe laboratory: ${-safety} or less is a risk`)
  if (!die || die.value > -safety) return 0
  const dice = Math.max(1, botchDice)
  const label = `Accident: ${counted(dice, 'botch die', 'botch dice')}`
  const zeroes = context.dice.faces('safety.botch', label, 'botch', dice)?.filter((face) => !face).length ?? 0
  if (zeroes) disaster(context, out, present, zeroes)
  return zeroes
}

/** A laboratory with a Warping score may leave its mark on the season's work. */
export const warpedWork = (context: Context, out: Outcome, who: Character): string[] => {
  const warping = figuresOf(workplaceOf(context.state, who).lab, context.rules).scores.warping.value
  const die = warping > 0 && simpleDie(context, who, 'warped', `Warped laboratory: ${warping} or less tells`)
  return die && die.value <= warping
    ? [quirk(context, out, who, die.value % 2 ? 'sideEffect' : 'modified', 'warped')]
    : []
}

import { Unthrown } from '#rules/engine/dice'
import { type Outcome } from '#rules/engine/outcome'
import { rollEvent, rollInForce } from '#rules/game/casting/rolls'
import { penetrates, resistanceIn } from '#rules/game/casting/penetration'
import { harm } from '#rules/game/combat/damage'
import type { EventOf } from '#shared/events'
import { Refusal } from '#shared/refusal'
import { plain } from '#shared/words'
import { defendsWith, tickedFor } from './arms'
import { blowScore } from './blows'
import {
  ableFighter,
  characterOf,
  type Combat,
  type Fighter,
  fighterIn,
  type StepRule,
  takeTurn,
  vanguardOf,
} from './fighters'

/** Spells, other guided rolls and powers in a fight. */

type Values = Record<string, unknown>

const listIn = (value: unknown): unknown[] => (Array.isArray(value) ? value : [])

/** The victor's one spell, if it is of the contest's Arts, passes an unconscious loser's Parma Magica. */
const passesParma = (combat: Combat, out: Outcome, values: Values): boolean => {
  const { defeat, fight } = combat
  if (!fight.certamen) return false
  if (!defeat) throw new Refusal('Neither can cast a spell until the certamen is decided.')
  const { technique, form } = fight.certamen
  const [fault] = [
    defeat.how === 'concentration' && 'A victor by concentration has no free spell.',
    defeat.spellCast && 'The victor has one free spell, and has cast it.',
    (values.technique !== technique || values.form !== form) &&
      `The free spell must be ${technique} ${form}.`,
  ].filter((one) => one !== false && one !== undefined)
  if (fault) out.warn(null, fault)
  combat.defeat = { ...defeat, spellCast: true }
  return !fault && defeat.how === 'unconscious' && values.target === defeat.loser
}

/** What the fight knows, and the form need not ask: where it is, and how the caster and the targets stand. */
const withFight = (combat: Combat, fighter: Fighter, values: Values): Values => {
  const { place, aura, realm } = combat.fight
  const targets = [values.target, ...listIn(values.alsoAt)].flatMap((id) =>
    typeof id === 'string' ? fighterIn(combat, id) : [],
  )
  const party = targets[0] && vanguardOf(combat, targets[0])
  const arms = party && values.aimed ? defendsWith(combat, party) : undefined
  return {
    defence: party && arms && blowScore(combat, party, arms, 'defence').value - (arms.weapon?.defence ?? 0),
    ...values,
    ...(values.place === undefined && values.aura === undefined && { place, aura, realm }),
    who: fighter.id,
    applies: [...fighter.stance.applies, ...listIn(values.applies)],
    targetApplies: [...targets.flatMap(({ stance }) => stance.applies), ...listIn(values.targetApplies)],
    ...(fighter.stranger && { store: fighter.id }),
  }
}

/** A spell takes the caster's turn, unless it is fast cast. An everyday roll takes none. */
export const guidedStep: StepRule<'roll'> = (step, combat, out) => {
  const fighter = ableFighter(combat, step.who)
  const casts = step.roll === 'casting'
  const bare = casts && passesParma(combat, out, step.values)
  if (casts && !step.values.fast && !combat.fight.certamen) takeTurn(combat, out, vanguardOf(combat, fighter))
  const { roll: guided, schema } = rollInForce(combat.rules, step.roll)
  const values = withFight(combat, fighter, step.values)
  const { data, error } = schema.safeParse(values)
  if (!data) {
    const key = String(error.issues[0]?.path[0])
    throw new Refusal(`${guided.title}: fill in or correct “${schema.shape[key]?.meta()?.title ?? key}”.`)
  }
  const doing: EventOf<'roll'> = { kind: 'roll', roll: step.roll, values: data, early: false }
  const unshielded = {
    label: 'Lost the certamen',
    modifiers: [{ total: 'parmaResistance' as const, max: 0 }],
  }
  const variants = [...combat.rules.variants, ...(bare ? [unshielded] : [])]
  rollEvent(doing, { ...combat, rules: { ...combat.rules, variants, doing } }, out)
  if (combat.dice.rolls.some(({ faces }) => !faces.length))
    throw new Unthrown('The dice have not been thrown.')
}

/** A creature's power, a device, a fire or a fall: whatever does "+X" damage without a Casting Total. */
export const power: StepRule<'power'> = (step, combat, out) => {
  const { what = 'a power', damage, form, penetration } = step
  const fighter = step.free ? fighterIn(combat, step.who) : ableFighter(combat, step.who)
  const struck = fighterIn(combat, step.target)
  const target = characterOf(combat, struck)
  if (!step.free) takeTurn(combat, out, vanguardOf(combat, fighter))
  out.summary = step.free
    ? `${target.name} suffers ${what}`
    : `${characterOf(combat, fighter).name} uses ${what} on ${target.name}`
  const ticked = tickedFor(combat, struck)
  const line = out.line(target, target.name)
  if (penetration !== undefined) {
    if (!form) throw new Refusal('Choose the Form that resists it.')
    const resistance = resistanceIn(combat, combat.fight, target, form, ticked)
    const stopped = resistance !== null && !penetrates(penetration, resistance)
    if (resistance) {
      line.totals.push(resistance)
      out.summary += `: Penetration ${plain(penetration)} ${stopped ? 'is stopped by' : 'beats'} Magic Resistance ${plain(resistance.value)}`
    }
    if (stopped) return
  }
  if (damage === undefined) return
  const cause = step.what ?? combat.fight.title
  out.summary += `, and ${harm(combat, out, target, { bonus: damage, form, ticked, cause })}`
}

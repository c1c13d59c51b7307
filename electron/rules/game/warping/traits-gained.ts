import { sizeIn } from '#rules/catalogue/trait-reader'
import type { Context } from '#rules/engine/dice'
import type { Outcome } from '#rules/engine/outcome'
import type { Ruleset, World } from '#rules/engine/ruleset'
import { type Character, characterIn } from '#rules/engine/state'
import { reckon, term, total } from '#rules/engine/total'
import { artsOpened, characteristic, score, scoreInUse, warpingScore } from '#rules/game/characters/scores'
import { gainTrait, keyOfTrait } from '#rules/game/characters/traits'
import type { Trait } from '#shared/character'
import type { EventOf } from '#shared/events'
import { Refusal } from '#shared/refusal'
import type { Total } from '#shared/total'
import type { Due } from '#shared/views/combat'
import { capitalised, folded } from '#shared/words'
import { warpingBrings } from './points'

/** By whether the Mystagogue has the Virtue. */
const TARGET_LEVELS = { known: { minor: 15, major: 21 }, unknown: { minor: 18, major: 30 } }
export const LEAST_TARGET = 9
const ORDEALS = { minor: 3, medium: 6, major: 9 }

/** What is not given comes from the catalogue. */
export const traitCalled = (
  world: World,
  name: string,
  sort?: Trait['kind'],
  size?: Trait['size'],
): Trait => {
  const item = world.rules.catalogue.traitNamed(name)?.entry
  const kind = sort ?? item?.kind
  if (!kind) throw new Refusal(`“${name}” is not in the catalogue. Say whether it is a Virtue or a Flaw.`)
  const sized = size ?? item?.sizes.find((one) => one === sizeIn(name)) ?? item?.sizes.at(-1)
  return { name, kind, ...(sized && { size: sized }) }
}

export const gain = (
  context: Context,
  out: Outcome,
  who: Character,
  trait: Trait,
  how: string,
  warping?: number,
): void => {
  const { name } = trait
  const held = keyOfTrait(context.rules, who, name) !== undefined
  if (held && !warping && context.rules.catalogue.traitNamed(name)?.entry.limits?.times === 1)
    return out.warn(who, `${who.name} has ${name} already, and it can be taken only once.`)
  // What Warping brought may have been written on the sheet already.
  if (!warping || !held) gainTrait(out, who, trait)
  const value = { name, how, season: context.season, ...(warping && { warping }) }
  out.hold(who, { list: 'gained', key: `${context.id} ${name}`, value })
  out.line(who).details.push(`gains ${name}`)
  out.news.push(`${who.name} gained the ${capitalised(trait.kind)} ${name}.`)
}

export const lose = (rules: Ruleset, out: Outcome, who: Character, name: string): void => {
  const key = keyOfTrait(rules, who, name)
  if (key === undefined)
    throw new Refusal(`${who.name} does not have ${name}. Type it as it is on the sheet.`)
  out.hold(who, { list: 'traits', key, value: null })
  out.line(who).details.push(`loses ${name}`)
}

export const trait = (input: EventOf<'trait'>, context: Context, out: Outcome): void => {
  const { name, sort, size, reason, lost, warping } = input
  const who = characterIn(context.state, input.who)
  const how = reason || (warping ? `Warping ${warping}` : 'In play')
  out.summary = `${who.name} ${lost ? 'loses' : 'gains'} ${name}`
  out.line(who, how)
  if (lost) return lose(context.rules, out, who, name)
  const gained = traitCalled(context, name, sort, size)
  gain(context, out, who, gained, how, warping)
  const brings = warping && warpingBrings(warping)
  if (brings && folded(brings) !== `a ${gained.size} ${gained.kind}`)
    out.warn(who, `Warping ${warping} brings ${brings}, and ${name} is not one.`)
}

/** Twilight takes the place of all this for a magus, and mere points bring nothing. */
export const warpingDue = ({ notation }: Ruleset, who: Character): Due[] => {
  const chosen = [...who.gained.values()].map(({ warping }) => warping)
  return Array.from(
    { length: artsOpened(who) || notation.plainPoints ? 0 : warpingScore(who) },
    (_, index) => index + 1,
  ).flatMap((warping) => {
    const brings = warpingBrings(warping)
    return brings && !chosen.includes(warping) ? { warping, brings } : []
  })
}

/** An Ordeal eases the next three initiations, a third less each time. Only one counts. */
export const easedBy = (who: Character): number =>
  Math.max(0, ...[...who.ordeals.values()].reverse().map((bonus, since) => (bonus * (3 - since)) / 3))

/** `earlier` is what an Ordeal takes off that the saga has no record of. */
export const targetLevel = (
  { rules }: World,
  who: Character,
  virtue: Trait,
  known: boolean,
  earlier = 0,
): Total => {
  const size = virtue.size === 'major' ? 'major' : 'minor'
  const level = term(
    `${capitalised(size)} Virtue, ${known ? 'known' : 'new'} to the Mystagogue`,
    TARGET_LEVELS[known ? 'known' : 'unknown'][size],
  )
  return reckon(rules, 'initiationTarget', total('Target Level', [level]), { who }, [
    { label: 'An earlier Ordeal', add: -Math.max(earlier, easedBy(who)), notBelow: LEAST_TARGET },
  ])
}

/** One that takes no season, and whose Script is known only by its bonus. The season's activity is in `mysteries`. */
export const initiation = (input: EventOf<'initiation'>, context: Context, out: Outcome): void => {
  const { state, rules } = context
  const { virtue: name, lore, script, ordeal, flaw, loses } = input
  const who = characterIn(state, input.who)
  const mystagogue = characterIn(state, input.mystagogue ?? who.id)
  const virtue = traitCalled(context, name, 'virtue', input.size)
  const known = input.known || (mystagogue !== who && keyOfTrait(rules, mystagogue, name) !== undefined)
  const terms = [
    ...characteristic(context, mystagogue, 'pre').terms,
    ...scoreInUse(rules, mystagogue, lore, ['initiation', 'initiations', 'initiating others']).terms,
    ...(script ? [term('Script', script)] : []),
    ...(ordeal ? [term(`${capitalised(ordeal)} Ordeal`, ORDEALS[ordeal])] : []),
  ]
  const reached = reckon(rules, 'initiation', total('Initiation Total', terms), {
    who: mystagogue,
    subjects: [lore],
  })
  const target = targetLevel(context, who, virtue, known)
  const succeeds = reached.value >= target.value
  out.summary = `${who.name} ${succeeds ? 'is initiated' : 'fails to be initiated'} into ${name}`
  out.line(who, succeeds ? 'Initiation' : 'Failed initiation').totals.push(reached, target)
  if (mystagogue !== who) out.line(mystagogue, `Mystagogue to ${who.name}`)
  if (!score(rules, who, lore)) out.warn(who, `An initiate needs ${lore} 1.`)
  if (!succeeds)
    return out.warn(who, `${reached.value} falls short of ${target.value}, so nothing is gained or lost.`)
  gain(context, out, who, virtue, mystagogue === who ? 'Self-initiation' : `Initiated by ${mystagogue.name}`)
  if (loses) lose(rules, out, who, loses)
  const flawSize = ordeal && (ordeal === 'minor' ? 'minor' : 'major')
  if (flaw) gain(context, out, who, traitCalled(context, flaw, 'flaw', flawSize), `The Ordeal for ${name}`)
  out.hold(who, { list: 'ordeals', key: `${context.id}`, value: ordeal ? ORDEALS[ordeal] : 0 })
}

import type { Context } from '#rules/engine/dice'
import type { Adjustment, Situation } from '#rules/engine/modifier'
import type { Outcome } from '#rules/engine/outcome'
import type { World } from '#rules/engine/ruleset'
import { apply, type Character, characterIn, count, emptyState, fork, xpIn } from '#rules/engine/state'
import { adjusted, term, total } from '#rules/engine/total'
import { POINTS_COST, pointsFor, progress, xpFor } from '#rules/game/characters/scores'
import { idOfTaken, type Taken, termsOf, traitsWhere } from '#rules/game/characters/traits'
import { inbornMight } from '#rules/game/combat/resistance'
import { CHARACTERISTIC_NAMES, CHARACTERISTICS, type Counter, type Trait } from '#shared/character'
import { sumOf } from '#shared/collections'
import type { Input } from '#shared/entry'
import type { SheetChange } from '#shared/events'
import type { Reputation } from '#shared/topics/combat'
import type { TotalName } from '#shared/total-names'
import { capitalised, folded, plain } from '#shared/words'
import { conflictsOf } from './limits'

/** What Virtues and Flaws put on a sheet. The builder does it for a new character, and `followTraits` in play. */

type Bringer = Pick<Trait, 'name' | 'choice'> & Partial<Pick<Taken, 'entry'>>

/** The Ability that a Virtue starts at 1. "Enchanting Music" is named as it was chosen. */
export const abilityOf = ({ name, choice, entry }: Bringer): string | undefined =>
  entry?.grants?.includes('(')
    ? choice
      ? entry.grants.replace(/\(.*\)/, () => choice)
      : name
    : entry?.grants

export const reputationsOf = ({ choice, entry }: Bringer): [key: string, Reputation][] =>
  (entry?.brings?.reputations ?? []).map(
    ({ content = capitalised(choice || (entry?.name ?? '')), type, score }) => [
      folded(`${content} ${type}`),
      { content, type, points: pointsFor(score, POINTS_COST) },
    ],
  )

const without = (these: readonly Taken[], those: readonly Taken[]): Taken[] => {
  const left = [...those]
  return these.filter((one) => {
    const same = left.filter((other) => idOfTaken(other) === idOfTaken(one))
    const match =
      same.find(({ choice }) => choice === one.choice) ??
      same.find(({ key }) => key === one.key && !one.entry.name.includes('('))
    return !match || !left.splice(left.indexOf(match), 1)
  })
}

/** One character's Virtues and Flaws as an entry changes them. */
class TraitChange {
  constructor(
    private readonly world: World,
    private readonly out: Outcome,
    /** As the entry has left her so far. */
    private readonly who: Character,
    private readonly gained: readonly Taken[],
    private readonly lost: readonly Taken[],
  ) {}

  abilities(): void {
    const { world, out, who } = this
    for (const ability of new Set(this.gained.flatMap((trait) => abilityOf(trait) ?? []))) {
      const subject = world.rules.procedures.abilityFor(ability, who)
      const short = xpFor(world.rules, subject, 1) - xpIn(who, subject)
      if (short > 0) out.grant(who, subject, short)
    }
  }

  /** A sheet that states no Size has that of its Virtues and Flaws already. */
  body(typed: Partial<Record<Counter, number>> = {}): void {
    const { size } = this.who.facts
    const to = this.moved('startingSize', size ?? 0)
    if (size !== undefined && to !== size) this.out.set(this.who, { size: to })
    if (size !== undefined) this.tell('Size', size, to)
    else if (to)
      this.out.line(this.who).details.push(`Size ${to > 0 ? 'grows' : 'shrinks'} by ${Math.abs(to)}`)
    for (const key of CHARACTERISTICS.filter((one) => typed[one] === undefined)) {
      const name = CHARACTERISTIC_NAMES[key]
      this.count(key, name, 'startingCharacteristic', { subjects: [name], tags: [key] })
    }
  }

  /** Warping, Reputations and Personality Traits outlast what brought them. */
  standing(before: Character): void {
    const { world, out, who } = this
    const { confidence = 0, might = 0 } = who.facts
    const bolder = Math.max(0, this.moved('startingConfidence', confidence))
    if (bolder !== confidence) out.set(who, { confidence: bolder })
    this.tell('Confidence Score', confidence, bolder)
    new TraitChange(world, out, who, this.gained, []).points()
    const mightier = inbornMight(world, who) - inbornMight(world, before)
    if (mightier)
      out.set(who, {
        might: Math.max(0, might + mightier),
        alignedWith: who.facts.alignedWith ?? this.gained[0]?.entry.brings?.realm,
      })
    for (const [key, value] of this.gained.flatMap(reputationsOf))
      if ((who.reputations.get(key)?.points ?? 0) < value.points) {
        out.hold(who, { list: 'reputations', key, value })
        out
          .line(who)
          .details.push(`Reputation: ${value.content} ${progress(value.points, POINTS_COST).score}`)
      }
    for (const [key, value] of this.gained.flatMap(({ entry }) =>
      Object.entries(entry.brings?.personality ?? {}),
    ))
      if ((who.personality.get(key) ?? 0) < value) out.hold(who, { list: 'personality', key, value })
  }

  private points(): void {
    this.count('confidence', 'Confidence Points', 'startingConfidencePoints')
    this.count('warping', 'Warping Points', 'startingWarping')
  }

  private count(counter: Counter, label: string, name: TotalName, situation?: Situation): void {
    const from = count(this.who, counter)
    const to = this.moved(name, from, situation)
    this.out.count(this.who, counter, to - from)
    this.tell(label, from, to)
  }

  private tell(label: string, from: number, to: number): void {
    if (from !== to) this.out.line(this.who).details.push(`${label} ${plain(from)} → ${plain(to)}`)
  }

  /** A figure without what the lost ones added to it, and with what the gained ones do. */
  private moved(name: TotalName, from: number, situation?: Situation): number {
    const terms = (traits: readonly Taken[]): Adjustment[] =>
      traits.flatMap((trait) => termsOf(this.world.rules, trait, name, { ...situation, who: this.who }))
    const undone = terms(this.lost).map(({ label, add = 0 }) => ({ label, add: -add }))
    return adjusted(total('', [term('', from)]), [...undone, ...terms(this.gained)]).value
  }
}

/**
 * An edit gives the figures as they should be, so it is followed only where the sheet shows that they are not
 * counted yet: an Ability that is missing, and the body of someone whose Size is still the old one.
 */
const followEdit = (
  world: World,
  out: Outcome,
  edit: SheetChange,
  who: Character,
  gained: Taken[],
  lost: Taken[],
): void => {
  const sizeOf = (trait: Taken): number => termsOf(world.rules, trait, 'startingSize', { who })[0]?.add ?? 0
  const [bigger, smaller] = [gained.filter(sizeOf), lost.filter(sizeOf)]
  const was = sumOf(smaller, sizeOf)
  const typed = edit.set.size !== undefined || edit.unset.includes('size')
  if (!typed && (who.facts.size ?? was) === was)
    new TraitChange(world, out, who, bigger, smaller).body(edit.counts)
  // An old edition's Affinity stands on its points until the GM gives it a score.
  const plainly = gained.filter(
    (trait) => trait.entry.type !== 'Hermetic' || !trait.entry.grants?.includes('('),
  )
  new TraitChange(
    world,
    out,
    who,
    plainly.filter((trait) => !xpIn(who, abilityOf(trait) ?? '')),
    [],
  ).abilities()
}

/** Whatever entry gives or takes a Virtue or Flaw, the figures follow. An opening sheet has them in it. */
export const followTraits = (input: Input, context: Context, out: Outcome): void => {
  const { state, rules, season } = context
  const ids = out.effects.flatMap((effect) =>
    effect.op === 'hold' && effect.put.list === 'traits' ? effect.who : [],
  )
  for (const id of new Set(ids)) {
    const before = state.characters.get(id)
    if (!before || out.effects.some((effect) => effect.op === 'arrive' && effect.who === id)) continue
    const scratch = fork({ ...emptyState(state.names), characters: new Map([[id, before]]) })
    apply(scratch, season, out.effects)
    const who = characterIn(scratch, id)
    const [had, has] = [traitsWhere(rules, before, () => true), traitsWhere(rules, who, () => true)]
    const [gained, lost] = [without(has, had), without(had, has)]
    if (input.kind === 'sheet') {
      followEdit(context, out, input, who, gained, lost)
      continue
    }
    const change = new TraitChange(context, out, who, gained, lost)
    change.body()
    change.abilities()
    change.standing(before)
    for (const text of gained.flatMap((trait) => conflictsOf(context, who, trait))) out.warn(who, text)
  }
}

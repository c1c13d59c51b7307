import type { TraitModifier } from '#rules/catalogue/trait-entry'
import type { Situation } from '#rules/engine/modifier'
import type { World } from '#rules/engine/ruleset'
import type { Character, State } from '#rules/engine/state'
import type { TotalName } from '#shared/total-names'
import {
  bears,
  idOfTaken,
  keyOfTrait,
  modifiersOf,
  sizeTaken,
  type Taken,
  tickTag,
  traitsWhere,
} from './traits'

declare module '#rules/engine/ruleset' {
  interface Procedures {
    /** What is no Virtue or Flaw and counts as one does, such as a faerie cord or a sword of quality. */
    likeTraits(state: State, who: Character): Taken[]
  }
}

type Standing = Pick<World, 'state' | 'rules'>

/** One circumstance in which a Virtue or Flaw counts, if the GM says that it holds. */
export interface Tick {
  /** What a roll keeps: the name on the sheet, with a number for all but its first tick. */
  value: string
  words: string
  /** The tag that makes it count in a situation. */
  tag: string
  trait: Taken
  modifiers: TraitModifier[]
}

export const ticksOf = ({ state, rules }: Standing, who: Character): Tick[] => {
  const ticks = [
    ...traitsWhere(rules, who, ({ modifiers }) => modifiers?.some(({ tick }) => tick) ?? false),
    ...rules.procedures.likeTraits(state, who),
  ].flatMap((trait) => {
    const all = modifiersOf(rules, who, trait)
    return [...new Set(all.flatMap(({ tick }) => tick ?? []))].map((words, place): Tick => ({
      value: place ? `${trait.name} #${place + 1}` : trait.name,
      words,
      tag: tickTag(trait, words),
      trait,
      modifiers: all.filter(({ tick }) => tick === words),
    }))
  })
  return [...new Map(ticks.map((tick) => [tick.value, tick])).values()]
}

/** Those that would change one of these totals, each with only the modifiers that would. */
export const ticksOn = (
  world: Standing,
  totals: readonly TotalName[],
  situation: Situation & { who: Character },
): Tick[] =>
  ticksOf(world, situation.who)
    .map((tick) => ({
      ...tick,
      modifiers: tick.modifiers.filter(
        (one) => totals.includes(one.total) && bears(one, situation, tick.trait.choice),
      ),
    }))
    .filter(({ modifiers }) => modifiers.length)

/** The situation with these ticked. Of one Virtue or Flaw, however often it is held, only one tick counts: a Major one's, or else the last. */
export const withTicks = <Given extends Situation & { who: Character }>(
  world: Standing,
  totals: readonly TotalName[],
  situation: Given,
  values: readonly string[],
): Given => {
  const offered = values.length ? ticksOn(world, totals, situation) : []
  const isMajor = ({ trait }: Tick): number => Number(sizeTaken(trait) === 'major')
  const ticked = values
    .flatMap(
      (value) =>
        offered.find((tick) => tick.value === value) ??
        offered.find(
          ({ trait, value: first }) =>
            first === trait.name && trait.key === keyOfTrait(world.rules, situation.who, value),
        ) ??
        [],
    )
    .sort((a, b) => isMajor(a) - isMajor(b))
  const tags = new Map(ticked.map(({ trait, tag }) => [idOfTaken(trait), tag])).values()
  return { ...situation, tags: [...(situation.tags ?? []), ...tags] }
}

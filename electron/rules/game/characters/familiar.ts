import type { World } from '#rules/engine/ruleset'
import { type Character, count, isAlive, isFamiliar, type State } from '#rules/engine/state'
import type { Beast, Bond, Familiar } from '#shared/enchantments'
import { withFields } from '#shared/edits'
import { score } from './scores'

/** A familiar is a character. Its maga holds the bond, which names it. */

/** The id of the familiar that an entry brings into the saga. */
export const familiarId = (entry: number): string => `f${entry}`

/** A bond ends with the familiar's death. */
export const bondOf = (state: State, who: Character | undefined): Bond | undefined => {
  const bond = who?.familiar.get('bond')
  const creature = bond && state.characters.get(bond.creature ?? '')
  return creature && !isAlive(creature) ? undefined : bond
}

export const creatureOf = (state: State, who: Character): Character | undefined =>
  state.characters.get(bondOf(state, who)?.creature ?? '')

export const magusOf = (state: State, creature: Character | undefined): Character | undefined =>
  creature && isFamiliar(creature)
    ? [...state.characters.values()].find(({ familiar }) => familiar.get('bond')?.creature === creature.id)
    : undefined

type Animal = Pick<Familiar, 'creature' | 'name'> &
  Pick<Beast, 'animal' | 'might' | 'size' | 'intelligence' | 'theory'>

export const animalOf = ({ rules }: Pick<World, 'rules'>, creature: Character): Animal =>
  withFields(
    {
      creature: creature.id,
      name: creature.name,
      might: creature.facts.might ?? 0,
      size: creature.facts.size ?? 0,
      intelligence: count(creature, 'int'),
      theory: score(rules, creature, 'Magic Theory'),
    },
    { animal: creature.facts.role },
  )

export const familiarOf = (world: Pick<World, 'state' | 'rules'>, who: Character): Familiar | undefined => {
  const [bond, creature] = [bondOf(world.state, who), creatureOf(world.state, who)]
  return bond && creature && { ...bond, ...animalOf(world, creature) }
}

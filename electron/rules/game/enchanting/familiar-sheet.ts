import { isLanguage } from '#rules/catalogue/abilities'
import type { World } from '#rules/engine/ruleset'
import { blankCharacter, type Character, count, isAlive, xpIn } from '#rules/engine/state'
import { creatureOf, familiarId } from '#rules/game/characters/familiar'
import { score, xpFor } from '#rules/game/characters/scores'
import { MAGIC_THEORY } from '#rules/game/laboratory/lab-total'
import { FactName, type Facts } from '#shared/character'
import type { Effect } from '#shared/effects'
import { Beast, type GivenBond } from '#shared/enchantments'
import { unmarked } from '#shared/references'
import { capitalised } from '#shared/words'

/** What a bond does to the familiar's own sheet. */

/** Sets the facts that differ, and unsets those that are given as undefined. */
const withFacts = (creature: Character, wanted: Facts): Effect[] => {
  const changed = FactName.options.filter((fact) => fact in wanted && wanted[fact] !== creature.facts[fact])
  const unset = changed.filter((fact) => wanted[fact] === undefined)
  const set = Object.fromEntries(
    changed.filter((fact) => !unset.includes(fact)).map((fact) => [fact, wanted[fact]]),
  )
  return changed.length ? [{ op: 'facts', who: creature.id, set, ...(unset.length > 0 && { unset }) }] : []
}

const withFigures = ({ rules }: World, creature: Character, given: GivenBond): Effect[] => {
  const { animal, might, size, intelligence, theory } = Beast.parse({
    ...given,
    name: undefined,
    creature: undefined,
  })
  const { id: who, facts } = creature
  const subject = rules.procedures.abilityFor(MAGIC_THEORY, creature)
  const wits = intelligence - count(creature, 'int')
  const learnt =
    theory === score(rules, creature, subject) ? 0 : xpFor(rules, subject, theory) - xpIn(creature, subject)
  return [
    ...withFacts(creature, {
      role: animal ? (animal === facts.role ? animal : capitalised(animal)) : undefined,
      ...(might !== (facts.might ?? 0) && { might, alignedWith: facts.alignedWith ?? 'Magic' }),
      ...(size !== (facts.size ?? 0) && { size }),
    }),
    ...(wits ? [{ op: 'count', who, counter: 'int', by: wits } as const] : []),
    ...(learnt ? [{ op: 'xp', who, subject, by: learnt } as const] : []),
  ]
}

/** Core book, The Bound Familiar: it does not die of age while its maga lives, and it gains her languages. */
const bound = (creature: Character, magus: Pick<Character, 'facts' | 'xp'>): Effect[] => [
  ...withFacts(creature, { kind: 'familiar', ageless: true, offStage: magus.facts.offStage || undefined }),
  ...[...magus.xp]
    .filter(([subject, xp]) => isLanguage(subject) && xp > xpIn(creature, subject))
    .map(([subject, xp]): Effect => ({
      op: 'xp',
      who: creature.id,
      subject,
      by: xp - xpIn(creature, subject),
    })),
]

const freed = (creature: Character | undefined): Effect[] =>
  creature && isAlive(creature) ? withFacts(creature, { kind: 'creature', offStage: true }) : []

/** Someone's facts and experience after these effects, which may be of their own opening sheet. */
const soFar = ({ state }: World, id: string, effects: readonly Effect[]): Pick<Character, 'facts' | 'xp'> => {
  const who = state.characters.get(id)
  const [facts, xp] = [{ ...who?.facts }, new Map(who?.xp)]
  for (const effect of effects) {
    if (effect.op === 'xp' && effect.who === id)
      xp.set(effect.subject, (xp.get(effect.subject) ?? 0) + effect.by)
    if (effect.op === 'facts' && effect.who === id) Object.assign(facts, effect.set)
  }
  return { facts, xp }
}

/**
 * An entry's effects, with each familiar that they give whole parted into the bond and the familiar's sheet. A new
 * one arrives, one whose bond ends leaves the stage, and one whose maga leaves it or returns goes with her.
 */
export const withFamiliars = (world: World, entry: number, effects: readonly Effect[]): Effect[] =>
  effects.flatMap((effect, place): Effect | Effect[] => {
    const moves = effect.op === 'facts' && ('offStage' in effect.set || effect.unset?.includes('offStage'))
    if (!moves && !(effect.op === 'hold' && effect.put.list === 'familiar')) return effect
    const { state, season } = world
    const magus = state.characters.get(effect.who)
    const old = magus && creatureOf(state, magus)
    if (effect.op === 'facts')
      return [effect, ...(old ? withFacts(old, { offStage: effect.set.offStage || undefined }) : [])]
    const given = effect.put.value as GivenBond | null
    if (!given) return [effect, ...freed(old)]
    const {
      name,
      animal: _animal,
      might: _might,
      size: _size,
      intelligence: _int,
      theory: _theory,
      ...bond
    } = given
    if (!name) return effect
    const id = given.creature ?? old?.id ?? familiarId(entry)
    const creature = state.characters.get(id) ?? blankCharacter(id, name, season)
    return [
      {
        op: 'hold',
        who: effect.who,
        put: { list: 'familiar', key: 'bond', value: { ...bond, creature: id } },
      },
      ...(state.characters.has(id) ? [] : [{ op: 'arrive', who: id, name: unmarked(name) } as const]),
      ...withFigures(world, creature, given),
      ...(id === old?.id
        ? []
        : [...bound(creature, soFar(world, effect.who, effects.slice(0, place))), ...freed(old)]),
    ]
  })

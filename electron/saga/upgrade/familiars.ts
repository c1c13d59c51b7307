import type { World } from '#rules/engine/ruleset'
import { type Character, isAlive, kindOf, nameOf } from '#rules/engine/state'
import { animalOf, familiarId, familiarOf } from '#rules/game/characters/familiar'
import { withFamiliars } from '#rules/game/enchanting/familiar-sheet'
import { assistance, MAGIC_THEORY } from '#rules/game/laboratory/lab-total'
import { editBetween, withEdit } from '#shared/edits'
import type { Effect } from '#shared/effects'
import type { GivenBond } from '#shared/enchantments'
import type { Entry } from '#shared/entry'
import { sameData } from '#shared/same-data'
import { folded } from '#shared/words'
import type { Archive } from '../archive-schema'
import { inJournalOrder } from '../fold'
import type { Conversion } from './conversion'

const bondsIn = (effects: readonly Effect[]): { who: string; put: { value: GivenBond | null } }[] =>
  effects.flatMap((one) =>
    one.op === 'hold' && one.put.list === 'familiar' ? { who: one.who, put: one.put } : [],
  )

/** The creature that was entered beside a bond, as an import did. */
const namesake = ({ state }: World, bond: GivenBond): Character | undefined =>
  [...state.characters.values()].find(
    (who) => kindOf(who) === 'creature' && isAlive(who) && folded(who.name) === folded(bond.name ?? ''),
  )

/** A namesake whose sheet could change a Lab Total stays apart. */
const creatureFor = (
  world: World,
  entry: Entry,
  bond: GivenBond,
  entries: readonly Entry[],
): Character | undefined => {
  const creature = namesake(world, bond)
  if (!creature || entry.kind !== 'familiar') return undefined
  const later = entries.filter((one) => inJournalOrder(one, entry) >= 0)
  const own = later.filter(({ people }) => people.includes(creature.id))
  if (own.some(({ effects }) => effects.some((one) => one.op === 'facts' && one.set.died))) return undefined
  const helps = later.some(
    ({ effects, people }) =>
      people[0] === entry.people[0] && bondsIn(effects).some(({ put }) => put.value?.helps),
  )
  const isAlike =
    !own.length &&
    !creature.specialities.has(MAGIC_THEORY) &&
    sameData(
      assistance(world, creature, bond).terms.map(({ value }) => value),
      [bond.intelligence, bond.theory],
    )
  return !helps || isAlike ? creature : undefined
}

/** Format 1 kept a familiar's figures in its bond. It becomes a character, who arrives by the entry that bound it. */
export const charactersForFamiliars = ({ profiles, entries }: Archive): Conversion => {
  /** By magus, the familiar as format 1 last had it. */
  const last = new Map<string, GivenBond | null>()
  /** The familiars that were characters already. */
  const linked = new Set<string>()
  const apart: string[] = []
  const name = (id: string, given = ''): void => {
    const profile = profiles.find((one) => one.id === id)
    if (!profile) profiles.push({ id, name: given, player: '', notes: '' })
    else if (!linked.has(id)) profile.name = given
  }
  return {
    entry(entry, world) {
      const { input } = entry
      for (const { who, put } of bondsIn(entry.effects)) {
        const [stored, before, magus] = [put.value, last.get(who), world.state.characters.get(who)]
        last.set(who, stored)
        if (!stored) continue
        // Years off stage gave again all that a magus had.
        if (input.kind === 'sheet' && sameData(stored, before)) {
          input.puts = input.puts.filter(({ list }) => list !== 'familiar')
          entry.effects = entry.effects.filter((one) => one.op !== 'hold' || one.put !== put)
          continue
        }
        const held = entry.kind.startsWith('bind') ? undefined : magus && familiarOf(world, magus)
        const creature = held ? undefined : creatureFor(world, entry, stored, entries)
        if (creature) linked.add(creature.id)
        else if (!held && namesake(world, stored))
          apart.push(
            `${nameOf(world.state, who)}’s familiar ${stored.name} now has a sheet of its own, with the figures of the bond. The creature of that name keeps its sheet too. If they are one, merge them.`,
          )
        const familiar =
          held && before
            ? withEdit(held, editBetween(before, stored))
            : {
                ...stored,
                creature: familiarId(entry.id),
                ...(creature && animalOf(world, creature)),
                ...(stored.animal && { animal: stored.animal }),
              }
        put.value = familiar
        name(familiar.creature, stored.name)
        if (input.kind === 'familiar' && input.familiar && linked.has(familiar.creature)) {
          const { pawns: _pawns, powers: _powers, ...beast } = familiar
          input.familiar = { ...input.familiar, ...beast }
        }
      }
      entry.effects = withFamiliars(world, entry.id, entry.effects)
      // What a house rule keeps beside the bond names the familiar, and follows its name from now on.
      for (const effect of entry.effects) {
        if (effect.op !== 'hold' || effect.put.list !== 'faerieBond') continue
        const bond =
          bondsIn(entry.effects)[0]?.put.value ?? world.state.characters.get(effect.who)?.familiar.get('bond')
        if (bond?.creature) effect.references = { 'put.value.name': ['', bond.creature, ''] }
      }
    },
    notes: () => apart,
  }
}

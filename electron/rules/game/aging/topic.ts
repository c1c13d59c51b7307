import type { World } from '#rules/engine/ruleset'
import { type Character, characterIn, isAlive, onStage } from '#rules/engine/state'
import type { ClosingStep, Proposal, Topic } from '#rules/engine/topic'
import { inOrder } from '#rules/game/characters/roster'
import { hasMark, hasTaken } from '#rules/game/characters/traits'
import { isWornByMortifying } from '#rules/game/vis/bodily-vis'
import { agingPace, agingRoll, mustAge } from './aging-roll'
import { doctors } from './crisis'

/** These are made even by someone who is otherwise spared. */
const furtherRolls = (world: World, who: Character): number =>
  who.facts.born === undefined
    ? 0
    : Number(isWornByMortifying(world, who)) +
      Number(who.facts.baneful === true && hasTaken(world.rules, who, 'baneful-circumstances'))

/** One person's rolls at a year's end. */
export function* agingOf(
  world: World,
  who: Character,
  physicians: readonly { id: string }[] = [],
): Iterable<Proposal> {
  const lives = (id: string): boolean => isAlive(characterIn(world.state, id))
  const pace = who.facts.born === undefined || who.facts.ageless ? 0 : agingPace(world, who)
  const first = mustAge(world, who) ? 1 : 2
  const last = Math.max(1, pace)
  for (let roll = first; roll <= last + furtherRolls(world, who) && lives(who.id); roll++) {
    const doctor = physicians.find(({ id }) => id !== who.id && lives(id))?.id ?? null
    yield {
      key: `aging:${who.id}${roll > 1 ? `:${roll}` : ''}`,
      name: who.name,
      input: {
        kind: 'aging',
        who: who.id,
        roll,
        ...(roll > last && { further: true }),
        characteristics: [],
        doctor,
        cure: null,
        survives: hasMark(world.rules, who, 'deathless') || null,
      },
    }
  }
}

export const agingStep: ClosingStep = function* (world) {
  const physicians = doctors(world)
  for (const who of inOrder(onStage(world.state))) yield* agingOf(world, who, physicians)
}

export const aging = {
  events: { aging: agingRoll },
  lists: {
    /** Who could have attended a crisis, for an aging roll that is made up later. */
    doctors: (world) =>
      doctors(world).map(({ id, name, medicine }) => ({
        value: id,
        label: name,
        detail: `Medicine ${medicine}`,
      })),
  },
} satisfies Topic

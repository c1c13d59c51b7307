import type { World } from '#rules/engine/ruleset'
import { type Character, characterIn, isAlive, onStage } from '#rules/engine/state'
import type { ClosingStep } from '#rules/engine/topic'
import { isAwayThroughout } from '#rules/game/characters/lost-time'
import { inOrder } from '#rules/game/characters/roster'
import { hasMark } from '#rules/game/characters/traits'
import type { EventOf } from '#shared/events'
import { Severity, type Wound } from '#shared/topics/combat'
import type { Option } from '#shared/views/finding'
import { isAbed } from './convalescence'
import { DAYS, daysMissed } from './courses'
import { careBy } from './recovery'

/** The Recovery rolls that the close of a season brings up by itself. */

const ableMedics = (world: World): Character[] =>
  onStage(world.state).filter(
    (who) => !isAwayThroughout(who, world.season) && !isAbed(world.rules, who, [...who.wounds.values()]),
  )

export const medicsOffered = (world: World): Option[] =>
  ableMedics(world)
    .map((who) => ({ who, injury: careBy(world, who).value, illness: careBy(world, who, true).value }))
    .filter(({ injury, illness }) => injury > 0 || illness > 0)
    .sort((a, b) => b.injury - a.injury)
    .map(({ who, injury, illness }) => ({
      value: who.id,
      label: who.name,
      detail: `+${injury} for injuries, +${illness} for illness`,
    }))

const gravity = ({ severity }: Wound): number => Severity.options.indexOf(severity)

/** Whoever at the covenant does most for the gravest wound. */
const bestMedic = (world: World, patient: Character, wounds: readonly Wound[]): string | undefined => {
  const illness = wounds.toSorted((a, b) => gravity(b) - gravity(a))[0]?.illness
  return (patient.facts.offStage ? [] : ableMedics(world))
    .map((medic) => ({ id: medic.id, care: careBy(world, medic, illness).value }))
    .filter(({ id, care }) => id !== patient.id && care > 0)
    .sort((a, b) => b.care - a.care)[0]?.id
}

const stepFor = (
  due: EventOf<'recovery'>['due'],
  isDue: (wound: Wound, who: Character, world: World) => boolean,
): ClosingStep =>
  function* (world) {
    const { state, rules, season } = world
    for (const { id } of inOrder([...state.characters.values()].filter(({ wounds }) => wounds.size))) {
      const who = characterIn(state, id)
      const wounds = [...who.wounds.values()].filter((wound) => isDue(wound, who, world))
      if (!wounds.length || !isAlive(who)) continue
      const medic = bestMedic(world, who, wounds)
      const { aid, conditions } = who.care.get(`${season}`) ?? who.care.get(`${season - 1}`) ?? {}
      yield {
        key: `recovery:${id}:${season}:${due}`,
        name: who.name,
        input: {
          kind: 'recovery',
          who: id,
          span: 'season',
          due,
          ...(medic && { medic }),
          ...(aid && { aid }),
          ...(conditions && { conditions }),
          ...(hasMark(rules, who, 'deathless') && { survives: true }),
        },
      }
    }
  }

/** Wounds from earlier seasons, for as much of this one as the GM has not played out herself. */
export const recoveryStep = stepFor(
  'season',
  (wound, who, { state, season }) =>
    wound.since < season &&
    ((who.convalescence.get(`${season}`)?.days ?? 0) < DAYS.season || daysMissed(state, wound, season) > 0),
)

/** What does not wait for the next season: whoever lies Incapacitated, and the Light Wounds of this one. */
export const freshWoundsStep = stepFor(
  'fresh',
  ({ severity, since, tended }, _who, { season }) =>
    severity === 'incapacitating' || (severity === 'light' && since === season && tended === undefined),
)

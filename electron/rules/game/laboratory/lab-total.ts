import type { Adjustment } from '#rules/engine/modifier'
import type { World } from '#rules/engine/ruleset'
import type { Character } from '#rules/engine/state'
import { adjustmentsTo, reckon, term, total } from '#rules/engine/total'
import { bondOf, creatureOf } from '#rules/game/characters/familiar'
import { daysLostBy, typedFor } from '#rules/game/characters/lost-time'
import { characteristic, scoreInUse } from '#rules/game/characters/scores'
import { traitTerms } from '#rules/game/characters/traits'
import { artsOf, artTerms, covenantAura, type Working } from '#rules/game/magic/arts'
import { formatArts } from '#shared/arts'
import type { Book } from '#shared/book'
import { FAERIE_MIND } from '#shared/topics/mysteries'
import type { Term, Total } from '#shared/total'

export const MAGIC_THEORY = 'Magic Theory'

/** The ways in which a sheet may write a speciality in Magic Theory, for each kind of work. */
export const SPELL_SPECIALITIES = ['inventing spells', 'spells']
export const ITEM_SPECIALITIES = ['enchanting items', 'enchanting', 'enchantments', 'items']
export const FAMILIAR_SPECIALITIES = ['familiars', 'familiar']

export interface LabTask extends Working {
  /** The level of the effect being made, by which original research counts it. */
  level?: number
  /** The kind of work, such as `inventing` or `labText`. */
  tags?: readonly string[]
  /** The Magic Theory specialities that help with it, besides its Arts. */
  specialities?: readonly string[]
  /** The Ability that a Mystery puts in the place of Magic Theory. */
  inPlaceOfTheory?: string
  /** Bonuses of the task itself, such as a similar spell. */
  terms?: readonly Term[]
  adjustments?: readonly Adjustment[]
}

/** What an extraction by Philosophic Alchemy takes from other work. */
const DAYS_TENDING = 7
/** A mind that needs no sleep makes up sixteen days, where others make up ten. */
const DAYS_UNSLEPT = 6

/** The days that someone's part in lab work loses: their time away, and those typed on the work. */
export const labDaysLost = (world: World, who: Character): number => {
  const { doing } = world.rules
  const typed = doing && ('daysLost' in doing || 'helpLost' in doing) ? typedFor(doing, who.id) : 0
  const tending = doing && doing.kind !== 'fermenting' && who.ferment.size ? DAYS_TENDING : 0
  const unslept = who.mysteries.has(FAERIE_MIND) ? DAYS_UNSLEPT : 0
  return Math.max(0, daysLostBy(world, who) + (typed ?? 0) + tending - unslept)
}

/** Past twenty days lost, there is no lab work at all. */
export const isLabSeasonLost = (world: World, who: Character): boolean => labDaysLost(world, who) > 20

/** Ten days can be made up. More cost 10, and 2 for each of them. */
export const distraction = (world: World, who: Character): Adjustment[] => {
  const days = labDaysLost(world, who)
  if (days <= 10) return []
  return [
    {
      label: `${days} days lost`,
      ...(isLabSeasonLost(world, who) ? { max: 0 } : { add: -10 - 2 * (days - 10) }),
    },
  ]
}

const theory = (world: World, who: Character, task: LabTask, ability = MAGIC_THEORY): Term[] => [
  ...characteristic(world, who, 'int').terms,
  ...scoreInUse(world.rules, who, ability, [task.technique, task.form, ...(task.specialities ?? [])]).terms,
]

/** Intelligence and Magic Theory, with the assistant's own bonuses to such work. It can be negative. */
export const assistance = (world: World, helper: Character, task: LabTask): Total =>
  total(`${helper.name}’s help`, [
    ...theory(world, helper, task),
    ...traitTerms(world.rules, 'labTotal', { who: helper, subjects: artsOf(task), tags: task.tags }).flatMap(
      ({ label, add }) => (add ? [term(label, add)] : []),
    ),
  ])

/** A familiar that helps in the laboratory does so in every season in which it has no activity. */
export const helpingFamiliar = (
  { state, rules: { doing }, busy }: World,
  who: Character,
): Character | undefined => {
  const creature = bondOf(state, who)?.helps ? creatureOf(state, who) : undefined
  const named = doing && 'assistants' in doing ? doing.assistants : []
  return creature && !busy?.has(creature.id) && !named.includes(creature.id) ? creature : undefined
}

export const labTotal = (world: World, who: Character, task: LabTask): Total => {
  const { withoutArts } = world.rules.variants.findLast((one) => one.withoutArts) ?? {}
  const familiar = helpingFamiliar(world, who)
  const help = familiar && assistance(world, familiar, task)
  return reckon(
    world.rules,
    'labTotal',
    total(withoutArts?.labTotal ?? `${formatArts(task)} Lab Total`, [
      ...(withoutArts ? [] : artTerms(world.rules, who, task)),
      ...theory(world, who, task, task.inPlaceOfTheory),
      ...covenantAura(world, { who, subjects: artsOf(task), tags: task.tags }),
      ...(task.terms ?? []),
      ...(help?.value ? [term(help.label, help.value)] : []),
    ]),
    { who, subjects: artsOf(task), tags: task.tags },
    [...distraction(world, who), ...(task.adjustments ?? [])],
  )
}

/** Core book, Multiple Laboratory Activities: several works in one season go by the lowest of their Lab Totals. */
export const lowestTask = (world: World, who: Character, tasks: readonly LabTask[]): LabTask =>
  tasks.reduce((low, one) => (labTotal(world, who, one).value < labTotal(world, who, low).value ? one : low))

/** What following a Lab Text adds to a task. Another's text is as hard to follow as its author's teaching. */
export const followingText = (
  { state, rules }: World,
  who: Character,
  text?: Book,
): { tags: string[]; adjustments: Adjustment[] } => {
  if (!text) return { tags: [], adjustments: [] }
  if (text.authorId === who.id) return { tags: ['labText'], adjustments: [] }
  const author = state.characters.get(text.authorId ?? '')
  return {
    tags: ['labText', 'othersText'],
    adjustments: author ? adjustmentsTo(rules, 'pupilAdvancement', { who: author }) : [],
  }
}

import { findAbility } from '#rules/catalogue/abilities'
import { type Context, roll } from '#rules/engine/dice'
import type { Outcome } from '#rules/engine/outcome'
import type { World } from '#rules/engine/ruleset'
import { type Character, characterIn } from '#rules/engine/state'
import { term, total } from '#rules/engine/total'
import { characteristic, scoreInUse } from '#rules/game/characters/scores'
import { sizeTaken, traitsWhere } from '#rules/game/characters/traits'
import { RESULT_NAMES } from '#rules/game/laboratory/experiment'
import { type Extraordinary, rowFor } from '#rules/game/tables'
import type { ActivityOf } from '#shared/activities'
import type { Trait } from '#shared/character'
import { Refusal } from '#shared/refusal'
import type { Term } from '#shared/total'
import { folded } from '#shared/words'

/** Whoever leads an Initiation, and the rolls that a changed or untried Script calls for. */

type Initiating = ActivityOf<'initiate'>

export interface Mystagogue {
  name: string
  /** Not for one who is not in the saga. */
  who?: Character
  isSelf: boolean
  knows: boolean
  presence: Term[]
  intelligence: Term[]
  lore: Term[]
}

/** A House's Lore under whichever of its names the sheet has: "Verditius Cult Lore", "House Verditius Lore". */
export const loreAsKnown = (who: Character, lore: string): string => {
  const [cult] = /bjornaer|criamon|merinita|verditius/.exec(folded(lore)) ?? []
  const isIts = (subject: string): boolean =>
    /\blore\b/.test(folded(subject)) && folded(subject).includes(cult ?? '?')
  return who.xp.has(lore) ? lore : ([...who.xp.keys()].find(isIts) ?? lore)
}

export const loreOf = (who: Character, { lore }: Pick<Initiating, 'lore'>): string => {
  const { house = '' } = who.facts
  const ofHouse = [`House ${house} Lore`, `${house} Cult Lore`].find(
    (name) => findAbility(name)?.name === name,
  )
  const meant = lore ?? ofHouse
  if (!meant) throw new Refusal(`Name the Lore of the cult that initiates ${who.name}.`)
  return meant
}

/** One who has the Minor form of a Virtue does not know the Major. */
export const hasVirtue = ({ rules }: World, who: Character, { name, size }: Trait): boolean => {
  const meant = rules.catalogue.traitNamed(name)?.entry
  return meant
    ? traitsWhere(rules, who, (entry) => entry === meant).some(
        (held) => size !== 'major' || meant.sizes.length < 2 || sizeTaken(held) === 'major',
      )
    : [...who.traits.values()].some((held) => folded(held.name) === folded(name))
}

export const mystagogueOf = (
  world: World,
  initiate: Character,
  input: Pick<Initiating, 'lore' | 'stranger' | 'mystagogue'>,
  virtue: Trait,
): Mystagogue => {
  const { stranger, mystagogue } = input
  const named = loreOf(initiate, input)
  if (stranger && mystagogue)
    throw new Refusal('Choose a Mystagogue from the saga, or describe one, but not both.')
  if (stranger)
    return {
      name: stranger.name,
      isSelf: false,
      knows: !stranger.lacks,
      presence: [term('Presence', stranger.presence)],
      intelligence: [term('Intelligence', stranger.intelligence)],
      lore: [term(named, stranger.lore)],
    }
  const who = mystagogue ? characterIn(world.state, mystagogue) : initiate
  const isSelf = who.id === initiate.id
  const specialities = ['initiation', 'initiations', isSelf ? 'initiating self' : 'initiating others']
  return {
    name: who.name,
    who,
    isSelf,
    knows: !isSelf && hasVirtue(world, who, virtue),
    presence: characteristic(world, who, 'pre').terms,
    intelligence: characteristic(world, who, 'int').terms,
    lore: scoreInUse(world.rules, who, loreAsKnown(who, named), specialities).terms,
  }
}

const VARYING = { extend: 9, change: 12, shorten: 15 }

/** Whether the changed Script works. Null while the die is not thrown. */
export const varies = (
  context: Context,
  out: Outcome,
  initiate: Character,
  mystagogue: Mystagogue,
  how: keyof typeof VARYING,
): boolean | null => {
  const label = `Varying the Script, against ${VARYING[how]}`
  const rolled = roll(context, {
    purpose: 'script',
    label,
    kind: 'stress',
    botchDice: 1,
    situation: { who: mystagogue.who },
  })
  if (!rolled) return null
  const sum = total(label, [...rolled.die.terms, ...mystagogue.intelligence, ...mystagogue.lore])
  out.line(initiate).totals.push(sum)
  return !rolled.botches && sum.value >= VARYING[how]
}

/** What the Extraordinary Results mean for a rite, where they leave something for the GM to settle. */
const TO_SETTLE: Partial<Record<Extraordinary, string>> = {
  sideEffect:
    'Give the Initiate a Personality Trait, a further Flaw or a further Virtue, as the side effect has it.',
  modified: 'The rite gives a different Virtue, akin to the one sought. Change it on the sheet.',
  discovery: 'Give the Mystagogue experience in the cult’s Lore.',
  story: 'A story comes of the rite.',
  twice: 'Throw twice more on the Extraordinary Results chart.',
}

/** Whether an experimental Script proves sound. Null while its dice are not thrown. */
export const proves = (
  context: Context,
  out: Outcome,
  initiate: Character,
  mystagogue: Mystagogue,
  { risk, bonus }: { risk: number; bonus: number },
): boolean | null => {
  const situation = { who: mystagogue.who }
  const easeFactor = (mystagogue.isSelf ? 9 : 15) + bonus
  const label = `Soundness of the rite, against ${easeFactor}`
  const chart = roll(context, {
    purpose: 'result',
    label: 'Extraordinary Result',
    kind: 'stress',
    botchDice: 1 + risk,
    situation,
  })
  const validity = roll(context, { purpose: 'validity', label, kind: 'simple', situation })
  if (!chart || !validity) return null
  const line = out.line(initiate)
  if (chart.botches) {
    out.warn(initiate, 'A disaster: give both the Initiate and the Mystagogue a Major Flaw.')
    return false
  }
  const { result } = rowFor(context.rules.tables.extraordinaryResults, chart.die.value + risk)
  const sum = total(label, [
    ...validity.die.terms,
    term('Risk', risk),
    ...mystagogue.intelligence,
    ...mystagogue.lore,
  ])
  line.details.push(RESULT_NAMES[result])
  line.totals.push(sum)
  if (TO_SETTLE[result]) out.warn(initiate, TO_SETTLE[result])
  return result !== 'failure' && sum.value >= easeFactor
}

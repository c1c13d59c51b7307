import { subjectNamed } from '#rules/catalogue/abilities'
import { SPELL_HARM } from '#rules/catalogue/core/spells/harm'
import type { Outcome } from '#rules/engine/outcome'
import type { World } from '#rules/engine/ruleset'
import { type Character, count, xpIn } from '#rules/engine/state'
import { reckon, term, total } from '#rules/engine/total'
import { characteristic, scoreInUse } from '#rules/game/characters/scores'
import { spellKey } from '#rules/game/characters/spells'
import { type Tick, ticksOf, ticksOn } from '#rules/game/characters/ticks'
import { idOfTaken, traitsWhere } from '#rules/game/characters/traits'
import { devicesIn } from '#rules/game/enchanting/devices'
import { isArt, parseArts } from '#shared/arts'
import { type Characteristic, CHARACTERISTICS } from '#shared/character'
import type { Intended, Roller } from '#shared/contract/casting'
import { many, Name, text, whole } from '#shared/fields'
import { isMastery } from '#shared/spell'
import type { Term, Total } from '#shared/total'
import { alphabetical, counted, signed } from '#shared/words'
import { everydayRoll, spellRoll, targetRoll } from './situations'

/** What the person who rolls brings to any roll. */

const CONFIDENCE_BONUS = 3

export const MODIFIERS = {
  bonus: whole('Bonus or penalty', -200, 200).optional(),
  reason: text('Reason for it').optional(),
  confidence: whole('Confidence Points spent', 0, 20).optional(),
  applies: many(Name, 'Virtues and Flaws that apply').default([]),
}

export const conditionOf = ({ rules }: World, who: Character): Total =>
  reckon(rules, 'condition', total('Wounds and fatigue', []), { who })

/** It is spent once the die is known, and never on a botch. */
export const spendConfidence = (
  out: Outcome,
  who: Character,
  points: number | undefined,
  botches: number,
): Term[] => {
  if (!points) return []
  if (botches) {
    out.warn(who, 'Confidence cannot be spent on a botch, so the points are kept.')
    return []
  }
  const held = count(who, 'confidence')
  const most = who.facts.confidence ?? 0
  if (points > held) out.warn(who, `${who.name} has ${counted(held, 'Confidence Point')}.`)
  if (points > most) out.warn(who, `${who.name} may spend ${counted(most, 'Confidence Point')} on one roll.`)
  out.count(who, 'confidence', -points)
  out.line(who).details.push(`${counted(points, 'Confidence Point')} spent`)
  return [term('Confidence', CONFIDENCE_BONUS * points)]
}

export const botchName = (botches: number): string =>
  ['a botch', 'a double botch', 'a triple botch'][botches - 1] ?? `a botch of ${botches} zeros`

/** With no roll named, every tick that she has. */
const ticksFor = (
  world: World,
  who: Character,
  { roll, characteristic, ability, die = 'stress', ceremonial }: Intended,
): Tick[] => {
  if (!roll) return ticksOf(world, who)
  const { totals, situation } =
    roll === 'target'
      ? targetRoll(who)
      : roll === 'casting'
        ? spellRoll(who, ['stress', ...(ceremonial ? ['ceremonial'] : [])])
        : everydayRoll(who, die, characteristic, ability ? subjectNamed(ability, who.xp.keys()) : undefined)
  return ticksOn(world, totals, situation)
}

export const circumstancesOf = (ticks: readonly Tick[]): Pick<Roller, 'circumstances' | 'ticks'> => ({
  circumstances: ticks.map(({ value }) => value),
  ticks: ticks.map(({ value, words, trait, modifiers }) => {
    const adds = modifiers
      .filter(({ total }) => total !== 'botchDice')
      .map(({ add, per }) => (per ? undefined : add))
    const [add] = adds.every((one) => one === adds[0]) ? adds : []
    return { value, name: trait.name, when: add ? `${words}, ${signed(add)}` : words }
  }),
})

/** The items of quality that someone holds. A roll keeps each that is ticked under its `value`. */
const qualityItemsOf = ({ state }: World, who: Character): (Roller['ticks'][number] & { bonus: number })[] =>
  devicesIn(state).flatMap(([id, { name, holder, quality }]) =>
    quality && holder === who.id
      ? {
          value: `item ${id}`,
          name,
          when: `${quality.for.replace(/^[^:]*: /, '')}, ${signed(quality.bonus)}`,
          bonus: quality.bonus,
        }
      : [],
  )

export const qualityTerms = (world: World, who: Character, applies: readonly string[]): Term[] =>
  qualityItemsOf(world, who).flatMap(({ value, name, bonus }) =>
    applies.includes(value) ? term(name, bonus) : [],
  )

const ticksOffered = (
  world: World,
  who: Character,
  intended: Intended,
): Pick<Roller, 'circumstances' | 'ticks'> => {
  const { circumstances, ticks } = circumstancesOf(ticksFor(world, who, intended))
  const items = intended.roll === 'ability' ? qualityItemsOf(world, who) : []
  return { circumstances, ticks: [...ticks, ...items.map(({ bonus, ...tick }) => tick)] }
}

/** A tablet that was only catalogued has its title for the spell's name. */
const tabletsIn = ({ state }: World): Roller['tablets'] =>
  [...state.books.values()]
    .flatMap(({ kind, title: name, subject, level, spell }) => {
      if (kind !== 'tablet') return []
      const arts = parseArts(subject)
      const held = spell ?? (arts && level ? { name, level, ...arts } : undefined)
      return held ? { ...held, harm: SPELL_HARM[held.name], masteries: [] } : []
    })
    .sort((a, b) => alphabetical(a.name, b.name))

export const rollerOf = (world: World, who: Character, intended: Intended = {}): Roller => ({
  characteristics: Object.fromEntries(
    CHARACTERISTICS.map((name) => [name, characteristic(world, who, name).value]),
  ) as Record<Characteristic, number>,
  abilities: [...who.xp.keys()]
    .filter((name) => !isArt(name) && !isMastery(name) && xpIn(who, name) > 0)
    .sort(alphabetical)
    .map((name) => ({
      name,
      score: scoreInUse(world.rules, who, name).value,
      speciality: who.specialities.get(name),
    })),
  spells: [...who.spells.values()]
    .map((spell) => ({
      ...spell,
      attunedTo: who.spellAttunements.get(spellKey(spell)),
      harm: SPELL_HARM[spell.name],
      masteries: who.masteries.get(spell.name) ?? [],
    }))
    .sort((a, b) => alphabetical(a.name, b.name) || a.level - b.level),
  tablets: tabletsIn(world),
  traits: traitsWhere(world.rules, who, () => true).map(
    ({ entry }) => (world.rules.catalogue.traitWithId(entry.like ?? '') ?? entry).name,
  ),
  traitIds: traitsWhere(world.rules, who, () => true).map(idOfTaken),
  ...ticksOffered(world, who, intended),
})

import { findAbility } from '#rules/catalogue/abilities'
import type { Outcome } from '#rules/engine/outcome'
import type { Ruleset, World } from '#rules/engine/ruleset'
import type { Character } from '#rules/engine/state'
import { reckon, term, total } from '#rules/engine/total'
import { score, scoreInUse } from '#rules/game/characters/scores'
import { taken } from '#rules/game/characters/traits'
import { labMastery } from '#rules/game/laboratory/lab-mastery'
import { MAGIC_THEORY } from '#rules/game/laboratory/lab-total'
import { magnitude } from '#rules/game/magic/arts'
import type { Device, Power } from '#shared/enchantments'
import { Refusal } from '#shared/refusal'
import type { Term, Total } from '#shared/total'
import type { Option } from '#shared/views/finding'
import { folded } from '#shared/words'

/** What adds to a Lab Total for enchanting, besides the enchanter's own scores. */

type Ruled = Pick<World, 'rules'>

export interface ShapeBonus {
  /** "Lamp: producing light". */
  name: string
  shape: string
  bonus: number
}

export const shapeBonuses = ({ rules }: Ruled, among: 'items' | 'all' = 'all'): ShapeBonus[] =>
  rules.catalogue[among]('shapes').flatMap(({ name: shape, bonuses }) =>
    bonuses.map(({ bonus, effect }) => ({ name: `${shape}: ${effect}`, shape, bonus })),
  )

export const bonusOption = ({ name, bonus }: ShapeBonus): Option => ({
  value: name,
  label: name,
  detail: `+${bonus}`,
})

export const bonusesNamed = (world: Ruled, names: readonly string[]): ShapeBonus[] => {
  const all = names.length ? shapeBonuses(world) : []
  return [...new Set(names)].map((name) => {
    const found = all.find((one) => one.name === name)
    if (!found)
      throw new Refusal(`“${name}” is not among the Shape and Material bonuses. Choose one from the list.`)
    return found
  })
}

export const warnOfForeignShapes = (
  out: Outcome,
  who: Character,
  device: Device,
  bonuses: readonly ShapeBonus[],
): void => {
  for (const { shape } of bonuses)
    if (!device.shapes.includes(shape))
      out.warn(who, `${shape} is not among the shapes and materials of ${device.name}.`)
}

export type Workmanship = Pick<Device, 'maker' | 'craft' | 'runes'>

const bestCraft = (rules: Ruleset, who: Character): string | undefined =>
  [...who.xp.keys()]
    .filter((subject) => findAbility(subject)?.name === 'Craft (Type)' && score(rules, who, subject) > 0)
    .sort((a, b) => scoreInUse(rules, who, b).value - scoreInUse(rules, who, a).value)[0]

/** A Verditius leaves her Craft in what she makes (her best, unless another is named), and her runes in whatever she works on. */
export const workmanship = ({ rules }: Ruled, who: Character, before: Workmanship): Workmanship => {
  const { maker, craft, runes = 0 } = before
  return taken(rules, who, 'verditius-magic').length
    ? {
        maker,
        craft: craft ?? (maker === who.id ? bestCraft(rules, who) : undefined),
        runes: Math.max(runes, scoreInUse(rules, who, 'Philosophiae').value),
      }
    : { maker, runes, craft: maker === who.id ? undefined : craft }
}

export const craftTerms = ({ rules }: Ruled, who: Character, { maker, craft }: Workmanship): Term[] =>
  craft && maker === who.id ? [term(`Verditius Magic: ${craft}`, scoreInUse(rules, who, craft).value)] : []

/** The bonuses and runes add up, and Magic Theory caps the sum. */
export const shapeBonus = (
  { rules }: Ruled,
  who: Character,
  bonuses: readonly ShapeBonus[],
  { runes }: Workmanship,
): Total =>
  reckon(
    rules,
    'shapeBonus',
    total('Shape and Material', [
      ...bonuses.map(({ name, bonus }) => term(name, bonus)),
      ...(runes && bonuses.length ? [term('Verditius Runes', runes)] : []),
    ]),
    { who },
    [
      {
        label: 'Shape and Material, capped at Magic Theory',
        max: scoreInUse(rules, who, MAGIC_THEORY).value,
      },
    ],
  )

/** Only the best similar spell counts: the one that the GM gives, or one known by the effect's name. */
export const similarEffect = ({ rules }: Ruled, who: Character, { spell }: Power, similar = 0): Total => {
  const known = [...who.spells.values()].filter(({ name }) => folded(name) === folded(spell.name))
  const level = Math.max(similar, ...known.map((one) => one.level))
  const terms = level ? [term(`Similar spell of level ${level}`, magnitude(level))] : []
  const bonus = reckon(rules, 'similarEffect', total('Similar spell', terms), { who })
  return total(bonus.label, [...bonus.terms, ...labMastery(rules, who, spell, level)])
}

export const sharedArts = ({ rules }: Ruled, who: Character, device: Device, { spell }: Power): Total => {
  const kin = device.powers.filter(
    (one) => one.spell.technique === spell.technique || one.spell.form === spell.form,
  )
  const terms = kin.length ? [term('Effects in the item that share an Art', kin.length)] : []
  return reckon(rules, 'sharedArts', total('Earlier effects', terms), { who })
}

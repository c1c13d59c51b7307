import { sizeIn } from '#rules/catalogue/trait-reader'
import type { World } from '#rules/engine/ruleset'
import { blankCharacter } from '#rules/engine/state'
import { traitsWhere } from '#rules/game/characters/traits'
import type { Build } from '#shared/build'
import type { Trait } from '#shared/character'
import { Refusal } from '#shared/refusal'
import type { ChosenTrait, Making } from './procedure'

/** The start of a character: the template, the age, and the Virtues and Flaws chosen or given. */
export const makingOf = (world: World, build: Build): Making => {
  const { rules, season } = world
  const template = Object.entries(rules.creation.templates).find(([id]) => id === build.template)?.[1]
  if (!template)
    throw new Refusal(
      `The sorts of character that can be built are: ${Object.keys(rules.creation.templates).join(', ')}.`,
    )
  const { catalogue } = world.rules
  const offered = (template.hermetic && rules.catalogue.named('houses', build.house)?.virtues) || []
  const ofHouse = offered.includes(build.houseVirtue) ? [build.houseVirtue] : offered.slice(0, 1)
  const chosen = (trait: Trait, free: boolean, given: boolean): ChosenTrait => {
    const found = catalogue.trait(trait)
    const size =
      trait.size ??
      (found?.entry.sizes.length === 1 ? undefined : sizeIn(trait.name)) ??
      found?.entry.sizes.at(-1)
    return { ...trait, size, ...found, free, given }
  }
  const traits = [
    ...[...(template.given ?? []), ...ofHouse].map((name) => chosen({ name, kind: 'virtue' }, true, true)),
    ...build.traits.map((trait) => chosen(trait, trait.free ?? false, false)),
  ]
  const who = blankCharacter('', build.name, season)
  who.facts.kind = template.kind
  for (const [place, { name, kind, size, points, id, choice }] of traits.entries())
    who.traits.set(`${place}`, {
      name,
      kind,
      size,
      ...(points !== undefined && { points }),
      ...(id && { id, choice }),
    })
  // One that is taken twice is paid for twice.
  const takings = traits.flatMap((trait) => Array.from({ length: trait.times ?? 1 }, () => trait))
  const parts = traitsWhere(rules, who, () => true)
    .filter(({ entry }) => !traits.some((one) => one.entry === entry))
    .map((part) => ({ ...part, size: part.entry.sizes.at(-1), free: true, given: true }))
  return {
    world,
    build,
    template,
    traits: [...takings, ...parts],
    who,
    age: rules.creation.age(build, template),
  }
}

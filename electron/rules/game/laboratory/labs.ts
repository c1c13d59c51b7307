import type { Ruleset, World } from '#rules/engine/ruleset'
import { type Character, kindOf, onStage, type State } from '#rules/engine/state'
import { adjusted, term, total } from '#rules/engine/total'
import { sizeOf } from '#rules/game/combat/condition'
import { isArt, isTechnique } from '#shared/arts'
import type { LabModifiers, LabSpecialization, LabTraitItem } from '#shared/catalogue'
import { sumOf } from '#shared/collections'
import { type Lab, LAB_SCORES, type LabScore, type LabTrait } from '#shared/lab'
import type { Term, Total } from '#shared/total'
import { counted, listed } from '#shared/words'

/** A laboratory of the saga. One without an id is the standard one that a magus is taken to have. */
export interface LabEntry {
  id: string | null
  lab: Lab
}

export interface LabFigures {
  scores: Record<LabScore, Total>
  occupied: number
  /** Points of Virtues for which there is still room. */
  room: number
  specializations: Map<LabSpecialization, Total>
}

const TRAIT_POINTS = { major: 3, minor: 1, free: 0 }

export const standardLab = (who: Pick<Character, 'id' | 'name'>): Lab => ({
  name: `${who.name}’s laboratory`,
  owner: who.id,
  size: 0,
  refinement: 0,
  traits: [],
})

export const labOf = (state: State, who: Character): LabEntry => {
  for (const [id, lab] of state.labs) if (lab.owner === who.id) return { id, lab }
  return { id: null, lab: standardLab(who) }
}

/** An apprentice without a laboratory works in the master's. */
export const workplaceOf = (state: State, who: Character): LabEntry => {
  const own = labOf(state, who)
  const master = !own.id && kindOf(who) === 'apprentice' && state.characters.get(who.facts.master ?? '')
  return master ? labOf(state, master) : own
}

export const labsIn = (state: State): LabEntry[] => [
  ...[...state.labs].map(([id, lab]) => ({ id, lab })),
  ...onStage(state)
    .filter((who) => kindOf(who) === 'magus' && !who.facts.noLab)
    .map((who) => labOf(state, who))
    .filter(({ id }) => id === null),
]

export const hasTrait = (lab: Lab, name: string): boolean => lab.traits.some((trait) => trait.name === name)

const itemsIn = (lab: Lab, rules: Ruleset): { trait: LabTrait; item?: LabTraitItem }[] =>
  lab.traits.map((trait) => ({ trait, item: rules.catalogue.named('labTraits', trait.name) }))

/** The Size of whoever works there, if that matters to it. */
export const userSizeIn = (
  world: Pick<World, 'rules' | 'season'>,
  lab: Lab,
  who?: Character,
): number | undefined =>
  who && itemsIn(lab, world.rules).some(({ item }) => item?.unlessSmall) ? sizeOf(world, who) : undefined

export const traitLabel = ({ name, feature }: LabTrait): string => (feature ? `${name} (${feature})` : name)

/** Where the catalogue offers one of several modifiers, the first counts until the GM gives her own. */
export const modifiersOf = (trait: LabTrait, item?: LabTraitItem, userSize = -1): LabModifiers[] => [
  item?.modifiers ?? {},
  (userSize >= 0 && item?.unlessSmall) || {},
  trait.modifiers ?? item?.oneOf[0] ?? {},
]

/** Points that have only one place to go need not be placed by hand. */
export const pointsOf = (trait: LabTrait, item?: LabTraitItem): LabTrait['points'] => {
  const [only, ...others] = item?.among ?? []
  const chosen =
    !trait.points.length && item && only && !others.length
      ? [{ on: only, points: item.points }]
      : trait.points
  return [...(item?.gives ?? []).filter(({ on }) => !chosen.some((one) => one.on === on)), ...chosen]
}

/** A halving comes last among the catalogue's modifiers. What the GM or an import has added stands as typed. */
const aestheticsOf = (sum: Total, lab: Lab, traits: ReturnType<typeof itemsIn>): Total => {
  const typed = sumOf(traits, ({ trait, item }) => (item ? 0 : (trait.modifiers?.aesthetics ?? 0)))
  return adjusted(sum, [
    ...traits
      .filter(({ item }) => item?.halvesAesthetics)
      .map(({ trait }) => ({
        label: `${trait.name}: halved`,
        becomes: (value: number) => Math.trunc((value - typed) / 2) + typed,
      })),
    ...(hasTrait(lab, 'Lightless') ? [{ label: 'Lightless: at best −1', max: -1 }] : []),
  ])
}

/** The work that a laboratory's own Flaws rule out, whatever the GM chose for them. */
export const barredIn = (lab: Lab, rules: Ruleset): string[] =>
  itemsIn(lab, rules).flatMap(({ item }) => item?.bars ?? [])

/** A Diminutive laboratory hinders only when it is given the Size of someone too big for it. */
export const figuresOf = (lab: Lab, rules: Ruleset, userSize?: number): LabFigures => {
  const traits = itemsIn(lab, rules)
  const sum = (score: keyof LabModifiers, ...base: Term[]): Total =>
    total(LAB_SCORES[score], [
      ...base,
      ...traits.flatMap(({ trait, item }) => {
        const value = sumOf(modifiersOf(trait, item, userSize), (one) => one[score] ?? 0)
        return value ? [term(traitLabel(trait), value)] : []
      }),
    ])
  const spent = sumOf(traits, ({ item }) =>
    item ? TRAIT_POINTS[item.size] * (item.kind === 'virtue' ? 1 : -1) : 0,
  )
  const occupied = spent - lab.refinement
  const refinement = term('Refinement', lab.refinement)
  const size = sum('size', term('Floor space', lab.size))

  const given = new Map<LabSpecialization, Term[]>()
  for (const { trait, item } of traits)
    for (const { on, points } of pointsOf(trait, item))
      if (!lab.dropped?.includes(on))
        given.set(on, [...(given.get(on) ?? []), term(traitLabel(trait), points)])
  const bare = hasTrait(lab, 'Undecorated') ? [{ label: 'Undecorated', add: -1, notBelow: 1 }] : []

  return {
    occupied,
    room: size.value - occupied,
    scores: {
      size,
      refinement: total('Refinement', [refinement]),
      quality: sum('quality'),
      upkeep: sum('upkeep'),
      safety: sum('safety', refinement, ...(occupied > 0 ? [term('Occupied Size', -occupied)] : [])),
      warping: adjusted(sum('warping'), [{ label: 'Never negative', min: 0 }]),
      health: sum('health'),
      aesthetics: aestheticsOf(sum('aesthetics'), lab, traits),
    },
    specializations: new Map([...given].map(([on, terms]) => [on, adjusted(total(on, terms), bare)])),
  }
}

/** What the covenant pays for: every laboratory, with the standard one of each magus who has no other. */
export const labUpkeeps = (state: State, rules: Ruleset): (Lab & { id: string | null; upkeep: number })[] =>
  labsIn(state).map(({ id, lab }) => ({ ...lab, id, upkeep: figuresOf(lab, rules).scores.upkeep.value }))

const traitFaults = (lab: Lab, trait: LabTrait, item: LabTraitItem | undefined, rules: Ruleset): string[] => {
  const label = traitLabel(trait)
  if (!item) return [`${label} is not in the catalogue, so only its own modifiers count.`]
  const given = item.gives ?? []
  const all = pointsOf(trait, item)
  const points = all.filter(({ on }) => !given.some((one) => one.on === on))
  const sum = (some: LabTrait['points']): number => sumOf(some, (one) => one.points)
  const placed = sum(all) - sum(given)
  const feature = item.ofFeature ? rules.catalogue.named('labFeatures', trait.feature ?? '') : undefined
  const among = feature?.specializations ?? item.among
  return [
    !item.repeatable &&
      lab.traits.filter(({ name }) => name === trait.name).length > 1 &&
      `${trait.name} is taken only once.`,
    !item.varies.includes('size') &&
      placed !== item.points &&
      `${label} gives ${counted(item.points, 'Specialization point')}; ${placed} placed.`,
    among.length > 0 &&
      points.some(({ on }) => !among.includes(on)) &&
      `${label} gives points only among ${listed(among)}.`,
  ].filter((fault) => fault !== false)
}

/** The rules of personalization that a laboratory breaks. */
export const faultsIn = (lab: Lab, rules: Ruleset): string[] => {
  const { room, specializations } = figuresOf(lab, rules)
  const names = [...specializations.keys()]
  const empty = Math.floor(Math.max(0, room) / 2)
  return [
    ...new Set([
      room < 0 && `Its Virtues need ${counted(-room, 'more point')} of Size, Refinement or Flaws.`,
      lab.traits.filter(({ name }) => name === 'Empty').length !== empty &&
        (empty
          ? `With ${room} points of room unused, it takes the Empty Flaw ${empty > 1 ? `${empty} times` : 'once'}.`
          : 'It is no longer Empty.'),
      (names.filter((name) => !isArt(name)).length > 2 ||
        names.filter(isArt).length > 4 ||
        names.filter(isTechnique).length > 2) &&
        'It may specialize in two activities and four Arts, two of them Techniques. Strike out the rest.',
      ...itemsIn(lab, rules).flatMap(({ trait, item }) => traitFaults(lab, trait, item, rules)),
    ]),
  ].filter((fault) => fault !== false)
}

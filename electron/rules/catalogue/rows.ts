import type {
  AbilityItem,
  AbilityType,
  ArmourItem,
  Cost,
  LabFeatureItem,
  LabModifiers,
  LabSpecialization,
  LabTraitItem,
  ShapeItem,
  ShieldItem,
  SituationItem,
  WeaponItem,
} from '#shared/catalogue'
import type { Printed } from '#shared/rulebooks'
import type { Chapters } from './contents/contents'

/** The books' tables are written as rows. These make items of them. */

/** Whatever the row has no column for. */
type More<Item> = Partial<Item> & Pick<Printed, 'otherNames'>

/** The items of the core book, or of another's chapters, that a supplement prints too. */
export const reprinted = <Item extends { name: string }>(
  first: readonly Item[] | Chapters<Item>,
  names: readonly string[],
): Item[] => (Object.values(first).flat() as Item[]).filter(({ name }) => names.includes(name))

export type AbilityRow = [
  name: string,
  type: AbilityType,
  untrained: boolean,
  specialities: string,
  line: string,
  more?: More<AbilityItem>,
]

export const abilityItems = (rows: readonly AbilityRow[]): AbilityItem[] =>
  rows.map(([name, type, untrained, specialities, line, more]) => ({
    name,
    type,
    untrained,
    specialities: specialities ? specialities.split(', ') : [],
    line,
    ...more,
  }))

type SituationRow = [name: string, size: SituationItem['size'], line: string, more?: More<SituationItem>]

export const situationItems = (rows: readonly SituationRow[]): SituationItem[] =>
  rows.map(([name, size, line, more]) => ({ name, size, repeatable: false, line, ...more }))

export type LabTraitRow = [
  name: string,
  kind: LabTraitItem['kind'],
  size: LabTraitItem['size'],
  type: LabTraitItem['type'],
  modifiers: LabModifiers,
  line: string,
  more?: More<LabTraitItem>,
]

export const labTraitItems = (rows: readonly LabTraitRow[]): LabTraitItem[] =>
  rows.map(([name, kind, size, type, modifiers, line, more]) => ({
    name,
    kind,
    size,
    type,
    modifiers,
    line,
    repeatable: false,
    oneOf: [],
    varies: [],
    points: 0,
    among: [],
    ofFeature: false,
    ...more,
  }))

export type LabFeatureRow = [name: string, specializations: LabSpecialization[], line: string]

export const labFeatureItems = (rows: readonly LabFeatureRow[]): LabFeatureItem[] =>
  rows.map(([name, specializations, line]) => ({ name, specializations, line }))

export type ShapeRow = [name: string, bonuses: [bonus: number, effect: string][], line?: string]

/** What a shape or material does is its bonuses, so its line lists them, strongest first. */
export const shapeItems = (rows: readonly ShapeRow[]): ShapeItem[] =>
  rows.map(([name, given, line]) => {
    const bonuses = given.map(([bonus, effect]) => ({ bonus, effect })).sort((a, b) => b.bonus - a.bonus)
    return {
      name,
      bonuses,
      line: line ?? `${bonuses.map(({ bonus, effect }) => `+${bonus} for ${effect}`).join('; ')}.`,
    }
  })

export type WeaponRow = [
  name: string,
  ability: string,
  initiative: number,
  attack: number | null,
  defence: number,
  damage: number | null,
  range: number | null,
  strength: number | null,
  load: number,
  cost: Cost | null,
  line: string,
  more?: More<WeaponItem>,
]

export const weaponItems = (rows: readonly WeaponRow[]): WeaponItem[] =>
  rows.map(
    ([name, ability, initiative, attack, defence, damage, range, strength, load, cost, line, more]) => ({
      name,
      ability,
      initiative,
      attack: attack ?? undefined,
      defence,
      damage: damage ?? undefined,
      range: range ?? undefined,
      strength: strength ?? undefined,
      load,
      cost: cost ?? undefined,
      line,
      ...more,
    }),
  )

export type ShieldRow = [
  name: string,
  defence: number,
  strength: number,
  load: number,
  cost: Cost,
  line: string,
]

export const shieldItems = (rows: readonly ShieldRow[]): ShieldItem[] =>
  rows.map(([name, defence, strength, load, cost, line]) => ({ name, defence, strength, load, cost, line }))

export type ArmourRow = [
  name: string,
  protection: number,
  load: number,
  cost: Cost,
  line: string,
  more?: More<ArmourItem>,
]

export const armourItems = (rows: readonly ArmourRow[]): ArmourItem[] =>
  rows.map(([name, protection, load, cost, line, more]) => ({ name, protection, load, cost, line, ...more }))

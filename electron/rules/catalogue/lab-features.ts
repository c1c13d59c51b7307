// Names and figures from Ars Magica Definitive Edition (Atlas Games, CC BY-SA 4.0); the descriptions are ours.
import { TECHNIQUES } from '#shared/arts'
import type { LabFeatureItem, LabSpecialization } from '#shared/catalogue'

// prettier-ignore
const ROWS: [name: string, specializations: LabSpecialization[], line: string][] = [
  ['Altar', [...TECHNIQUES, 'Vim'], ''],
  ['Animal Pen', ['Familiar', 'Animal'], ''],
  ['Antechamber', ['Experimentation', 'Spells', 'Rego'], ''],
  ['Astronomical Device', ['Intellego', 'Vim'], ''],
  ['Balance', ['Vis Extraction', 'Intellego', 'Rego'], ''],
  ['Balcony', ['Spells', 'Auram'], ''],
  ['Cage', ['Perdo', 'Rego', 'Corpus', 'Animal'], ''],
  ['Cauldron', ['Experimentation', 'Longevity Rituals', 'Vis Extraction', 'Muto', 'Aquam', 'Herbam', 'Ignem'], ''],
  ['Desk', ['Texts', 'Intellego'], ''],
  ['Fireplace', ['Perdo', 'Ignem', 'Imaginem'], ''],
  ['Forge', ['Items', 'Ignem', 'Terram'], ''],
  ['Grave', ['Perdo', 'Corpus'], ''],
  ['Lofty Ceiling', ['Auram'], ''],
  ['Loom', ['Rego', 'Herbam'], ''],
  ['Map', ['Intellego', 'Terram'], ''],
  ['Mechanism', ['Vis Extraction', 'Rego'], ''],
  ['Mirror', ['Intellego', 'Imaginem', 'Mentem'], ''],
  ['Monolith', ['Terram', 'Vim'], ''],
  ['Orb', ['Intellego', 'Imaginem', 'Mentem', 'Vim'], ''],
  ['Pallet', ['Longevity Rituals', 'Creo', 'Corpus'], ''],
  ['Pit', ['Perdo', 'Terram'], ''],
  ['Pool', ['Intellego', 'Aquam'], ''],
  ['Portal', ['Creo', 'Rego'], ''],
  ['Rack', ['Perdo', 'Corpus', 'Mentem'], ''],
  ['Running Water', ['Items', 'Aquam'], ''],
  ['Statue', ['Rego', 'Animal', 'Corpus', 'Terram'], ''],
  ['Still', ['Vis Extraction', 'Muto', 'Rego', 'Aquam'], ''],
  ['Summoning Circle', ['Experimentation', 'Spells', 'Creo', 'Rego', 'Animal', 'Vim'], ''],
  ['Tablet', ['Texts', 'Intellego', 'Imaginem'], ''],
  ['Tank', ['Vis Extraction', 'Rego', 'Aquam'], ''],
  ['Throne', ['Teaching', 'Rego', 'Mentem'], ''],
  ['Tree', ['Creo', 'Herbam'], ''],
  ['Void', ['Intellego', 'Perdo', 'Auram'], ''],
  ['Wall', ['Intellego', 'Imaginem'], ''],
  ['Wheel', ['Items', 'Rego'], ''],
  ['Window', ['Intellego', 'Auram', 'Imaginem'], ''],
]

export const LAB_FEATURES: readonly LabFeatureItem[] = ROWS.map(([name, specializations, line]) => ({
  name,
  specializations,
  line,
}))

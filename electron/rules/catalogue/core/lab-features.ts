// Names and figures from Ars Magica Definitive Edition (Atlas Games, CC BY-SA 4.0); the descriptions are ours.
import { TECHNIQUES } from '#shared/arts'
import type { LabFeatureItem } from '#shared/catalogue'
import { labFeatureItems, type LabFeatureRow } from '../rows'

// prettier-ignore
const ROWS: LabFeatureRow[] = [
  ['Altar', [...TECHNIQUES, 'Vim'], 'A decorated table or platform for rites.'],
  ['Animal Pen', ['Familiar', 'Animal'], 'Quarters for a familiar or other beasts.'],
  ['Antechamber', ['Experimentation', 'Spells', 'Rego'], 'A side room for trying spells more safely.'],
  ['Astronomical Device', ['Intellego', 'Vim'], 'An astrolabe or armillary sphere for following the stars.'],
  ['Balance', ['Vis Extraction', 'Intellego', 'Rego'], 'Fine scales for precise measures of weight.'],
  ['Balcony', ['Spells', 'Auram'], 'A ledge outside, for casting at the sky.'],
  ['Cage', ['Perdo', 'Rego', 'Corpus', 'Animal'], 'Strong bars to hold a live subject.'],
  ['Cauldron', ['Experimentation', 'Longevity Rituals', 'Vis Extraction', 'Muto', 'Aquam', 'Herbam', 'Ignem'], 'A great pot for brewing in bulk.'],
  ['Desk', ['Texts', 'Intellego'], 'A solid place to read and write.'],
  ['Fireplace', ['Perdo', 'Ignem', 'Imaginem'], 'A hearth for warming or burning things.'],
  ['Forge', ['Items', 'Ignem', 'Terram'], 'Bellows, furnace and anvil for working metal.'],
  ['Grave', ['Perdo', 'Corpus'], 'A tomb or plot with its dead still inside.'],
  ['Lofty Ceiling', ['Auram'], 'A high vault with plenty of air beneath.'],
  ['Loom', ['Rego', 'Herbam'], 'A great frame for making cloth.'],
  ['Map', ['Intellego', 'Terram'], 'A fine chart or model of the neighbourhood.'],
  ['Mechanism', ['Vis Extraction', 'Rego'], 'Gears and levers that take over simple chores.'],
  ['Mirror', ['Intellego', 'Imaginem', 'Mentem'], 'A large and handsome looking glass.'],
  ['Monolith', ['Terram', 'Vim'], 'A great standing stone, perhaps cut with signs.'],
  ['Orb', ['Intellego', 'Imaginem', 'Mentem', 'Vim'], 'A polished gemstone ball for scrying.'],
  ['Pallet', ['Longevity Rituals', 'Creo', 'Corpus'], 'A couch for examining and treating patients.'],
  ['Pit', ['Perdo', 'Terram'], 'A shaft too steep to climb out of.'],
  ['Pool', ['Intellego', 'Aquam'], 'A well or calm basin, good for scrying.'],
  ['Portal', ['Creo', 'Rego'], 'An arch by which things are called and dismissed.'],
  ['Rack', ['Perdo', 'Corpus', 'Mentem'], 'An engine of torture, sized for a person.'],
  ['Running Water', ['Items', 'Aquam'], 'A brook or fountain flows through the room.'],
  ['Statue', ['Rego', 'Animal', 'Corpus', 'Terram'], 'A sculpted likeness of a person or beast.'],
  ['Still', ['Vis Extraction', 'Muto', 'Rego', 'Aquam'], 'Retorts and pipework for purifying substances.'],
  ['Summoning Circle', ['Experimentation', 'Spells', 'Creo', 'Rego', 'Animal', 'Vim'], 'A figure drawn on the floor to receive what is called.'],
  ['Tablet', ['Texts', 'Intellego', 'Imaginem'], 'A big wax board for passing notes and sums.'],
  ['Tank', ['Vis Extraction', 'Rego', 'Aquam'], 'A large vat that holds liquids.'],
  ['Throne', ['Teaching', 'Rego', 'Mentem'], 'A grand chair from which to preside.'],
  ['Tree', ['Creo', 'Herbam'], 'A living trunk or vine grows indoors.'],
  ['Void', ['Intellego', 'Perdo', 'Auram'], 'A gap or shaft with nothing in it.'],
  ['Wall', ['Intellego', 'Imaginem'], 'A bare surface for showing conjured pictures.'],
  ['Wheel', ['Items', 'Rego'], 'A mill wheel, turned by nature, muscle or magic.'],
  ['Window', ['Intellego', 'Auram', 'Imaginem'], 'An opening that admits the light of the heavens.'],
]

export const LAB_FEATURES: readonly LabFeatureItem[] = labFeatureItems(ROWS)

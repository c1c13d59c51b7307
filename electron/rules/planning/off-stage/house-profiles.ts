import type { Art } from '#shared/arts'
import type { Characteristic } from '#shared/character'

/** What the magi of a House tend to be like. */
export interface HouseProfile {
  arts: readonly Art[]
  /** The favourite first. */
  abilities: readonly string[]
  strengths: readonly Characteristic[]
  /** Personality Flaws. */
  tempers: readonly string[]
  /** Seasons in a hundred that go to enchantments. */
  enchanting?: number
  noFamiliar?: boolean
}

// prettier-ignore
const PROFILES: Record<string, HouseProfile> = {
  Bjornaer: { arts: ['Muto', 'Animal', 'Corpus', 'Herbam'], abilities: ['Heartbeast', 'Survival', 'House Bjornaer Lore', 'Hunt', 'Brawl'], strengths: ['sta', 'per'], tempers: ['Reclusive', 'Wrathful', 'Proud'], enchanting: 4, noFamiliar: true },
  Bonisagus: { arts: ['Intellego', 'Vim', 'Creo', 'Muto'], abilities: ['Magic Theory', 'Teaching', 'Philosophiae', 'Magic Lore', 'Intrigue'], strengths: ['com'], tempers: ['Driven', 'Proud', 'Obsessed'], enchanting: 14 },
  Criamon: { arts: ['Intellego', 'Vim', 'Mentem', 'Imaginem'], abilities: ['Enigmatic Wisdom', 'House Criamon Lore', 'Concentration', 'Philosophiae', 'Magic Lore'], strengths: ['sta', 'per'], tempers: ['Reclusive', 'Temperate', 'Compassionate'] },
  'Ex Miscellanea': { arts: ['Creo', 'Herbam', 'Rego', 'Aquam', 'Auram', 'Animal'], abilities: ['Magic Lore', 'Survival', 'Faerie Lore', 'Chirurgy'], strengths: ['sta'], tempers: ['Reclusive', 'Envious', 'Meddler'] },
  Flambeau: { arts: ['Creo', 'Ignem', 'Perdo'], abilities: ['Penetration', 'Parma Magica', 'Finesse', 'Single Weapon', 'Leadership'], strengths: ['sta', 'qik'], tempers: ['Wrathful', 'Reckless', 'Proud', 'Overconfident'] },
  Guernicus: { arts: ['Intellego', 'Mentem', 'Terram', 'Vim'], abilities: ['Code of Hermes', 'Awareness', 'Folk Ken', 'Intrigue', 'Order of Hermes Lore'], strengths: ['per'], tempers: ['Dutybound', 'Driven', 'Busybody'] },
  Jerbiton: { arts: ['Creo', 'Imaginem', 'Mentem', 'Muto'], abilities: ['Etiquette', 'Artes Liberales', 'Charm', 'Music', 'Intrigue'], strengths: ['pre', 'com'], tempers: ['Generous', 'Pious', 'Compassionate', 'Proud'] },
  Mercere: { arts: ['Creo', 'Muto', 'Rego', 'Corpus'], abilities: ['Order of Hermes Lore', 'Bargain', 'Etiquette', 'Ride'], strengths: ['com'], tempers: ['Dutybound', 'Busybody', 'Optimistic'] },
  Merinita: { arts: ['Muto', 'Imaginem', 'Herbam', 'Mentem'], abilities: ['Faerie Magic', 'Faerie Lore', 'House Merinita Lore', 'Bargain', 'Charm'], strengths: ['pre'], tempers: ['Carefree', 'Meddler', 'Obsessed'] },
  Tremere: { arts: ['Rego', 'Terram', 'Mentem', 'Perdo'], abilities: ['Finesse', 'Leadership', 'Intrigue', 'Penetration', 'Code of Hermes'], strengths: ['qik', 'pre'], tempers: ['Ambitious', 'Dutybound', 'Proud'] },
  Tytalus: { arts: ['Rego', 'Mentem', 'Perdo', 'Vim'], abilities: ['Intrigue', 'Penetration', 'Guile', 'Code of Hermes', 'Folk Ken'], strengths: ['sta', 'pre'], tempers: ['Ambitious', 'Overconfident', 'Meddler', 'Proud'] },
  Verditius: { arts: ['Rego', 'Terram', 'Muto', 'Creo'], abilities: ['Craft: Goldsmith', 'Magic Theory', 'Philosophiae', 'House Verditius Lore', 'Bargain'], strengths: ['dex'], tempers: ['Proud', 'Avaricious', 'Envious'], enchanting: 28 },
}

const OF_ANY_HOUSE: HouseProfile = {
  arts: [],
  abilities: [],
  strengths: ['sta'],
  tempers: ['Proud', 'Driven', 'Reclusive'],
}

export const houseProfile = (house = ''): HouseProfile =>
  (Object.hasOwn(PROFILES, house) && PROFILES[house]) || OF_ANY_HOUSE

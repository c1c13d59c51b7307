import { type Kind, KIND_NAMES } from '#shared/character'
import { folded } from '#shared/words'

const KIND_WORDS: Record<Kind, RegExp> = {
  apprentice: /^apprentices?\b/,
  magus: /^(magus|maga|magi|magae|wizards?)\b/,
  companion: /^(companions?|consors|consortes)\b/,
  child: /^(child|children)\b/,
  creature: /^(creatures?|spirits?|beasts?)\b/,
  grog: /^(grogs?|turb|covenfolk|servants?)\b/,
}

/** The kind of person that a cell or a heading names: "Maga", "The Turb". */
export const kindNamed = (text: string): Kind | undefined =>
  (Object.keys(KIND_NAMES) as Kind[]).find((kind) => KIND_WORDS[kind].test(folded(text).replace(/^the /, '')))

const HOUSES = [
  ...['Bjornaer', 'Bonisagus', 'Criamon', 'Ex Miscellanea', 'Flambeau', 'Guernicus'],
  ...['Jerbiton', 'Mercere', 'Merinita', 'Tremere', 'Tytalus', 'Verditius'],
]

export const houseIn = (text: string): string | undefined =>
  HOUSES.find((house) => folded(text).includes(folded(house)))

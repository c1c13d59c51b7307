import { HOUSES } from '#rules/catalogue/core/houses'
import { type Kind, KIND_NAMES } from '#shared/character'
import type { Certainty, Pointer } from '#shared/contract/imports'
import { SheetDraft } from '#shared/sheet-draft'
import { folded } from '#shared/words'
import type { Kit } from './kit'
import type { Label, Section } from './statblock/labels'
import type { PrintedSpell } from './statblock/spells'

/** A value that is not sure, under its section's label. Without a name it is all of the section. */
export interface Unsure {
  label: Label
  name?: string
  certainty: Certainty
  /** Where it was read, if not in that section. */
  from?: Pointer
}

/** A character as a stat block or another program has them today. */
export interface Person {
  line: number
  name: string
  player: string
  sheet: SheetDraft
  kit: Kit
  notes: string[]
  /** What was not understood. It goes with the notes, unless this is a list of its own, for the GM alone. */
  leftovers: string[]
  warnings: { line: number; text: string }[]
  /** Those of a stat block, which its values point to. */
  sections: Section[]
  unsure: Unsure[]
  /** What the source gives for figures that our rules work out. */
  printed: {
    spells: PrintedSpell[]
    bonuses: Map<string, number>
    combat: PrintedWay[]
    soak?: number
    encumbrance?: number
  }
}

export const blankPerson = (line: number, name: string, notes: string[] = []): Person => ({
  line,
  name,
  player: '',
  sheet: SheetDraft.parse({}),
  kit: { gear: [], reputations: [], masteries: new Map(), scars: [] },
  notes,
  leftovers: notes,
  warnings: [],
  sections: [],
  unsure: [],
  printed: { spells: [], bonuses: new Map(), combat: [] },
})

const KIND_WORDS: Record<Kind, RegExp> = {
  apprentice: /^apprentices?\b/,
  magus: /^(magus|maga|magi|magae|wizards?)\b/,
  companion: /^(companions?|consors|consortes)\b/,
  child: /^(child|children)\b/,
  familiar: /^familiars?\b/,
  creature: /^(creatures?|spirits?|beasts?)\b/,
  grog: /^(grogs?|turb|covenfolk|servants?)\b/,
}

/** The kind of person that a cell or a heading names: "Maga", "The Turb". */
export const kindNamed = (text: string): Kind | undefined =>
  (Object.keys(KIND_NAMES) as Kind[]).find((kind) => KIND_WORDS[kind].test(folded(text).replace(/^the /, '')))

const HOUSE_NAMES = HOUSES.map(({ name }) => name)

/** `near` lets a word that is not quite the House's name count. */
export const houseIn = (text: string, near?: (word: string, house: string) => boolean): string | undefined =>
  HOUSE_NAMES.find((house) => folded(text).includes(folded(house))) ??
  HOUSE_NAMES.find(
    (house) =>
      near &&
      folded(text)
        .split(' ')
        .some((word) => near(word, folded(house))),
  )

/** A name without its House or byname: "Darius of Flambeau" is called Darius. */
export const callingName = (name: string): string =>
  folded(name.replace(/[,(].*/, '')).replace(
    /(?<=.) (?:of|ex|the|de|du|von|van|fili(?:us|a)|follower|magus|maga|scholae)\b.*/,
    '',
  )

export interface PrintedWay {
  name: string
  /** The catalogue's weapon, if the totals are those on foot. */
  weapon?: string
  totals: Partial<Record<'initiative' | 'attack' | 'defence' | 'damage', number>>
  text: string
}

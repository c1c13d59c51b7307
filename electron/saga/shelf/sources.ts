import { findAbility } from '#rules/catalogue/abilities'
import { BOOKS } from '#rules/catalogue/index'
import { isArt, shortArt } from '#shared/arts'
import { type Item, ItemKind } from '#shared/catalogue'
import { CHARACTERISTIC_NAMES } from '#shared/character'
import type { Question, Source } from '#shared/contract/shelf'
import { sectionAbout } from '#shared/rule-sections'
import type { Printed } from '#shared/rulebooks'
import { capitalised } from '#shared/words'

/** Which heading of which book lies behind a name, a term of a total, or a warning. */

const inCore = (heading: string, chapter: string): Source => ({ heading, book: 'core', chapter })

const ofItem = (item?: Printed & { name: string }): Source | undefined =>
  item?.book && { heading: item.name, book: item.book, chapter: item.chapter ?? '' }

/** "Second Sight" is a Virtue and an Ability, and "Penetration" an Ability and a Mastery. The earlier kind is meant. */
const FIRST: readonly ItemKind[] = ['spells', 'abilities', 'traits']

/** A guideline's name is ours, and the core book has its arms only as rows of a table. */
const tableOf = (kind: ItemKind, item: Item & Printed): string | undefined => {
  if (kind === 'guidelines' && 'technique' in item) return `${item.technique} ${item.form} Guidelines`
  if (item.book !== 'core') return undefined
  if (kind === 'weapons') return `${'range' in item && item.range ? 'Missile' : 'Melee'} Weapon Statistics`
  return kind === 'armour' ? 'Armor Table' : undefined
}

const itemNamed = (typed: string, kinds: readonly ItemKind[]): Source | undefined => {
  const words = typed.slice(0, 200)
  for (const one of kinds) {
    const item = one === 'traits' ? BOOKS.traitNamed(words)?.entry : BOOKS.named(one, words)
    const found = ofItem(item)
    if (item && found) return { ...found, heading: tableOf(one, item) ?? found.heading }
  }
  return undefined
}

/** For words that she types, only a spell, Virtue or Flaw. "Aging" is not the item of some list that has that name. */
export const itemSource = (words: string): Source | undefined => itemNamed(words, ['spells', 'traits'])

const scoreNamed = (words: string): Source | undefined => {
  const [short] = Object.entries(CHARACTERISTIC_NAMES).find(([, name]) => name === words) ?? []
  if (short) return inCore(`${words} (${capitalised(short)})`, 'Chapter 3: Characters')
  return isArt(words) ? inCore(`${words} (${shortArt(words)})`, 'Chapter 7: Hermetic Magic') : undefined
}

/** A Virtue or Flaw that a sentence is about. A name of one word might be anybody's, so it must lead to a colon. */
const traitIn = (sentence: string): Source | undefined =>
  ofItem(
    BOOKS.all('traits')
      .filter(({ name }) => sentence.includes(name.includes(' ') ? name : `${name}:`))
      .sort((a, b) => b.name.length - a.name.length)[0],
  )

const ofSection = (text = ''): Source | undefined => {
  const section = sectionAbout(text)
  return section && inCore(section.heading, section.chapter)
}

export const sourceOf = ({ words, id, kind, within, typed }: Question): Source | undefined => {
  if (typed) return itemSource(words) ?? ofSection(words) ?? itemNamed(words, ItemKind.options)
  const isSentence = words.endsWith('.')
  const [, head = words] = /^(.+?): /.exec(words) ?? []
  return (
    ofItem(BOOKS.traitWithId(id ?? '')) ??
    (isSentence ? traitIn(words) : (scoreNamed(words) ?? itemNamed(words, kind ? [kind] : FIRST))) ??
    // "Wand/Staff: repelling things" is a bonus of a shape.
    (head !== words && BOOKS.named('shapes', head) ? ofSection('shape and material') : undefined) ??
    (kind ? undefined : ofSection(words)) ??
    (isSentence || kind ? undefined : itemNamed(words, ItemKind.options)) ??
    (within && !isSentence ? ofItem(BOOKS.named('abilities', findAbility(words)?.name ?? '')) : undefined) ??
    ofSection(within)
  )
}

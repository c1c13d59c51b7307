import { knownSubject } from '#rules/catalogue/abilities'
import { type Art, isArt, parseArt } from '#shared/arts'
import { type Characteristic, CHARACTERISTIC_NAMES, CHARACTERISTICS } from '#shared/character'
import type { Score } from '#shared/sheet-draft'
import { folded } from '#shared/words'
import { bare, splitOutside, squeezed } from '../text'

/** Characteristics, Arts, Abilities and Personality Traits, as the three editions print them. */

/** What was understood of a section, and whether anything in it was not. */
export interface Understood<Item> {
  items: Item[]
  rest: string[]
}

export const withSigns = (text: string): string =>
  text.replace(/[−–—‑]/g, '-').replace(/(^|[^\p{L}\d ] ?|\p{L} |\+)([+-]) (?=\d)/gu, '$1$2')

/** Square brackets are read as round ones. */
export const rounded = (text: string): string => text.replace(/ ?\[([^[\]]{0,200})\]/g, ' ($1)')

export const characteristicNamed = (word: string): Characteristic | undefined => {
  const key = folded(word)
  const other: Record<string, Characteristic> = {
    cun: 'int',
    cunning: 'int',
    stm: 'sta',
    prs: 'pre',
    qui: 'qik',
    qck: 'qik',
    quik: 'qik',
    stam: 'sta',
    pres: 'pre',
    comm: 'com',
    oik: 'qik',
  }
  return (
    CHARACTERISTICS.find((name) => key === name || key === folded(CHARACTERISTIC_NAMES[name])) ??
    (Object.hasOwn(other, key) ? other[key] : undefined)
  )
}

interface Pair<Name> {
  name: Name
  score: number
  bonus: number
  bracket: number
}

/** Names and figures in turn, whichever comes first, and whatever stands between them. */
const pairs = <Name>(text: string, named: (word: string) => Name | undefined): Understood<Pair<Name>> => {
  const tokens = withSigns(rounded(squeezed(text))).match(/\([^()]{0,200}\)|[+-]?\d{1,6}|\p{L}+/gu) ?? []
  const items: Pair<Name>[] = []
  const rest: string[] = []
  const isFigure = (token = ''): boolean => /^[+-]?\d/.test(token)
  const scoreFirst = isFigure(tokens.find((token) => isFigure(token) || named(token)))
  let name: Name | undefined
  let score: number | undefined
  for (const token of tokens) {
    const last = name === undefined && score === undefined ? items.at(-1) : undefined
    const [, sign, inBrackets] =
      /^\( ?(\+?)(\d+(?:\.\d+)?)(?: ?(?:xps?|exp|pts?|aps?|(?:aging )?points?))? ?\)$/i.exec(token) ?? []
    if (last && inBrackets) last[sign ? 'bonus' : 'bracket'] = Number(inBrackets)
    else if (last && !scoreFirst && token.startsWith('+')) last.bonus = Number(token)
    else if (isFigure(token) && (scoreFirst || name)) score = Number(token) || 0
    else if (!token.startsWith('(') && named(token)) {
      if (name) rest.push(String(name))
      name = named(token)
    } else rest.push(token)
    if (name === undefined || score === undefined) continue
    items.push({ name, score, bonus: 0, bracket: 0 })
    name = score = undefined
  }
  return { items, rest: name ? [...rest, String(name)] : rest }
}

/** A table with the names in one row and the figures in the next is turned into pairs first. */
const unstacked = (text: string): string => {
  const rows = text
    .split('\n')
    .map((row) => row.split(/[|^ ]+/).filter((cell) => /[\p{L}\d]/u.test(cell)))
    .filter((row) => row.length)
  const [names = [], scores = []] = rows
  const stacked =
    rows.length % 2 === 0 && names.length > 3 && names.length === scores.length && !/\d/.test(names.join(''))
  return stacked
    ? rows
        .flatMap((row, at) => (at % 2 ? [] : row.map((name, column) => `${name} ${rows[at + 1]?.[column]}`)))
        .join(', ')
    : text
}

export const readCharacteristics = (text: string): Understood<Pair<Characteristic>> =>
  pairs(unstacked(text), characteristicNamed)

export interface PrintedScore extends Score {
  /** The "+2" of a Puissant score. */
  bonus: number
}

const SCANNED: Record<string, Art> = { Ag: 'Aquam', lg: 'Ignem', lm: 'Imaginem', ln: 'Intellego' }
const misspeltArt = (word: string): Art | undefined =>
  word.length < 11 && parseArt(word.slice(0, 2)) ? [knownSubject(word) ?? ''].find(isArt) : undefined
export const scannedArt = (word: string): Art | undefined =>
  parseArt(word) ?? (Object.hasOwn(SCANNED, word) ? SCANNED[word] : misspeltArt(word))

export const readArts = (text: string): Understood<PrintedScore> => {
  const { items, rest } = pairs(unstacked(text), scannedArt)
  return { items: items.map(({ bracket, ...art }) => ({ ...art, extra: bracket })), rest }
}

/** The items of a list, whether commas or line ends part them. A line end within an item is a wrap. */
const itemsOf = (text: string): string[] =>
  splitOutside(
    withSigns(text)
      .replace(/(\p{Ll})-\n+(?=\p{Ll})/gu, '$1')
      .replace(/(?<=\d)\. (?=\p{Lu}[^,;.]{0,60}\d)/gu, ',')
      .replace(/(\d\.?|\d ?\([^()]{0,100}\)\.?) ?\n+(?=\p{Lu})/gu, '$1,')
      .replace(/(?<=\p{L}[:)]? \d{1,2}(?:\+\d)?) (?=\p{Lu}[^,;\d]{1,60}\d)(?![^()]{0,100}\))/gu, ',')
      .replace(/(\d(?: ?\([^()]{0,100}\)){1,2}\.?) (?=\p{Lu}[^,;]{0,60}\d)/gu, '$1,'),
    ',;',
  )

const ABILITY = /^((?:\([^()]*\)|[^()\d]|\d+(?=\p{L}))+?):? ?(\d{1,3})(?![\d\p{L}])(?: ?\+ ?(\d{1,2}))?(.*)$/u

const readAbility = (item: string): PrintedScore | undefined => {
  const [, before = '', score, bonus = '0', after = ''] =
    (item.length < 300 && ABILITY.exec(item.replaceAll('|', ' '))) || []
  const [, name = before, early] = /^(.+)\(([^()]*)\) ?$/.exec(before.trim()) ?? []
  const brackets = [...after.matchAll(/[([]([^()[\]]*)[)\]]?/g)].map(([, inside = '']) => inside.trim())
  if (!score || !/\p{L}/u.test(name) || bare(after.replace(/[([][^()[\]]*[)\]]?/g, ''))) return undefined
  const points = brackets.find((inside) => /^\d+(\.\d+)?( ?xp)?$/i.test(inside))
  const plus = brackets.find((inside) => /^\+\d+$/.test(inside))
  const late = brackets.filter((inside) => inside && inside !== points && inside !== plus).join(', ')
  // "Craft (smith) 4 (swords)" and "Area Lore (Kent) 2" name the Ability in their first bracket.
  const named =
    early &&
    (late || /^(craft|profession|(area|organi[sz]ation) lore|(living|dead) language)$/i.test(bare(name)))
  return {
    name: named ? `${bare(name)}: ${early}` : bare(name),
    score: Number(score),
    extra: points ? parseFloat(points) : 0,
    bonus: Number(plus ?? bonus),
    speciality: late || (named ? undefined : early),
  }
}

const eachOf = <Item>(text: string, read: (item: string) => Item | undefined): Understood<Item> => {
  const all = itemsOf(text)
    .filter((item) => !isNone(item))
    .map((item) => ({ item, read: read(item) }))
  return {
    items: all.flatMap(({ read }) => read ?? []),
    rest: all.flatMap(({ item, read }) => (read ? [] : [item])),
  }
}

export const isNone = (text: string): boolean => ['', 'none', 'n a'].includes(folded(text))

export const readAbilities = (text: string): Understood<PrintedScore> => eachOf(text, readAbility)

export const readPersonality = (text: string): Understood<{ name: string; score: number }> =>
  eachOf(text, (item) => {
    const [, name = '', score, gloss = ''] =
      /^(.{1,150}?):? ?([+-]?\d{1,2})( \(.{0,40}\))?\.?$/.exec(item) ?? []
    return score && bare(name) ? { name: bare(name) + gloss, score: Number(score) || 0 } : undefined
  })

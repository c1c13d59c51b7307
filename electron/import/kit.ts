import { BOOKS } from '#rules/catalogue/index'
import { once } from '#shared/once'
import type { Put } from '#shared/effects'
import type { Gear, Reputation } from '#shared/topics/combat'
import type { Holdings } from '#shared/lists'
import type { Season } from '#shared/season'
import { capitalised, folded } from '#shared/words'
import { bare, clipped } from './text'

/** What a sheet holds besides the figures of its draft. */
export interface Kit {
  gear: Gear[]
  reputations: Reputation[]
  /** Special abilities, by the name of the spell. */
  masteries: Map<string, string[]>
  scars: string[]
  sigil?: string
  secrets?: string
  /** The Virtues and Flaws that its source hides from the players. */
  hiddenTraits?: string[]
}

export const reputationPut = (value: Reputation): Put<Holdings> => ({
  list: 'reputations',
  key: folded(`${value.content} ${value.type}`),
  value,
})

export const kitPuts = ({ gear, reputations, masteries, scars }: Kit, since: Season): Put<Holdings>[] => {
  const items = new Map<string, Gear>()
  for (const one of gear) {
    const twin = items.get(folded(one.name))
    items.set(
      folded(one.name),
      twin ? { ...twin, count: Math.min(999, (twin.count ?? 1) + (one.count ?? 1)) } : one,
    )
  }
  return [
    ...[...items].map(([key, value]): Put<Holdings> => ({ list: 'equipment', key, value })),
    ...reputations.filter(({ points }) => points > 0).map(reputationPut),
    // No source says how the Twilight went.
    ...scars.map((scar, at): Put<Holdings> => ({
      list: 'scars',
      key: `imported${at}`,
      value: { scar, good: false, since },
    })),
    ...[...masteries].map(([key, value]): Put<Holdings> => ({ list: 'masteries', key, value })),
  ]
}

const OTHER_WORDS: [RegExp, string][] = [
  [/\b(long|short|great|pole)(?=sword|spear|bow|axe|arm)/g, '$1 '],
  [/\b(chain)(?=mail)/g, '$1 '],
  [/\bwar hammer\b/g, 'warhammer'],
  [/\bquarter ?staff\b/g, 'staff'],
  [/\breinf\b/g, 'reinforced'],
  [/\bdodging\b/g, 'dodge'],
  [/\bpunch\w*/g, 'fist'],
  [/\b(?:armou?r|and|or)\b/g, ''],
]

const wordsOf = (text: string): string[] =>
  OTHER_WORDS.reduce((words, [pattern, by]) => words.replace(pattern, by), folded(text))
    .split(' ')
    .filter(Boolean)

const finder = (kind: 'weapons' | 'shields' | 'armour'): ((text: string) => string | undefined) => {
  const known = once(() =>
    BOOKS.all(kind)
      .map(({ name }) => ({ name, words: wordsOf(name) }))
      .sort((a, b) => b.words.length - a.words.length),
  )
  return (text) => {
    const given = wordsOf(text)
    return known().find(({ words }) => words.every((word) => given.includes(word)))?.name
  }
}

/** The catalogue's name for what a phrase mentions: "a stout staff of ash" is a Staff. */
export const weaponIn = finder('weapons')
export const shieldIn = finder('shields')
export const armourIn = finder('armour')
export const armsIn = (text: string): string | undefined => armourIn(text) ?? shieldIn(text) ?? weaponIn(text)

/** The catalogue's name for a weapon, shield or armour that is only spelled otherwise. */
export const gearNamed = (text: string): string => {
  const name = armsIn(text)
  return name && wordsOf(name).length === wordsOf(text).length ? name : clipped(text)
}

/** "Quiet Casting x 2, multicast". */
export const masteryAbilitiesIn = (text: string): string[] =>
  text
    .split(/[,;\n]| and /, 50)
    .map((item) => bare(item.slice(0, 200)))
    .filter(Boolean)
    .flatMap((item) => {
      const [, typed = item, times = '1'] = /^(.+?) ?[x×] ?([1-9])$/.exec(item) ?? []
      const key = folded(typed)
        .replace(/^multi.*/, 'multiple')
        .replace(/^quite\b/, 'quiet')
      const known = key && BOOKS.all('masteries').find(({ name }) => folded(name).startsWith(key))
      return Array<string>(Number(times)).fill(known ? known.name : capitalised(typed))
    })

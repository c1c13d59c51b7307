import { findTrait } from '#rules/catalogue/index'
import type { Trait } from '#shared/character'
import { bare, splitOutside } from '../text'
import { isTitleCase } from '../parts'
import { isNone, rounded, type Understood, withSigns } from './figures'

interface Listed {
  name: string
  /** Semicolons part the list into groups that are all Virtues or all Flaws. */
  group: number
  kind?: Trait['kind']
  size?: Trait['size']
}

const SIZE =
  /\((major|minor|free)(?:[ ,;/]+(?:house|virtue|flaw|general|hermetic|supernatural|social|status|story|personality))*\)| ?- ?(major|minor)$|[,;] (major|minor)(?=\))|(?<=\()(major|minor)[,;] /i

/** A creature's status comes first in its list, among the Virtues, even when it is one of these Flaws. */
const CREATURE_FLAWS = /^magical (?:monster|friend)$/i

/** "Giant Blood Major Magical Focus (stone)" has lost a comma. */
const unjoined = (item: string): string[] => {
  if (item.length > 100 || findTrait(item)) return [item]
  const halves = [...item.matchAll(/ (?=\p{Lu})/gu)].map(({ index }) => [
    item.slice(0, index),
    item.slice(index + 1),
  ])
  return halves.find((both) => both.every(findTrait)) ?? [item]
}

const listed = (item: string, group: number): Listed => {
  // The older editions price each one, and the sign tells a Virtue from a Flaw.
  const [, unpriced = item, sign, gloss = ''] = /^(.+?) ?\(?([+-])\d{1,2}\)?( \(.*\))?$/.exec(item) ?? []
  const size = SIZE.exec(unpriced)?.slice(1).find(Boolean)?.toLowerCase() as Trait['size']
  const name = bare(unpriced.replace(SIZE, '').replace(/[†‡]/g, '') + gloss).replace(
    /^Puissant (?:Art|Ability):? \(?([^()]+)\)?$/i,
    'Puissant $1',
  )
  const entry = findTrait(name)?.entry
  const [onlySize] = !sign && entry?.sizes.length === 1 ? entry.sizes : []
  return {
    name,
    group,
    // A 5th edition sheet may show a Virtue's cost as a minus.
    kind:
      sign && !(size && entry)
        ? sign === '+'
          ? 'virtue'
          : 'flaw'
        : (entry?.kind ?? (CREATURE_FLAWS.test(name) ? 'flaw' : undefined)),
    size: size ?? onlySize,
  }
}

/** The 5th edition prints no boundary, so one that the catalogue lacks is taken for what its neighbours are. */
const kindAmong = (all: Listed[], at: number): Trait['kind'] => {
  const before = all.slice(0, at).findLast(({ kind }) => kind)
  const after = all.slice(at).find(({ kind }) => kind)
  const near = [before, after].find((one) => one && one.group === all[at]?.group)
  if (near?.kind) return near.kind
  if (after) return before?.kind === 'flaw' ? (after.kind ?? 'flaw') : 'virtue'
  return before ? 'flaw' : 'virtue'
}

const isProse = (text: string): boolean => {
  const words = text.replace(/\([^()]*\)/g, '').trim()
  return words.split(' ').length >= (/[.!?]$/.test(words) ? 3 : 6) && !isTitleCase(words)
}

/** A line that gives one Virtue or Flaw, and then a sentence about it. */
const DESCRIBED = /^((?:[^(),:.]|\([^()]*\)){2,100}?(?: [+-]\d)?)(?::| -|\.|(?<=\))) (.+)$/

export const opensWithTrait = (text: string): boolean => {
  const name = DESCRIBED.exec(withSigns(text))?.[1] ?? text
  return name.length < 100 && isTitleCase(name.replace(/\(.*/, '')) && !!findTrait(name)
}

/** The lines of a list without the descriptions under or after its entries. */
const undescribed = (text: string): { list: string; rest: string[] } => {
  const rest: string[] = []
  const lines = text.split('\n').filter((line) => line.trim())
  const entries = lines.flatMap((line, at) => {
    const [, name = '', about = ''] = DESCRIBED.exec(line.trim()) ?? []
    const choice =
      /^\p{Ll}[^.]{0,40}$/u.test(about) || splitOutside(about, ',;').some((item) => findTrait(item))
    if (!choice && isProse(about) && (findTrait(name) || isTitleCase(name))) {
      rest.push(about)
      return name
    }
    const wrapped = /[,;]$|\([^)]*$/.test(lines[at - 1] ?? ',') && !rest.length
    const listing = splitOutside(line, ',;').some((item) => item.length < 100 && opensWithTrait(item))
    if (wrapped || listing || !(isProse(line) || (rest.length && /^\p{Ll}/u.test(line)))) return line
    rest.push(line)
    return []
  })
  // A list that is run on may have a footnote under it, and is still not one to a line.
  const runOn = entries.some((line) => splitOutside(line, ',;').length > 2)
  return { list: rest.length ? entries.join(runOn ? '\n' : '\n\n') : text, rest }
}

export const readTraits = (printed: string, kind?: Trait['kind']): Understood<Trait> => {
  const { list: text, rest } = undescribed(withSigns(rounded(printed)))
  const byLine = text
    .split('\n')
    .filter((line) => line.trim())
    .every((line) => splitOutside(line, ',;').length < 2)
  const unwrapped = text
    .replace(/(\p{Ll})-\n+(?=\p{Ll})/gu, '$1')
    .replace(/(?<=[)\d])\. /g, '; ')
    .replace(byLine ? /\n+/g : /\n\n/g, ',')
  const all = splitOutside(unwrapped, ';')
    .flatMap((items, group) =>
      splitOutside(items, ',')
        .flatMap(unjoined)
        .map((item) => ({ item: bare(item), group })),
    )
    .filter(({ item }) => !isNone(item) && !/^(?:free )?house virtue$/i.test(item))
    .slice(0, 201)
    .map(({ item, group }) => listed(item.slice(0, 200), group))
    .filter(({ name }) => name)
  const items = all.map((one, at) => ({
    name: one.name,
    kind: kind ?? one.kind ?? kindAmong(all, at),
    ...(one.size ? { size: one.size } : {}),
  }))
  return { items, rest }
}

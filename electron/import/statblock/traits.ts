import { findTrait } from '#rules/catalogue/index'
import type { Trait } from '#shared/character'
import { bare, splitOutside } from '../text'
import { isNone, withSigns } from './figures'

interface Listed {
  name: string
  /** Semicolons part the list into groups that are all Virtues or all Flaws. */
  group: number
  kind?: Trait['kind']
  size?: Trait['size']
}

const SIZE =
  /\((major|minor|free)(?: house)?(?: virtue| flaw)?\)|[,;] (major|minor)(?=\))|(?<=\()(major|minor)[,;] /i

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
    kind: sign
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

export interface PrintedTrait extends Trait {
  /** Neither the catalogue nor the text says whether it is a Virtue or a Flaw. */
  guessed: boolean
}

export const readTraits = (text: string, kind?: Trait['kind']): PrintedTrait[] => {
  const unwrapped = withSigns(text)
    .replace(/(\p{Ll})-\n+(?=\p{Ll})/gu, '$1')
    .replace(/(?<=[)\d])\. /g, '; ')
    .replace(splitOutside(text, ',;').length > 1 ? /\n\n/g : /\n+/g, ',')
  const all = splitOutside(unwrapped, ';')
    .flatMap((items, group) =>
      splitOutside(items, ',')
        .flatMap(unjoined)
        .map((item) => ({ item: bare(item), group })),
    )
    .filter(({ item }) => !isNone(item))
    .slice(0, 201)
    .map(({ item, group }) => listed(item.slice(0, 200), group))
    .filter(({ name }) => name)
  return all.map((one, at) => ({
    name: one.name,
    kind: kind ?? one.kind ?? kindAmong(all, at),
    ...(one.size ? { size: one.size } : {}),
    guessed: !kind && !one.kind,
  }))
}

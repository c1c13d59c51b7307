import type { Context } from '#rules/engine/dice'
import type { Outcome } from '#rules/engine/outcome'
import type { Ruleset } from '#rules/engine/ruleset'
import type { Character } from '#rules/engine/state'
import { formatArts, parseArts } from '#shared/arts'
import type { Book } from '#shared/book'
import { masteryOf, type Spell } from '#shared/spell'
import { capitalised, folded } from '#shared/words'
import { xpFor } from './scores'
import { hasMark, hasTaken } from './traits'

/** One spell may be known at several levels. */
export const spellKey = ({ name, level }: Spell): string => `${folded(name)} ${level}`

export const describeSpell = (spell: Spell): string => `${spell.name} (${formatArts(spell)} ${spell.level})`

/** Reads a spell typed as "Cold Lamp CrIg 10". The name may be missing. */
export const typedSpell = (text: string): Spell | undefined => {
  const [, name = '', letters = '', level] = /^(.*?)[ ,(]*(\S+) +([1-9]\d?)\)?$/.exec(text) ?? []
  const arts = parseArts(letters)
  return arts && { name: capitalised(name), ...arts, level: Number(level) }
}

export const reachesBeyondTouch = ({ range }: Spell): boolean => !!range && !/^(per|touch)/i.test(range)

const VIGIL = {
  name: 'Wizard’s Vigil',
  technique: 'Muto',
  form: 'Vim',
  range: 'Voice',
  duration: 'Sun',
  target: 'Group',
} as const

/** The Wizard's Vigil that Mercurian Magic gives with these spells, unless she knows one as high. */
export const freeVigil = (rules: Ruleset, who: Character, spells: readonly Spell[]): Spell | undefined => {
  const level = Math.max(0, ...spells.filter(({ ritual }) => ritual).map((spell) => spell.level))
  if (!level || !hasTaken(rules, who, 'mercurian-magic')) return undefined
  const known = [...who.spells.values()].some(
    (one) => folded(one.name) === folded(VIGIL.name) && one.level >= level,
  )
  return known ? undefined : { ...VIGIL, requisites: [], level }
}

export const learnSpell = ({ rules }: Context, out: Outcome, who: Character, spell: Spell): void => {
  const vigil = freeVigil(rules, who, [spell])
  if (vigil) out.line(who).details.push(`${describeSpell(vigil)} comes with it`)
  for (const one of vigil ? [spell, vigil] : [spell]) holdSpell(rules, out, who, one)
}

const holdSpell = (rules: Ruleset, out: Outcome, who: Character, spell: Spell): void => {
  out.hold(who, { list: 'spells', key: spellKey(spell), value: spell })
  const mastery = masteryOf(spell.name)
  if (hasMark(rules, who, 'flawless') && !who.xp.has(mastery))
    out.effects.push({ op: 'xp', who: who.id, subject: mastery, by: xpFor(rules, mastery, 1) })
}

export const knownSpell = (who: Character, name: string): Spell | undefined =>
  [...who.spells.values()].findLast((spell) => folded(spell.name) === folded(name))

/** The Lab Text or casting tablet of a spell. A Magical Focus is the maker's own, and is not in it. */
export const textFor = (
  who: Character,
  { focus, ...spell }: Spell,
  kind: Book['kind'] = 'labText',
): Book => ({
  title: spell.name,
  kind,
  subject: `${spell.technique} ${spell.form}`,
  level: spell.level,
  author: who.name,
  language: 'Latin',
  copies: 1,
  authorId: who.id,
  spell,
})

/** What a new spell's form opens with, when the words typed give only its name. */
export const blankSpell = (name: string): Spell => ({
  name: capitalised(name),
  technique: 'Creo',
  form: 'Animal',
  requisites: [],
  level: 10,
})

/** The spell with the side effects of its experiments in its notes. */
export const withQuirksNoted = (spell: Spell, quirks: readonly string[]): Spell => {
  const notes = [spell.notes, ...quirks].filter(Boolean).join('; ').slice(0, 200)
  return notes ? { ...spell, notes } : spell
}

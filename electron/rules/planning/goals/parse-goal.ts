import { knownSubject } from '#rules/catalogue/abilities'
import type { World } from '#rules/engine/ruleset'
import { spellIn } from '#rules/game/laboratory/invent'
import { parseArts } from '#shared/arts'
import { Goal } from '#shared/goals'
import { Refusal } from '#shared/refusal'
import { masteryOf, Spell } from '#shared/spell'
import { capitalised, folded } from '#shared/words'

const EXAMPLES =
  'Type one such as "Creo 15", "spell Pilum of Fire", "spell Cold Lamp CrIg 15", "lab total CrCo 40", "longevity 10", "apprentice" or "penetration 15 Pilum of Fire".'

/** The spells that someone knows, or that a Lab Text teaches. */
const spellsAtHand = ({ state }: World): Spell[] => [
  ...[...state.books.values()].flatMap((book) => spellIn(book) ?? []),
  ...[...state.characters.values()].flatMap(({ spells }) =>
    [...spells.values()].map(({ focus: _focus, ...spell }) => spell),
  ),
]

/** The name and the Arts that end it, as in "Cold Lamp CrIg", "Cold Lamp (Creo Ignem" or "Wall Cr(Re)Te". */
const withArts = (text: string): { name: string; arts?: ReturnType<typeof parseArts> } => {
  const words = text.split(/\s+/)
  for (let count = 1; count <= Math.min(4, words.length - 1); count++) {
    const arts = parseArts(words.slice(-count).join(' '))
    if (arts) return { name: words.slice(0, -count).join(' ').replace(/,$/, ''), arts }
  }
  return { name: text }
}

const parseSpell = (world: World, text: string): Spell => {
  const [, rest = text, digits] = /^(.*?)[\s,]*(?:level\s*)?(\d+)\)?$/i.exec(text) ?? []
  const level = digits ? Number(digits) : undefined
  const { name, arts } = level === undefined ? { name: rest, arts: undefined } : withArts(rest)
  const item = world.rules.catalogue.named('spells', name)
  const atHand = spellsAtHand(world).filter((one) => folded(one.name) === folded(item?.name ?? name))
  const listed = item && (item.level ?? level) ? [{ ...item, level: item.level ?? level }] : []
  const known = [...listed, ...atHand].filter(
    (one) => !arts || (one.technique === arts.technique && one.form === arts.form),
  )
  const like = known.find((one) => level === undefined || one.level === level)
  const requisites = arts?.requisites.length ? { requisites: arts.requisites } : {}
  const spell = like ? { ...like, ...requisites } : arts && { name: capitalised(name), ...arts, level }
  if (spell) return checked(Spell, spell, text)
  if (item && level === undefined)
    throw new Refusal(`${item.name} may be of any level. Type one after its name.`)
  throw new Refusal(
    `No spell ${level ? `of level ${level} ` : ''}is called "${name}". For a new one, give its Arts and level: "spell ${name} CrIg ${level ?? 15}".`,
  )
}

const checked = <Value>(
  schema: { safeParse(value: unknown): { data?: Value } },
  value: unknown,
  text: string,
): Value => {
  const { data } = schema.safeParse(value)
  if (!data) throw new Refusal(`"${text}" has a figure that is too high or too low.`)
  return data
}

const parseSubject = (world: World, text: string): string | undefined => {
  const { state, rules } = world
  const [, spell] = /^mastery:? (?:of )?(.+)$/i.exec(text) ?? []
  if (spell) return masteryOf(parseSpell(world, spell).name)
  const inUse = [
    ...[...state.characters.values()].flatMap(({ xp }) => [...xp.keys()]),
    ...[...state.books.values()].map(({ subject }) => subject),
  ]
  return (
    inUse.find((one) => folded(one) === folded(text)) ??
    knownSubject(text) ??
    rules.catalogue.named('abilities', text)?.name
  )
}

const parseFields = (world: World, text: string): object | undefined => {
  const after = (start: RegExp): string[] => start.exec(text)?.slice(1) ?? []
  const [spell] = after(/^(?:spell|invent|learn):? +(.+)$/i)
  if (spell) return { kind: 'spell', spell: parseSpell(world, spell) }
  const [pair, total] = [
    ...after(/^lab(?:oratory)?[ -]?total:? +(.+?) *(?:of )?(\d+)$/i),
    ...after(/^(.+?) +lab ?total +(?:of )?(\d+)$/i),
  ]
  if (pair) return parseArts(pair) && { kind: 'labTotal', ...parseArts(pair), total: Number(total) }
  const [bonus] = after(/^longevity(?: ritual)?(?: of)? +[-−+]?(\d+)$/i)
  if (bonus) return { kind: 'longevity', bonus: Number(bonus) }
  if (/^(?:take )?(?:an )?apprentice$/i.test(text)) return { kind: 'apprentice' }
  const [mark, cast] = after(/^penetration(?: total)?(?: of)? +(\d+) +(?:with )?(.+)$/i)
  if (cast) return { kind: 'penetration', total: Number(mark), spell: parseSpell(world, cast) }
  const [name, score] = after(/^(.+?)[ :]*(\d+)$/)
  const subject = name && parseSubject(world, name)
  return subject ? { kind: 'score', subject, score: Number(score) } : undefined
}

/** Reads a goal as people type it. */
export const parseGoal = (world: World, typed: string): Goal => {
  const text = typed.trim().replace(/\s+/g, ' ')
  const fields = parseFields(world, text)
  if (!fields) throw new Refusal(`"${text}" is not a goal that is known. ${EXAMPLES}`)
  return checked(Goal, fields, text)
}

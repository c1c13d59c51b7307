import type { Situation } from '#rules/engine/modifier'
import type { Ruleset, World } from '#rules/engine/ruleset'
import type { Character } from '#rules/engine/state'
import { reckon, term, total } from '#rules/engine/total'
import { characteristic, score, scoreInUse } from '#rules/game/characters/scores'
import { hasMark, hasTaken, marked, taken } from '#rules/game/characters/traits'
import { type Art, isForm, isTechnique, parseArts, type Realm, type SpellArts } from '#shared/arts'
import { COVENANT } from '#shared/covenant'
import { masteryOf, type Spell } from '#shared/spell'
import type { Term, Total } from '#shared/total'
import { mannerOf, mannerTerms } from './manner'

export const ELEMENTS: readonly string[] = ['Aquam', 'Auram', 'Ignem', 'Terram']

const ARAQUIEL: readonly string[] = ['Creo', 'Corpus', 'Terram']

export const magnitude = (level: number): number => Math.ceil(level / 5)

/** The Realm Interaction table: by the aura's realm, what each point of it is worth to a power of each realm. */
const INTERACTION: Record<Realm, Record<Realm, number>> = {
  Magic: { Magic: 1, Divine: 0, Faerie: 0.5, Infernal: -1 },
  Divine: { Magic: -3, Divine: 1, Faerie: -4, Infernal: -5 },
  Faerie: { Magic: 0.5, Divine: 0, Faerie: 1, Infernal: -1 },
  Infernal: { Magic: -1, Divine: 0, Faerie: -2, Infernal: 1 },
}

export interface Aura {
  realm: Realm
  aura: number
}

export const auraTerm = ({ realm, aura }: Aura, power: Realm = 'Magic'): Term =>
  term(`${realm} aura ${aura}`, Math.floor(aura * INTERACTION[realm][power]))

/** The same for an aura in use. Whatever changed its rating stays a term of its own. */
export const auraTerms = (realm: Realm, { terms }: Total, power: Realm = 'Magic'): Term[] => {
  const worth = (count: number): Term =>
    auraTerm({ realm, aura: total('', terms.slice(0, count)).value }, power)
  return terms.map(({ label, tag }, place) =>
    place ? term(label, worth(place + 1).value - worth(place).value, tag) : worth(1),
  )
}

const ATTUNING: Partial<Record<Realm, string>> = { Faerie: 'faerie-magic', Infernal: 'chthonic-magic' }

/** The realm as whose power someone's magic meets an aura. Two Virtues put it at home in a second realm. */
export const magicIn = (
  rules: Ruleset,
  who: Character | undefined,
  { realm }: Pick<Aura, 'realm'>,
): Realm => {
  const virtue = ATTUNING[realm]
  return who && virtue && hasTaken(rules, who, virtue) ? realm : 'Magic'
}

/** The rating that the covenant's aura has for one piece of work. */
export const covenantAuraInUse = ({ state, rules }: World, given: Situation): Total => {
  const { realm, aura } = state.covenant
  const situation = { ...given, tags: [...(given.tags ?? []), `at ${COVENANT}`, `${realm} aura`] }
  return reckon(rules, 'auraInUse', total('Aura in use', [term(`${realm} aura`, aura)]), situation)
}

/** What the covenant's aura adds to work that is done there. */
export const covenantAura = (world: World, given: Situation): Term[] => {
  const { realm } = world.state.covenant
  return auraTerms(realm, covenantAuraInUse(world, given), magicIn(world.rules, given.who, { realm }))
}

export const auraBotchDice = ({ realm, aura }: Aura, power: Realm = 'Magic'): number =>
  realm === power || power === 'Divine' ? 0 : aura

export type Working = SpellArts & { focus?: boolean }

export const artsOf = ({ technique, form, requisites = [] }: SpellArts): Art[] => [
  technique,
  form,
  ...requisites,
]

/** Technique and Form. Requisites take the lowest Art, Puissant included; a Focus then adds the lower again. */
export const artTerms = (rules: Ruleset, who: Character, working: Working): Term[] => {
  const elemental = hasMark(rules, who, 'elemental') && ELEMENTS.includes(working.form)
  const isWaived = (art: Art): boolean =>
    (elemental && ELEMENTS.includes(art)) ||
    (ARAQUIEL.includes(art) &&
      [working.technique, working.form].some((one) => ARAQUIEL.includes(one)) &&
      hasMark(rules, who, 'araquiel'))
  const requisites = (working.requisites ?? []).filter((art) => !isWaived(art))
  const lowest = (totals: Total[]): Total => totals.reduce((low, one) => (one.value < low.value ? one : low))
  const inUse = (arts: Art[]): Total[] => arts.map((art) => scoreInUse(rules, who, art))
  const pair = [
    lowest(inUse([working.technique, ...requisites.filter(isTechnique)])),
    lowest(inUse([working.form, ...requisites.filter(isForm)])),
  ]
  const [focus] = working.focus ? marked(rules, who, 'focus') : []
  return [...pair.flatMap(({ terms }) => terms), ...(focus ? [term(focus.name, lowest(pair).value)] : [])]
}

export const lowestArt = (rules: Ruleset, who: Character, arts: readonly string[]): number =>
  Math.min(...arts.map((art) => scoreInUse(rules, who, art).value))

/** What a Verditius's enchanted casting tool adds to its spell. */
export const toolTerms = ({ castingTools }: Character, spell = ''): Term[] =>
  castingTools.has(spell) ? [term('Enchanted casting tool', castingTools.get(spell) ?? 0)] : []

/** The Casting Score of a known spell, as a stat block prints it: no die and no aura. */
export const castingScore = (world: World, who: Character, spell: Spell): Total => {
  const mastery = score(world.rules, who, masteryOf(spell.name))
  const manner = mannerOf(world.rules, who)
  const tags = [spell.ritual ? 'ritual' : 'formulaic', manner.words, manner.gestures]
  const terms = [
    ...artTerms(world.rules, who, spell),
    ...characteristic(world, who, 'sta').terms,
    ...(mastery ? [term('Mastery', mastery)] : []),
    ...toolTerms(who, spell.name),
    ...mannerTerms(manner, who.masteries.get(spell.name) ?? [], (name, base, own) =>
      reckon(world.rules, name, base, { who, subjects: [spell.form], tags }, own),
    ),
  ]
  return reckon(world.rules, 'castingScore', total(`Casting Score for ${spell.name}`, terms), {
    who,
    subjects: artsOf(spell),
    tags,
  })
}

/** The pawns that must be spent for so many to take effect. */
export const pawnsUsed = (rules: Ruleset, who: Character, label: string, needed: number): Total =>
  reckon(rules, 'pawnsUsed', total('Pawns used', [term(label, needed)]), { who })

/** The pairs of Incompatible Arts that a working would use. The sheet names them, as in "Incompatible Arts (InHe, InAn)". */
export const incompatibleArts = (rules: Ruleset, who: Character, working: SpellArts): SpellArts[] =>
  taken(rules, who, 'incompatible-arts')
    .flatMap(({ choice = '' }) => choice.split(/[():,;&/]|\band\b/))
    .flatMap((pair) => parseArts(pair) ?? [])
    .filter(({ technique, form }) => [technique, form].every((art) => artsOf(working).includes(art)))

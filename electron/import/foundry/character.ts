import type { World } from '#rules/engine/ruleset'
import { costOf, POINTS_COST, progress } from '#rules/game/characters/scores'
import { tidy } from '#rules/engine/state'
import { isForm, parseArt, type Realm } from '#shared/arts'
import { CHARACTERISTICS, type Kind, Trait } from '#shared/character'
import type { Gear } from '#shared/topics/combat'
import { yearOf } from '#shared/season'
import type { Figure } from '#shared/sheet-draft'
import { masteryOf } from '#shared/spell'
import { capitalised, folded } from '#shared/words'
import type { Datum } from '../data'
import { armsIn, gearNamed, masteryAbilitiesIn } from '../kit'
import { blankPerson, houseIn, type Person } from '../people'
import { bare, clipped } from '../text'
import {
  abilityOf,
  type Affected,
  affectedBy,
  field,
  itemsOf,
  nameOf,
  proseOf,
  secretsIn,
  spellOf,
  systemOf,
} from './items'

// prettier-ignore
const HOUSES = new Map(Object.entries({
  bjo: 'Bjornaer', bon: 'Bonisagus', cri: 'Criamon', die: 'Diedne', exm: 'Ex Miscellanea', fla: 'Flambeau', gue: 'Guernicus',
  jer: 'Jerbiton', mer: 'Mercere', mta: 'Merinita', tre: 'Tremere', tyt: 'Tytalus', ver: 'Verditius',
}))
const KINDS = new Map<string, Kind>([
  ['magus', 'magus'],
  ['magusNPC', 'magus'],
  ['grog', 'grog'],
])
const REALMS: Record<string, Realm> = {
  magic: 'Magic',
  faeric: 'Faerie',
  divine: 'Divine',
  infernal: 'Infernal',
}

/** The types of item that go on the sheet. */
export const SHEET_ITEMS = [
  'ability',
  'virtue',
  'flaw',
  'spell',
  'personalityTrait',
  'reputation',
  'power',
  'weapon',
  'armor',
  'item',
]

const figureOf = (points: number, cost = POINTS_COST): Figure => {
  const { score, extra } = progress(points, cost)
  return { score, extra }
}

/** Foundry's forms leave words where a number belongs. */
const loosely = (datum: Datum): number | undefined => Math.round(Number(datum.text)) || undefined

const readScores = (
  actor: Datum,
  { sheet, printed, kit, notes }: Person,
  affected: Affected,
  { rules }: World,
): void => {
  // Experience is stored before Affinity, which is applied once, to the whole.
  const add = (name: string, stored: Datum, key: string, cost: number, speciality = ''): void => {
    const xp = Math.round(((stored.number ?? 0) + affected(`${key}Mod`, 0)) * affected(`${key}Coeff`, 1))
    const { score, extra } = figureOf(xp, cost)
    if (sheet.scores.some((one) => folded(one.name) === folded(name)))
      notes.push(`Also listed: ${name} ${score}`)
    else if (xp || !name.startsWith(masteryOf('')))
      sheet.scores.push({
        name,
        score,
        extra: tidy((extra * costOf(rules, name)) / cost),
        speciality: clipped(speciality) || undefined,
      })
  }
  const trained = (name: string, stored: Datum, path: string, cost: number, speciality?: string): void => {
    add(name, stored, `${path}.xp`, cost, speciality)
    if (affected(`${path}.bonus`, 0)) printed.bonuses.set(name, affected(`${path}.bonus`, 0))
  }
  for (const group of sheet.facts.kind === 'magus' ? ['techniques', 'forms'] : [])
    for (const stored of systemOf(actor).at(`arts.${group}`).fields) {
      const art = parseArt(stored.key)
      if (art) trained(art, stored.at('xp'), `arts.${group}.${stored.key}`, 1)
    }
  for (const item of itemsOf(actor, 'ability').slice(0, 1001)) {
    const system = systemOf(item)
    const key = [system.at('key').text, system.at('option').text].filter(Boolean).join('_')
    const cost = system.at('accelerated').flag ? 1 : POINTS_COST
    trained(
      abilityOf(system, nameOf(item)),
      system.at('xp'),
      `bonuses.skills.${key}`,
      cost,
      system.at('speciality').text,
    )
  }
  for (const item of itemsOf(actor, 'spell').slice(0, 1001)) {
    const system = systemOf(item)
    const spell = spellOf(clipped(nameOf(item), 190), system)
    const abilities = masteryAbilitiesIn(proseOf(system.at('masteryAbilities')))
    sheet.spells.push(spell)
    add(masteryOf(spell.name), system.at('xp'), 'bonuses.arts.masteryXp', POINTS_COST)
    if (abilities.length) kit.masteries.set(spell.name, abilities)
  }
}

const gearOf = (item: Datum, notes: string[]): Gear => {
  const system = systemOf(item)
  const arms = item.at('type').text !== 'item'
  const typed = gearNamed(bare(nameOf(item)) || 'Unnamed')
  const known = arms ? armsIn(typed) : undefined
  const enchantments = system.at('enchantments.effects').list.map(nameOf)
  if ((known && known !== typed) || enchantments.length)
    notes.push([typed, enchantments.join(', ')].filter(Boolean).join(': '))
  const count = system.at('quantity').number ?? 1
  return {
    name: known ?? typed,
    ...(count > 1 ? { count: Math.min(count, 999) } : {}),
    ...(arms && !known && system.at('load').number
      ? { load: Math.round(system.at('load').number ?? 0) }
      : {}),
    ...(arms && system.at('equipped').text === 'false' ? { stowed: true } : {}),
  }
}

const readItems = (actor: Datum, { sheet, kit, notes }: Person): void => {
  for (const item of actor.at('items').list) {
    const [type, name, system] = [item.at('type').text, nameOf(item), systemOf(item)]
    if (type === 'virtue' || type === 'flaw')
      sheet.traits.push({
        name: name
          .replace(/ [-–] (?:major|minor)$| \(free virtue\)/i, '')
          .replace(/^Puissant (?:Art|Ability) \((.+)\)$/, 'Puissant $1'),
        kind: type,
        size: Trait.shape.size.safeParse(folded(field(system, 'impact').text)).data,
      })
    if ((type === 'virtue' || type === 'flaw') && system.at('hidden').flag)
      (kit.hiddenTraits ??= []).push(...sheet.traits.slice(-1).map((trait) => trait.name))
    if (type === 'personalityTrait') {
      const xp = system.at('xp').number ?? 0
      sheet.personality.push({ name, score: (xp < 0 ? -1 : 1) * figureOf(Math.abs(xp)).score })
    }
    if (type === 'reputation')
      kit.reputations.push({
        content: name,
        type: capitalised(system.at('type').text || 'local'),
        points: Math.round(system.at('xp').number ?? 0),
      })
    if (['weapon', 'armor', 'item'].includes(type)) kit.gear.push(gearOf(item, notes))
    if (type !== 'power') continue
    const form = parseArt(field(system, 'form').text)
    const [cost = 0, initiative = 0] = [loosely(system.at('cost')), loosely(system.at('init'))]
    const effect = clipped(proseOf(system.at('description')), 2000)
    sheet.powers = [
      ...(sheet.powers ?? []),
      { name, cost, initiative, form: form && isForm(form) ? form : undefined, effect },
    ]
  }
}

export const readCharacter = (actor: Datum, world: World): Person => {
  const system = systemOf(actor)
  const person = blankPerson(actor.line, nameOf(actor))
  const { sheet, kit } = person
  const own = actor.at('effects').list
  const carried = actor
    .at('items')
    .list.flatMap((item) => item.at('effects').list.filter((one) => one.at('transfer').flag))
  // Up to Foundry 10, an item's effects were copied to its actor.
  const actors = own.filter((one) => !carried.length || !/\bItem\./.test(one.at('origin').text))
  const affected = affectedBy([...actors, ...carried])
  const type = field(system, 'charType').text
  const kind =
    KINDS.get(type) ?? (actor.at('type').text === 'beast' || type === 'entity' ? 'creature' : 'companion')
  const might = kind === 'creature' ? loosely(field(system, 'might')) : undefined
  const [born, age] = [loosely(field(system, 'description.born')), loosely(field(system, 'age'))]
  const unfinished = system.at('states.creationMode', 'creationMode').flag
  const house = field(system, 'house').text
  const longevity = affectedBy(actors.filter((one) => !/\bItem\./.test(one.at('origin').text)))(
    'bonuses.traits.aging',
    0,
  )
  if (age && (unfinished || !born || born > yearOf(world.season))) sheet.age = age
  sheet.apparentAge = loosely(field(system, 'apparent'))
  sheet.facts = {
    kind,
    born: sheet.age || might ? undefined : born,
    house: kind === 'magus' ? (HOUSES.get(house) ?? houseIn(house)) : undefined,
    size: affected('vitals.siz.value', field(system, 'vitals.siz').number ?? 0),
    confidence: kind === 'grog' ? undefined : loosely(system.at('con.score')),
    longevity: longevity > 0 ? longevity : loosely(system.at('laboratory.longevityRitual.modifier')),
    ...(might && {
      might,
      ageless: true,
      alignedWith: Object.entries(REALMS).find(
        ([key]) => system.at(`realms.${key}.aligned`).flag || system.at('might.realm').text === key,
      )?.[1],
    }),
  }
  if (sheet.facts.confidence) sheet.confidencePoints = loosely(system.at('con.points')) ?? 0
  for (const name of CHARACTERISTICS) {
    const cunning = name === 'int' && actor.at('type').text === 'beast'
    const stored = system.at('characteristics').at(cunning ? 'cun' : name, name)
    sheet.characteristics[name] = affected(
      `characteristics.${stored.key}.value`,
      stored.at('value').number ?? 0,
    )
    sheet.agingPoints[name] = stored.at('aging').number ?? 0
  }
  sheet.decrepitude = figureOf(system.at('decrepitude.points').number ?? 0)
  sheet.warping = figureOf(system.at('warping.points').number ?? 0)
  person.player = clipped(field(system, 'playername').text).replace(/^player name$/i, '')
  if (kind === 'magus') kit.sigil = clipped(field(system, 'sigil').text)
  kit.secrets = [proseOf(system.at('secrets')), ...secretsIn(actor).map(({ text }) => text)]
    .filter(Boolean)
    .join('\n\n')
  const familiar = system.at('familiar.nameFam.value').text
  person.notes.push(proseOf(system.at('biography')), familiar && `Familiar: ${clipped(familiar)}`)
  readScores(actor, person, affected, world)
  readItems(actor, person)
  return person
}

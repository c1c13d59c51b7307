import { naturalWeapon } from '#rules/catalogue/core/natural-weapons'
import { UNARMED } from '#rules/game/combat/combat'
import { isCreature } from '#rules/game/combat/equipment'
import { isForm, parseArt } from '#shared/arts'
import type { Power } from '#shared/power'
import type { Gear } from '#shared/topics/combat'
import { armourIn, armsIn, gearNamed, shieldIn, weaponIn } from '../kit'
import type { Person, PrintedWay } from '../people'
import { bare, splitOutside, squeezed } from '../text'
import { isNone, type Understood, withSigns } from './figures'

/** Combat totals, equipment and powers, as the 5th edition prints them. */

const FIGURE = String.raw`:?\s{0,2}(?:([+-]?\d{1,3})|n/a|-(?=[,;\s]|$))`
const NEXT = String.raw`[,;]?\s{0,2}`
const WAY = new RegExp(
  String.raw`(?<=^|\n)([^:\n]{1,150}):\s{1,2}Init[a-z]*${FIGURE}(?:${NEXT}At[a-z]+${FIGURE})?${NEXT}D(?:fn|ef[a-z]*)${FIGURE}(?:${NEXT}Da?m[a-z]*${FIGURE})?`,
  'gi',
)

export const readCombat = (printed: string): Understood<PrintedWay> => {
  const text = withSigns(printed).trim()
  const items = [...text.matchAll(WAY)].slice(0, 100).map(([all, name = '', ...figures]): PrintedWay => {
    const [initiative, attack, defence, damage] = figures.map((one) => (one ? Number(one) || 0 : undefined))
    const weapon = /mounted|horse/i.test(name) ? undefined : weaponIn(name)
    return {
      name: squeezed(name),
      weapon,
      totals: { initiative, attack, defence, damage },
      text: squeezed(all),
    }
  })
  const rest = text.replace(WAY, '\n').split('\n').map(bare)
  return { items, rest: rest.filter((line) => !isNone(line)) }
}

/** What follows a comma and is no new item: "Chain Mail, full", "a spear, tipped with bone". */
const GOES_ON =
  /^(?:(?:partial|full|thrown|throwing)(?: [x×] ?\d+)?(?: \(|$)|(?:\p{Ll}+ed (?:with|to|by|as|from|in)|which|that|with|but) )/u

const gearOf = (item: string): Gear => {
  const [, name = item, count, remarks = ''] =
    /^(.*?)(?: [x×] ?([1-9]\d{0,2}))?(?: \(((?:(?:not carried|stowed|load \d{1,2})[,;]? ?)+)\))?$/i.exec(
      item,
    ) ?? []
  const load = /\d+/.exec(remarks)?.[0]
  return {
    name: gearNamed(name),
    ...(Number(count) > 1 ? { count: Number(count) } : {}),
    ...(load ? { load: Number(load) } : {}),
    ...(/not carried|stowed/i.test(remarks) ? { stowed: true } : {}),
  }
}

/** The list ends where prose begins: at a second sentence, or at a heading such as "Longevity Ritual:". */
export const readEquipment = (printed: string): Understood<Gear> => {
  const [list = '', ...prose] = squeezed(printed.trim().replace(/(?<![,;])\n\n/g, ', ')).split(
    /(?<!\bSt)\. (?=\p{Lu})/u,
  )
  const parts: string[] = []
  for (const part of splitOutside(list, splitOutside(list, ';').length > 1 ? ';' : ',').map(bare))
    parts.push(parts.length && GOES_ON.test(part) ? `${parts.pop()}, ${part}` : part.replace(/^and /, ''))
  const heading = parts.findIndex((part) => /^longevity\b/i.test(part))
  const listed = parts.slice(0, heading < 0 ? 200 : Math.min(200, heading)).filter((part) => !isNone(part))
  return {
    items: listed
      .flatMap((part) =>
        part.length <= 200 ? gearOf(part) : { name: armsIn(part.slice(0, 60)) ?? gearNamed(part) },
      )
      .filter(({ name }) => name),
    rest: [
      ...prose,
      ...parts.filter((part) => part.length > 200 || !(listed.includes(part) || isNone(part))),
    ],
  }
}

/** Whatever someone fights with or wears for Soak is carried, under the catalogue's name. */
export const addUsedGear = ({ kit: { gear }, printed, notes, sheet }: Person, soak: string): void => {
  if (isCreature(sheet))
    for (const { name, weapon } of printed.combat) {
      const own = weapon === 'Fist' ? weapon : naturalWeapon(name)?.name
      if (own && !gear.some((one) => one.name === own)) gear.push({ name: own })
    }
  const armour = gear.map(({ name }) => armourIn(name)).find(Boolean) ?? armourIn(soak)
  const used = printed.combat.flatMap(({ name, weapon }) => [weapon, shieldIn(name)])
  for (const name of new Set([...used, armour])) {
    if (!name || UNARMED.includes(name) || gear.some((one) => one.name === name)) continue
    const described = gear.find((one) => armsIn(one.name) === name)
    if (described) notes.push(`${name}: ${described.name}`)
    if (described) described.name = name
    // What the list leaves out was not counted in the Encumbrance either.
    else
      gear.push({ name, ...(printed.encumbrance === 0 && gear.length && name !== armour ? { load: 0 } : {}) })
  }
}

/** "Name, 3 points, Init –8, Animal: effect". A cost may vary, and Init or the Form may be missing. */
const POWER =
  /^(.{1,150}?)[,:] ?(?:(\d{1,3})([^,:.]{0,15}) points?|(var(?:ies|iable)[^,:.]{0,20}))[,;] ?([^:.]{0,80})(?:[:.]|$)(.*)$/iu

const powerIn = (line: string): Power | undefined => {
  const [, name, cost, more, varies, head = '', effect = ''] = POWER.exec(line) ?? []
  if (!name?.trim() || line.length > 2000) return undefined
  const initiative = /(?:^|Init\w*:? ?)([+-]?\d{1,2})\b/i.exec(withSigns(head))?.[1]
  const form = head
    .split(/[ ,;]+/)
    .flatMap((word) => parseArt(word) ?? [])
    .find(isForm)
  const priced = varies ? 'The cost varies. ' : more ? `Costs ${cost}${more} points. ` : ''
  return {
    name,
    cost: Number(cost) || 0,
    initiative: Number(initiative) || 0,
    ...(form && { form }),
    effect: (priced + effect.trim()).trim(),
  }
}

export const readPowers = (printed: string): Understood<Power> => {
  const items: Power[] = []
  const rest: string[] = []
  for (const line of printed.split('\n').map(squeezed)) {
    if (isNone(line)) continue
    const [power, last] = [powerIn(line), items.at(-1)]
    if (power) items.push(power)
    else if (last && last.effect.length + line.length < 2000) last.effect = `${last.effect} ${line}`.trim()
    else rest.push(line)
  }
  return { items, rest }
}

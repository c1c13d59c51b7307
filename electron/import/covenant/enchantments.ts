import type { z } from 'zod'
import { FREQUENCY_LEVELS } from '#rules/game/enchanting/tables'
import { type Art, isForm, isTechnique } from '#shared/arts'
import type { Remark } from '#shared/contract/imports'
import { CORDS, type Device, type Power } from '#shared/enchantments'
import { PARAMETERS } from '#shared/spell'
import { capitalised, folded, listed } from '#shared/words'
import type { DraftEntry } from '../draft-entries'
import { SPELL_FIGURES } from '../lists/books'
import { readAbilities, readArts, readCharacteristics, withSigns } from '../statblock/figures'
import { bodyOf } from '../statblock/labels'
import { artsIn } from '../statblock/spells'
import { bare, clipped } from '../text'
import { attunementsIn } from './attunements'
import { magusAbove, namedIn, type Resident } from './people'
import { linesIn, type Section, textOf, titleCased } from './outline'

/** Familiars, talismans and the covenant's devices. */

const familiarOf = (beast: Resident, people: Resident[]): DraftEntry[] => {
  const text = withSigns(beast.sections.map(({ printed }) => printed).join('\n'))
  if (beast.magus || !(/\bfamiliar\b/i.test(beast.title) || /\bcords?(?: scores)?:/i.test(text))) return []
  const magi = people.filter(({ magus }) => magus)
  const named = [beast.title, ...(text.match(/(?:True Friend|Loyal)[^,;]{1,30}/g) ?? [])]
    .map((words) => namedIn(words, magi))
    .find(Boolean)
  const magus = named ?? magusAbove(beast.line, magi)
  if (!magus) return []
  const arts = readArts(bodyOf(magus, 'arts'))
    .items.sort((a, b) => b.score - a.score)
    .map(({ name }) => name as Art)
  const cords = CORDS.map((cord) => [
    cord,
    Number(new RegExp(`\\b${cord}(?:en)?(?: cord)?:? \\+?(\\d)\\b`, 'i').exec(text)?.[1] ?? 0),
  ])
  const familiar = {
    name: beast.name,
    animal: /, an? (.+?) familiar$/i.exec(beast.title)?.[1]?.toLowerCase(),
    might: parseInt(bodyOf(beast, 'might')) || 0,
    size: Number(/\bSize:? ([+-]?\d)/.exec(text)?.[1] ?? 0) || 0,
    technique: arts.find(isTechnique) ?? 'Rego',
    form: arts.find(isForm) ?? 'Animal',
    intelligence: readCharacteristics(bodyOf(beast, 'characteristics')).items.find(
      ({ name }) => name === 'int',
    )?.score,
    theory: readAbilities(bodyOf(beast, 'abilities')).items.find(
      ({ name }) => folded(name) === 'magic theory',
    )?.score,
    ...(Object.fromEntries(cords) as Record<(typeof CORDS)[number], number>),
  } as const
  const { offStage: _offStage, role: _role, ...facts } = beast.facts ?? {}
  beast.facts = { ...facts, kind: 'familiar', ...(familiar.animal && { role: capitalised(familiar.animal) }) }
  return [
    {
      line: beast.line,
      sort: 'familiar',
      doubt: `${beast.name} is taken for the familiar of ${magus.name}, bound with ${familiar.technique} ${familiar.form}, the highest Arts on that sheet.`,
      input: ({ person }) => ({
        kind: 'familiar',
        who: person(magus.name) ?? '',
        familiar: { ...familiar, creature: person(beast.name) },
      }),
    },
  ]
}

export const familiarsIn = (people: Resident[]): DraftEntry[] =>
  people.flatMap((one) => familiarOf(one, people))

const USES = new Map<string, Power['uses']>(
  Object.entries({
    1: 'once',
    2: 'twice',
    3: 'thrice',
    6: 'six',
    12: 'twelve',
    24: 'twentyFour',
    50: 'fifty',
    unlimited: 'unlimited',
    constant: 'constant',
  } as const),
)

const parameterIn = (text: string, which: keyof typeof PARAMETERS): string | undefined => {
  const typed = new RegExp(`\\b${which.charAt(0).toUpperCase()}: ?(\\p{L}+)`, 'u').exec(text)?.[1] ?? '?'
  return Object.keys(PARAMETERS[which]).find((name) => name.startsWith(typed))
}

/** The printed level has the uses and the Penetration in it, which our rules add by themselves. */
const powerIn = (section: Section): z.input<typeof Power> | undefined => {
  const text = withSigns(
    linesIn(section)
      .slice(0, 5)
      .map((line) => line.text)
      .join(' '),
  )
  const figures = SPELL_FIGURES.exec(text)
  const arts = artsIn(figures?.[1] ?? '')
  const [, bought, often = ''] =
    /\bPen:? ?\+?(\d{1,3}),? ?(\d+(?= ?\/ ?day)|unlimited|constant)?/i.exec(text) ?? []
  if (!figures || !arts || !bought) return undefined
  const [uses, penetration] = [USES.get(often.toLowerCase()) ?? 'once', Number(bought)]
  const level = Math.max(1, Number(figures[2]) - FREQUENCY_LEVELS[uses] - Math.ceil(penetration / 2))
  const name =
    clipped(titleCased(bare(section.title.split(SPELL_FIGURES)[0]?.replace(/^.*\. /, '') ?? ''))) ||
    'An effect'
  const [range, duration, target] = (['range', 'duration', 'target'] as const).map((which) =>
    parameterIn(text, which),
  )
  return {
    spell: { name, ...arts, requisites: [...arts.requisites], level, range, duration, target },
    uses,
    penetration,
  }
}

interface Item {
  line: number
  name: string
  owner?: Resident
  capacity?: number
  attunements?: Device['attunements']
  powers: z.input<typeof Power>[]
}

const TALISMAN = /(?:\p{Lu}[\p{L}-]+['’]s?|\bh(?:is|er)) talisman is\b.{0,300}/iu

/** An effect belongs to the item that was last described, unless it has a heading of its own after another's. */
export const devicesIn = (
  sections: Section[],
  people: Resident[],
): (DraftEntry & { isTalisman: boolean })[] => {
  const items: Item[] = []
  let item: Item | undefined
  const attune = (section: Section): void => {
    const attunements = attunementsIn(linesIn(section))
    const talisman = item?.owner ? item : items.findLast(({ owner }) => owner)
    if (!attunements.length || !talisman) return
    talisman.attunements = attunements
    if (!items.includes(talisman)) items.push(talisman)
  }
  for (const section of sections) {
    const { title, heading, topic, effect } = section
    const [line, text] = [heading?.line ?? 1, textOf(section)]
    const power = effect && topic !== 'sources' && topic !== 'stocks' ? powerIn(section) : undefined
    if (power) {
      if (!item || (!item.owner && heading?.heading && item.powers.length))
        item = { line, name: power.spell.name, powers: [] }
      if (!items.includes(item)) items.push(item)
      item.powers.push(power)
    }
    const [said] = TALISMAN.exec(text) ?? []
    if (effect && !said) {
      attune(section)
      continue
    }
    const talisman = said ?? (/\btalisman\b/i.test(title) ? title : '')
    const owner = talisman ? (namedIn(talisman, people) ?? magusAbove(line, people)) : undefined
    const capacity =
      Number(/\bCapacity: (\d+)|\bopened [^.]{0,30}with (\d+) pawns/i.exec(text)?.slice(1).find(Boolean)) ||
      undefined
    const generic = /\b(?:devices|items|story seeds?|spells)\b/i.test(title)
    const name = owner ? `${owner.name.split(' ')[0]}’s talisman` : titleCased(title)
    item = owner || !generic ? { line, name, owner, capacity, powers: [] } : undefined
    attune(section)
  }
  return items.map(({ line, name, owner, capacity, powers, attunements = [] }) => ({
    line,
    sort: 'device',
    isTalisman: owner !== undefined,
    doubt:
      owner &&
      (attunements.length
        ? `The attunements of ${name} are read as ${listed(attunements.map((one) => `${one.name} +${one.bonus}`))}.`
        : `No attunements are found for ${name}.`),
    input({ person }) {
      const whose = owner && person(owner.name)
      const kind = owner || capacity || powers.length > 1 ? 'invested' : 'lesser'
      return {
        kind: 'item',
        holder: whose,
        device: {
          name: clipped(name),
          kind,
          capacity,
          powers,
          talismanOf: whose,
          otherAttunements: attunements,
        },
      }
    },
  }))
}

export const namelessEffects = (sections: Section[]): Remark[] =>
  sections
    .filter(({ topic, effect }) => topic === 'devices' && !effect)
    .flatMap(({ lines }) => lines.filter(({ text }) => /^Pen\b/.test(text)))
    .map(({ line }) => ({
      line,
      text: 'This effect has no name above it, so no magic item is entered for it.',
    }))

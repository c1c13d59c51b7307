import type { World } from '#rules/engine/ruleset'
import { type Art, parseArt } from '#shared/arts'
import { LAB_ACTIVITIES, type LabModifiers } from '#shared/catalogue'
import { IMPORT_LIMITS, type SourceReview } from '#shared/contract/imports'
import { COVENANT } from '#shared/covenant'
import type { LabTrait } from '#shared/lab'
import { parseSeason, parseSeasonName, type Season, type YearOpens } from '#shared/season'
import { SheetDraft } from '#shared/sheet-draft'
import { folded } from '#shared/words'
import type { Datum } from '../data'
import { bookEntry, type DraftEntry, type Draft, type Ids, labTrait, storyEntry } from '../draft-entries'
import { kindNamed, type Person } from '../people'
import type { PersonRow } from '../tables/roster'
import { clipped } from '../text'
import { readCharacter, SHEET_ITEMS } from './character'
import {
  affectedBy,
  artOf,
  field,
  itemsOf,
  labTextOf,
  nameOf,
  proseOf,
  secretsIn,
  systemOf,
  textsOf,
} from './items'

/** Actors that Foundry VTT's arm5e system exported. */
export interface Actors {
  takenFor: string
  people: { line: number; name: string; read(world: World): Person }[]
  roster: { line: number; item: PersonRow }[]
  drafts: DraftEntry[]
  unread: SourceReview['unread']
}

const CHARACTERS = ['player', 'npc', 'beast']
const OTHERS = new Map([
  ['covenant', 'covenant'],
  ['laboratory', 'laboratory'],
  ['magicCodex', 'list of spells'],
])

export const isActors = (json: unknown): boolean =>
  [json].flat().every((actor) => {
    const { type, system, data } = Object(actor) as Record<string, unknown>
    return (
      typeof type === 'string' &&
      (CHARACTERS.includes(type) || OTHERS.has(type)) &&
      typeof (system ?? data) === 'object'
    )
  })

const change = ({ line }: Datum, input: (ids: Ids) => Draft): DraftEntry => ({ line, sort: 'change', input })

const LIBRARY_ITEMS = ['book', 'laboratoryText', 'vis', 'visStockCovenant', 'diaryEntry']

/** Books and vis, which any actor may hold. */
const belongings = (actor: Datum, owner?: string): DraftEntry[] => {
  const pawns = new Map<Art, { line: number; pawns: number }>()
  for (const item of itemsOf(actor, 'vis', 'visStockCovenant')) {
    const art = artOf(field(systemOf(item), 'art'))
    const count = systemOf(item).at('quantity', 'pawns').number ?? 0
    if (count) pawns.set(art, { line: item.line, pawns: count + (pawns.get(art)?.pawns ?? 0) })
  }
  return [
    ...itemsOf(actor, 'book').flatMap((item) =>
      textsOf(item).map((book) => bookEntry({ line: item.line }, book, owner)),
    ),
    ...itemsOf(actor, 'laboratoryText').map((item) =>
      bookEntry({ line: item.line }, labTextOf(nameOf(item), systemOf(item)), owner),
    ),
    ...[...pawns].map(([art, { line, pawns }]): DraftEntry => ({
      line,
      sort: 'vis',
      input: ({ person }) => ({
        kind: 'visRecount',
        art,
        pawns,
        store: (owner && person(owner)) || COVENANT,
        reason: 'Imported',
      }),
    })),
  ]
}

/** What a diary has done is in the figures already, so it is told and not counted. */
const diary = (actor: Datum, opens: YearOpens, now: Season): DraftEntry[] =>
  itemsOf(actor, 'diaryEntry').map((item) => {
    const system = systemOf(item)
    const [date = system] = system.at('dates').list
    const when = `${date.at('season').text} ${date.at('year').text}`
    const season = parseSeason(when, opens) ?? Infinity
    const story = [
      season > now && when.trim() && `Dated ${when}.`,
      system.at('done').text === 'false' && 'Not yet done.',
      proseOf(system.at('description')),
    ]
    return storyEntry(
      { line: item.line },
      `${nameOf(actor)}: ${nameOf(item)}`,
      story.filter(Boolean).join('\n\n'),
      season > now ? undefined : season,
    )
  })

const COVENANT_ITEMS = ['virtue', 'flaw', 'visSourcesCovenant', 'incomingSource', 'labCovenant']

const covenantEntries = (actor: Datum): DraftEntry[] => {
  const system = systemOf(actor)
  const pounds = system.at('finances.wealth').number
  const set = {
    livingConditions: system.at('modifiersLife.mundane').number ?? 0,
    magusLivingConditions: system.at('modifiersLife.magi').number ?? 0,
  }
  const record = {
    season: parseSeasonName(system.at('season').text),
    founded: system.at('foundationYear').number || undefined,
  }
  const items = itemsOf(actor, ...COVENANT_ITEMS).map((item) => {
    const [type, name, own] = [item.at('type').text, nameOf(item), systemOf(item)]
    const size = (['major', 'free'] as const).find((one) => one === field(own, 'impact').text) ?? 'minor'
    const notes = proseOf(own.at('description')) || undefined
    return change(item, ({ person }) => {
      const situation = { record: { name, size, notes }, counted: true } as const
      if (type === 'virtue') return { kind: 'boons', ...situation }
      if (type === 'flaw') return { kind: 'hooks', ...situation }
      if (type === 'incomingSource')
        return { kind: 'incomes', record: { name, pounds: own.at('incoming').number, notes } }
      if (type === 'labCovenant')
        return { kind: 'lab', lab: { name, owner: person(own.at('owner').text), notes } }
      return {
        kind: 'visSource',
        source: {
          name,
          art: artOf(field(own, 'art')),
          pawns: own.at('pawns').number ?? 0,
          season: parseSeasonName(own.at('season').text),
        },
      }
    })
  })
  return [
    change(system, () => ({ kind: 'covenantStanding', record })),
    ...(system.at('modifiersLife').given ? [change(system, () => ({ kind: 'covenant', set }))] : []),
    ...(pounds ? [change(system, () => ({ kind: 'moneyCounted', pounds }))] : []),
    ...items,
  ]
}

const LAB_SCORES: Record<string, keyof LabModifiers> = {
  generalQuality: 'quality',
  upkeep: 'upkeep',
  safety: 'safety',
  warping: 'warping',
  health: 'health',
  aesthetics: 'aesthetics',
}

const laboratory = (actor: Datum): DraftEntry => {
  const system = systemOf(actor)
  const modifiers = (figure: (key: string) => number): LabModifiers =>
    Object.fromEntries(
      Object.entries(LAB_SCORES)
        .map(([key, score]) => [score, figure(key)])
        .filter(([, by]) => by),
    )
  const traits = itemsOf(actor, 'virtue', 'flaw').map((item) => {
    const affected = affectedBy(item.at('effects').list)
    const points = item
      .at('effects')
      .list.flatMap((effect) => effect.at('system.changes', 'changes').list)
      .flatMap((one): LabTrait['points'] => {
        const [, key = ''] = /specialty\.(\w{2,20})\./.exec(one.at('key').text) ?? []
        const on =
          parseArt(key) ??
          LAB_ACTIVITIES.find((name) => key && folded(name).startsWith(folded(key).slice(0, 3)))
        return on ? [{ on, points: one.at('value').number ?? 1 }] : []
      })
    return labTrait(
      nameOf(item),
      modifiers((key) => affected(`${key}.bonus`, 0) + affected(`${key}.value`, 0)),
      points,
    )
  })
  const base = modifiers((key) => field(system, key).number ?? 0)
  return change(actor, ({ person }) => ({
    kind: 'lab',
    lab: {
      name: nameOf(actor),
      owner: person(field(system, 'owner').text),
      size: field(system, 'size').number,
      refinement: field(system, 'refinement').number,
      traits: [...traits, ...(Object.keys(base).length ? [labTrait('Other modifiers', base, [])] : [])],
    },
  }))
}

/** One inhabitant is a person. A herd, or twelve servants on one line, is not. */
const isPerson = (item: Datum): boolean =>
  (systemOf(item).at('quantity').number ?? 1) === 1 &&
  !/horses|livestock/.test(systemOf(item).at('category').text)

const inhabitant = (item: Datum): PersonRow => {
  const system = systemOf(item)
  const facts = {
    kind: kindNamed(system.at('category').text) ?? 'grog',
    born: system.at('yearBorn').number || undefined,
    role: clipped(system.at('job').text) || undefined,
  }
  return {
    name: nameOf(item),
    player: '',
    notes: proseOf(system.at('description')),
    sheet: { ...SheetDraft.parse({}), facts },
  }
}

export const readActors = (data: Datum, opens: YearOpens, now: Season): Actors => {
  const { list } = data
  if (list.length > IMPORT_LIMITS.statBlocks)
    throw data.refusal(`it is over the limit of ${IMPORT_LIMITS.statBlocks} actors.`)
  const actors: Actors = {
    takenFor: list.length > 1 ? `${list.length} actors of Foundry VTT` : 'an actor of Foundry VTT',
    people: [],
    roster: [],
    drafts: [],
    unread: [],
  }
  for (const actor of list) {
    const [type, name] = [actor.at('type').text, nameOf(actor)]
    const inhabitants = itemsOf(actor, 'inhabitant').filter(isPerson)
    const isCharacter = CHARACTERS.includes(type)
    const read = isCharacter
      ? SHEET_ITEMS
      : type === 'covenant'
        ? COVENANT_ITEMS
        : type === 'laboratory'
          ? ['virtue', 'flaw']
          : ['spell']
    if (isCharacter)
      actors.people.push({ line: actor.line, name, read: (world) => readCharacter(actor, world) })
    else if (list.length === 1) actors.takenFor = `a ${OTHERS.get(type)} of Foundry VTT (${name})`
    if (!isCharacter) actors.unread.push(...secretsIn(actor).map((one) => ({ ...one, secret: true })))
    if (type === 'covenant') actors.drafts.push(...covenantEntries(actor))
    if (type === 'laboratory') actors.drafts.push(laboratory(actor))
    for (const item of type === 'magicCodex' ? itemsOf(actor, 'spell') : [])
      actors.drafts.push(
        bookEntry({ line: item.line }, { ...labTextOf(nameOf(item), systemOf(item)), shelf: name }),
      )
    const owner = isCharacter
      ? name
      : type === 'laboratory'
        ? field(systemOf(actor), 'owner').text
        : undefined
    actors.drafts.push(...belongings(actor, owner), ...diary(actor, opens, now))
    actors.roster.push(...inhabitants.map((item) => ({ line: item.line, item: inhabitant(item) })))
    const taken = new Set([...inhabitants, ...itemsOf(actor, ...read, ...LIBRARY_ITEMS)])
    for (const item of actor.at('items').list.filter((one) => !taken.has(one))) {
      const count = Number(systemOf(item).at('quantity').text)
      const words = [
        `${name}: ${nameOf(item)}${count > 1 ? ` ×${count}` : ''}`,
        clipped(proseOf(systemOf(item).at('description')), 2000),
      ]
      actors.unread.push({ line: item.line, text: words.filter(Boolean).join('. ') })
    }
  }
  return actors
}

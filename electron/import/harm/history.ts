import type { Ruleset } from '#rules/engine/ruleset'
import { tidy } from '#rules/engine/state'
import { costOf, POINTS_COST } from '#rules/game/characters/scores'
import { isArt } from '#shared/arts'
import type { Facts } from '#shared/character'
import { grouped } from '#shared/collections'
import { FROM_HARM, type Place, type Remark } from '#shared/contract/imports'
import type { SheetChange } from '#shared/events'
import { type Season, yearOf, type YearOpens } from '#shared/season'
import { capitalised, folded } from '#shared/words'
import type { Datum } from '../data'
import { type DraftEntry, storyEntry } from '../draft-entries'
import { houseIn, kindNamed } from '../people'
import { quoted } from '../tables/cells'
import { clipped } from '../text'
import { datedIn, type Conventions, seasonOf } from './calendar'
import { covenantEntries } from './covenant'
import type { Harm } from './files'
import { Life, type Step } from './life'
import { remarksOf } from './things'

export interface Biography extends Place {
  /** What the files call them. Their drafts find them by it. */
  id: string
  name: string
  player: string
  notes: string[]
  sigil: string
  opening: Partial<SheetChange>
  /** Their first season in play, if they have one. */
  from?: Season
  /** What they come with, and what they then do. */
  belongings: DraftEntry[]
  drafts: DraftEntry[]
}

export interface History {
  people: Biography[]
  drafts: DraftEntry[]
  warnings: Remark[]
  unread: Remark[]
}

// prettier-ignore
const KEYS = new Set(`title characterFiles covenantFiles spellFile weaponFile armourFile seasons rootDirectory description narrative
  comment charID concept name charType born house player appearance portrait quirk charData charGlance pregameAdvancement
  futureAdvancement mode season years sourceQuality bonusQuality bonusSource sourceBonus changes reads book usesBook art ability xp
  bonusXP multiplyXP levelCap spec characteristic score bonusScore agingPts virtue flaw detail cost multiplicity spell tefo TeFo level mastery
  spellRecord technique form techniqueReq formReq range duration target special specialSpell design cite ptrait reputation locale
  confidence other points aging die roll agingRoll agingRollDie apparentYounger longevity lab state aura size refinement labSize
  labRefinement virtues bonus specialisation combat weapon shield armour possession count pawns acTo enchantment founded tribunal
  history type bookcsv boonhook acquired plan joining leaving lost story SQ books antologyOf bookID stats topic quality creator
  copiedFrom language labtexts device staff income silver yield harvest`.split(/\s+/))
const FREE_FORM = ['charData', 'charGlance', 'enchantment', 'staff', 'combat']

/** hArM passes over a misspelt key without a word. */
const strangeKeys = (datum: Datum): Datum[] =>
  datum.list
    .flatMap(({ fields }) => fields)
    .flatMap((one) => (!KEYS.has(one.key) ? [one] : FREE_FORM.includes(one.key) ? [] : strangeKeys(one)))

const sheetPart = ({ set, counts, puts }: Step): Partial<SheetChange> => ({
  set,
  counts,
  puts,
  reason: FROM_HARM,
})

interface Options {
  rules: Ruleset
  seasonOf(step: Datum): Season | undefined
  life(id: string): Life
  /** When each charID first joins a covenant. */
  joins: Map<string, Season>
  history: History
}

/** hArM counts by the 5th edition, and older editions price an Ability otherwise. */
const gainsOf = ({ xp }: Step, rules: Ruleset): { subject: string; xp: number }[] =>
  [...xp].map(([subject, points]) => ({
    subject,
    xp: isArt(subject) ? points : tidy((points * costOf(rules, subject)) / POINTS_COST),
  }))

const seasonEntries = (
  id: string,
  advancement: Datum,
  season: Season,
  life: Life,
  rules: Ruleset,
): DraftEntry[] => {
  const step = life.live([advancement])
  const gains = gainsOf(step, rules).filter(({ xp }) => xp)
  const shares = gains.filter(({ xp }) => xp > 0).map(({ subject, xp }) => ({ subject, points: xp }))
  const keys = advancement.at('reads', 'usesBook').list.map((one) => one.text || one.at('book').text)
  const mode = capitalised(advancement.at('mode').text) || (keys.length ? 'Reading' : 'A season')
  const [story = ''] = advancement.at('narrative').text.split(/\n|(?<=\p{L}{3})\. /u, 1)
  const told = /^\p{L}/u.test(story) ? story.replaceAll('*', '') : mode
  const title = clipped(folded(told).startsWith(folded(mode)) ? told : `${mode}: ${told}`, 80)
  const note =
    [remarksOf(advancement), ...step.notes].filter(Boolean).join('\n\n').slice(0, 100_000) || undefined
  const plain = !life.learnsMore
  const place = { ...advancement.place, season }
  const work: DraftEntry['input'] = ({ person, book, state }) => {
    const who = person(id) ?? ''
    const [share, more] = shares
    const read = keys.map(book).find((one) => one && state.books.get(one)?.subject === share?.subject)
    // As a reading, it is remembered who has had the book.
    return read && share && !more && plain
      ? { kind: 'read', who, book: read, xp: share.points, note }
      : { kind: 'other', who, title, shares, note }
  }
  const changed = step.puts.length || Object.keys({ ...step.set, ...step.counts }).length
  const corrections = gains
    .filter(({ xp }) => xp < 0)
    .map(({ subject, xp }): DraftEntry => ({
      ...place,
      sort: 'change',
      input: ({ person }) => ({ kind: 'award', who: person(id) ?? '', subject, xp: Math.round(xp) }),
    }))
  const sheet: DraftEntry = {
    ...place,
    sort: 'change',
    closing: true,
    input: ({ person }) => ({ ...sheetPart(step), kind: 'sheet', who: person(id) ?? '' }),
  }
  return [
    { ...place, sort: 'season', input: work },
    ...(changed ? [sheet] : []),
    ...corrections,
    ...step.drafts.map((draftEntry) => ({ ...draftEntry, season })),
  ]
}

const biographyOf = (character: Datum, options: Options): Biography => {
  const concept = character.at('concept')
  const name = clipped(character.at('concept.name', 'charID').text)
  const id = character.at('charID').text || name
  const life = options.life(id)
  const data = [...concept.at('charGlance').fields, ...concept.at('charData').fields]
  const [size, sigil] = [/^size$/i, /sigil/i].map((key) => data.find((one) => key.test(one.key)))
  const kind = kindNamed(concept.at('charType').text) ?? 'companion'
  const house = clipped(concept.at('house').text)
  const facts: Facts = {
    kind,
    ...(concept.at('born').given && { born: concept.at('born').number }),
    ...(house && { house: houseIn(house) ?? house }),
    ...(size && { size: size.number }),
    ...(kind !== 'grog' && { confidence: 1 }),
    ...(kind !== 'magus' && concept.at('concept').text && { role: clipped(concept.at('concept').text) }),
  }
  if (kind !== 'grog') life.count('confidence', 3)
  const steps = datedIn(character).map((step) => ({ step, season: options.seasonOf(step) }))
  const played = steps
    .flatMap(({ step, season }) => (season ? [{ step, season }] : []))
    .sort((a, b) => a.season - b.season)
  const before = [
    ...character.at('pregameAdvancement').list,
    ...steps.flatMap(({ step, season }) => (season ? [] : step)),
  ]
  const start = life.live(before)
  const drafts = played.flatMap(({ step, season }) => seasonEntries(id, step, season, life, options.rules))
  const joins = options.joins.get(folded(id))
  const unborn = joins !== undefined && yearOf(joins) < (facts.born ?? 0)
  const from = Math.min(played[0]?.season ?? Infinity, unborn ? Infinity : (joins ?? Infinity))
  const { warnings, unread } = options.history
  if (unborn)
    warnings.push({
      ...concept.at('born').place,
      text: `${name} joins the covenant in ${yearOf(joins)}, and is born in ${facts.born}.`,
    })
  warnings.push(...life.warnings.map(({ at, text }) => ({ ...at.place, text })))
  unread.push(
    ...life.unread
      .filter(({ words }) => words)
      .map(({ place, words }) => ({ ...place, text: `${name}: ${clipped(words, 10_000)}` })),
  )
  return {
    ...character.place,
    id,
    name,
    player: clipped(concept.at('player').text),
    sigil: clipped(sigil?.text ?? ''),
    notes: [
      kind === 'magus' ? concept.at('concept').text : '',
      ...['appearance', 'quirk'].map((key) =>
        folded(concept.at(key).text) ? `${capitalised(key)}: ${concept.at(key).text}` : '',
      ),
      ...data
        .filter((one) => one !== size && one !== sigil && one.words)
        .map(({ key, words }) => `${key}: ${words}`),
      ...[concept, ...before].map(remarksOf),
      ...start.notes,
    ],
    opening: { ...sheetPart(start), set: { ...facts, ...start.set }, xp: gainsOf(start, options.rules) },
    from: Number.isFinite(from) ? from : undefined,
    belongings: start.drafts,
    drafts,
  }
}

export const readHistory = (
  harm: Harm,
  conventions: Conventions,
  opens: YearOpens,
  rules: Ruleset,
): History => {
  const { saga, characters, covenants } = harm
  const spellTable = harm.tables.get(saga?.at('spellFile').text ?? '')?.rows ?? []
  const spellRows = grouped(
    spellTable.map(({ cells }) => cells),
    ([name = '']) => folded(name),
  )
  const history: History = { people: [], drafts: [], warnings: [], unread: [] }
  const options: Options = {
    rules,
    history,
    seasonOf: (step) => seasonOf(step, conventions, opens),
    life: (id) => new Life(id, conventions.rounding, spellRows),
    joins: new Map(),
  }
  for (const step of covenants.flatMap(datedIn))
    for (const { text } of step.at('joining').list) {
      const season = options.seasonOf(step)
      if (season) options.joins.set(folded(text), Math.min(season, options.joins.get(folded(text)) ?? season))
    }
  history.people = characters.map((character) => biographyOf(character, options))
  history.drafts = covenants.flatMap((covenant) => covenantEntries(harm, covenant, options.seasonOf))
  if (saga && remarksOf(saga))
    history.drafts.push(storyEntry(saga.place, saga.at('title').text || 'The saga', remarksOf(saga)))

  const books = new Set(
    [
      ...history.drafts,
      ...history.people.flatMap(({ belongings, drafts }) => [...belongings, ...drafts]),
    ].map(({ key }) => key),
  )
  for (const read of covenants.length
    ? characters.flatMap(datedIn).flatMap((step) => step.at('reads', 'usesBook').list)
    : []) {
    const key = read.text || read.at('book').text
    if (key && !books.has(key))
      history.warnings.push({
        ...read.place,
        text: `No book has the key ${quoted(key)}. The season keeps its experience.`,
      })
    books.add(key)
  }
  for (const { key, place, words } of [...(saga ? [saga] : []), ...characters, ...covenants].flatMap(
    strangeKeys,
  )) {
    history.warnings.push({
      ...place,
      text: `${quoted(key)} is not a key of hArM’s. What it holds is kept as a note.`,
    })
    history.unread.push({ ...place, text: clipped(`${key}, in ${place.file}: ${words}`, 10_000) })
  }
  return history
}

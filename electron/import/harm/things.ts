import { subjectNamed } from '#rules/catalogue/abilities'
import { type Art, parseArt, parseArts } from '#shared/arts'
import { LAB_ACTIVITIES, type LabModifiers } from '#shared/catalogue'
import type { Place } from '#shared/contract/imports'
import { COVENANT } from '#shared/covenant'
import type { LabTrait } from '#shared/lab'
import { Refusal } from '#shared/refusal'
import { masteryOf, PARAMETERS, type Spell } from '#shared/spell'
import { capitalised, folded } from '#shared/words'
import type { Datum } from '../data'
import { bookEntry, type BookDraft, type DraftEntry, labTrait } from '../draft-entries'
import { statsIn } from '../tables/books'
import { quoted, wholeIn } from '../tables/cells'
import { UNTITLED } from '../tables/library'
import { bare, clipped, refusalAt } from '../text'
import type { Csv } from './files'

/** Names, spells, books, vis and laboratories as hArM writes them. */

/** hArM knows an Art by its first two letters. */
export const artOf = ({ text, file, line }: Place & { text: string; file: string }): Art => {
  const art = parseArt(folded(text).slice(0, 2))
  if (!art) throw refusalAt(file, line, `${quoted(text)} is not one of the fifteen Arts.`)
  return art
}

const SHORTHAND: [RegExp, string][] = [
  [/^(?:native language|living language|dead language|l lang|[dl]l) ?: ?/i, ''],
  [/^hermes lore$/i, 'Order of Hermes Lore'],
  [/^hermes code$/i, 'Code of Hermes'],
  [/^philosoph(?:y|iae)\b.*/i, 'Philosophiae'],
  [/^thrown?$/i, 'Thrown Weapon'],
]

/** An Art entered as an Ability added nothing to the Art in hArM, so it is kept apart. */
export const abilityNamed = (typed: string, known: Iterable<string> = []): string => {
  const name =
    SHORTHAND.reduce((text, [pattern, by]) => text.replace(pattern, by), bare(clipped(typed, 150))) ||
    'Unnamed'
  return subjectNamed(parseArt(name) ? `${name} (as an Ability)` : name, known)
}

export const remarksOf = (datum: Datum): string =>
  ['narrative', 'description', 'comment'].flatMap((key) => datum.at(key).text || []).join('\n\n')

const parameter = (which: keyof typeof PARAMETERS, typed: string): string | undefined =>
  typed
    ? (Object.keys(PARAMETERS[which]).find((name) => folded(name).startsWith(folded(typed))) ??
      clipped(typed))
    : undefined

/** A change or a Lab Text names a spell. Its record, or else its row in the spell file, says the rest. */
export const spellOf = (datum: Datum, rows: ReadonlyMap<string, string[][]>): Spell => {
  const name = clipped(datum.at('spell', 'name').text, 190) || 'Unnamed'
  const record = datum.at('spellRecord').given ? datum.at('spellRecord') : datum
  const given = datum.at('level', 'spellRecord.level').number
  const namesakes = rows.get(folded(name)) ?? []
  const [
    ,
    tefo = '',
    ,
    technique = '',
    ,
    form = '',
    level,
    range = '',
    duration = '',
    target = '',
    special = '',
  ] = namesakes.find((row) => Number(row[6]) === given) ?? namesakes[0] ?? []
  const written = [
    datum.at('tefo', 'TeFo', 'spellRecord.TeFo').text,
    `${record.at('technique').text} ${record.at('form').text}`,
    tefo,
  ]
  const arts = written.map((text) => parseArts(text.slice(0, 100).replace(/\d+/g, ''))).find(Boolean)
  if (!arts) throw datum.refusal(`${name} has no Technique and Form. Give its tefo, such as CrIg.`)
  if (!(given ?? Number(level))) throw datum.refusal(`${name} has no level.`)
  const requisites = [technique, form, record.at('techniqueReq').text, record.at('formReq').text]
    .join(' ')
    .split(/[\s,;]+/)
    .flatMap((word) => parseArt(word) ?? [])
  return {
    name,
    ...arts,
    level: given ?? Number(level),
    requisites: [...new Set([...arts.requisites, ...requisites])].filter(
      (art) => art !== arts.technique && art !== arts.form,
    ),
    range: parameter('range', record.at('range').text || range),
    duration: parameter('duration', record.at('duration').text || duration),
    target: parameter('target', record.at('target').text || target),
    ...(/ritual/i.test(special + record.at('specialSpell', 'special').text) ? { ritual: true } : {}),
  }
}

const textOn = (subject: string, title: string, level?: number, quality?: number): BookDraft => ({
  title: clipped(title) || clipped(`${UNTITLED} (${subject})`),
  kind: level || quality === undefined ? 'summa' : 'tractatus',
  subject,
  level,
  quality,
})

const BOOK_COLUMNS = [
  'key',
  'traittype',
  'trait',
  'stats',
  'title',
  'creator',
  'comment',
  'copies',
  'language',
]

export const booksInCsv = ({ file, rows }: Csv, shelf?: string): DraftEntry[] => {
  const heading = rows.findIndex(({ cells }) => cells.map(folded).includes('stats'))
  const columns = rows[heading]?.cells.map(folded) ?? BOOK_COLUMNS
  return rows.slice(heading + 1).map(({ line, cells, fault }) => {
    if (fault) throw refusalAt(file, line, fault)
    const [
      key,
      type = '',
      trait = '',
      stats = '',
      title = '',
      author = '',
      notes,
      copies = '',
      language = '',
    ] = BOOK_COLUMNS.map((name) => cells[columns.indexOf(name)])
    if (!trait) throw refusalAt(file, line, 'the book has no Art or Ability under “trait”.')
    const subject =
      /^art/i.test(type) || parseArt(trait)
        ? artOf({ file, line, text: trait })
        : /^spell/i.test(type)
          ? masteryOf(clipped(trait, 190))
          : abilityNamed(trait)
    const [level, quality] = Object.values(statsIn(stats)).map((figure) =>
      figure ? Number(figure) : undefined,
    )
    // The copies are read as the book is entered, so that a fault names its row.
    const input: DraftEntry['input'] = (ids) => {
      if (stats && level === undefined && quality === undefined)
        throw new Refusal(`${quoted(stats)} gives no level or quality. Write it as “L15Q12”.`)
      const details = {
        author: clipped(author) || undefined,
        notes: notes || undefined,
        copies: wholeIn(copies, 'Copies', 0, 99),
        language: abilityNamed(language || 'Latin'),
        shelf,
      }
      return bookEntry({ line }, { ...textOn(subject, title, level, quality), ...details }).input(ids)
    }
    return { file, line, sort: 'book', key, input }
  })
}

/** The books and Lab Texts in a possession, wrapped in `books` or, as formerly, bare or in `antologyOf`. */
export const booksIn = (thing: Datum, { owner, shelf }: { owner?: string; shelf?: string }): DraftEntry[] => {
  const bound = [
    thing,
    ...thing.at('books', 'antologyOf').list,
    ...thing.at('books').list.flatMap((book) => book.at('antologyOf').list),
  ]
  const texts = bound.flatMap((book) =>
    book.at('stats').list.map((stats) => {
      const topic = stats.at('topic').given ? stats.at('topic') : stats
      const subject = topic.at('art').given
        ? artOf(topic.at('art'))
        : topic.at('spell').given
          ? masteryOf(clipped(topic.at('spell').text, 190))
          : abilityNamed(topic.at('ability').text)
      const text = textOn(
        subject,
        book.at('title', 'stats.title', 'name').text,
        stats.at('level').number,
        stats.at('quality').number,
      )
      return {
        at: book,
        text: {
          ...text,
          author: clipped(book.at('creator').text) || undefined,
          language: abilityNamed(book.at('language').text || thing.at('language').text || 'Latin'),
          copies: book.at('count').number ?? thing.at('count').number,
        },
      }
    }),
  )
  const labTexts = thing.at('labtexts').list.map((labText) => {
    const at = labText.at('spell', 'device')
    const spell = spellOf(at, new Map())
    const text: BookDraft = {
      title: spell.name,
      kind: 'labText',
      subject: `${spell.technique} ${spell.form}`,
      level: spell.level,
    }
    return { at, text: labText.at('spell').given ? { ...text, spell } : text }
  })
  const all = [...texts, ...labTexts]
  const volume = (all.length > 1 && clipped(thing.at('name', 'title').text)) || undefined
  return all.map(({ at, text }, place) => {
    const notes =
      [remarksOf(at), !place && at !== thing && remarksOf(thing)].filter(Boolean).join('\n\n') || undefined
    return { ...bookEntry(at.place, { ...text, volume, shelf, notes }, owner), key: at.at('bookID').text }
  })
}

export const isVis = (thing: Datum): boolean => thing.at('art').given && !thing.at('yield').given

export const visEntry = (thing: Datum, owner?: string, sign = 1): DraftEntry => {
  const art = artOf(thing.at('art'))
  const pawns = sign * (thing.at('count').number ?? 1) * (thing.at('pawns').number ?? 1)
  const reason = clipped([thing.at('name').text, remarksOf(thing)].filter(Boolean).join('; ')) || undefined
  return {
    ...thing.place,
    sort: 'vis',
    input: ({ person }) => ({ kind: 'vis', art, pawns, reason, store: (owner && person(owner)) || COVENANT }),
  }
}

/** What a possession that is no book and no vis is called. */
export const thingName = (thing: Datum): string => {
  const connection = thing.at('acTo').text
  const device = thing
    .at('enchantment')
    .fields.flatMap(({ list }) => list)[0]
    ?.at('name').text
  return (
    thing.text ||
    (connection && `Arcane Connection: ${connection}`) ||
    thing.at('weapon', 'armour', 'name').text ||
    device ||
    capitalised(thing.words)
  )
}

const LAB_SCORES: [RegExp, keyof LabModifiers][] = [
  [/quality/i, 'quality'],
  [/^upk/i, 'upkeep'],
  [/^saf/i, 'safety'],
  [/^warp/i, 'warping'],
  [/^hea/i, 'health'],
  [/^a?est/i, 'aesthetics'],
]

const labVirtue = (virtue: Datum): LabTrait => {
  const modifiers: LabModifiers = {}
  const points: LabTrait['points'] = []
  for (const bonus of virtue.at('bonus').list) {
    const [by, special] = [bonus.at('score').number ?? 0, folded(bonus.at('specialisation').text)]
    const score = LAB_SCORES.find(([pattern]) => pattern.test(bonus.at('name').text))?.[1]
    const on =
      parseArt(special) ??
      LAB_ACTIVITIES.find((name) => special && folded(name).startsWith(special.slice(0, 3)))
    if (score) modifiers[score] = (modifiers[score] ?? 0) + by
    else if (on) points.push({ on, points: by })
  }
  return labTrait(virtue.at('name').text || 'Unnamed', modifiers, points)
}

export const labEntry = (lab: Datum, owner?: string): DraftEntry => {
  const name = clipped(lab.at('name').text) || 'Laboratory'
  const virtues = lab.at('state.virtues').list
  const aura = lab.at('state.aura').text
  const remarks = virtues.flatMap((virtue) =>
    remarksOf(virtue) ? `${virtue.at('name').text}: ${clipped(remarksOf(virtue), 2000)}` : [],
  )
  const figures = {
    name,
    size: lab.at('state.size', 'state.labSize').number,
    refinement: lab.at('state.refinement', 'state.labRefinement').number,
    traits: virtues.map(labVirtue),
    notes: [remarksOf(lab), aura && `Aura ${aura}`, ...remarks].filter(Boolean).join('\n\n'),
  }
  return {
    ...lab.place,
    sort: 'change',
    input: ({ person, state }) => ({
      kind: 'lab',
      id: [...state.labs].find(([, one]) => one.name === name)?.[0],
      lab: { ...figures, owner: owner && person(owner) },
    }),
  }
}

import { ARTS, isArt, parseArt } from '#shared/arts'
import { CHARACTERISTICS } from '#shared/character'
import type { Meaning, TableKind } from '#shared/contract/imports'
import { folded } from '#shared/words'
import { characteristicNamed } from '../statblock/figures'

/** What people call the columns of each kind of table. */

type Headings = Partial<Record<Meaning, string>>

const WHEN = {
  season: 'season|when|date|season year|year season|season and year|time|turn',
  year: 'year|yr|ad',
}
const NOTES = {
  notes: 'notes?|comments?|remarks?|description|details?',
  secret: '(gm|sg|storyguide|private|secret|hidden)s?( only| notes?| info)?',
}
const VIS = {
  ...WHEN,
  art: 'arts?|vis|type|vis type|type of vis|kind|form|art form|technique form|flavou?r',
  store: 'store|owner|whose|held by|holder|belongs to|account',
}
const PAWNS =
  'pawns?|amount|qty|quantity|number|change|delta|net|in out|no of pawns|number of pawns|vis pawns'
const COUNTED = 'stock|in stock|count|counted|on hand|held|current|balance|total'

const HEADINGS: Record<TableKind, Headings> = {
  library: {
    title:
      'titles?|books?|(book|spell|text|work) (title|name)|(title|name) of (the )?(book|spell|text|work)|name|text|work|volume|spell|summae?|tractatus',
    author: 'authors?|by|written by|writer',
    kind: 'type|kind|book type|format|category',
    subject:
      'subjects?|topic|arts?|abilit(y|ies)|art (or )?ability|ability (or )?art|tefo|technique|tech|form|field',
    level: 'level|lvl|lev|lv|l',
    quality: '(source )?quality|qual|qlty|ql|q',
    stats: 'stats|l q|lq|level (and )?quality|lvl qual|rating|scores?',
    language: 'language|lang',
    copies: 'copies|(number|no) of copies|qty|quantity|count',
    store: 'owner|owned by|whose|belongs to',
    shelf: 'shelf|library|library or shelf|collection',
    ignore: 'bp|build points|cost',
    ...NOTES,
  },
  sources: {
    name: 'name|source|vis source|where|site|place|location',
    art: VIS.art,
    pawns: `(pawns )?(per|a) year|pawns (year|yr)|yield|yearly|annual( yield)?|${PAWNS}`,
    season: 'season|when|gathered( in)?|harvest(ed)?',
    store: VIS.store,
    ignore: 'bp|build points|cost',
    ...NOTES,
  },
  ledger: {
    ...VIS,
    pawns: PAWNS,
    in: '(pawns |vis )?(in|income|gain(ed|s)?|received|added|credit|harvest(ed)?|deposit(ed|s)?)',
    out: '(pawns |vis )?(out|spent|used|expenses?|expenditure|paid|debit|withdraw(n|als?))',
    direction: 'direction|in or out|movement',
    end: '(running |new )?balance|running total',
    ignore: 'sum|total|all',
    secret: NOTES.secret,
    notes: `${NOTES.notes}|what|what for|reason|why|source|event|entry|item|purpose|transaction`,
  },
  stock: {
    ...VIS,
    start: '(start|starting|opening|initial|beginning)( balance| stock| of year)?|brought forward',
    in: '(from |other )?(in|income|gain(ed|s)?|received|added|harvest(ed|s)?|sources?|extras?|found|bought|distilled|extracted|yield)',
    out: '(other )?(out|spent|used|expenses?|expenditure|paid|lost|sold|wages|aegis|costs?)',
    ignore: 'bp|build points',
    end: `(end|ending|closing|final)( balance| stock| of year)?|remaining|left|now|${COUNTED}`,
    pawns: PAWNS,
    ...NOTES,
  },
  roster: {
    name: 'names?|character|character name|full name|person|who|grog|magus',
    kind: 'kind|type|category|character type',
    role: 'role|job|occupation|position|post|profession|duty|function|title',
    house: 'house',
    player: 'player|played by',
    born: 'born|birth|birth ?year|year of birth|year born|date of birth|dob|yob|b',
    age: 'age|aged|years|age in \\d+',
    died: 'died|death|year of death|dead|deceased|d',
    status: 'status|state|fate|alive|living',
    abilities: 'abilit(y|ies)|skills?|best at|(main|key|best) (abilit(y|ies)|skills?)',
    traits: 'virtues (and )?flaws|virtues|flaws',
    ...NOTES,
  },
  log: {
    name: 'character|character name|name|who|person|magus|maga|pc',
    ...WHEN,
    activity: 'activit(y|ies)|action|what|doing|did|task|event',
    subject: 'subjects?|topic|arts?|ability|art (or )?ability|ability (or )?art|skill|book',
    xp: 'xps?|exp|experience( points)?|points|gain(ed)?|xp gained',
    ...NOTES,
  },
}

const PATTERNS = new Map(
  Object.entries(HEADINGS).map(([kind, headings]) => [
    kind,
    Object.entries(headings).map(([meaning, words]) => ({
      meaning: meaning as Meaning,
      pattern: new RegExp(`^(?:${words})$`),
    })),
  ]),
)

const hasArts = (kind: TableKind): boolean => ['ledger', 'stock', 'roster'].includes(kind)

export const meaningsFor = (kind: TableKind): Meaning[] => [
  ...new Set<Meaning>([
    ...(Object.keys(HEADINGS[kind]) as Meaning[]).filter((meaning) => meaning !== 'ignore'),
    'ignore',
    ...(kind === 'roster' ? CHARACTERISTICS : []),
    ...(hasArts(kind) ? ARTS : []),
  ]),
]

export const meaningOf = (kind: TableKind, heading: string, wide: boolean): Meaning | undefined => {
  if (heading.length > 60) return undefined
  const keys = [heading, heading.replace(/\(.*\)/, '').replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ')].map(folded)
  // Among the other Arts, "In" is Intellego.
  const art = wide && hasArts(kind) ? (parseArt(keys[1] ?? '') ?? parseArt(heading)) : undefined
  const meaning =
    art ??
    keys.map((key) => PATTERNS.get(kind)?.find(({ pattern }) => pattern.test(key))?.meaning).find(Boolean) ??
    (kind === 'roster' ? characteristicNamed(heading) : undefined)
  return wide && meaning === 'end' ? 'ignore' : meaning
}

export const meaningsOf = (kind: TableKind, headings: string[]): (Meaning | undefined)[] => {
  const arts = headings.flatMap((heading) => (heading.length < 20 && parseArt(heading)) || [])
  const wide = new Set(arts).size > 1
  return headings.map((heading) => meaningOf(kind, heading, wide))
}

/** The columns without which a table cannot be of a kind: one from each list. */
export const NEEDS: Record<TableKind, Meaning[][]> = {
  log: [
    ['season', 'year'],
    ['activity', 'xp', 'subject'],
    ['name', 'xp', 'activity'],
  ],
  library: [
    ['title', 'subject'],
    ['level', 'quality', 'stats', 'author', 'subject'],
    ['title', 'level', 'quality', 'stats'],
  ],
  roster: [
    ['name'],
    ['born', 'age', 'role', 'kind', 'house', 'player', 'abilities', 'died', 'status', 'int'],
  ],
  ledger: [
    ['art', ...ARTS],
    ['pawns', 'in', 'out', ...ARTS],
  ],
  stock: [
    ['art', ...ARTS],
    ['start', 'end', 'pawns', ...ARTS],
  ],
  sources: [['art'], ['pawns']],
}

const YEARLY = /per year|a year|pawns y|yield|yearly|annual/

/** The kind of table that a row of headings opens, if it is one, by how many of them that kind knows. */
export const kindOf = (headings: string[], title: string): { kind: TableKind; known: number } | undefined => {
  if (headings.some((heading) => /^[+−-]?\d+$/.test(heading))) return undefined
  const fits = (Object.keys(NEEDS) as TableKind[])
    .map((kind) => ({ kind, meanings: meaningsOf(kind, headings).flatMap((meaning) => meaning ?? []) }))
    .filter(
      ({ kind, meanings }) =>
        new Set(meanings).size > 1 && NEEDS[kind].every((any) => any.some((one) => meanings.includes(one))),
    )
  const fit = (wanted: TableKind): Meaning[] | undefined => fits.find(({ kind }) => kind === wanted)?.meanings
  const [best] = fits.toSorted((a, b) => b.meanings.length - a.meanings.length)
  if (!best) return undefined
  const known = best.meanings.length
  if (!['ledger', 'stock', 'sources'].includes(best.kind)) return { kind: best.kind, known }
  const dated = fit('ledger')?.some((meaning) => meaning === 'season' || meaning === 'year')
  const stock = fit('stock')
  if (
    fit('sources') &&
    !stock?.includes('start') &&
    (YEARLY.test(folded(headings.join(' '))) || /\bsources\b/i.test(title))
  )
    return { kind: 'sources', known }
  const counted =
    stock?.includes('start') ||
    (!dated && stock?.includes('end') && !stock.includes('pawns') && !stock.some(isArt))
  return { kind: counted || !fit('ledger') ? 'stock' : 'ledger', known }
}

import { subjectNamed } from '#rules/catalogue/abilities'
import { ARTS } from '#shared/arts'
import { CHARACTERISTIC_NAMES, CHARACTERISTICS, type Kind } from '#shared/character'
import { Refusal } from '#shared/refusal'
import { lastSeasonOf, type Season, yearOf, type YearOpens } from '#shared/season'
import { SheetDraft } from '#shared/sheet-draft'
import { houseIn, kindNamed } from '../people'
import { readAbilities } from '../statblock/figures'
import { readTraits } from '../statblock/traits'
import { quoted, seasonWithin, storyYearIn, wholeIn, yearIn } from './cells'
import { type Fields, HEADING, NOTE, type RowReader, TOTALS } from './records'
import type { Table } from './table'

export interface PersonRow {
  name: string
  player: string
  notes: string
  sheet: SheetDraft
  /** The age that the year of birth was worked out from, if the table does not say in which year. */
  age?: number
}

const GROUPS =
  /^(?:the )?(?:household|specialists|craftsmen|soldiers|guards|others?|staff|dependants|teamsters|labou?rers|villagers|dead|deceased)\b/i

export const isGroup = (text: string): boolean =>
  text.length < 40 && (kindNamed(text) !== undefined || GROUPS.test(text) || text.endsWith(':'))

const DATE = String.raw`(?:(?:in |c\. ?)?(?:(?:spring|summer|autumn|fall|winter|sp|su|au|wi),? (?:of )?)?\d{3,4}(?: \p{L}+$)?\??)`
const DEAD = String.raw`(?:dead|died|deceased|killed|slain|drowned|d\.|†)`
/** "Dead (wolves)" and "Killed by wolves", but not "Dead drunk". */
const STATUS = new RegExp(
  String.raw`^${DEAD}(?: ?$| ?[(,;:.–-]| ?${DATE}| (?:by|of|in|at|on|from|since) )`,
  'iu',
)
/** A note is a death only if it says nothing else: "died Winter 1222". */
const NOTED = new RegExp(String.raw`^(?:${DEAD} ?${DATE}|deceased|†)\.?$`, 'iu')

/** The words that say that someone has died, and any doubt about them. */
const deathWords = ({ get, all }: Fields, alive: boolean): { said?: string; doubt?: string } => {
  const [name, died, status] = [get('name'), get('died'), get('status')]
  if (STATUS.test(died) || new RegExp(`^(?:${DATE}|(?:yes|y|x|true)$)`, 'iu').test(died))
    return { said: died }
  if (STATUS.test(status) || (alive && /^(?:no|n|false)$/i.test(status))) return { said: status }
  const notes = all('notes').flatMap((note) => note.split(/; ?/))
  const noted = notes.find((note) => NOTED.test(note))
  if (noted) return { said: noted, doubt: `${name} is entered as dead, by the note ${quoted(noted)}.` }
  const hint =
    [died, status].find((cell) => /\b(?:dead|died|killed)\b/i.test(cell)) ??
    notes.find((note) => STATUS.test(note))
  return {
    doubt:
      hint &&
      `${name} is entered as living, though the row says ${quoted(hint)}. A column “Died” gives a death.`,
  }
}

const deathIn = (said: string, now: Season, opens: YearOpens): Season => {
  const year = yearIn(said)
  return seasonWithin(said, opens) ?? (year ? (year === yearOf(now) ? now : lastSeasonOf(year)) : now)
}

const birthIn = ({ get }: Fields, year: number): number | undefined => {
  const born = yearIn(get('born'))
  if (get('born') && !born && /\d/.test(get('born')))
    throw new Refusal(`Born ${quoted(get('born'))} is not one year, such as 1195.`)
  const age =
    born || !/\d/.test(get('age')) ? undefined : wholeIn(get('age').replace(/ ?\(.*/, ''), 'Age', 0, 5000)
  return age === undefined ? born : year - age
}

const figuresIn = ({ get, all, notes }: Fields): { sheet: SheetDraft; rest: string[] } => {
  const sheet = SheetDraft.parse({})
  const { items, rest } = readAbilities(all('abilities').join(', '))
  for (const { bonus, ...score } of items) {
    sheet.scores.push({ ...score, name: subjectNamed(score.name) })
    if (bonus) rest.push(`${score.name} ${score.score}+${bonus}`)
  }
  for (const art of ARTS.filter(get))
    sheet.scores.push({ name: art, score: wholeIn(get(art), art, 0, 200) ?? 0, extra: 0 })
  for (const name of CHARACTERISTICS.filter(get))
    sheet.characteristics[name] = wholeIn(get(name), CHARACTERISTIC_NAMES[name], -20, 20)
  sheet.traits = readTraits(all('traits').join('; ')).items
  sheet.decrepitude = { score: Number(/\bdecrepitude:? (\d)\b/i.exec(notes)?.[1] ?? 0), extra: 0 }
  return { sheet, rest }
}

export const rosterReader = (table: Table, now: Season, opens: YearOpens): RowReader<PersonRow> => {
  const ages = table.columns.find(({ meaning }) => meaning === 'age')?.heading ?? ''
  const dated = yearIn(ages) ?? table.above.map(storyYearIn).findLast(Boolean)
  const asOf = dated ?? yearOf(now)
  const names = table.columns.findIndex(({ meaning }) => meaning === 'name')
  const allCapitals = table.rows.every(({ cells }) => !/\p{Ll}/u.test(cells[names] ?? ''))
  let group: Kind | undefined = kindNamed(table.above.at(-1) ?? '')
  const alive = table.columns.some(({ heading }) => /^(?:alive|living)\b/i.test(heading))
  let buried = false
  return (fields) => {
    const { get, notes } = fields
    if (fields.totals) return TOTALS
    // A section's heading may have a running number or a remark beside it.
    const section =
      isGroup(get('name')) && !/\p{Ll}/u.test(get('name')) && !get('role') && !get('born') && !get('age')
    const alone = section ? get('name') : fields.alone
    if (alone && (isGroup(alone) || (!allCapitals && /^[\p{Lu} &]+$/u.test(alone)))) {
      group = kindNamed(alone)
      buried = /^(?:the )?(?:dead|deceased):?$/i.test(alone)
      return HEADING
    }
    const name = get('name')
    if (!name || (alone && (/[.:]$|: |\d/.test(name) || name.split(' ').length > 5))) return NOTE
    if (name.length > 200) throw new Refusal(`The name ${quoted(name)} is over 200 characters long.`)
    const { sheet, rest } = figuresIn(fields)
    const born = birthIn(fields, asOf)
    const house = houseIn(get('house')) ?? get('house').slice(0, 200)
    const young = born !== undefined && Math.max(asOf, yearOf(now)) - born < 14
    const role = (get('role') || (kindNamed(get('kind')) ? '' : get('kind'))).slice(0, 200)
    const kind =
      kindNamed(get('kind')) ??
      (/ \p{Ll}/u.test(role) && group ? group : kindNamed(role)) ??
      (house ? 'magus' : young && group !== 'apprentice' ? 'child' : (group ?? 'grog'))
    const { said = buried ? 'dead' : '', doubt } = deathWords(fields, alive)
    sheet.facts = {
      kind,
      born,
      died: said ? deathIn(said, now, opens) : undefined,
      role: role || undefined,
      house: house || undefined,
    }
    const vague = (['born', 'age', 'died', 'status'] as const)
      .filter((key) => /[^\d\s]/.test(get(key)))
      .map((key) => `${table.columns.find(({ meaning }) => meaning === key)?.heading}: ${get(key)}`)
    return {
      doubt,
      about: doubt ? ['died', 'status', 'notes'] : undefined,
      item: {
        name,
        player: get('player').slice(0, 200),
        notes: [notes, ...rest, ...vague].filter(Boolean).join('\n'),
        sheet,
        age: born === undefined || dated || yearIn(get('born')) ? undefined : asOf - born,
      },
    }
  }
}

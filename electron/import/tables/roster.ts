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
import { type Fields, HEADING, NOTE, type RowReader } from './records'
import type { Table } from './table'

export interface PersonRow {
  name: string
  player: string
  notes: string
  sheet: SheetDraft
}

const GROUPS =
  /^(?:the )?(?:household|specialists|craftsmen|soldiers|guards|others?|staff|dependants|teamsters|labou?rers|villagers|dead|deceased)\b/i

export const isGroup = (text: string): boolean =>
  text.length < 40 && (kindNamed(text) !== undefined || GROUPS.test(text) || text.endsWith(':'))

/** "died Winter 1222" among the notes is a death; "wife died 1219" is not. */
const deathIn = ({ get, all }: Fields, now: Season, opens: YearOpens): Season | undefined => {
  const noted = all('notes').map(
    (note) => /(?:^|[;,(/] ?)(?:died|dead|deceased|killed|d\.|†)(?!\p{L})[^;]*/iu.exec(note)?.[0],
  )
  const said = /\d|^(?:yes|y|x|true|dead|died|deceased)$/i.test(get('died'))
    ? get('died')
    : noted.find(Boolean)
  if (!said) return undefined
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
  sheet.traits = readTraits(all('traits').join('; ')).map(({ guessed, ...trait }) => trait)
  sheet.decrepitude = { score: Number(/\bdecrepitude:? (\d)\b/i.exec(notes)?.[1] ?? 0), extra: 0 }
  return { sheet, rest }
}

export const rosterReader = (table: Table, now: Season, opens: YearOpens): RowReader<PersonRow> => {
  const ages = table.columns.find(({ meaning }) => meaning === 'age')?.heading ?? ''
  const asOf = yearIn(ages) ?? table.above.map(storyYearIn).findLast(Boolean) ?? yearOf(now)
  const names = table.columns.findIndex(({ meaning }) => meaning === 'name')
  const allCapitals = table.rows.every(({ cells }) => !/\p{Ll}/u.test(cells[names] ?? ''))
  let group: Kind | undefined = kindNamed(table.above.at(-1) ?? '')
  return (fields) => {
    const { get, notes } = fields
    // A section's heading may have a running number or a remark beside it.
    const section =
      isGroup(get('name')) && !/\p{Ll}/u.test(get('name')) && !get('role') && !get('born') && !get('age')
    const alone = section ? get('name') : fields.alone
    if (alone && (isGroup(alone) || (!allCapitals && /^[\p{Lu} &]+$/u.test(alone)))) {
      group = kindNamed(alone)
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
    sheet.facts = {
      kind,
      born,
      died: deathIn(fields, now, opens),
      role: role || undefined,
      house: house || undefined,
    }
    const vague = (['born', 'age', 'died'] as const)
      .filter((key) => /[^\d\s]/.test(get(key)))
      .map((key) => `${table.columns.find(({ meaning }) => meaning === key)?.heading}: ${get(key)}`)
    return {
      item: {
        name,
        player: get('player').slice(0, 200),
        notes: [notes, ...rest, ...vague].filter(Boolean).join('\n'),
        sheet,
      },
    }
  }
}

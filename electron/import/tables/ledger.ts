import { type Art, parseArt } from '#shared/arts'
import { sumOf } from '#shared/collections'
import type { YearOpens } from '#shared/season'
import { folded } from '#shared/words'
import { isShelf } from './books'
import { quoted } from './cells'
import { calendarOf, HEADING, isOnlyFiller, NOTE, type Read, type RowReader, TOTALS } from './records'
import type { Table } from './table'
import { artIn, byArt, checkedTotal, moved, pawnsIn, type VisRow } from './vis'

/** Vis gained and spent. Whether a row is a balance is told by its arithmetic, and never by a word alone. */

const BALANCE =
  /^(?:(?:(?:opening|closing|starting|initial|running|current|final|new|year end|end of year) )?(?:balance|stocks?|(?:sub ?|grand )?totals?|sum)|(?:brought|carried) (?:forward|over)|[bc] f|opening|start)\b/

/** The pawns of each Art that a store's rows have come to. */
type Account = Map<Art, number>

const soleArtOf = ({ columns, rows }: Table): string => {
  const at = columns.findIndex(({ meaning }) => meaning === 'art')
  const [art = '', other] = new Set(rows.flatMap(({ cells }) => parseArt(cells[at] ?? '') ?? []))
  return other ? '' : art
}

/** Makes the readers of one source's tables, which carry their balances on from one to the next. */
export const ledgerReaders = (opens: YearOpens): ((table: Table) => RowReader<VisRow>) => {
  const accounts = new Map<string, Account>()
  return (table) => {
    const calendar = calendarOf(table, opens)
    const soleArt = soleArtOf(table)
    let artAbove = soleArt
    let lately: Account = new Map()
    let net = 0
    return (fields): Read<VisRow> => {
      const { alone, get, all, notes, under } = fields
      if (alone && parseArt(alone)) artAbove = alone
      if (alone && !byArt(fields).length)
        return calendar.heading(alone) || parseArt(alone) || isShelf(alone) ? HEADING : NOTE
      const whose = folded(get('store') || (under[0] ?? '')).replace(/ ?\d+/g, '')
      const account = accounts.get(whose) ?? new Map<Art, number>()
      accounts.set(whose, account)
      const label = [get('season'), get('art'), get('direction'), get('store'), ...all('notes')].find(
        (cell) => BALANCE.test(folded(cell)),
      )
      const plainly = fields.totals || (!!label && isOnlyFiller(folded(label).replace(BALANCE, '')))
      const own: typeof get = (meaning) => (get(meaning) === label ? '' : get(meaning))
      const row = { ...fields, get: own }
      const long = get('pawns') || get('in') || get('out')
      const stated = long ? undefined : pawnsIn(get('end'))
      if (plainly && (long || stated !== undefined) && !parseArt(get('art')) && (fields.totals || !soleArt)) {
        const sums = [net, sumOf(lately.values()), sumOf(account.values())]
        lately = new Map()
        if (!account.size && !fields.totals) artIn('')
        return checkedTotal(get('in') && get('out') ? moved(row) : (stated ?? pawnsIn(get('pawns'))), ...sums)
      }
      const art = long || stated !== undefined ? artIn((artAbove = own('art') || artAbove)) : undefined
      const pawns = art ? [[art, stated ?? moved(row)] as [Art, number]] : byArt(row)
      const wrong = pawns.find(
        ([one, count]) => ![account, lately].some((sums) => (sums.get(one) ?? 0) === count),
      )
      // A balance opens an account. After that it only repeats what the rows above add up to.
      const opened = art ? account.has(art) : account.size > 0
      if (fields.totals || (opened && (plainly || stated !== undefined))) {
        lately = new Map()
        return wrong
          ? {
              ...TOTALS,
              about: [wrong[0], 'pawns', 'end'],
              doubt: `${wrong[0]} stands at ${wrong[1]} here, and the rows above add up to ${account.get(wrong[0]) ?? 0}.`,
            }
          : TOTALS
      }
      if (label && opened && pawns.length && !wrong)
        return {
          ...TOTALS,
          doubt: `${quoted(label)} is taken for a balance, since the rows above add up to it.`,
        }
      const season = calendar.of(row)
      if (!pawns.length)
        return parseArt(own('art'))
          ? { problem: 'the row gives no pawns.', about: ['pawns', 'in', 'out'] }
          : NOTE
      for (const [one, count] of pawns) {
        for (const sums of [account, lately]) sums.set(one, (sums.get(one) ?? 0) + count)
        net += count
      }
      const [balance, held] = [art && pawnsIn(get('end')), art && account.get(art)]
      const agrees = balance === undefined || [held, sumOf(account.values())].includes(balance)
      return {
        item: {
          season,
          store: own('store'),
          pawns: pawns.filter(([, count]) => count),
          reason: notes || (label ?? ''),
        },
        about: ['end'],
        doubt: agrees
          ? undefined
          : `The balance of ${art} is given as ${balance}, and the rows add up to ${held}.`,
      }
    }
  }
}

import { Refusal } from '#shared/refusal'
import type { Season, YearOpens } from '#shared/season'
import { numberIn, quoted } from './cells'
import { calendarOf, HEADING, NOTE, type RowReader, TOTALS } from './records'
import type { Table } from './table'

export interface LogRow {
  name: string
  season?: Season
  activity: string
  subject: string
  xp?: number
  note: string
}

const whoseLog = (title: string): string =>
  title.replace(/(?:['’]s)? (?:[-–] )?(?:season|advancement|log)\b.*|(?:['’]s)? seasons$/i, '')

export const logReader = (table: Table, opens: YearOpens): RowReader<LogRow> => {
  const calendar = calendarOf(table, opens)
  // One person's log has the name above it.
  const personal = !table.columns.some(({ meaning }) => meaning === 'name')
  let name = personal || table.list ? whoseLog(table.above.findLast((text) => !/^\d+$/.test(text)) ?? '') : ''
  let last: LogRow | undefined
  return (fields) => {
    const { alone, get, notes } = fields
    if (fields.totals) return TOTALS
    if (alone && !get('activity')) {
      if (calendar.heading(alone)) return HEADING
      if (!(personal || get('name')) || /[.:]/.test(alone) || alone.split(' ').length > 5) return NOTE
      name = whoseLog(alone)
      return HEADING
    }
    name = get('name') || name
    const season = calendar.of(fields)
    if (!get('activity') && !get('subject') && !get('xp')) return notes ? NOTE : { passed: 'An empty season' }
    if (!name) throw new Refusal('The row names no character.')
    if (name.length > 200) throw new Refusal(`The name ${quoted(name)} is over 200 characters long.`)
    // "Creo +12" in one cell, whichever it is.
    const [, within, points] =
      /^(\D{2,100}?):? \+?(\d{1,3})(?: ?xp)?$/i.exec(get('subject') ? '' : get('xp')) ?? []
    const xp = numberIn(points ?? get('xp'), 'Experience')
    if (xp !== undefined && (xp < 0 || xp > 1000))
      throw new Refusal(`Experience ${quoted(get('xp'))} must be from 0 to 1000.`)
    const goesOn = last?.name === name && last.season === season ? last.activity : ''
    last = {
      name,
      season,
      activity: get('activity') || goesOn,
      subject: (within ?? get('subject')).slice(0, 200),
      xp,
      note: notes,
    }
    return { item: last }
  }
}

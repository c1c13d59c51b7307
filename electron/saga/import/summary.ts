import type { SourceReview, TableKind, Verdict } from '#shared/contract/imports'
import { counted, listed } from '#shared/words'

const THINGS: Record<TableKind, [taken: string, one: string, many?: string]> = {
  library: ['a library', 'book'],
  ledger: ['a vis ledger', 'row'],
  stock: ['a count of vis', 'row'],
  sources: ['a list of vis sources', 'source'],
  roster: ['a roster', 'person', 'people'],
  log: ['a season log', 'season'],
}

export const verdictsIn = (parts: SourceReview['parts']): Verdict[] =>
  parts.flatMap((part): Verdict[] => ('rows' in part ? part.rows : part.type === 'person' ? [part] : []))

const tally = (verdicts: Verdict[], one: string, many?: string): string => {
  const count = (fate: Verdict['fate']): number => verdicts.filter((verdict) => verdict.fate === fate).length
  return listed([
    `${count('new') ? counted(count('new'), one, many) : 'nothing'} added`,
    ...(count('changed') ? [`${count('changed')} changed`] : []),
    ...(count('known') ? [`${count('known')} in the saga already`] : []),
    ...(count('problem') ? [`${count('problem')} unread`] : []),
  ])
}

/** "books.csv: a library, 12 books added. 2 unread lines are kept as notes." */
export const summaryOf = ({ name, takenFor, parts, unread, gone }: SourceReview): string => {
  const people = parts.filter((part) => part.type === 'person')
  const tables = parts.filter((part) => part.type === 'table')
  const told = [...new Set(tables.map(({ kind }) => kind))].map((kind) => {
    const [taken, one, many] = THINGS[kind]
    return `${taken}, ${tally(verdictsIn(tables.filter((table) => table.kind === kind)), one, many)}`
  })
  const whose = people.length > 4 ? '' : ` (${people.map((person) => person.name).join('; ')})`
  if (people.length)
    told.push(`${takenFor ?? counted(people.length, 'stat block')}${whose}, ${tally(people, 'character')}`)
  else if (takenFor) told.push(takenFor)
  const others = parts.flatMap((part) => {
    const added = part.type === 'list' && part.rows.filter(({ fate }) => fate === 'new').length
    return added ? counted(added, part.one, part.many) : []
  })
  if (others.length) told.push(`${listed(others)} added`)
  const corrected = verdictsIn(parts.filter(({ type }) => type === 'list')).filter(
    ({ fate }) => fate === 'changed',
  )
  if (corrected.length) told.push(`${counted(corrected.length, 'entry', 'entries')} changed`)
  const removed = gone.filter(({ fate }) => fate === 'gone').length
  if (removed) told.push(`${removed} removed`)
  const notes = unread.length
    ? ` ${counted(unread.length, 'other line is', 'other lines are')} kept as notes.`
    : ''
  return `${name}: ${told.join('; ')}.${notes}`
}

/** What a source holds, in few words: "Darius", "12 books" or the covenant's name. */
export const contentsOf = ({ covenant, parts }: SourceReview): string => {
  const people = parts.filter((part) => part.type === 'person')
  const tables = parts.filter((part) => part.type === 'table')
  const rows = [...new Set(tables.map(({ kind }) => kind))].map((kind) => {
    const [taken, one, many] = THINGS[kind]
    const read = verdictsIn(tables.filter((table) => table.kind === kind))
    const count = read.filter(({ fate }) => fate !== 'passed' && fate !== 'note').length
    return kind === 'ledger' || kind === 'stock' ? taken : counted(count, one, many)
  })
  const whom = people.length > 2 ? [counted(people.length, 'character')] : people.map(({ name }) => name)
  return covenant || listed([...whom, ...rows])
}

import { editOf, withEdit } from '#shared/edits'
import type { Context } from '#rules/engine/dice'
import type { Outcome } from '#rules/engine/outcome'
import type { EventRule } from '#rules/engine/rule'
import type { Ruleset, World } from '#rules/engine/ruleset'
import { nameOf, type State } from '#rules/engine/state'
import type { RecordRow } from '#shared/contract/covenant'
import { COVENANT } from '#shared/covenant'
import {
  type CovenantRecord,
  RECORD_KINDS,
  RECORD_WORDS,
  type RecordKind,
  RECORDS,
} from '#shared/covenant-records'
import type { Put } from '#shared/effects'
import { type Field, fieldsOf } from '#shared/fields'
import type { Registers } from '#shared/lists'
import { Refusal } from '#shared/refusal'
import type { Found } from '#shared/views/finding'
import { listed, plain, signed } from '#shared/words'
import { followIncomes } from './incomes'
import { followAura } from './site'
import { givenBy, type SituationKind, situationOf, type SituationRecord, situationsOf } from './situations'

export const byKind = <Value>(make: (kind: RecordKind) => Value): Record<RecordKind, Value> =>
  Object.fromEntries(RECORD_KINDS.map((kind) => [kind, make(kind)])) as Record<RecordKind, Value>

const TICKED = 'Yes'

const inWords = (state: State, field: Field, value: unknown): string => {
  if (Array.isArray(value)) return listed(value.map((one) => inWords(state, field, one)))
  if (value === undefined || value === false) return ''
  if (value === true) return TICKED
  if (typeof value === 'number') return plain(value)
  if (field.type === 'group')
    return field.fields
      .map((part) => inWords(state, part, (value as Record<string, unknown>)[part.key]))
      .filter(Boolean)
      .join(' ')
  if (field.type === 'person') return nameOf(state, String(value))
  return field.options.find((option) => option.value === value)?.label ?? String(value)
}

const resultOf = ({ result, ayes = [], noes = [] }: CovenantRecord<'votes'>): typeof result =>
  result ?? (ayes.length > noes.length ? 'carried' : noes.length ? 'lost' : 'open')

const isSituation = (kind: RecordKind): kind is SituationKind => kind === 'boons' || kind === 'hooks'

/** A record with what the GM may leave to be worked out. */
const completed = (kind: RecordKind, record: CovenantRecord, rules: Ruleset): Record<string, unknown> => {
  if (kind === 'votes') return { ...record, result: resultOf(record as CovenantRecord<'votes'>) }
  if (isSituation(kind))
    return { ...record, size: situationOf(kind, '', record as SituationRecord, rules).size }
  return record
}

/** A field's value in words, such as who holds an office. Empty where the record has none. */
const wordsFor = (state: State, kind: RecordKind, values: Record<string, unknown>, key: string): string => {
  const field = fieldsOf(RECORDS[kind]).find((one) => one.key === key)
  return field ? inWords(state, field, values[key]) : ''
}

/** What one record is called: a contact goes by its sort, such as "Redcap". */
const nounFor = (state: State, kind: RecordKind, record: CovenantRecord): string =>
  (kind === 'contacts' && wordsFor(state, kind, record, 'sort')) || RECORD_WORDS[kind].one

export const described = (
  state: State,
  kind: RecordKind,
  record: CovenantRecord,
  rules: Ruleset,
): Pick<RecordRow, 'title' | 'cells' | 'notes'> => {
  const values = completed(kind, record, rules)
  const [first, ...rest] = fieldsOf(RECORDS[kind])
    .filter(({ type }) => type !== 'prose')
    .map((field): [string, string] => [field.label, inWords(state, field, values[field.key])])
  return {
    title: kind === 'household' ? 'The covenant' : (first?.[1] ?? ''),
    cells: Object.fromEntries(rest.filter(([, words]) => words)),
    notes: String(values.notes ?? ''),
  }
}

/** What a Boon or Hook is, and the figures that it changes. */
export const workingsOfRecord = (
  kind: RecordKind,
  record: CovenantRecord,
  rules: Ruleset,
): RecordRow['does'] => {
  if (!isSituation(kind)) return undefined
  const { item, gives, size, building } = situationOf(kind, '', record as SituationRecord, rules)
  return {
    line: item?.line ?? null,
    gives: givenBy({ ...gives, size, building: building ?? gives.building }),
  }
}

/** The aura and the sources of income are the GM's to type, so a Boon or Hook changes them once, as it comes or goes. */
const follow = (
  context: Context,
  out: Outcome,
  kind: SituationKind,
  id: string,
  record?: SituationRecord,
): string[] => {
  const before = situationsOf(context)
  const after = [
    ...before.filter((one) => one.kind !== kind || one.id !== id),
    ...(record ? [situationOf(kind, id, record, context.rules)] : []),
  ]
  return [...followAura(context, out, before, after), ...followIncomes(context, out, before, after)]
}

export const detailOf = (cells: RecordRow['cells']): string =>
  Object.entries(cells)
    .map(([label, words]) => (words === TICKED ? label : `${label}: ${words}`))
    .join(' · ')

const keep = (
  {
    kind,
    id,
    record: given,
    was,
    counted,
  }: {
    kind: RecordKind
    id?: string
    counted?: boolean
    record?: CovenantRecord
    was?: Record<string, unknown>
  },
  context: Context,
  out: Outcome,
): void => {
  const { state } = context
  const { end, single } = RECORD_WORDS[kind]
  const key = single ? COVENANT : (id ?? `r${context.id}`)
  const before = state[kind].get(key)
  const edit = given && was && editOf(given, was)
  const record = edit ? before && withEdit(before, edit) : given
  const subject = record ?? before
  if (!subject) throw new Refusal('That record is not there in that season. Go to a season in which it is.')
  const { title, cells } = described(state, kind, subject, context.rules)
  if (edit) out.edit({ list: kind, key, ...edit })
  else out.register({ list: kind, key, value: record ?? null } as Put<Registers>)
  const what = nounFor(state, kind, subject)
  if (!record) out.summary = `${what}: ${title} ${end[1]}`
  else if (kind === 'household')
    out.summary = before ? 'The household changes' : 'The covenant begins to keep accounts'
  else {
    const values = completed(kind, record, context.rules)
    const outcome =
      (kind === 'votes' && wordsFor(state, kind, values, 'result').toLowerCase()) ||
      (kind === 'offices' && wordsFor(state, kind, values, 'who')) ||
      (before && !single ? 'changed' : '')
    out.summary = `${what}: ${title}${outcome && ` (${outcome})`}`
    out.line(null, title).details.push(...[detailOf(cells)].filter(Boolean))
  }
  // Ticking "Changes no figure" is to keep the figures as they are.
  const isByHand = [before, record].some((one) => one && 'uncounted' in one && one.uncounted)
  if (isSituation(kind) && !counted && !isByHand) {
    const said = follow(context, out, kind, key, record as SituationRecord | undefined)
    if (said.length) out.line(null, title).details.push(...said)
  }
  if (kind === 'votes' && record) {
    const { ayes = [], noes = [], abstained = [] } = record as CovenantRecord<'votes'>
    const voters = [...ayes, ...noes, ...abstained]
    for (const who of voters.filter((voter, place) => voters.indexOf(voter) < place))
      out.warn(null, `${nameOf(state, who)} is counted more than once in this vote.`)
  }
}

export const RECORD_RULES = byKind(() => keep)

export const findRecords = ({ state, rules }: World): Found[] =>
  RECORD_KINDS.filter((kind) => !RECORD_WORDS[kind].single).flatMap((kind) =>
    [...state[kind]].map(([id, record]) => {
      // A contact's sort heads the result, so its detail leaves that out.
      const rest = kind === 'contacts' ? { ...record, sort: undefined } : record
      const { title, cells, notes } = described(state, kind, rest, rules)
      const { tab } = RECORD_WORDS[kind]
      return {
        kind: nounFor(state, kind, record),
        title,
        detail: detailOf(cells),
        words: notes,
        to: `/covenant/${tab}?record=${encodeURIComponent(id)}`,
      }
    }),
  )

export const covenantChange: EventRule<'covenant'> = ({ set }, { state }, out) => {
  const { realm, aura, livingConditions, magusLivingConditions } = { ...state.covenant, ...set }
  out.effects.push({ op: 'covenant', set })
  out.summary = `The covenant has a ${realm} aura of ${aura}, and Living Conditions of ${signed(livingConditions)} (magi ${signed(magusLivingConditions)})`
}

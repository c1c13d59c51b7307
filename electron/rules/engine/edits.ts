import { RECORD_KINDS } from '#shared/covenant-records'
import { editBetween, withEdit } from '#shared/edits'
import type { EditEffect, Effect } from '#shared/effects'
import type { References } from '#shared/references'
import type { State } from './state'

/** The lists whose items last and change. A change to one is stored as an edit, so that it leaves the other fields alone. */
const EDITED = new Set<string>([
  'books',
  'labs',
  'devices',
  'visSources',
  'visCosts',
  'payRules',
  'familiar',
  ...RECORD_KINDS,
])

type Putting = Extract<Effect, { op: 'register' | 'hold' }>

const puts = (effect: Effect): effect is Putting =>
  (effect.op === 'register' || effect.op === 'hold') && EDITED.has(effect.put.list)

const ownerOf = (effect: Putting): { who?: string } => (effect.op === 'hold' ? { who: effect.who } : {})

type Address = Pick<EditEffect, 'list' | 'key' | 'who'>
const addressOf = ({ who = '', list, key }: Address): string => `${who} ${list} ${key}`

const itemAt = (state: State, { who, list, key }: Address): object | undefined => {
  const lists = (who ? state.characters.get(who) : state) as
    Partial<Record<string, Map<string, object>>> | undefined
  return lists?.[list]?.get(key)
}

const referencesIn = (set: EditEffect['set'], references: References = {}): { references?: References } => {
  const kept = Object.entries(references).flatMap(([path, parts]) => {
    const [, , field = '', ...rest] = path.split('.')
    return field in set ? [[['set', field, ...rest].join('.'), parts] as const] : []
  })
  return kept.length ? { references: Object.fromEntries(kept) } : {}
}

/** An entry's effects as they are stored: a whole item put in place of another becomes what differs between them. */
export const asEdits = (effects: readonly Effect[], before: State): Effect[] => {
  if (!effects.some(puts)) return [...effects]
  const written = new Map<string, object | null>()
  return effects.flatMap((effect): Effect | Effect[] => {
    if (!puts(effect)) return effect
    const { list, key } = effect.put
    const value = effect.put.value as object | null
    const at = { ...ownerOf(effect), list, key }
    const stood = written.has(addressOf(at)) ? written.get(addressOf(at)) : itemAt(before, at)
    written.set(addressOf(at), value)
    if (!stood || !value || effects[0]?.op === 'arrive') return effect
    const edit = editBetween(stood, value)
    return Object.keys(edit.set).length
      ? { op: 'edit', ...at, ...edit, ...referencesIn(edit.set, effect.references) }
      : []
  })
}

/** Is given each entry's effects in the journal's order, and answers with each edit as the whole item that it leaves. */
export const wholeItems = (): ((effects: readonly Effect[]) => readonly Effect[]) => {
  const items = new Map<string, object | null>()
  const isOfItem = (effect: Effect): boolean => effect.op === 'edit' || puts(effect)
  const whole = (effects: readonly Effect[]): Effect[] =>
    effects.flatMap((effect) => {
      if (puts(effect))
        items.set(addressOf({ ...ownerOf(effect), ...effect.put }), effect.put.value as object | null)
      if (effect.op !== 'edit') return effect
      const { who, list, key, base } = effect
      const stood = items.get(addressOf(effect)) ?? base
      if (!stood) return []
      const put = { list, key, value: withEdit(stood, effect) }
      items.set(addressOf(effect), put.value)
      return (who ? { op: 'hold', who, put } : { op: 'register', put }) as Effect
    })
  return (effects) => (effects.some(isOfItem) ? whole(effects) : effects)
}

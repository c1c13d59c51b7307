import { z } from 'zod'
import { knownSubject, subjectNamed } from '#rules/catalogue/abilities'
import { Names } from '#rules/catalogue/names'
import type { World } from '#rules/engine/ruleset'
import type { Character } from '#rules/engine/state'
import { parseArts } from '#shared/arts'
import { ItemKind } from '#shared/catalogue'
import { masteryOf } from '#shared/spell'
import { optionFor } from './parse'

/** A handler's arguments are read here, once: each Art, Ability, spell and item in them takes its one spelling. */

type Reader = (text: string) => string

const readersIn = (worldNow: () => World): ((meta: z.GlobalMeta) => Reader | undefined) => {
  let world: World | undefined
  const now = (): World => (world ??= worldNow())
  const people = (): Character[] => [...now().state.characters.values()]
  const spell: Reader = (text) => {
    const known = people().flatMap(({ spells }) =>
      [...spells.values()].map(({ name }) => [name, name] as const),
    )
    if (known.some(([name]) => name === text)) return text
    return now().rules.catalogue.named('spells', text)?.name ?? new Names(known).exactly(text) ?? text
  }
  const subject: Reader = (text) => {
    // A Lab Text's subject is a pair of Arts.
    if (knownSubject(text) === text || parseArts(text)) return text
    if (/^mastery: /i.test(text)) return masteryOf(spell(text.slice(masteryOf('').length)))
    const listed = now()
      .rules.catalogue.all('abilities')
      .map(({ name }) => name)
    return subjectNamed(text, new Set([...listed, ...people().flatMap(({ xp }) => [...xp.keys()])]))
  }
  return ({ widget, from }) => {
    if (widget === 'subject' || widget === 'ability') return subject
    if (widget === 'spell') return spell
    const kind = ItemKind.options.find((one) => one === from && one !== 'traits')
    return kind && ((text) => now().rules.catalogue.named(kind, text)?.name ?? text)
  }
}

/** `value` has been parsed by `schema`. The World is asked for only if a name needs it. */
export const withNamesRead = <Value>(schema: z.ZodType, value: Value, world: () => World): Value => {
  const readerFor = readersIn(world)
  const read = (schema: unknown, value: unknown): unknown => {
    if (!(schema instanceof z.ZodType) || !value) return value
    if ('innerType' in schema.def) return read(schema.def.innerType, value)
    if (typeof value === 'string') return readerFor(schema.meta() ?? {})?.(value) ?? value
    if (schema instanceof z.ZodArray && Array.isArray(value))
      return value.map((one) => read(schema.element, one))
    if (schema instanceof z.ZodDiscriminatedUnion) return read(optionFor(schema, value), value)
    if (schema instanceof z.ZodRecord)
      return Object.fromEntries(Object.entries(value).map(([key, one]) => [key, read(schema.valueType, one)]))
    if (!(schema instanceof z.ZodObject)) return value
    return Object.fromEntries(Object.entries(value).map(([key, one]) => [key, read(schema.shape[key], one)]))
  }
  return read(schema, value) as Value
}

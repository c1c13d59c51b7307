import type { z } from 'zod'
import { Book } from '#shared/book'
import { Covenant, VisSource } from '#shared/covenant'
import { Input } from '#shared/entry'
import { type Field, fieldsOf } from '#shared/fields'
import { asValues, type Values } from './values'

/** The events whose form is one of their properties. */
const NESTED: Partial<Record<Input['kind'], { key: string; schema: z.ZodType }>> = {
  book: { key: 'book', schema: Book },
  visSource: { key: 'source', schema: VisSource },
  covenant: { key: 'set', schema: Covenant.partial() },
}

interface InputForm {
  fields: Field[]
  initial: Values
  /** The input with the form's values in it. The handler checks them, and words the refusal. */
  filled: (values: Values | null) => Input
}

/** The form for an activity or an event, starting from what is known of it. */
export const formOf = (input: { kind: Input['kind'] } & Values): InputForm => {
  const nested = NESTED[input.kind]
  const schema = nested?.schema ?? Input.options.find(({ shape }) => shape.kind.value === input.kind)
  return {
    fields: schema && !(nested && input[nested.key] === null) ? fieldsOf(schema) : [],
    initial: nested ? asValues(input[nested.key]) : input,
    filled: (values) => (nested ? { ...input, [nested.key]: values } : values) as Input,
  }
}

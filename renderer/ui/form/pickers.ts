import type { InjectionKey } from 'vue'
import type { Season } from '#shared/season'
import { ARTS } from '#shared/arts'
import { describeBook } from '#shared/book'
import type { Choices } from '#shared/contract/rules'
import type { Field, Picker } from '#shared/fields'
import { spellOption } from '#shared/options'
import type { Option } from '#shared/views/finding'

const named = (name: string): Option => ({ value: name, label: name })
const byId = ({ id, name }: { id: string; name: string }): Option => ({ value: id, label: name })

/** What each kind of picker offers, and whether it takes a name that it does not know. */
export const PICKERS: Record<Picker, { free: boolean; options: (choices: Choices) => Option[] }> = {
  person: { free: false, options: ({ people }) => people.map(byId) },
  store: { free: false, options: ({ stores }) => stores.map(byId) },
  book: {
    free: false,
    options: ({ books }) =>
      books.map((book) => ({
        value: book.id,
        label: book.title,
        detail: `${book.subject} · ${describeBook(book)}`,
      })),
  },
  subject: { free: true, options: ({ abilities }) => [...new Set([...ARTS, ...abilities])].map(named) },
  ability: { free: true, options: ({ abilities }) => abilities.map(named) },
  spell: {
    free: true,
    options: ({ spells }) => spells.map(spellOption),
  },
}

export const isPicker = (type: Field['type']): type is Picker => type in PICKERS

export const hasPicker = (fields: readonly Field[]): boolean =>
  fields.some((field) => isPicker(field.type) || field.rule || field.virtues || hasPicker(field.fields))

/** The season whose lists a form's pickers offer. */
export const FORM_SEASON: InjectionKey<() => Season> = Symbol('season')

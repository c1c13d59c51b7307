import { type Art, formatArts, type Form, type Technique } from './arts'
import { type RulebookId, RULEBOOKS, shortTitle } from './rulebooks'
import type { Option } from './views/finding'

/** The catalogue's items as a picker offers them. */

/** It can be picked out by its book, which is shown unless it is the core book. */
export const itemOption = (
  { name, book }: { name: string; book?: RulebookId },
  detail?: string,
  tags = '',
): Option => ({
  value: name,
  label: name,
  detail: [detail, book && book !== 'core' && shortTitle(book)].filter(Boolean).join(' · '),
  tags: `${tags} ${book === 'core' ? book : book ? RULEBOOKS[book] : ''}`.trim(),
})

interface SomeSpell {
  name: string
  technique: Technique
  form: Form
  requisites?: Art[]
  level?: number
  book?: RulebookId
}

export const spellOption = (spell: SomeSpell): Option => {
  const { technique, form, level } = spell
  const arts = `${formatArts({ technique, form })} ${technique} ${form}`
  return { ...itemOption(spell, `${formatArts(spell)} ${level ?? 'General'}`, arts), level }
}

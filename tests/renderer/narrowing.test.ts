import { expect, test } from 'vitest'
import { spellOption } from '#shared/options'
import { narrowed } from '../../renderer/ui/narrowing'

const OPTIONS = [
  { name: 'Pilum of Fire', technique: 'Creo', form: 'Ignem', level: 20, book: 'core' },
  { name: 'Cold Lamp', technique: 'Creo', form: 'Ignem', requisites: ['Rego'], level: 10, book: 'mysteries' },
  { name: 'Aegis of the Hearth', technique: 'Rego', form: 'Vim', book: 'core' },
].map(spellOption)

test.each([
  ['CrIg', ['Pilum of Fire', 'Cold Lamp']],
  ['crig20', ['Pilum of Fire']],
  ['Ignem level 5 - 15', ['Cold Lamp']],
  ['myst', ['Cold Lamp']],
  ['core rego', ['Aegis of the Hearth']],
  ['fire 25', []],
])('a picker narrows “%s” to %j', (typed, names) =>
  expect(narrowed(OPTIONS, typed).map(({ value }) => value)).toEqual(names),
)

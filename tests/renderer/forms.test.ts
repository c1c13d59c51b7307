import { describe, expect, test } from 'vitest'
import { Activity } from '#shared/activities'
import { Book } from '#shared/book'
import { Facts } from '#shared/character'
import { fieldsOf } from '#shared/fields'
import { isSet, tidied } from '../../renderer/ui/form/values'
import { rendered } from '../../renderer/markdown'
import { fileNameFor } from '../../renderer/welcome/paths'

const formOf = (kind: string) => fieldsOf(Activity.options.find(({ shape }) => shape.kind.value === kind)!)

describe('a form’s values', () => {
  test('blanks are left out, zero is kept, and so is what the form does not draw', () => {
    const typed = { title: 'Ashes', subject: 'Ignem', level: '', author: ' ', copies: 0, copyOf: 'b1' }
    expect(tidied(fieldsOf(Book), typed)).toEqual({
      title: 'Ashes',
      kind: 'summa',
      subject: 'Ignem',
      language: 'Latin',
      copies: 0,
      copyOf: 'b1',
    })
  })

  test('empty rows leave a list, at any depth', () => {
    const others = ['', { who: 'c2', shares: [{ subject: 'Ride', points: '' }, { subject: '' }] }]
    expect(tidied(formOf('adventure'), { title: 'The mill', others }).others).toEqual([
      { who: 'c2', shares: [{ subject: 'Ride' }] },
    ])
  })

  test('an optional fact that is unticked or emptied is no longer set', () => {
    expect(tidied(fieldsOf(Facts), { ageless: false, otherAuras: [], size: -1 })).toEqual({ size: -1 })
  })

  test('a rare field stays folded while it has its default', () => {
    const form = formOf('extract').find(({ key }) => key === 'form')!
    expect([undefined, 'Vim', 'Ignem'].map((value) => isSet(form, value))).toEqual([false, false, true])
  })
})

test('Markdown makes no script, image or link to a script', () => {
  const html = rendered('<script>1</script> ![a](a.png) [b](javascript:1)')
  expect(html).not.toMatch(/<script|<img|href="javascript/)
  expect(html).toContain('&lt;script&gt;')
})

test.each([
  ['Ἀθῆναι', 'Ἀθῆναι'],
  ['../Fons: Albus?', 'Fons Albus'],
  ['...', 'Saga'],
])('the saga %s is kept in the file %s', (name, file) => {
  expect(fileNameFor(name)).toBe(file)
})

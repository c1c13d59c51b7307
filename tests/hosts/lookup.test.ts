import { expect, test } from 'vitest'
import { personNamed } from '#hosts/cli/lookup'

const living = (name: string) => ({ name, alive: true })

test('a name is found without the marks that a keyboard lacks', () => {
  const people = ['Łukasz', 'Søren', 'Aurélia', 'Aurelia'].map(living)
  expect(personNamed('luk', people).name).toBe('Łukasz')
  expect(personNamed('SOREN', people).name).toBe('Søren')
  expect(personNamed('Aurelia', people).name).toBe('Aurelia')
  expect(() => personNamed('', people)).toThrow('Nobody')
})

test('of two namesakes the living one is meant, and two living are refused', () => {
  expect(personNamed('hamo', [{ name: 'Hamo', alive: false }, living('Hamo')]).alive).toBe(true)
  expect(() => personNamed('hamo', [living('Hamo'), living('Hamo')])).toThrow('More than one')
})

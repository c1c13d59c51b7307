import type { z } from 'zod'
import type { Lab } from '#shared/lab'
import type { Spell } from '#shared/spell'
import { type Figures, Table } from './table'

export const ward = (more: Partial<Spell> = {}) =>
  ({ name: 'Ward', technique: 'Rego', form: 'Vim', level: 20, ...more }) as const

export const inventing = (more: Partial<Spell> = {}, who = 'Magus') => ({
  kind: 'invent' as const,
  who,
  spell: ward(more),
})

/** A magus whose Rego Vim Lab Total is 25, in an aura of 5, with the laboratory described. */
export const bench = ({ scores, ...figures }: Figures = {}, lab?: Partial<z.input<typeof Lab>>) => {
  const table = new Table({ aura: 5 })
  table.magus('Magus', {
    counts: { int: 5 },
    scores: { Rego: 5, Vim: 5, 'Magic Theory': 5, ...scores },
    ...figures,
  })
  if (lab) table.play({ kind: 'lab', lab: { name: 'Tower', owner: 'Magus', ...lab } })
  return table
}

export const named = (...names: string[]) => names.map((name) => ({ name }))
export const spellsOf = (table: Table, who = 'Magus') =>
  [...table.who(who).spells.values()].map(({ name }) => name)

import { describe, expect, test } from 'vitest'
import { totalOf, warnings } from '../../../support/table'
import { METAL, spell, tableOf, valueOf, vis, who } from './support'

describe('astrology', () => {
  const astra = (...traits) =>
    tableOf({
      counts: { int: 3 },
      scores: { 'Artes Liberales': 6, Rego: 20, Mentem: 14, 'Magic Theory': 5 },
      traits,
    })
  const invent = { kind: 'invent', who, spell: spell('Rego', 'Mentem', 20), horoscope: 4 }

  test('Astra’s +4 needs 12: a 7 has it, a 2 does not, a day away loses it, and a botch wastes the season', () => {
    const cast = (horoscope, more = {}) =>
      valueOf(astra('Celestial Magic').preview({ ...invent, ...more }, { horoscope }))
    expect([cast([7]), cast([2]), cast([7], { daysLost: 1 })]).toEqual([46, 42, 42])
    const table = astra('Celestial Magic')
    table.spend(invent, { horoscope: [0], 'horoscope.botch': [0, 3, 3, 3] })
    expect(table.who(who).spells.size).toBe(0)
    expect(warnings(astra('Planetary Magic').preview(invent, { horoscope: [7] }))).toEqual([
      expect.stringContaining('Celestial Magic'),
    ])
  })

  test('Celestial Magic takes the bonus off an opening, and a link to one’s talisman adds 6', () => {
    const table = astra('Celestial Magic')
    expect(
      vis(
        table.spend({ kind: 'openItem', who, name: 'Wand', parts: METAL, horoscope: 4 }, { horoscope: [7] }),
      ),
    ).toEqual({ Vim: -6 })
    expect(
      valueOf(
        table.preview({ kind: 'instil', who, item: 'Wand', power: { spell: invent.spell }, linkedBy: 4 }),
      ),
    ).toBe(48)
  })

  test('a periapt has the charges of a Lab Text, up to five times astronomy in level', () => {
    const charges = (level) =>
      totalOf(
        astra('Periapt').preview(
          {
            kind: 'charge',
            who,
            name: 'Amulet',
            power: { spell: spell('Rego', 'Mentem', level) },
            periapt: true,
          },
          { periapt: [2] },
        ),
        'Charges',
      ).value
    expect([charges(30), charges(35)]).toEqual([9, 2])
  })
})

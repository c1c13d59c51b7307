import { describe, expect, test } from 'vitest'
import { fightingOf, soakOf } from '#rules/game/combat/combat'
import { magicResistance } from '#rules/game/combat/resistance'
import { freeSeasons } from '#rules/game/seasons/clashes'
import { yearlyWarping } from '#rules/game/warping/yearly'
import { Table } from '../../../support/table'
import { maga, person, who } from './support'

/** The figures are those of the core book's chapter on Virtues and Flaws. */

describe('The body', () => {
  // prettier-ignore
  test.each([
    [['True Faith'], 10, 0], [['True Faith (2)'], 20, 0], [['Relic'], 10, 0], [['Powerful Relic', 'Relic'], 30, 0],
    [['Commanding Aura (archbishop)'], 10, 2], [['Commanding Aura (legatus missus)'], 15, 3], [['Commanding Aura (cardinal)'], 20, 4],
    [['Commanding Aura (pope)', 'Relic'], 35, 5], [['Demonic Blood', 'Demonic Might (x2)'], 9, 0], [['Strong Angelic Heritage'], 1, 0],
    [['Guardian Angel'], undefined, 0], [['Special Circumstances'], undefined, 0],
  ])('%j give Magic Resistance %s and Soak %i at 30', (traits, resistance, soak) => {
    const table = person(traits)
    expect([magicResistance(table.world, table.who(who), 'Vim')?.value, soakOf(table.world, table.who(who)).value]).toEqual([resistance, soak])
  })

  const rows = (table: Table, title: string) =>
    table
      .sheet(who)
      .blocks.find((block) => block.title === title)!
      .rows.map((row) => row.map((cell) => cell.value ?? cell))

  test('what holds only at times has its own rows on the sheet', () => {
    const table = person(['Berserk', 'Guardian Angel', 'True Faith'])
    expect(rows(table, 'Combat, at times')).toEqual([
      ['Fist (Berserk: in a rage)', 0, 2, -2, 0, 2],
      ['Fist (Guardian Angel: doing God’s will)', 0, 0, 0, 0, 5],
    ])
    expect(rows(table, 'Magic Resistance').map(([, value]) => value)).toEqual([10, 25])
    const frail = maga(['Susceptibility to Faerie Power', 'True Faith'], { scores: { 'Parma Magica': 3 } })
    // Shared, her Parma counts 3 less: she keeps only her Faith's 10, and the other has nothing.
    expect(rows(frail, 'Magic Resistance').map(([, animal]) => animal)).toEqual([15, 7, 10, 0, 0])
  })

  test('Primitive Equipment takes 1 from a long sword and from mail', () => {
    const [plain, primitive] = [[], ['Primitive Equipment']].map((traits) => {
      const table = person(traits, { counts: { str: 9 } })
      table.play({ kind: 'equip', who, items: [{ name: 'Long Sword' }, { name: 'Chain Mail, partial' }] })
      const [{ initiative, attack, defence }] = fightingOf(table.world, table.who(who))
      return [initiative, attack!, defence, soakOf(table.world, table.who(who))].map(({ value }) => value)
    })
    expect(primitive).toEqual(plain.map((value) => value - 1))
  })

  test('a Death Prophecy turns a fatal wound into an Incapacitating one', () => {
    const table = person(['Death Prophecy'])
    table.play({ kind: 'wound', who, damage: 40 })
    expect(table.sheet(who)).toMatchObject({
      alive: true,
      condition: { wounds: [{ severity: 'incapacitating' }] },
    })
  })

  test.each([
    [['Landed Noble', 'Wealthy'], 1220, 4],
    [['Landed Noble', 'Poor'], 1220, 0],
    [['Fluctuating Fortune'], 1220, 3],
    [['Fluctuating Fortune'], 1221, 1],
  ])('%j in %i leave %i free seasons', (traits, year, seasons) => {
    const table = person(traits, {}, { year })
    expect(freeSeasons(table.world.rules, table.who(who))).toBe(seasons)
  })

  test('Faerie Blood is not warped by a Faerie aura', () => {
    const tables = [[], ['Faerie Blood']].map((traits) => person(traits, {}, { realm: 'Faerie', aura: 6 }))
    expect(tables.map((table) => yearlyWarping(table.world, table.who(who)).value)).toEqual([1, 0])
  })
})

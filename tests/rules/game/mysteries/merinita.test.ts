import { describe, expect, test } from 'vitest'
import { cordsStep } from '#rules/game/mysteries/faerie-nature'
import { gains, totalOf, warnings } from '../../../support/table'
import { SCORES, tableOf, valueOf, vis, who } from './support'

describe('Merinita', () => {
  test('Becoming is capped by Warping × Faerie Magic, and a Major Ordeal takes off 45 and then 30', () => {
    const table = tableOf({
      age: 100,
      counts: { warping: 50 },
      scores: { ...SCORES, Muto: 30, Corpus: 20 },
      traits: ['Becoming'],
    })
    const become = (part, more) =>
      table.spend({ kind: 'become', who, part, technique: 'Muto', form: 'Corpus', ...more })
    const body = become('body', { ordeal: 'majorOrdeal', flaw: 'Blatant Gift' })
    expect([valueOf(body), totalOf(body, 'Level of').value, table.who(who).facts.ageless]).toEqual([
      28,
      65 - 45,
      true,
    ])
    expect(totalOf(become('spirit'), 'Level of').value).toBe(5)
    expect(table.who(who).facts.might).toBe(14)
  })

  test('a faerie body loses no Fatigue to a spell, and pays Confidence for a spontaneous one', () => {
    const scores = { ...SCORES, Muto: 30, Corpus: 20 }
    const table = tableOf({ age: 40, counts: { warping: 50, confidence: 3 }, scores, traits: ['Becoming'] })
    table.spend({ kind: 'become', who, part: 'body', technique: 'Muto', form: 'Corpus' })
    for (const method of ['formulaic', 'ritual', 'fatiguing']) {
      const values = { who, method, technique: 'Creo', form: 'Ignem', level: 90 }
      table.play({ kind: 'roll', roll: 'casting', values }, {}, 'seed')
    }
    const { fatigue, wounds, counts } = table.who(who)
    expect([fatigue.size, wounds.size, counts.get('confidence')]).toEqual([0, 0, 2])
  })

  test('awakening a beast of Might 5 and Size −3 is level 15, and a vast aura of 5 is 50', () => {
    const table = tableOf({
      scores: { 'Nature Lore': 4, Creo: 10 },
      traits: ['Nature Lore (forest)', 'Awakening', 'Wilding'],
    })
    const awaken = (more) =>
      table.preview({ kind: 'awaken', who, name: 'It', technique: 'Creo', form: 'Animal', aura: 5, ...more })
    const [beast, wind] = [awaken({ might: 5, size: -3 }), awaken({ size: 5 })]
    expect([beast, wind].map((one) => [totalOf(one, 'Level').value, vis(one)])).toEqual([
      [15, { Animal: -4 }],
      [50, {}],
    ])
    const wild = table.preview({ kind: 'wilding', who, form: 'Herbam' })
    expect([totalOf(wild, 'wild vis').value, vis(wild)]).toEqual([8, {}])
  })
})

describe('faerie natures', () => {
  const bound = (cords) => {
    const table = tableOf({ traits: ['Faerie Magic'] })
    table.add('Puck', { kind: 'creature', might: 10, alignedWith: 'Faerie' })
    table.play({
      kind: 'familiar',
      who,
      familiar: { creature: 'Puck', technique: 'Rego', form: 'Animal', ...cords },
    })
    return Array.from({ length: 10 }, () => {
      for (const { input } of cordsStep(table.world)) table.play(input)
      return table.who(who).familiar.get('bond')?.gold
    })
  }

  test('a cord of +3 drops after four years, three more and two more, and then the bond breaks', () =>
    expect(bound({ gold: 3 })).toEqual([3, 3, 3, 2, 2, 2, 1, 1, 0, undefined]))

  test('a faerie cord of +3 holds three cords of +1', () =>
    expect(new Set(bound({ gold: 1, silver: 1, bronze: 1, tin: 3 }))).toEqual(new Set([1])))

  test('a faerie mind makes up sixteen days, has two more seasons, and learns no new Ability', () => {
    const scores = { 'Faerie Magic': 5, Muto: 20, Brawl: 1 }
    const table = tableOf({ traits: ['Faerie Magic', 'Becoming'], counts: { warping: 140 }, scores })
    table.spend({ kind: 'become', who, part: 'mind', technique: 'Muto', form: 'Mentem' })
    const away = (daysLost) => valueOf(table.preview({ kind: 'extract', who, daysLost }))
    expect(away(16)).toBe(away(0))
    expect(gains(table.preview({ kind: 'practice', who, shares: [{ subject: 'Swim' }] }))).toEqual({
      Swim: 0,
    })
    const extra = [1, 2, 3].map(() => table.play({ kind: 'sleepless', who, subject: 'Brawl' }))
    expect(extra.map((one) => [gains(one).Brawl, warnings(one).length])).toEqual([
      [4, 0],
      [4, 0],
      [4, 1],
    ])
  })
})

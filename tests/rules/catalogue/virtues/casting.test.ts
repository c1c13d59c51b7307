import { describe, expect, test } from 'vitest'
import { totalOf, warnings } from '../../../support/table'
import { cast, know, maga, who } from './support'

/** The figures are those of the core book's chapter on Virtues and Flaws. */

describe('A spell of level 20, with Arts of 10 and a die of 5', () => {
  const [score, sum, botch, fatigue] = ['Casting Score', 'Casting Total', 'Botch dice', 'Fatigue levels']
  const silent = { words: 'silent' }
  const ritual = { method: 'ritual', level: 40, formPawns: 0 }
  // prettier-ignore
  test.each([
    [['Mute'], {}, score, 10],
    [['Mute'], silent, score, 10],
    [['Mute'], ritual, score, 10],
    [['Mute', 'Quiet Magic'], {}, score, 15],
    [['Mute', 'Deft Ignem'], {}, score, 20],
    [['No Hands'], {}, score, 15],
    [['No Hands', 'Subtle Magic'], {}, score, 20],
    [['Quiet Magic'], silent, score, 15],
    [['Quiet Magic', 'Quiet Magic'], silent, score, 20],
    [['Quiet Magic (x2)'], silent, score, 20],
    [['Method Caster'], {}, score, 23],
    [['Method Caster'], { words: 'quiet' }, score, 15],
    [['Method Caster'], { gestures: 'exaggerated' }, score, 21],
    [['Afflicted Tongue'], {}, score, 18],
    [['Afflicted Tongue'], silent, score, 10],
    [['Afflicted Tongue'], {}, botch, 2],
    [['Deaf'], {}, botch, 3],
    [['Deaf'], silent, botch, 1],
    [['Palsied Hands'], {}, botch, 2],
    [['Careless Sorcerer'], {}, botch, 3],
    [['Careless Sorcerer'], { botchDice: 0 }, botch, 0],
    [['Enfeebled'], { method: 'fatiguing' }, fatigue, 2],
    [['Mythic Blood (fire)'], { level: 35 }, fatigue, undefined],
    [['Mythic Blood (fire)'], { level: 36 }, fatigue, 1],
    [['Mythic Blood (fire)'], ritual, fatigue, 1],
    [['Mythic Blood (fire)'], { focus: true }, score, 30],
    [['Vulnerable Casting (2)'], { method: 'fatiguing' }, fatigue, 3],
    [['Withstand Casting (2)'], ritual, fatigue, 2],
    [['Painful Magic'], {}, 'pain', 1],
    [['Suppressed Gift'], {}, sum, 0],
  ])('%j, cast with %j: %s is %s', (traits, values, label, value) =>
    expect(totalOf(cast(maga(traits), values), label)?.value).toBe(value),
  )

  // prettier-ignore
  test.each([
    [['Major Potent Magic (fire)'], 31],
    [['Potent Magic (fire)', 'Major Potent Magic (light)'], 31],
    [['Special Circumstances (x2)'], 28],
    [['Ways of the Forest', 'Ways of the Mountain'], 28],
    [['Cyclic Magic, negative'], 22],
    [['Corrupted Arts'], 28],
    [['Nocturnal'], 24],
    [['Anchored to the Sea'], 22],
    [['Short-Ranged Magic'], 12],
    [['Restriction (in a boat)'], 0],
  ])('%j make %i if ticked, and nothing if not', (traits, value) => {
    const table = maga(traits)
    expect([{}, { applies: traits }].map((values) => totalOf(cast(table, values), sum)?.value)).toEqual([25, value])
  })

  test('the sheet has a mute maga’s Casting Score too', () => {
    const table = maga(['Mute'])
    know(table)
    expect(table.sheet(who).spells[0].castingTotal).toBe(10)
  })

  test('The Constant Expression keeps a level lost, and adds the Warping Score to a ceremony’s botch dice', () => {
    const table = maga(['The Constant Expression'], { counts: { warping: 15 } })
    const ceremony = cast(table, { method: 'fatiguing', ceremonial: true })
    expect([table.sheet(who).condition.fatigueLost, totalOf(ceremony, botch)?.value]).toEqual([1, 3])
    expect(ceremony.account.lines[0].details).toContain('Loses 1 Fatigue level: Weary')
  })

  test.each([
    [[], 'Takes 20 minutes'],
    [['Mystical Choreography'], 'Takes 4 minutes'],
  ])('Mystical Choreography with %j ticked: %s', (applies, text) => {
    const { account } = cast(maga(['Mystical Choreography']), { ceremonial: true, applies })
    expect(account.lines[0].details).toContain(text)
  })

  test.each(['Leper Magus', 'Faerie-Raised Magic'])('%s includes another Virtue', (name) => {
    const values = name === 'Leper Magus' ? { lifeBoost: 1 } : { method: 'fatiguing', similar: 10 }
    expect(warnings(cast(maga([name]), { ...values, name: undefined }))).toEqual([])
  })
})

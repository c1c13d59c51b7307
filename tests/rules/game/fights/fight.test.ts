import { describe, expect, test } from 'vitest'
import { season } from '../../../support/saga'
import { newFight } from '../../../support/fight'
import { skirmish } from './support'

describe('a fight', () => {
  test('takes a pasted stat block with its printed totals, and keeps it out of the saga', async () => {
    const { call, fighter } = await skirmish()
    const text = `Polandrus\nInfernal Might: 20 (Animal)\nCharacteristics: Int +1, Per +2, Pre 0, Com +2, Str +2, Sta +2, Dex +2, Qik +3\nSize: –1\nCombat:\n- Bite: Init +18, Attack +11, Defense +9, Damage +8\nSoak: +6`
    const { foes } = await call('fights.read', { text })
    await call('fights.join', { side: 'foes', pasted: [...foes, ...foes] })
    expect(Object.values((await fighter('Polandrus 2')).totals).map(({ value }) => value)).toEqual([
      11, 9, 8, 6,
    ])
    await expect(call('fights.read', { text: 'A very large wolf.' })).rejects.toThrow('No stat block')
    await call('fights.end')
    expect((await call('people.list')).map(({ name }) => name)).toEqual(['Wat'])
  })

  test('plays on from a step that is changed, and skips what has become impossible until it is changed back', async () => {
    const { attack, call, view, fighter } = await skirmish()
    await attack('Wat', 'Bandit', 2, 9)
    await attack('Bandit', 'Wat', 9, 2)
    const step = (await view()).fight.steps[2]
    const { warnings } = await call('fights.step', { place: 2, step: { ...step, wound: 'fatal' } })
    expect(warnings).toEqual(['Skipped, as no longer possible: 1 later step.'])
    expect((await fighter('Wat')).wounds).toEqual([])
    await call('fights.takeBack', { place: 2 })
    expect((await fighter('Wat')).wounds).toEqual(['Medium'])
  })

  test('survives closing the app, with the dice that the app rolled', async () => {
    const { step, call, path, view } = await skirmish()
    await step('initiative')
    await step('attack', 'Wat', { target: 'Bandit' })
    const before = await view()
    await call('saga.close')
    await call('saga.open', { path })
    expect(await view()).toEqual(before)
  })

  test('reaches the sheets only at its end, as one entry and one Undo', async () => {
    const { attack, call, sheet, wat, view } = await skirmish()
    await attack('Bandit', 'Wat', 9, 2, { defender: { confidence: 1 } })
    await attack('Bandit', 'Wat', 9, 2, { defender: { exert: true }, wound: 'heavy' })
    const [before, fight, entries] = [await sheet(wat), await view(), await call('journal.list')]
    expect(before.condition.wounds).toEqual([])
    await call('fights.end')
    const after = await sheet(wat)
    expect(after.condition.wounds.map(({ severity, cause }) => [severity, cause])).toEqual([
      ['medium', 'The ford'],
      ['heavy', 'The ford'],
    ])
    expect([after.confidence.points, after.condition.fatigueLost]).toEqual([2, 0])
    expect(await call('journal.list')).toHaveLength(entries.length + 1)
    expect(await view()).toBeNull()
    await call('saga.undo')
    expect([await sheet(wat), await view()]).toEqual([before, fight])
  })

  test('records the deaths of the saga’s people alone, and follows a change of name', async () => {
    const { attack, step, call, wat } = await skirmish()
    await attack('Wat', 'Bandit', 2, 2, { wound: 'fatal' })
    await step('ruling', 'Wat', { wound: 'fatal', reason: 'drowns' })
    await call('fights.end')
    await call('people.change', { id: wat, profile: { name: 'Walter' } })
    const [{ account, people, effects }] = await call('journal.list', { kinds: ['fight'] })
    expect([account.news, people]).toEqual([['Walter died: drowns.'], [wat]])
    expect(account.lines.at(-1).details[0]).toMatch(/^Walter hits Bandit/)
    expect(JSON.stringify(effects)).not.toContain('stranger')
  })

  test('keeps what it did to the others when someone is removed from the saga', async () => {
    const { attack, add, call, sheet, wat } = await skirmish()
    const odo = await add('Odo')
    await call('fights.join', { side: 'troupe', people: [odo] })
    await attack('Bandit', 'Odo', 2, 2)
    await attack('Bandit', 'Wat', 9, 2)
    await call('fights.end')
    await expect(call('people.remove', { id: odo })).rejects.toThrow('part of the saga’s history')
    await call('people.remove', { id: odo, withHistory: true })
    expect((await sheet(wat)).condition.wounds).toHaveLength(1)
  })

  test('keeps its past steps when a wound is recorded on a sheet meanwhile', async () => {
    const { attack, call, sheet, wat, view } = await skirmish()
    await attack('Bandit', 'Wat', 9, 2)
    const { log } = await view()
    await call('journal.record', { event: { kind: 'wound', who: wat, severity: 'heavy' } })
    expect((await view()).log).toEqual(log)
    await call('fights.end')
    expect((await sheet(wat)).condition.wounds.map(({ severity }) => severity)).toEqual(['medium', 'heavy'])
  })

  test('may be in a closed season, and is played again to the same end', async () => {
    const { add, call, attend, closeYear, start, quick, step } = await newFight()
    const wat = await add('Wat')
    await closeYear()
    await start([wat], { at: season('Summer 1220') })
    await quick('foes', 'Bandit')
    await step('attack', 'Bandit', { target: 'Wat', wound: 'heavy' })
    await attend('fights.end')
    const [entry] = await call('journal.list', { kinds: ['fight'] })
    expect(entry.input.steps.at(-1).dice).toMatchObject({ 'attack.roll': expect.any(Array) })
    expect((await call('people.sheet', { id: wat, at: entry.season })).condition.wounds).toHaveLength(1)
    await call('journal.change', { id: entry.id, input: { ...entry.input, rested: false } })
    expect((await call('journal.entry', { id: entry.id })).account).toEqual(entry.account)
    await expect(start([wat], { at: season('Summer 1221') })).rejects.toThrow('yet to come')
  })

  test('can be taken up again, and only one is under way at a time', async () => {
    const { attack, call, start, sheet, wat, fighter } = await skirmish()
    await attack('Bandit', 'Wat', 9, 2)
    await expect(start()).rejects.toThrow('“The ford” is still under way')
    await call('fights.reopen', await call('fights.end'))
    expect([(await sheet(wat)).condition.wounds, (await fighter('Wat')).wounds]).toEqual([[], ['Medium']])
  })
})

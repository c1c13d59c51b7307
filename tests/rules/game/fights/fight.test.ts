import { describe, expect, test } from 'vitest'
import { season } from '../../../support/saga'
import { newFight } from '../../../support/fight'

const PILUM = { name: 'Pilum of Fire', technique: 'Creo', form: 'Ignem', level: 20 }
const pilum = { spell: PILUM.name, technique: 'Creo', form: 'Ignem', level: 20, damage: 15 }

/** Wat has Attack 9, Defence 8 and Damage 6 with his sword and shield. The bandit has 5 in each, and no Soak. */
const skirmish = async (options = {}, sheet = {}) => {
  const fight = await newFight(options)
  const wat = await fight.add('Wat', {
    facts: { kind: 'companion', confidence: 2 },
    confidencePoints: 3,
    scores: { 'Single Weapon': 5, Bows: 3, Brawl: 4, Ride: 5 },
    ...sheet,
  })
  await fight.call('journal.record', {
    event: {
      kind: 'equip',
      who: wat,
      items: ['Long Sword', 'Round Shield', 'Short Bow'].map((name) => ({ name, load: 0 })),
    },
  })
  await fight.start([wat])
  await fight.quick('foes', 'Bandit', { ability: 2 })
  return { ...fight, wat }
}

describe('an attack', () => {
  test('takes −3 for each range beyond the first, and only a shield helps against it', async () => {
    const { attack, quick, step } = await skirmish()
    expect(await attack('Wat', 'Bandit', 2, 9, { weapon: 'Short Bow', distance: 15 })).toContain(
      '8 against 14',
    )
    expect(await attack('Wat', 'Bandit', 2, 9, { distance: 31 })).toContain('2 against 14')
    await step('stance', 'Wat', { weapon: 'Long Sword and Round Shield' })
    await quick('foes', 'Archer', { range: 20 })
    expect(await attack('Archer', 'Wat', 2, 2)).toContain('7 against 9')
  })

  test('is helped by exertion, Confidence and a horse', async () => {
    const { attack, step, fighter } = await skirmish()
    await step('stance', 'Wat', { mounted: true })
    expect(
      await attack('Wat', 'Bandit', 2, [1, 1, 9], { attacker: { exert: true, confidence: 2 } }),
    ).toContain('25 against')
    expect(await fighter('Wat')).toMatchObject({ fatigue: 'Winded', confidence: 1 })
  })

  test('meets an exerted defence until the defender’s next turn, for one Fatigue level', async () => {
    const { attack, step, fighter } = await skirmish()
    expect(await attack('Bandit', 'Wat', 2, 2, { defender: { exert: true } })).toContain('against 15')
    expect(await attack('Bandit', 'Wat', 2, 2, { defender: { exert: true } })).toContain('against 15')
    await step('pass', 'Wat')
    expect(await attack('Bandit', 'Wat', 2, 2)).toContain('against 10')
    expect((await fighter('Wat')).fatigue).toBe('Winded')
  })

  test('has its whole total as Advantage over a botch, on which no Confidence is spent', async () => {
    const { attack, fighter } = await skirmish()
    const more = { dice: { 'defence.roll.botch': [0] }, defender: { confidence: 1 } }
    expect(await attack('Bandit', 'Wat', 4, 0, more)).toContain('9 against 0 (a botch): 14 past Soak')
    expect((await fighter('Wat')).confidence).toBe(3)
  })

  test('in a scuffle tires, and with a sword is at −3 and without its damage', async () => {
    const { attack, fighter } = await skirmish()
    expect(await attack('Wat', 'Bandit', [1, 6], 2, { manoeuvre: 'scuffle' })).toContain(
      '18 against 7: 11 past Soak',
    )
    expect(await fighter('Bandit')).toMatchObject({ fatigue: 'Weary', wounds: ['Light'] })
  })

  test('may grapple, and whoever breaks free wounds the grappler', async () => {
    const { attack, fighter } = await skirmish()
    expect(await attack('Wat', 'Bandit', 7, 2, { manoeuvre: 'grapple' })).toContain('Grapple Strength is 4')
    await expect(attack('Bandit', 'Wat', 5, 5)).rejects.toThrow('can only try to break free')
    expect(await attack('Bandit', 'Wat', 8, 2, { manoeuvre: 'escape' })).toContain('falls to 1')
    expect(await attack('Bandit', 'Wat', 6, 2, { manoeuvre: 'escape' })).toContain('the hold is broken')
    expect((await fighter('Wat')).wounds).toEqual(['Light'])
  })

  test('disarms with an Advantage of 9, and splits a group with one of 0', async () => {
    const { attack, quick } = await skirmish()
    expect(await attack('Wat', 'Bandit', [1, 6], 3, { manoeuvre: 'disarm' })).toContain('fails against')
    expect(await attack('Wat', 'Bandit', [1, 6], 2, { manoeuvre: 'disarm' })).toContain('Wat disarms Bandit')
    await quick('foes', 'Wolf', { count: 4 }, true)
    expect(await attack('Wat', 'Wolf 1', 2, 6, { manoeuvre: 'split' })).toContain(
      'Wolf 1’s group and Wolf 3’s group',
    )
  })

  test('meets the defenders, and reaches whom they defend only if they botch', async () => {
    const { attack, quick, step, id } = await skirmish()
    await quick('troupe', 'Clerk', { soak: 2 })
    await step('stance', 'Wat', { protects: [await id('Clerk')] })
    expect(await attack('Bandit', 'Clerk', 2, 2)).toBe('Bandit misses Wat, who defends Clerk, 7 against 10')
    expect(await attack('Bandit', 'Clerk', 2, 0, { dice: { 'defence.roll.botch': [0] } })).toContain(
      'Clerk takes a Medium',
    )
  })

  test('counts a Virtue that is ticked, and a magus’s Form bonus', async () => {
    const traits = [{ name: 'Berserk', kind: 'virtue' }]
    const scores = { 'Single Weapon': 5, Terram: 6 }
    const { attack, step, total } = await skirmish({}, { traits, facts: { kind: 'magus' }, scores })
    await step('stance', 'Wat', { applies: ['Berserk'] })
    expect(await attack('Bandit', 'Wat', 9, 2)).toContain('14 against 8')
    expect(await total('Soak')).toBe(4)
  })

  test('follows the house rules on dice and Confidence', async () => {
    const { attack, view } = await skirmish({ rules: ['amurgsval.confidence-dice'] })
    const more = { attacker: { stake: 1 }, dice: { 'attack.roll.stake1': [8] } }
    expect(await attack('Wat', 'Bandit', 2, [1, 9], more)).toContain('17 against 23')
    expect((await view()).extras.map(({ key }) => key)).toContain('stake')
  })

  test('that is botched has its severity, under that house rule', async () => {
    const { attack, fighter } = await skirmish({ rules: ['malinbois.botch-severity'] })
    const dice = { 'attack.roll.botch': [0], 'attack.severity.1': [1, 6] }
    expect(await attack('Wat', 'Bandit', 0, 5, { dice, attacker: { wound: true } })).toContain(
      'severity 7, a minor wound',
    )
    expect((await fighter('Wat')).wounds).toEqual(['Light'])
  })

  test('in an older edition may be rerolled, at the risk of a point of Confidence', async () => {
    const { attack, call, sheet, wat } = await skirmish({ edition: 4 })
    await attack('Wat', 'Bandit', 0, 5, { attacker: { reroll: true }, dice: { 'attack.roll.botch': [0] } })
    await call('fights.end')
    expect((await sheet(wat)).confidence.score).toBe(1)
  })

  test.each([
    [{ dice: { 'attack.roll': [1] } }, 'A 1 is thrown again'],
    [{ dice: { 'defence.roll': [4, 5] } }, 'Only a 1 is thrown again'],
    [{ weapon: 'Halberd' }, 'Wat has no Halberd'],
    [{ distance: 30 }, 'does not reach 30 paces'],
    [{ target: 'Wat' }, 'cannot be their own target'],
    [{ manoeuvre: 'escape' }, 'Bandit is not holding Wat'],
  ])('that is impossible is refused, and changes nothing: %j', async (wrong, message) => {
    const { step, view } = await skirmish()
    const before = await view()
    await expect(step('attack', 'Wat', { target: 'Bandit', ...wrong })).rejects.toThrow(message)
    expect(await view()).toEqual(before)
  })
})

describe('a spell', () => {
  const duel = async () => {
    const fight = await newFight()
    const ada = await fight.add('Ada', {
      facts: { kind: 'magus' },
      scores: { Creo: 10, Ignem: 10 },
      spells: [PILUM],
    })
    await fight.call('journal.record', { event: { kind: 'vis', store: ada, art: 'Ignem', pawns: 5 } })
    await fight.start([ada])
    await fight.quick('foes', 'Drake', { might: 10, soak: 8, size: 1 })
    const cast = async (roll, values = {}, dice = {}) =>
      fight.step('roll', 'Ada', {
        roll: 'casting',
        values: { ...pilum, target: await fight.id('Drake'), ...values },
        dice: { roll: [roll].flat(), damage: [5], soak: [3], ...dice },
      })
    return { ...fight, ada, cast }
  }

  test('must penetrate, and then meets the Soak that was typed', async () => {
    const { cast, ada, call } = await duel()
    expect(await cast([1, 5])).toContain('but it is resisted')
    expect(await cast(7, { formPawns: 2, store: ada })).toContain(
      'Drake takes a Medium Wound (20 against Soak 11)',
    )
    await call('fights.end')
    expect((await call('vis.view')).stores.find(({ id }) => id === ada).pawns.Ignem).toBe(3)
  })

  test('that is botched warps, and calls for Twilight once the fight is over', async () => {
    const { cast, ada, call } = await duel()
    await cast(0, { botchDice: 2 }, { 'roll.botch': [0, 0] })
    expect(await call('rolls.twilightsDue')).toEqual([])
    await call('fights.end')
    expect(await call('rolls.twilightsDue')).toEqual([{ who: ada, name: 'Ada', points: 2 }])
  })

  test('has an Initiative of Quickness alone, unless the magus leads with a weapon', async () => {
    const { step, arm, ada, total, call } = await duel()
    await arm(ada, 'Staff')
    const dice = { [`${ada}.roll`]: [5], 'stranger-1.roll': [9] }
    await step('initiative', null, { dice })
    expect(await total('Initiative: spells')).toBe(5)
    await call('saga.undo')
    await step('stance', 'Ada', { casts: false })
    await step('initiative', null, { dice })
    expect(await total('Initiative: Staff')).toBe(6)
  })

  test('or a power does nothing where Magic Resistance stops it', async () => {
    const { step } = await duel()
    const breath = { target: 'Ada', form: 'Ignem', damage: 10, dice: { damage: [4], soak: [5] } }
    expect(await step('power', 'Drake', { ...breath, penetration: 10 })).toContain(
      'is stopped by Magic Resistance 10',
    )
    expect(await step('power', 'Drake', { ...breath, penetration: 11 })).toContain(
      'Medium Wound (14 against Soak 7)',
    )
  })
})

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

describe('a certamen', () => {
  const certamen = async (first = {}) => {
    const fight = await newFight()
    const sheet = {
      facts: { kind: 'magus' },
      scores: { Creo: 10, Ignem: 6, 'Parma Magica': 4 },
      spells: [PILUM],
    }
    const [ada, bo] = [await fight.add('Ada', { ...sheet, ...first }), await fight.add('Bo', sheet)]
    await fight.start([ada, bo], { certamen: { technique: 'Creo', form: 'Ignem' } })
    const weaken = (attack, more = {}) =>
      fight.step('weaken', 'Ada', { dice: { 'attack.roll': attack, 'defence.roll': [2] }, ...more })
    const cast = (values = {}) =>
      fight.step('roll', 'Ada', {
        roll: 'casting',
        values: { ...pilum, target: bo, ...values },
        dice: { roll: [1, 6], damage: [2], soak: [9] },
      })
    return { ...fight, ada, weaken, cast }
  }

  test('doubles the lower Art for the Focus of Tremere, and for no other', async () => {
    const focused = (field) =>
      certamen({ traits: [{ name: `Minor Magical Focus (${field})`, kind: 'virtue' }] })
    expect(await (await focused('certamen')).weaken([2], { attackWith: 'form' })).toContain(
      'Ignem 14 against',
    )
    expect(await (await focused('fire')).weaken([2], { attackWith: 'form' })).toContain('Ignem 8 against')
  })

  test('halves a deficient Art’s total, die and all', async () => {
    const { weaken } = await certamen({ traits: [{ name: 'Deficient Creo', kind: 'flaw' }] })
    expect(await weaken([6], { attackWith: 'technique' })).toContain('Creo 8 against')
  })

  test('gives 2 for each pawn, which leaves the magus’s store at its end', async () => {
    const { weaken, call, ada } = await certamen()
    await call('journal.record', { event: { kind: 'vis', store: ada, art: 'Creo', pawns: 4 } })
    expect(await weaken([2], { attacker: { pawns: 3 } })).toContain(
      'Creo 18 against Ignem 8: Bo loses 2 Fatigue',
    )
    await call('fights.end')
    expect((await call('vis.view')).stores.find(({ id }) => id === ada).pawns.Creo).toBe(1)
  })

  test('lets the victor’s one spell past the Parma of a loser who is unconscious', async () => {
    const { weaken, cast, total } = await certamen()
    await expect(cast()).rejects.toThrow('until the certamen is decided')
    expect(await weaken([1, 1, 8])).toContain('6 Fatigue levels (Unconscious, for 1 hour longer)')
    await expect(weaken([2])).rejects.toThrow('The certamen is decided')
    expect(await cast()).toContain('it penetrates')
    expect(await total('Magic Resistance')).toBe(6)
    expect(await cast()).toContain('it is resisted')
  })

  test('leaves whoever surrenders their Parma', async () => {
    const { step, cast, total } = await certamen()
    await step('concede', 'Bo')
    await cast()
    expect(await total('Magic Resistance')).toBe(26)
  })

  test('is for two magi', async () => {
    const { add, call, start, ada } = await certamen()
    const wat = await add('Wat')
    await expect(call('fights.join', { side: 'foes', people: [wat] })).rejects.toThrow('between two magi')
    await call('fights.discard')
    await expect(start([ada, wat], { certamen: { technique: 'Creo', form: 'Ignem' } })).rejects.toThrow(
      'no Hermetic Arts',
    )
  })
})

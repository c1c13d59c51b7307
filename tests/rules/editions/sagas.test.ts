import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { chargesLeft } from '#rules/game/enchanting/devices'
import { newSaga, season } from '../../support/saga'

describe.each([3, 4] as const)('In edition %i', (edition) => {
  test('whatever is not confirmed can be edited, and every table’s form takes what it starts with', async () => {
    const { call } = await newSaga({ edition })
    const topics = await call('editions.topics', {})
    expect(topics.filter(({ standing, form, to }) => standing !== 'confirmed' && !form && !to)).toEqual([])
    const forms = new Map(topics.flatMap(({ form }) => (form ? [[form.rule, form.settings] as const] : [])))
    const more = { 'own.term': { add: 1 }, 'own.old-writing': { arts: 24, knowledges: 4 } }
    for (const [rule, settings] of forms)
      await call('rules.switch', { on: [rule], settings: { ...settings, ...more[rule] } })
    expect((await call('rules.list', {})).filter(({ on }) => on)).toHaveLength(forms.size)
  })

  test('an award that is typed in is not divided, and is no stand-in', async () => {
    const { call, add } = await newSaga({ edition })
    const activity = { kind: 'work' as const, who: await add('Hamo'), shares: [{ subject: 'Swim' }] }
    const gain = async () =>
      (await call('seasons.preview', { season: season('Spring 1220'), activity })).lines[0]?.totals[0]
    expect(await gain()).toMatchObject({ value: 0.4, label: 'Experience in Swim (5th edition stand-in)' })
    await call('rules.switch', { on: ['own.old-awards'], settings: { title: 'Awards', exposure: 1 } })
    expect(await gain()).toMatchObject({ value: 1, label: 'Experience in Swim' })
    const topics = await call('editions.topics', {})
    expect(topics.find(({ title }) => title.startsWith('Xp from other'))?.typed).toBe('Exposure: 1.')
  })
})

test.each([
  ['Ignem', 30, 20],
  ['Medicine', 8, 7],
  ['Medicine', 6, 4],
])(
  'at rates of 24 and 5⅓, a 3rd edition text on %s of level %i takes %i seasons',
  async (subject, level, seasons) => {
    const { call, add } = await newSaga({ edition: 3 })
    await call('rules.switch', {
      on: ['own.old-writing'],
      settings: { title: 'Rates', arts: 24, knowledges: 16 / 3 },
    })
    const activity = {
      kind: 'write' as const,
      who: await add('Maga'),
      title: 'A text',
      book: 'summa' as const,
      subject,
      level,
    }
    expect((await call('seasons.preview', { season: season('Spring 1220'), activity })).seasonsLeft).toBe(
      seasons - 1,
    )
  },
)

describe('Conversion', () => {
  test('follows the appendix, and leaves the old saga as it was', async () => {
    const old = await newSaga({ edition: 4 })
    const sheet = {
      facts: { kind: 'magus' as const, confidence: 3 },
      age: 50,
      characteristics: { int: 3 },
      warping: { score: 0, extra: 17 },
      scores: [
        { name: 'Magic Theory', score: 4, extra: 2 },
        { name: 'Speak Latin', score: 5 },
        { name: 'Certámen', score: 3 },
        { name: 'Ignem', score: 10, extra: 3 },
      ],
      traits: [{ name: 'Book Learner', kind: 'virtue' as const, points: 2 }],
      spells: [{ name: 'Pilum of Fire', technique: 'Creo' as const, form: 'Ignem' as const, level: 25 }],
    }
    await old.call('people.add', { profile: { name: 'Stanis' }, sheet })
    const { path } = (await old.call('saga.status', {}))!
    const before = readFileSync(path)

    const { call } = await newSaga()
    const { profile, sheet: converted, notes } = (await call('editions.convert', { path })).people[0]!
    const { id } = await call('people.add', { profile, sheet: converted })
    expect(await call('people.sheet', { id })).toMatchObject({
      age: 60,
      characteristics: { int: 3 },
      warping: { score: 5, extra: 2 },
      confidence: { score: 1, points: 3 },
      arts: { Ignem: { score: 10, extra: 3 } },
      abilities: [
        { name: 'Certámen', score: 3 },
        { name: 'Latin', xp: 75 },
        { name: 'Magic Theory', score: 4, extra: 10 },
      ],
      virtues: [{ name: 'Book Learner', size: 'minor' }],
      spells: [{ level: 20 }],
    })
    expect(notes.join(' ')).toMatch(/no Certámen \(30 xp\).*was CrIg 25 and is now CrIg 20/)
    expect((await call('editions.convert', { path, older: false })).people[0]?.sheet.age).toBe(50)
    expect(readFileSync(path).equals(before)).toBe(true)
  })

  test('brings equipment, vis, devices and a familiar along, as one step of Undo', async () => {
    const old = await newSaga({ edition: 4 })
    const record = (event) => old.call('journal.record', { event })
    const yannes = await old.add('Yannes', { facts: { kind: 'magus' } })
    const who = await old.add('Stanis', { facts: { kind: 'magus' } })
    const powers = [{ spell: { name: 'Glow', technique: 'Creo', form: 'Ignem', level: 5 } }]
    await record({ kind: 'equip', who, items: [{ name: 'Staff' }] })
    await record({ kind: 'vis', art: 'Vim', pawns: 3, store: who })
    await record({
      kind: 'item',
      holder: who,
      device: { name: 'Ash Wand', kind: 'charged', charges: 4, maker: yannes, powers },
    })
    await record({
      kind: 'item',
      holder: who,
      device: { name: 'Ring', talismanOf: who, otherAttunements: [{ name: 'owls', bonus: 2 }] },
    })
    await record({
      kind: 'familiar',
      who,
      powers,
      familiar: { name: 'Nox', animal: 'owl', might: 8, technique: 'Creo', form: 'Auram', gold: 2 },
    })
    await old.shelve({ title: 'On Owls', subject: 'Animal', level: 5, quality: 8, owner: who })

    const { call, session } = await newSaga()
    const { people } = await call('editions.convert', { path: old.path })
    expect(people.map(({ profile }) => profile.name)).toEqual(['Stanis', 'Yannes'])
    expect(people[0].notes.join(' ')).toMatch(
      /Copied with the sheet: equipment, 3 pawns of Vim, Ash Wand, Ring and the familiar Nox.*stay in the old saga: On Owls/,
    )
    const { id } = await call('editions.copy', JSON.parse(JSON.stringify(people[0])))
    expect((await call('people.sheet', { id })).equipment).toEqual([{ name: 'Staff' }])
    const { state } = session.saga.at()
    expect(state.vis.get(id).get('Vim')).toBe(3)
    expect([...state.devices.values()]).toMatchObject([
      { name: 'Ash Wand', holder: id, powers: [{ level: 5 }] },
      { name: 'Ring', talismanOf: id, attunements: [{ name: 'owls', bonus: 2 }] },
    ])
    expect([...state.devices].map(([key, { maker }]) => [maker, chargesLeft(state, key)])[0]).toEqual([
      undefined,
      4,
    ])
    expect((await call('enchanting.of', { who: id })).familiar.bond).toMatchObject({
      name: 'Nox',
      might: 8,
      gold: 2,
      powers: [{ level: 5 }],
    })
    await call('saga.undo')
    expect(await call('people.list')).toEqual([])
  })

  test('refuses another edition, and a file that is not there', async () => {
    const { path } = (await (await newSaga({ edition: 3 })).call('saga.status', {}))!
    const { call } = await newSaga()
    await expect(call('editions.convert', { path })).rejects.toThrow('is not a 4th edition saga')
    await expect(call('editions.convert', { path: `${path}.gone.saga` })).rejects.toThrow('gone.saga')
  })
})

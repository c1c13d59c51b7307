import { expect, test } from 'vitest'
import { importing } from './support'
import { WRITE_UP } from './write-up'

const PLAIN = WRITE_UP.replace(/^#+ |\*/gm, '').replace(/\n\n/g, '\n')

test.each([
  ['Markdown', WRITE_UP],
  ['plain text', PLAIN],
])('a whole write-up, as %s', async (_, text) => {
  const { take, call, sheet, books, vis, session, review } = await importing()
  const { warnings } = await take(text)
  const { state } = session.saga.at()
  const radegund = await sheet('Radegund')
  expect((await call('people.list')).map(({ name }) => name).sort()).toEqual([
    'Radegund of House Bjornaer',
    'Soot',
    'Thierry',
  ])
  expect(radegund).toMatchObject({
    kind: 'magus',
    age: 61,
    facts: { longevity: 6, house: 'Bjornaer' },
    spells: [{ name: 'Dry Boots' }],
  })
  expect([radegund.facts.might, radegund.notes]).toEqual([undefined, 'Appearance: Wet to the knees.'])
  const { bond } = (await call('enchanting.of', { who: radegund.id })).familiar
  expect(bond).toMatchObject({ name: 'Soot', might: 9, size: -2, gold: 1, bronze: 2 })
  expect((await call('people.list')).filter(({ name }) => name === 'Soot')).toMatchObject([
    { id: bond.creature, kind: 'familiar', title: 'Otter', offStage: false },
  ])
  expect([...state.devices.values()]).toMatchObject([
    { talismanOf: radegund.id, capacity: 8, powers: [{ level: 17, uses: 'thrice', penetration: 4 }] },
  ])
  expect(await call('lab.list')).toMatchObject([{ lab: { owner: radegund.id, refinement: 1 } }])
  expect(state.covenant).toMatchObject({ aura: 5, realm: 'Faerie' })
  expect(
    [...state.boons.values(), ...state.hooks.values()].map(({ name, size }) => `${size} ${name}`),
  ).toEqual(['minor Edifice', 'minor Edifice', 'major Road'])
  expect(await books()).toEqual([
    'Cold Lamp|labText|Creo Ignem|5|-',
    'Dry Boots|labText|Rego Aquam|10|-',
    'Hoof, Horn and Feather|summa|Animal|11|10',
    'Judgments|summa|Code of Hermes|3|9',
    'On Eels|tractatus|Animal|-|8',
    'Wool into Mail|labText|Muto Animal|15|-',
  ])
  expect(await vis()).toEqual({ Aquam: 9, Vim: 14 })
  expect([...state.visSources.values()]).toMatchObject([
    { name: 'The Ford Pebbles', pawns: 4, season: 'Spring' },
  ])
  expect([...state.incomes.values()]).toMatchObject([{ name: 'Ferry', pounds: 100 }])
  expect(warnings.join()).toMatch(/Kadegund.*Longevity Ritual of 6.*General Quality \+1.*treasury/)
  expect(warnings.join()).not.toMatch(/Build Points|given twice/)
  expect(await call('secrets.list')).toMatchObject([{ label: 'GM’s notes on notes.txt' }])
  expect((await review(text)).changes).toBe(false)
})

test('its printed totals show what is missing', async () => {
  const { review } = await importing()
  const { warnings } = await review(
    WRITE_UP.replace(' *Wool into Mail* MuAn15', '').replace('*9 pawns', '*8 pawns'),
  )
  expect(warnings.join()).toMatch(
    /6 Build Points are printed, and what was read comes to 3.*Aquam 9 \(and not 8\)/,
  )
})

test('pasted again, it corrects what has changed', async () => {
  const { take, session, sheet } = await importing()
  await take(WRITE_UP)
  await take(
    WRITE_UP.replace('5 (Faerie)', '4 (Faerie)')
      .replace('–6 Long', '–7 Long')
      .replace('Major Hook', 'Minor Hook'),
  )
  const { covenant, hooks, labs } = session.saga.at().state
  expect([covenant.aura, [...hooks.values()], labs.size]).toMatchObject([4, [{ size: 'minor' }], 1])
  expect((await sheet('Radegund')).facts.longevity).toBe(7)
})

test('a neighbour’s people are off stage, and nothing of it is ours', async () => {
  const { take, review, sheet, books, vis, call, session } = await importing()
  const source = { name: 'theirs', text: WRITE_UP, neighbour: true }
  await take(source)
  expect((await sheet('Radegund')).facts).toMatchObject({
    offStage: true,
    role: 'Of Vadum Lupi',
    longevity: 6,
  })
  expect([await books(), await vis(), await call('lab.list'), (await call('covenant.view')).aura]).toEqual([
    [],
    {},
    [],
    3,
  ])
  const theirs = [...session.saga.at().state.otherBooks.values()]
  expect(theirs).toHaveLength(6)
  expect(theirs).toContainEqual(
    expect.objectContaining({
      title: 'Hoof, Horn and Feather',
      covenant: 'Vadum Lupi',
      level: 11,
      quality: 10,
    }),
  )
  expect((await review(source)).changes).toBe(false)
  expect(JSON.stringify(await call('secrets.ask', { player: '', method: 'journal.list' }))).not.toContain(
    'Hoof',
  )
})

test.each([
  ['Attunement Bonuses: +3 Terram; +4 harm or repel faeries', ['Terram 3', 'Harm or repel faeries 4']],
  ['Attunements: Terram +3, harm faeries (+4).', ['Terram 3', 'Harm faeries 4']],
  ['It is attuned to +3 Terram and +4 for affecting wood.', ['Terram 3', 'Affecting wood 4']],
  [
    'It has these attunements:\n\n+3 Dead Wood\n\nTopaz: +4 strength, pride Amber +3 Corpus\n\nShe is 61.',
    ['Dead Wood 3', 'Strength, pride 4', 'Corpus 3'],
  ],
])('a talisman’s attunements: %s', async (said, expected) => {
  const { take, session } = await importing()
  await take(WRITE_UP.replace(/talisman is.*/, `$&\n\n${said}`))
  const [{ attunements }] = session.saga.at().state.devices.values()
  expect(attunements.map(({ name, bonus }) => `${name} ${bonus}`)).toEqual(expected)
})

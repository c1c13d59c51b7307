import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { parse } from 'yaml'
import { readSource } from '#hosts/cli/files'
import { parseSeason } from '#shared/season'
import { AUDRIC, FILES, folder } from './histories'
import { importing, input } from './support'

const audricAt = async ({ call, sheet }, when, opens = 'winter') =>
  call('people.sheet', { id: (await sheet('Audric')).id, at: parseSeason(when, opens) })

test('an empty saga takes the history’s calendar, and each season has its figures', async () => {
  const saga = await importing()
  await saga.take(folder())
  expect(await saga.call('saga.status')).toMatchObject({ yearOpens: 'winter', current: 1216 * 4 + 1 })
  expect(await audricAt(saga, 'Summer 1215')).toMatchObject({
    characteristics: { int: 4 },
    arts: { Aquam: { xp: 22.5 }, Rego: { xp: 10 } },
    abilities: [
      { name: 'Frisian', score: 5 },
      { name: 'Second Sight', score: 1 },
    ],
    flaws: [{ name: 'Enemies (the miller)', size: 'major' }],
    spells: [{ name: 'The Dry Road', requisites: ['Terram'], duration: 'Concentration' }],
    equipment: [{ name: 'Staff' }],
    sigil: 'A ripple',
  })
  // 22.5 + 11 × 1.5 + 1, and Rego stops at the first point of 5.
  expect(await audricAt(saga, 'Winter 1216')).toMatchObject({
    arts: { Aquam: { xp: 40 }, Rego: { xp: 15 } },
    characteristics: { str: -1 },
    decrepitude: { points: 1 },
    apparentAge: 35,
  })
  const today = await saga.sheet('Audric')
  expect(today).toMatchObject({ arts: { Rego: { xp: 15 } }, vis: { Aquam: 4 }, reputations: [{ score: 1 }] })
  expect(today.spells).toHaveLength(2)
  expect(await saga.call('journal.list', { kinds: ['read'] })).toHaveLength(2)
  expect((await saga.books()).sort()).toEqual([
    'Reins of Water|summa|Rego|5|14',
    'Tides, High and Low|tractatus|Aquam|-|11',
    'Untitled (Latin)|summa|Latin|4|9',
  ])
})

test.each([
  ['even', 22 + 16 + 1],
  ['up', 23 + 17 + 1],
])('the GM can say that Affinity was rounded %s', async (rounding, xp) => {
  const { take, sheet } = await importing()
  await take(folder({}, { 0: { rounding } }))
  expect((await sheet('Audric')).arts.Aquam.xp).toBe(xp)
})

test('a saga under way keeps its calendar, and the Winters keep their order', async () => {
  const saga = await importing()
  await saga.add('Wat')
  expect((await saga.take(folder())).warnings[0]).toContain('dated a year earlier')
  expect((await audricAt(saga, 'Winter 1215', 'spring')).arts.Rego.xp).toBe(15)
  expect((await audricAt(saga, 'Autumn 1215', 'spring')).arts.Rego.xp).toBe(10)
})

test('a misspelt key is reported and kept', async () => {
  const { warnings, sources } = await (await importing()).review(folder())
  expect(warnings).toContainEqual(
    expect.stringMatching(/^Data\/covenant.yaml, line 8: “aquired” is not a key/),
  )
  expect(sources[0].unread).toMatchObject([{ text: 'aquired, in Data/covenant.yaml: a punt' }])
})

test('a second import adds only the seasons that are new, and one Undo takes back each', async () => {
  const { take, review, sheet, call, exported } = await importing()
  const empty = await exported()
  await take(folder())
  expect((await review(folder())).changes).toBe(false)
  await take(
    folder({ 'Data/audric.yaml': `${AUDRIC}- season: Summer 1216\n  changes: { art: Rego, xp: 6 }\n` }),
  )
  expect((await sheet('Audric')).arts).toMatchObject({ Rego: { xp: 21 }, Aquam: { xp: 40 } })
  await call('saga.undo')
  await call('saga.undo')
  expect(await exported()).toBe(empty)
})

test('a namesake from another source is not given the history', async () => {
  const { take, add, sheet } = await importing()
  await add('Audric of the Weir', { scores: { Aquam: 3 } })
  expect((await take(folder())).warnings.join()).toContain('this history is left out')
  expect((await sheet('Audric')).arts.Aquam.score).toBe(3)
})

test('a path, a folder, loose files and JSON all give the same saga', async () => {
  const { folder: root, call } = await importing()
  mkdirSync(join(root, 'weir/Data'), { recursive: true })
  for (const [name, text] of Object.entries(FILES)) writeFileSync(join(root, 'weir', name), text)
  const read = (path) => readSource(join(root, path), (file) => call('import.needs', { file }))
  const ways = [
    [folder()],
    [await read('weir')],
    [await read('weir/Data/weir.yaml')],
    Object.entries(FILES).map(([name, text]) => ({ name: name.slice(5), text })),
    [folder({ 'Data/audric.yaml': JSON.stringify(parse(AUDRIC), null, '\t') })],
  ]
  const results = []
  for (const sources of ways) {
    const { take, sheet, books } = await importing()
    await take(...sources)
    results.push([await sheet('Audric'), await books()])
  }
  for (const result of results) expect(result).toEqual(results[0])
})

const LAUGHS = Array.from(
  { length: 12 },
  (_, at) => `a${at + 1}: &a${at + 1} [${Array(9).fill(`*a${at}`)}]`,
).join('\n')

test.each([
  [AUDRIC.replace('Winter 1216', 'Wintr 1216'), /^Data\/audric.yaml, line 31: “Wintr 1216” is not a season/],
  [
    AUDRIC.replace('art: Re,', 'art: Fire,'),
    /^Data\/audric.yaml, line 21: “Fire” is not one of the fifteen Arts/,
  ],
  [AUDRIC.replace('born: 1180', 'born: [1180'), /^Data\/audric.yaml, line \d+: the YAML is damaged/],
  [AUDRIC.replace('Spring 1216', 'Spring 2216'), /^Data\/audric.yaml, line 38: this is over 500 years after/],
  ['', /^Data\/weir.yaml, line 2: it names “Data\/audric.yaml”, which is not with it/],
  [`a0: &a0 ha\n${LAUGHS}`, /line 7: it unfolds to more than the limit of 250,000 values/],
  ['charID: &me [*me]', /line 1: the alias “me” stands for nothing/],
  [`charID: ${'['.repeat(100_000)}`, /line 1: it is nested more than 50 levels deep/],
])('a bad file is refused by name and line, and changes nothing (%#)', async (text, message) => {
  const { take, exported } = await importing()
  const before = await exported()
  await expect(take(folder({ 'Data/audric.yaml': text }))).rejects.toThrow(message)
  expect(await exported()).toBe(before)
})

test('Elemental Magic, Self-Confidence, multiplyXP, a book’s language, “Start” and a bare year', async () => {
  const { take, sheet, call } = await importing()
  const text = `charID: ida
concept: { name: Ida, charType: Magus, born: 1190 }
pregameAdvancement:
- changes: [{ virtue: Elemental Magic }, { virtue: Self-Confidence }]
futureAdvancement:
- season: Start
  changes: [{ ability: Swim, multiplyXP: 2, xp: 5 }]
- season: 1220
  changes:
  - { art: Ignem, xp: 10 }
  - possession: { title: Embers, language: Arabic, stats: [{ topic: { art: Ignem }, quality: 9 }] }`
  await take({ name: 'ida.yaml', text })
  expect(await sheet('Ida')).toMatchObject({
    arts: { Ignem: { xp: 10 }, Aquam: { xp: 5 }, Auram: { xp: 5 }, Terram: { xp: 5 } },
    abilities: [{ name: 'Swim', xp: 10 }],
    confidence: { score: 2, points: 5 },
  })
  expect(await call('library.list')).toMatchObject([{ language: 'Arabic' }])
  await take({ name: 'ida.yaml', text: text.replace('xp: 10', 'xp: 12') })
  expect((await sheet('Ida')).arts.Ignem.xp).toBe(12)
})

test('someone who is not yet born is a doubt', async () => {
  expect((await (await importing()).take(input('not-yet-born.yaml'))).warnings.join()).toContain(
    'not yet born',
  )
})

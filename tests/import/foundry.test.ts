import { expect, test } from 'vitest'
import { COVENANT, json, LABORATORY, MAGA } from './actors'
import { importing } from './support'

test('effects are applied once, and neither stored scores nor a junk year of birth are trusted', async () => {
  const { take, sheet } = await importing()
  await take(json(MAGA))
  const oriel = await sheet('Oriel')
  expect(oriel).toMatchObject({
    kind: 'magus',
    age: 40,
    facts: { house: 'Merinita', longevity: 6 },
    characteristics: { int: 4, sta: 1 },
    warping: { score: 2, points: 17 },
    // 37 × 1.5 is 55.5, and the diary's season is in it already.
    arts: { Rego: { score: 6 }, Aquam: { score: 10, xp: 56 } },
    flaws: [{ name: 'Proud', size: 'minor' }],
    personality: [{ name: 'Aloof', score: 2 }],
    reputations: [{ content: 'Weir witch', score: 1 }],
    equipment: [{ name: 'Dagger' }],
    sigil: 'Wet footprints',
    vis: { Aquam: 3 },
  })
  expect(oriel.abilities.map(({ name, xp }) => [name, xp])).toEqual([
    ['Latin', 50],
    ['Magic Theory', 33],
    ['Second Sight', 15],
  ])
  expect(oriel.notes).toContain('Found in a creel.')
})

test('a spell’s level comes from its design', async () => {
  const { take, sheet } = await importing()
  await take(json(MAGA))
  expect((await sheet('Oriel')).spells).toMatchObject([
    { name: 'A Spring for Ever', level: 20, ritual: true, requisites: ['Terram'] },
    // Base 3, and four magnitudes: 4, 5, 10, 15.
    { name: 'The Parted Pond', level: 15, range: 'Voice', mastery: 1, masteryAbilities: ['Still Casting'] },
  ])
})

test('a covenant and a laboratory come with their things, and what has no place is noted', async () => {
  const { take, review, books, vis, call, session, sheet } = await importing()
  const all = json([MAGA, COVENANT, LABORATORY])
  expect((await review(all)).sources[0].unread.map(({ text }) => text)).toEqual([
    'Oriel: A bitten thumb',
    'Eelmarsh: Geese ×12',
  ])
  await take(all)
  expect((await books()).sort()).toEqual([
    'Dry Boots|labText|Perdo Aquam|15|-',
    'Eel Lore|summa|Animal|5|11',
    'Eel Lore|tractatus|Faerie Lore|-|8',
  ])
  expect(await vis()).toEqual({ Aquam: 3, Vim: 7 })
  expect(await sheet('Old Tib')).toMatchObject({ age: 50, facts: { role: 'Cook' } })
  const { state } = session.saga.at()
  expect(state.covenant).toMatchObject({ livingConditions: -1, magusLivingConditions: 1 })
  expect([...state.visSources.values()]).toMatchObject([{ art: 'Aquam', pawns: 4, season: 'Spring' }])
  expect([...state.labs.values()]).toMatchObject([
    {
      owner: (await sheet('Oriel')).id,
      size: 1,
      traits: [{ modifiers: { safety: 1 }, points: [{ on: 'Aquam', points: 2 }] }],
    },
  ])
  expect(await call('journal.list', { kinds: ['story'] })).toContainEqual(
    expect.objectContaining({ season: 1219 * 4 + 1 }),
  )
  expect((await review(all)).changes).toBe(false)
})

test('a fault is named by its line', async () => {
  const { take } = await importing()
  const text = json(MAGA).replace('"xp": 33', '"xp": "plenty"')
  const line = text.split('\n').findIndex((one) => one.includes('plenty')) + 1
  await expect(take(text)).rejects.toThrow(`notes.txt, line ${line}: xp “plenty” is not a plain number`)
})

test('a topic’s author and language, a Ritual by its design, a supplement’s Range, and secret sections', async () => {
  const { take, sheet, call, session } = await importing()
  const design = (baseLevel, range, duration) => ({
    technique: 'cr',
    form: 'he',
    baseLevel,
    range,
    duration,
    target: 'ind',
  })
  const topic = {
    category: 'art',
    art: 'ig',
    type: 'Summa',
    level: 5,
    quality: 9,
    author: 'Jabir',
    language: 'Arabic',
  }
  const biography = '<p>A miller.</p><section class="secret" id="s"><p>A spy.</p></section>'
  const items = [
    { type: 'book', name: 'Embers', system: { topics: [topic] } },
    {
      type: 'laboratoryText',
      name: 'Green Year',
      system: { ...design(1, 'touch', 'year'), language: 'Greek', quantity: 2 },
    },
    { type: 'spell', name: 'Far Sprout', system: design(5, 'presence', 'held') },
    { type: 'flaw', name: 'Dark Secret', system: { hidden: true } },
  ]
  await take(json({ ...MAGA, system: { ...MAGA.system, biography }, items }))
  expect(await call('library.list')).toMatchObject([
    { author: 'Jabir', language: 'Arabic' },
    { level: 20, language: 'Greek', copies: 2, spell: { ritual: true } },
  ])
  expect(await sheet('Oriel')).toMatchObject({
    notes: expect.not.stringContaining('spy'),
    spells: [{ level: 20, range: 'Presence' }],
  })
  expect([...session.saga.undated('secrets').values()]).toEqual([expect.stringContaining('A spy.')])
  expect(await call('secrets.list')).toMatchObject([{ label: 'Dark Secret' }])
})

test('the core book’s Durations are all known by Foundry’s keys', async () => {
  const { take, sheet } = await importing()
  const DURATIONS = {
    moment: 'Momentary',
    conc: 'Concentration',
    diam: 'Diameter',
    sun: 'Sun',
    ring: 'Ring',
    moon: 'Moon',
    year: 'Year',
  }
  const items = Object.keys(DURATIONS).map((duration) => ({
    type: 'spell',
    name: `Sprout of ${duration}`,
    system: { technique: 'cr', form: 'he', baseLevel: 5, range: 'touch', duration, target: 'ind' },
  }))
  await take(json({ ...MAGA, items }))
  const { spells } = await sheet('Oriel')
  expect(spells.map(({ duration }) => duration).sort()).toEqual(Object.values(DURATIONS).sort())
  expect(spells.flatMap(({ notes }) => notes ?? [])).toEqual([])
})

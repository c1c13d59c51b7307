import { expect, test } from 'vitest'
import { FROM_A_PDF, HERON, ODO, SERJEANT, THIRD_EDITION, YSOLDE } from './blocks'
import { importing } from './support'

const names = (list) => list.map(({ name }) => name)
const scores = (sheet) => sheet.abilities.map(({ name, score, speciality }) => [name, score, speciality])

test('a stat block of the core book gives its figures', async () => {
  const { take, sheet } = await importing()
  await take(YSOLDE)
  const ysolde = await sheet('Ysolde')
  expect(ysolde).toMatchObject({
    name: 'Ysolde of Tytalus',
    kind: 'magus',
    facts: { house: 'Tytalus', longevity: 6 },
    age: 61,
    apparentAge: 44,
    characteristics: { int: 3, per: -1, str: 0, sta: 2, pre: -2, com: 0, dex: 1, qik: 0 },
    agingPoints: { sta: 1, pre: 2 },
    decrepitude: { score: 0, points: 3 },
    warping: { score: 3, points: 37 },
    confidence: { score: 2, points: 5 },
    arts: { Ignem: { score: 10, bonus: 3, xp: 62 }, Perdo: { score: 5, xp: 19 } },
    personality: [
      { name: 'Stubborn', score: 3 },
      { name: 'Patient', score: -1 },
    ],
  })
  expect(scores(ysolde)).toEqual([
    ['Artes Liberales', 2, 'logic'],
    ['Etiquette', 1, 'nobles'],
    ['Latin', 4, 'insults'],
    ['Magic Theory', 5, 'Ignem, at night'],
  ])
  expect(ysolde.abilities[2].xp).toBe(62)
})

test('Virtues and Flaws are told apart by the catalogue, and unknown ones by their neighbours', async () => {
  const { take, sheet } = await importing()
  const { warnings } = await take(YSOLDE)
  const { virtues, flaws } = await sheet('Ysolde')
  expect(names(virtues)).toEqual([
    'The Gift',
    'Hermetic Magus',
    'Puissant Ignem',
    'Minor Magical Focus (smoke)',
    'Warden of the Weir',
  ])
  expect(flaws).toMatchObject([{ name: 'Proud', size: 'major' }, { name: 'Hunted by Herons' }])
  expect(warnings.join()).toMatch(/line 13: .*Warden of the Weir \(as a Virtue\)/)
})

test('the Focus is set where it explains a total, and any other difference shows both', async () => {
  const { take, review, sheet } = await importing()
  // Pe 5 + Ig 13 + Sta 2.
  expect((await review(YSOLDE)).sources[0].parts[0].totals).toEqual([
    { name: 'Snuffing Thumb', printed: 23, ours: 20 },
  ])
  await take(YSOLDE)
  const { spells, notes } = await sheet('Ysolde')
  expect(spells.map((one) => [one.name, one.castingTotal, one.mastery, one.requisites, one.focus])).toEqual([
    ['The Herded Cloud', 11, 0, ['Rego'], undefined],
    ['Pall of the Charcoal Burner', 22, 0, [], true],
    ['The Borrowed Hearth', 24, 1, [], undefined],
    ['Snuffing Thumb', 20, 0, [], undefined],
  ])
  expect(notes).toContain('Snuffing Thumb +23 (ours +20)')
})

test('several to a paste, and what has no place on the sheet goes to the notes', async () => {
  const { take, sheet } = await importing()
  const { summary } = await take(`${YSOLDE}\n${ODO}`)
  expect(summary[0]).toContain('2 characters added')
  expect((await sheet('Ysolde')).notes).toMatch(/36 years past Gauntlet[^]*Longevity Ritual/)
  const odo = await sheet('Odo the Ferryman')
  // This bracket holds the whole of the points, as some books have it.
  expect(odo).toMatchObject({ kind: 'grog', decrepitude: { points: 7 }, warping: { score: 2, points: 15 } })
  expect(odo.abilities.at(-1)).toMatchObject({ name: 'Swim', score: 4, bonus: 2 })
  expect(odo.notes).toContain('a way with geese')
})

test('text from a PDF is read across its line ends', async () => {
  const { take, sheet } = await importing()
  expect((await take(FROM_A_PDF)).warnings).toEqual([])
  const berenice = await sheet('Berenice ex Jerbiton')
  expect(berenice).toMatchObject({
    age: 30,
    characteristics: { com: 1, str: -2 },
    notes: 'Appearance: Ink on both cuffs.',
  })
  expect(names(berenice.virtues)).toEqual([
    'The Gift',
    'Hermetic Magus',
    'Gentle Gift',
    'Affinity with Imaginem',
  ])
  expect(scores(berenice).slice(1)).toEqual([
    ['Folk Ken', 2, 'town guilds'],
    ['Order of Hermes Lore', 1, 'Jerbiton'],
  ])
  expect(names(berenice.spells)).toEqual(['A Choir Where There Is No Choir', 'The Flattering Glass'])
  expect(await sheet('Wat')).toMatchObject({ age: 19, characteristics: { int: -1 } })
})

test.each([3, 5])('a 3rd edition block keeps its scores in a saga of edition %i', async (edition) => {
  const { take, sheet } = await importing({ edition })
  await take(THIRD_EDITION)
  const malgarius = await sheet('Malgarius')
  expect(malgarius).toMatchObject({
    characteristics: { int: 2, per: 1, com: -1, sta: 1, qik: -2 },
    arts: { Intellego: { score: 9 }, Corpus: { score: 6 }, Imaginem: { score: 2 } },
  })
  expect([names(malgarius.virtues), names(malgarius.flaws)]).toEqual([
    ['Eel Friend', 'Strong Writer'],
    ['Damp Magic'],
  ])
  expect(scores(malgarius)).toEqual([
    ['Certámen', 3, 'Aquam'],
    ['Speak Latin', 5, 'riddles'],
  ])
  expect(names(malgarius.spells)).toEqual(['Gossip of the Eels', 'The Counted Ribs'])
})

test('a child is not made small twice', async () => {
  const { take, sheet } = await importing()
  const child = (name, remark) => `# ${name}\nCharacteristics: Int +1, Str 0${remark}\nSize: -1\nAge: 12\n`
  await take(child('Ada', ''), child('Bet', ' (Characteristic modifier -1)'))
  expect(await sheet('Ada')).toMatchObject({ kind: 'child', size: -1, characteristics: { int: 1 } })
  expect(await sheet('Bet')).toMatchObject({ size: -1, characteristics: { int: 0 } })
})

test('a sheet that was typed in is changed only when asked, but a name from a roster is filled in', async () => {
  const { take, sheet, call, add } = await importing()
  await take('Name,Role\nYsolde of Tytalus,Leader')
  await take(YSOLDE)
  expect(await sheet('Ysolde')).toMatchObject({ kind: 'magus', facts: { role: 'Leader' }, age: 61 })
  await add('Odo the Ferryman', { characteristics: { str: 1 } })
  expect((await take(ODO)).warnings[0]).toContain('other figures')
  expect((await sheet('Odo')).characteristics.str).toBe(1)
  await take({ name: 'odo', text: ODO, corrections: { 0: { replace: true } } })
  expect((await sheet('Odo')).characteristics.str).toBe(2)
  expect(await call('people.list')).toHaveLength(2)
})

test('equipment and Reputations go on the sheet, and combat totals are set beside ours', async () => {
  const { take, review, sheet } = await importing()
  // Load 2 + 2 + 4 is Burden 3, less Strength 2. Dodge is Qik 1 + Brawl 1.
  expect((await review(SERJEANT)).sources[0].parts[0].totals).toEqual([
    { name: 'Defence with Dodging', printed: 3, ours: 2 },
  ])
  await take(SERJEANT)
  const { equipment, reputations, notes } = await sheet('Serjeant')
  expect(equipment).toEqual([
    { name: 'Mace' },
    { name: 'Round Shield' },
    { name: 'loaded dice', count: 3 },
    { name: 'tent', stowed: true },
    { name: 'Metal Scale, partial' },
  ])
  expect(reputations).toMatchObject([
    { content: 'Cheat at dice', type: 'the turb', score: 2 },
    { content: 'Ogre slayer', type: 'Local', score: 1 },
  ])
  expect(notes).toMatch(/a dented head[^]*\(mounted\): Init \+1/)
  expect(notes).not.toMatch(/Fatigue|Wound/)
})

test('a sigil, mastery abilities, and what the catalogue knows of a spell', async () => {
  const { take, sheet } = await importing()
  await take(
    `${YSOLDE}> - Pilum of Fire (CrIg 20), Mastery 3 (Quiet Casting x 2, multicast)\n\nSigil: A smell of soot\nTwilight Scars: Grey palms; casts no\nshadow\nLongevity Ritual: −6`,
  )
  const { sigil, spells, blocks, notes } = await sheet('Ysolde')
  expect(sigil).toBe('A smell of soot')
  expect(blocks.find(({ title }) => title === 'Twilight Scars').rows.map(([scar]) => scar)).toEqual([
    'Grey palms',
    'casts no shadow',
  ])
  expect(notes).not.toContain('−6')
  expect(spells.find(({ name }) => name === 'Pilum of Fire')).toMatchObject({
    range: 'Voice',
    masteryAbilities: ['Quiet Casting', 'Quiet Casting', 'Multiple Casting'],
  })
})

test('a creature has its Might, realm and powers', async () => {
  const { take, sheet, call } = await importing()
  await take(HERON)
  const { id, facts, notes } = await sheet('The Heron')
  expect(facts).toMatchObject({ kind: 'creature', might: 10, alignedWith: 'Faerie', ageless: true })
  expect((await call('people.draft', { id })).sheet.powers).toEqual([
    { name: 'Still Water', cost: 2, initiative: -3, form: 'Aquam', effect: 'The pool lies flat until dawn.' },
    { name: 'Unseen', cost: 0, initiative: 0, form: 'Imaginem', effect: 'It is taken for a post.' },
  ])
  expect(notes).toBe('Vis: 2 pawns of Aquam in the bill.')
})

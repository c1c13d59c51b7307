import { expect, test } from 'vitest'
import { HOUSES } from '#rules/catalogue/core/houses'
import { BOOKS } from '#rules/catalogue/index'
import { RULEBOOK_IDS } from '#shared/rulebooks'
import { readPdf } from '../../../export/read-pdf'
import { newSaga, season } from '../../../support/saga'

const TYTALUS = { house: 'Tytalus', years: 60, arts: ['Rego', 'Mentem', 'Perdo'], seed: 'one' }
const sum = (values) => values.reduce((all, value) => all + value, 0)
const ability = (sheet, name) => sheet.abilities.find((one) => one.name === name)
const has = (sheet, name) => [...sheet.virtues, ...sheet.flaws].some((one) => one.name === name)
const row = (block, label) => block.rows.find(([first]) => first.includes(label))[1]
const block = (sheet, title) => sheet.blocks.find((one) => one.title === title)
/** The Art and the xp of each. */
const twilights = ({ career }) =>
  career.rows.flatMap(([label]) => {
    const [, art, xp, years] = /^Twilight.*: (\w+) (\S+) xp \((.*)\)/.exec(label) ?? []
    return art ? years.split(', ').map(() => [art, Number(xp.replace('−', '-'))]) : []
  })
const preview = (call, magus) => call('npc.preview', { name: 'Malachius', magus })

/** Core book: Technique + Form + Intelligence + Magic Theory + 3, with what applies to a Lab Total. */
const highestLevel = (sheet, { technique, form, requisites, focus }, intelligence) => {
  const inUse = (art) => sheet.arts[art].score + sheet.arts[art].bonus
  const isTechnique = (art) => ['Creo', 'Intellego', 'Muto', 'Perdo', 'Rego'].includes(art)
  const lowest = (arts) => Math.min(...arts.map(inUse))
  const theory = ability(sheet, 'Magic Theory')
  return (
    lowest([technique, ...requisites.filter(isTechnique)]) +
    lowest([form, ...requisites.filter((art) => !isTechnique(art))]) +
    (focus ? lowest([technique, form, ...requisites]) : 0) +
    intelligence +
    theory.score +
    theory.bonus +
    3 +
    Number(['inventing spells', technique, form].includes(theory.speciality)) +
    (has(sheet, 'Inventive Genius') ? 3 : 0)
  )
}

test('a magus of any House and age is alive and legal, his points add up, and he could have learned his spells', async () => {
  const { call } = await newSaga()
  const seen = new Set()
  for (const [place, { name: house }] of [...HOUSES, ...HOUSES].entries()) {
    const years = [0, 1, 7, 20, 35, 60, 90, 120, 200, 45, 15][place % 11]
    const characteristics = [{ name: 'int', score: 3 }]
    const { sheet, career, warnings } = await preview(call, {
      house,
      years,
      characteristics,
      seed: `${place}`,
    })
    const which = `${house}, ${years} years`
    expect(warnings, which).toEqual([])
    expect(sheet, which).toMatchObject({ alive: true, kind: 'magus', facts: { house, offStage: true } })
    expect(sheet.decrepitude.score, which).toBeLessThan(4)
    expect(sheet.warping.score, which).toBeLessThan(10)
    if (sheet.age > 35) expect(sheet.facts.longevity, which).toBeGreaterThan(0)
    for (const spell of sheet.spells)
      expect(spell.level, `${which}: ${spell.name}`).toBeLessThanOrEqual(highestLevel(sheet, spell, 3))
    const spent = (label) => (years ? Number(row(career, label)) : 0)
    expect(sum(['Arts', 'Abilities', 'Spell levels', 'in the laboratory'].map(spent)), which).toBe(30 * years)
    const taught = has(sheet, 'Skilled Parens') ? 150 : 120
    expect(sum(sheet.spells.map(({ level }) => level)), which).toBe(taught + spent('Spell levels'))
    seen.add(JSON.stringify(sheet.arts))
  }
  expect(seen.size).toBe(2 * HOUSES.length)
}, 60_000)

test('the xp on the sheet are the points of the years, less the laboratory’s', async () => {
  const { call } = await newSaga()
  const worth = ({ arts, abilities, spells }) =>
    sum([...Object.values(arts), ...abilities].map(({ xp }) => xp)) + sum(spells.map(({ level }) => level))
  let checked = 0
  for (let seed = 0; seed < 12; seed++) {
    const magus = { ...TYTALUS, labSeasons: 8, gauntletAge: 25, seed: `${seed}` }
    const [young, old] = [await preview(call, { ...magus, years: 0 }), await preview(call, magus)]
    const affinities = young.sheet.virtues.flatMap(({ name }) => /^Affinity with (.+)/.exec(name)?.[1] ?? [])
    const studied = (art) =>
      old.sheet.arts[art].xp -
      young.sheet.arts[art].xp -
      sum(twilights(old).map(([of, xp]) => (of === art ? xp : 0)))
    const bonus = sum(affinities.map((art) => studied(art) / 3))
    const mastery = sum(old.sheet.spells.map(({ mastery }) => (5 * mastery * (mastery + 1)) / 2))
    if (has(old.sheet, 'Flawless Magic')) continue
    // Two whole years of enchanting, rituals at 34, 59 and 84, and two seasons for any familiar.
    const lost = 90 + (block(old.sheet, 'Familiar') ? 20 : 0)
    expect(row(old.career, 'in the laboratory')).toBe(`${lost}`)
    const gained =
      worth(old.sheet) + mastery - worth(young.sheet) - bonus - sum(twilights(old).map(([, xp]) => xp))
    expect(Math.abs(gained - (1800 - lost))).toBeLessThan(2)
    checked++
  }
  expect(checked).toBeGreaterThan(5)
}, 60_000)

test('the same seed gives the same magus, who is added as previewed and is best in his favoured Arts', async () => {
  const { call } = await newSaga()
  const { sheet } = await preview(call, TYTALUS)
  const { id } = await call('npc.add', { name: 'Malachius', magus: TYTALUS })
  expect(await call('people.sheet', { id })).toEqual(
    JSON.parse(JSON.stringify(sheet).replaceAll('"new"', `"${id}"`)),
  )
  const best = Object.values(sheet.arts).sort((a, b) => b.score - a.score)
  expect(
    best
      .slice(0, 3)
      .map(({ name }) => name)
      .sort(),
  ).toEqual(['Mentem', 'Perdo', 'Rego'])
  expect((await preview(call, { ...TYTALUS, seed: 'two' })).sheet.spells).not.toEqual(sheet.spells)
  const printed = await call('export.sheets', { people: [id], layout: 'one-page' })
  expect(readPdf(printed).pages).toHaveLength(1)
}, 30_000)

test('what the GM fixes stands, and is paid for out of the points', async () => {
  const { call } = await newSaga()
  const { sheet, career, warnings } = await preview(call, {
    ...TYTALUS,
    scores: [
      { subject: 'Mentem', score: 12 },
      { subject: 'parma magica', score: 9 },
    ],
    spells: ['Ball of Abysmal Flame', 'Cold Lamp CrIg 10'],
    traits: ['Blatant Gift', 'Affinity with Perdo'],
    characteristics: [{ name: 'pre', score: -3 }],
    gauntletAge: 30,
  })
  expect(warnings).toEqual([])
  expect([sheet.age, sheet.arts.Mentem.score, ability(sheet, 'Parma Magica').score]).toEqual([90, 12, 9])
  expect(sheet.spells.map(({ name }) => name)).toEqual(
    expect.arrayContaining(['Ball of Abysmal Flame', 'Cold Lamp']),
  )
  expect([has(sheet, 'Blatant Gift'), has(sheet, 'Gentle Gift')]).toEqual([true, false])
  expect(sheet.characteristics.pre).toBeLessThanOrEqual(-3)
  expect(row(career, 'Points for').value).toBe(1800)

  const greedy = await preview(call, { ...TYTALUS, years: 1, scores: [{ subject: 'Vim', score: 30 }] })
  expect(greedy.sheet.arts.Vim.score).toBe(30)
  expect(greedy.warnings).toEqual([expect.stringMatching(/costs \d+ points more than the years give/)])
})

test('he has a signature, a talisman and items that the rules allow, and perhaps a familiar and Twilights', async () => {
  const { call } = await newSaga()
  const had = { focus: 0, familiar: 0, twilight: 0, ticked: 0 }
  for (let seed = 0; seed < 8; seed++) {
    const magus = { house: 'Flambeau', years: 50, arts: ['Creo', 'Auram'], labSeasons: 12, seed: `${seed}` }
    const { id: who } = await call('npc.add', { name: `Magus ${seed}`, magus })
    const sheet = await call('people.sheet', { id: who })
    const { devices, familiar, talisman } = await call('enchanting.of', { who })
    const virtues = sheet.virtues.map(({ name }) => name).join()
    expect(virtues).toMatch(/Magical Focus|Affinity/)
    const [own, ...lesser] = devices
    // Core book: a pawn for each ten levels, and no more than the best Technique and Form together.
    const pawns = sum(own.powers.map(({ level }) => Math.ceil(level.value / 10)))
    expect([own.talismanOf, pawns > 0, own.attunements.length > 0, lesser.length > 0]).toEqual([
      who,
      true,
      true,
      true,
    ])
    expect(pawns).toBeLessThanOrEqual(own.described.capacity)
    expect(own.described.capacity).toBeLessThanOrEqual(talisman.capacity.value)
    for (const [, xp] of twilights(await preview(call, magus)).filter(([, gain]) => gain > 0)) {
      // Twice the points of a double botch and a simple die.
      expect(xp).toBeOneOf([6, 8, 10, 12, 14, 16, 18, 20, 22, 24])
      had.twilight++
    }
    had.focus += Number(virtues.includes('Focus'))
    had.ticked += Number(sheet.spells.some(({ focus }) => focus))
    had.familiar += Number(familiar !== null)
  }
  expect(Math.min(...Object.values(had))).toBeGreaterThan(0)
  expect(had.ticked).toBeLessThanOrEqual(had.focus)
  expect(
    (await call('people.list')).filter(({ kind, offStage }) => kind === 'familiar' && offStage),
  ).toHaveLength(had.familiar)
  expect((await call('mend.check')).differences).toEqual([])
}, 60_000)

test('he draws on the saga’s chosen books, and on no others', async () => {
  const { call } = await newSaga()
  const booksDrawnOn = async (on) => {
    const off = RULEBOOK_IDS.filter((book) => !on.includes(book))
    await call('journal.record', { event: { kind: 'rulebooks', on, off } })
    const [spells, traits] = [new Set(), new Set()]
    for (const house of ['Tytalus', 'Flambeau', 'Bonisagus', 'Tremere', 'Jerbiton']) {
      const { sheet, warnings } = await preview(call, { house, years: 20, seed: house })
      expect(warnings, house).toEqual([])
      for (const { name } of sheet.spells) spells.add(BOOKS.named('spells', name).book)
      for (const { name } of [...sheet.virtues, ...sheet.flaws]) traits.add(BOOKS.traitNamed(name).entry.book)
    }
    return [spells.size, traits.size]
  }
  expect(await booksDrawnOn(['core'])).toEqual([1, 1])
  expect(Math.min(...(await booksDrawnOn(RULEBOOK_IDS)))).toBeGreaterThan(1)
}, 60_000)

test('what cannot be read is refused by name', async () => {
  const { call } = await newSaga()
  await expect(preview(call, { ...TYTALUS, house: 'Diedne' })).rejects.toThrow(/no House “Diedne”.*Bjornaer/)
  await expect(preview(call, { ...TYTALUS, spells: ['Fireball'] })).rejects.toThrow('Fireball')
  await expect(preview(call, { ...TYTALUS, traits: ['Very Tall'] })).rejects.toThrow('Very Tall')
})

test.each([3, 4])(
  'in edition %i he has that edition’s Abilities, scale and Twilight Points',
  async (edition) => {
    const { call } = await newSaga({ edition })
    const [{ sheet }, { sheet: fifth }] = [
      await preview(call, TYTALUS),
      await preview((await newSaga()).call, TYTALUS),
    ]
    const arts = (one) => Object.values(one.arts).map(({ score }) => score)
    expect(arts(sheet)).toEqual(arts(fifth))
    expect(ability(sheet, 'Speak Latin')).toMatchObject({ score: 5, xp: 15 })
    expect(ability(sheet, 'Magic Theory').score).toBe(ability(fifth, 'Magic Theory').score)
    expect(sheet.warping.points).toBeGreaterThan(5)
    expect((await preview(call, { ...TYTALUS, years: 200 })).sheet.warping.points).toBeLessThan(24)

    const { id } = await call('npc.add', { name: 'Malachius', magus: TYTALUS })
    const at = season('Spring 1230')
    await call('npc.catchUp', { id, seed: 's', at })
    const later = await call('people.sheet', { id, at })
    for (const { name, xp } of sheet.abilities)
      expect(ability(later, name).xp, name).toBeGreaterThanOrEqual(xp)
    expect(ability(later, 'Speak Latin').xp).toBe(15)
    expect(later.warping.points - sheet.warping.points).toBeOneOf([0, 1, 2, 3])
  },
)

test('he stays out of the passes, and catches up in one step', async () => {
  const { call, exported } = await newSaga()
  const { id } = await call('npc.add', { name: 'Malachius', magus: TYTALUS })
  const before = await call('people.sheet', { id })
  await expect(call('npc.catchUp', { id, seed: 's' })).rejects.toThrow('is up to date')
  expect(await call('years.pass', { years: 10, seed: 's' })).toMatchObject({ entries: 0, people: [] })
  const behind = await exported()

  const { years, changes } = await call('npc.behind', { id, seed: 's' })
  await call('npc.catchUp', { id, seed: 's' })
  const after = await call('people.sheet', { id })
  expect([years, after.age - before.age]).toEqual([10, 10])
  expect(changes).toContain(`Rego ${before.arts.Rego.score} → ${after.arts.Rego.score}`)
  expect(
    row(
      after.blocks.find(({ title }) => title === 'Years off stage'),
      'Points for 70',
    ).value,
  ).toBe(2100)
  expect(after.warping.points).toBeGreaterThanOrEqual(before.warping.points + 10)
  expect(after.apparentAge).toBeLessThan(before.apparentAge + 10)
  expect((await call('mend.check')).differences).toEqual([])
  await expect(call('npc.catchUp', { id, seed: 's', at: season('Spring 1225') })).rejects.toThrow(
    'Spring 1230',
  )
  await call('saga.undo')
  expect(await exported()).toBe(behind)
})

test('a magus who was typed in catches up too, in his best Arts', async () => {
  const { call, add } = await newSaga()
  const scores = { Creo: 10, Ignem: 10, Perdo: 8, 'Magic Theory': 4, Latin: 4 }
  const id = await add('Ignatius', { age: 30, facts: { kind: 'magus', offStage: true }, scores })
  await call('npc.catchUp', { id, seed: 's', at: season('Spring 1250') })
  const { arts, facts } = await call('people.sheet', { id, at: season('Spring 1250') })
  expect(arts.Ignem.score).toBeGreaterThan(10)
  expect(arts.Ignem.score).toBeGreaterThan(arts.Herbam.score + 5)
  expect(facts.longevity).toBeGreaterThan(0)
})

test('someone off stage who is no magus makes the aging rolls of the years since, and may die of them', async () => {
  const { call, add } = await newSaga()
  const id = await add('The count', { age: 33, facts: { kind: 'companion', offStage: true } })
  const asked = { id, seed: 's', at: season('Spring 1225') }
  expect((await call('npc.behind', asked)).years).toBe(3)
  await call('npc.catchUp', asked)
  expect(
    (await call('journal.list', { at: asked.at, kinds: ['aging'] })).map(({ account }) => account.aging.age),
  ).toEqual([35, 36, 37])
  await expect(call('npc.catchUp', asked)).rejects.toThrow('is up to date')
  expect((await call('npc.behind', { ...asked, at: season('Spring 1320') })).changes.at(-1)).toMatch(
    /^Dies in /,
  )
})

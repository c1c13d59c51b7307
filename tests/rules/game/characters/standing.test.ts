import { expect, test } from 'vitest'
import { readPdf } from '../../../export/read-pdf'
import { season } from '../../../support/saga'
import { withPerson } from '../../../support/person'

test('ten noteworthy deeds raise a Reputation from 1 to 2', async () => {
  const { record, read } = await withPerson()
  const scoreAfter = async (change) => {
    await record({ kind: 'reputation', content: 'Dragon slayer', ...change })
    return (await read()).reputations[0]?.score
  }
  expect(await scoreAfter({})).toBe(1)
  expect(await scoreAfter({ deeds: 9 })).toBe(1)
  expect(await scoreAfter({ deeds: 1 })).toBe(2)
  expect(await scoreAfter({ score: 0 })).toBeUndefined()
})

test('Confidence is given and spent, and overspending warns', async () => {
  const { record, read } = await withPerson({ facts: { confidence: 1 }, confidencePoints: 3 })
  await record({ kind: 'confidencePoints', points: -1 })
  expect((await read()).confidence).toEqual({ score: 1, points: 2 })
  expect((await record({ kind: 'confidencePoints', points: -3 })).warnings).toHaveLength(1)
})

test('each point of Mastery brings one special ability', async () => {
  const spells = [{ name: 'Spark', technique: 'Creo', form: 'Ignem', level: 5 }]
  const { record, read } = await withPerson({ spells, scores: { 'Mastery: Spark': 1 } })
  const choose = (...abilities) => record({ kind: 'masteryAbilities', spell: 'Spark', abilities })
  expect((await choose('Penetration')).warnings).toEqual([])
  expect((await read()).spells[0].masteryAbilities).toEqual(['Penetration'])
  expect((await choose('Penetration', 'Fast Casting')).warnings).toEqual([
    'Mastery 1 gives 1 special ability.',
  ])
})

test('Warping brings Flaws at 1, 3 and 6 and a Virtue at 5, but not to a magus', async () => {
  const { record, read } = await withPerson({ warping: { score: 6 }, flaws: ['Lame'] })
  expect((await read()).due.map(({ warping }) => warping)).toEqual([1, 3, 5, 6])
  await record({ kind: 'trait', name: 'Lame', warping: 1 })
  await record({ kind: 'trait', name: 'Frail', warping: 3 })
  const { due, flaws } = await read()
  expect(due.map(({ brings }) => brings)).toEqual(['a Minor Virtue', 'a Major Flaw'])
  expect(flaws.map(({ name }) => name)).toEqual(['Lame', 'Frail'])
  expect((await (await withPerson({ warping: { score: 6 }, facts: { kind: 'magus' } })).read()).due).toEqual(
    [],
  )
})

test('an initiation needs 15 or 21, or 18 or 30 for a new Virtue, less an earlier Ordeal', async () => {
  const lore = 'Merinita Lore'
  const { call, add, id, record, read } = await withPerson({ scores: { [lore]: 1 } })
  const mystagogue = await add('Handri', { characteristics: { pre: 2 }, scores: { [lore]: 6 } })
  const rite = { kind: 'initiation', who: id, virtue: 'Glamour', lore, mystagogue, known: true }
  const totals = async (change) =>
    (await call('body.preview', { event: { ...rite, ...change } })).lines[0].totals.map(({ value }) => value)
  expect(await totals({ size: 'minor', script: 3 })).toEqual([11, 15])
  expect(await totals({ size: 'minor', known: false })).toEqual([8, 18])
  expect(await totals({ size: 'major', known: false })).toEqual([8, 30])
  await record({ ...rite, size: 'major', script: 3, ordeal: 'major', flaw: 'Blind' })
  expect((await read()).virtues).toEqual([])
  await record({ ...rite, size: 'major', script: 4, ordeal: 'major', flaw: 'Blind' })
  expect(await read()).toMatchObject({ virtues: [{ name: 'Glamour' }], flaws: [{ name: 'Blind' }] })
  expect(await totals({ size: 'major' })).toEqual([8, 12])
  expect(await totals({ size: 'minor' })).toEqual([8, 9])
  await record({ ...rite, virtue: 'Charm Magic', size: 'minor', script: 1 })
  expect(await totals({ size: 'major' })).toEqual([8, 15])
})

test('the worksheet and the comparison follow planned seasons', async () => {
  const { call, id, fill } = await withPerson({ scores: { Brawl: 1 } })
  for (const when of ['Summer', 'Autumn', 'Winter'])
    await fill(`${when} 1220`, { kind: 'practice', who: id, shares: [{ subject: 'Brawl' }] })
  const at = season('Winter 1220')
  expect(await call('body.worksheet', { id, at })).toMatchObject({
    rows: [{ subject: 'Brawl', start: 5, gains: { lab: 12 }, xp: 17, score: 2, toNext: 13 }],
    years: [{ year: 1220, xp: 12 }],
  })
  const parts = await call('body.compare', { left: { id }, right: { id, at } })
  expect(parts.find(({ title }) => title === 'Abilities').rows).toEqual([
    { label: 'Brawl', left: '1', right: '2 (2)', change: '+1', differs: true },
  ])
})

test('the GM’s notes are exported only when asked for', async () => {
  const { call, id, read } = await withPerson()
  await call('body.setPapers', { id, secrets: 'A spy', sigil: 'Smell of rain' })
  const text = async (more) =>
    Buffer.from((await call('export.sheets', { format: 'md', ...more })).base64, 'base64').toString()
  expect(await text()).toContain('Smell of rain')
  expect((await text()) + JSON.stringify(await read())).not.toContain('A spy')
  expect(await text({ secrets: true })).toContain('A spy')
})

test.each([
  ['aGVsbG8=', 'JPEG'],
  ['/9j/AAAA', 'damaged'],
  [`/9j/${'A'.repeat(400_000)}`, '300 kB'],
])('portrait %# is refused', async (portrait, why) => {
  const { call, id } = await withPerson()
  await expect(call('body.setPapers', { id, portrait })).rejects.toThrow(why)
})

test('several grogs share a page, and a grimoire needs spells', async () => {
  const { call, add } = await withPerson({}, ['Axe'])
  for (const name of ['Odo', 'Wat']) await add(name)
  expect(readPdf(await call('export.sheets', { layout: 'grogs' })).pages).toHaveLength(1)
  await expect(call('export.sheets', { layout: 'grimoire' })).rejects.toThrow('no spells')
})

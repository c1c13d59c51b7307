import { expect, test } from 'vitest'
import { ARTS } from '#shared/arts'
import { newSaga } from '../support/saga'

const build = {
  template: 'magus',
  name: 'Ilse',
  house: 'Bonisagus',
  language: 'German',
  yearsAfter: 15,
  characteristics: { int: 3, com: 1 },
}
const FIFTH_ONLY = ['Latin', 'German', 'Profession: Scribe', 'Code of Hermes', 'Magic Lore', 'Music']
const NOT_IN = {
  5: [],
  4: FIFTH_ONLY,
  3: [...FIFTH_ONLY, 'Artes Liberales', 'Philosophiae', 'Awareness', 'Bargain', 'Etiquette'],
}

test.each([
  ['nova-semitae', 5, 1],
  ['twilight-moves', 5, 1],
  ['spear-peak', 4, 3],
  ['malinbois', 3, 3],
  ['amurgsval', 3, 3],
])('%s: a magus is built, and raises an apprentice through five years', async (pack, edition, confidence) => {
  const { call } = await newSaga({ edition })
  await call('rules.switch', {
    on: [pack],
    settings: pack === 'nova-semitae' ? { language: 'Welsh' } : undefined,
  })
  const scale = edition === 5 ? 5 : 1
  const apprenticeship = [
    ['Latin', 15],
    ['Magic Theory', 15],
    ['Parma Magica', 3],
    [edition === 5 ? 'Artes Liberales' : 'Scribe Latin', 6],
  ]
  const spent = {
    apprenticeship: apprenticeship.map(([name, xp]) => ({ name, xp: xp * scale })),
    after: ARTS.map((name) => ({ name, xp: 28 })),
  }
  const { id: master } = await call('builder.finish', { build: { ...build, spent } })
  const { id: who } = await call('apprentices.begin', {
    draft: { master, source: 'made', child: { name: 'Pia' } },
  })
  await call('years.pass', { years: 5, seed: pack })

  expect(await call('apprentices.progress', { who })).toMatchObject({
    status: 'apprentice',
    year: 6,
    owed: 0,
  })
  const pupil = await call('people.sheet', { id: who })
  const xp = Object.fromEntries(pupil.abilities.map(({ name, xp }) => [name, xp]))
  if (pack === 'nova-semitae') expect(xp.Welsh).toBe(20)

  if (pack === 'amurgsval')
    expect(xp).toMatchObject({ 'Magic Theory': 5, 'Speak Latin': 15, 'Scribe Latin': 6 })
  expect(xp[edition === 5 ? 'Latin' : 'Speak Latin']).toBeGreaterThan(0)

  await call('apprentices.gauntlet', { gauntlet: { kind: 'gauntlet', who, result: 'passed' } })
  const { id: generated } = await call('npc.add', {
    name: 'Orm',
    magus: { house: 'Jerbiton', years: 5, seed: pack },
  })
  for (const id of [master, who, generated]) {
    const sheet = await call('people.sheet', { id })
    const names = sheet.abilities.map(({ name }) => name)
    if (id !== generated) expect(sheet.confidence.score).toBe(confidence)
    else expect(names).toContain(edition === 5 ? 'Artes Liberales' : 'Scribe Latin')
    expect(names.filter((name) => NOT_IN[edition].includes(name))).toEqual([])
    if (pack === 'malinbois')
      expect(names.filter((name) => ['Charisma', 'Pretend', 'Scan'].includes(name))).toEqual([])
  }
})

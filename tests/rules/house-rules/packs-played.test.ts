import { expect, test } from 'vitest'
import { latinIn, LOCAL_LANGUAGE, masterBuild, PACKS } from '../../support/packs'
import { newSaga } from '../../support/saga'

test.each(PACKS)('$id: a magus is built, and raises an apprentice through five years', async (played) => {
  const { id: pack, edition, confidence, absent, learned } = played
  const { call } = await newSaga({ edition })
  await call('rules.switch', {
    on: [pack],
    settings: pack === 'nova-semitae' ? { language: LOCAL_LANGUAGE } : undefined,
  })
  const { id: master } = await call('builder.finish', { build: masterBuild(edition) })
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
  expect(xp).toMatchObject(learned)
  expect(xp[latinIn(edition)]).toBeGreaterThan(0)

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
    expect(absent.filter((name) => names.includes(name))).toEqual([])
  }
})

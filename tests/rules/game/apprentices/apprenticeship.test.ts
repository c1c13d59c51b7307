import { expect, test } from 'vitest'
import { usualPace } from '#rules/game/apprentices/training'
import { rulesetFor } from '#rules/assemble'
import { childhood, childhoodOf } from '#rules/game/characters/scores'
import { newSaga, season } from '../../../support/saga'
import { flaw, household, SPELLS, virtue } from '../../../support/apprentices'

const namesOf = ({ traits }) => traits.map(({ name }) => name)
const opening = async (saga, more) => (await saga.preview({ step: 'opening', ...more })).opening

test('a child’s Characteristics and Size follow the core book’s table', () => {
  const ages = [6, 7, 8, 9, 10, 11, 12, 13, 14].map((age) => childhood(age))
  expect(ages.map(({ characteristics }) => characteristics)).toEqual([-4, -4, -3, -3, -2, -2, -1, -1, 0])
  expect(ages.map(({ size }) => size)).toEqual([-2, -2, -2, -2, -2, -2, -1, -1, 0])
})

test('Intelligence +2 helps as −1 at nine, 0 at ten and +2 at fourteen', async () => {
  const saga = await household({ child: { age: 9 } })
  await saga.open({ exposure: ['Teaching'] })
  const help = async (year) => (await saga.progress(season(`Summer ${year}`))).help.value
  expect([await help(1220), await help(1221), await help(1225)]).toEqual([-1, 0, 2])
})

test('opening the Arts gives no Art xp, and a Deficiency for each of the master’s Arts under 5', async () => {
  const saga = await household({ master: { scores: { Auram: 3, Perdo: 4, Terram: 5 } } })
  expect(await opening(saga)).toMatchObject({
    deficiencies: ['Perdo', 'Auram'],
    warnings: [expect.stringContaining('Low Crime')],
  })
  await saga.open()
  await saga.call('seasons.close')
  const sheet = await saga.figures()
  expect(sheet.facts).toMatchObject({ kind: 'apprentice', master: saga.master })
  expect(sheet.traits).toEqual(
    expect.arrayContaining(
      [flaw('Deficient Auram'), flaw('Deficient Perdo', 'major')].map((one) => expect.objectContaining(one)),
    ),
  )
  expect(sheet.scores).toContainEqual({ name: 'Creo', score: 0, extra: 0 })
  expect((await saga.progress()).now.xp).toBe(2)
})

test('a Major power and a Minor Ability at 3 take 45 to open, and 90 to keep', async () => {
  const child = {
    traits: [virtue('Greater Immunity (fire)', 'major'), virtue('Dowsing')],
    scores: { Dowsing: 3 },
  }
  // Intelligence 3, Magic Theory 5 and the aura of 3 add 11 to the Arts.
  const under = async (labTotal) =>
    opening(await household({ child, master: { scores: { Intellego: 20, Vim: labTotal - 31 } } }))
  expect(await under(44)).toMatchObject({
    needed: { value: 45 },
    warnings: [expect.stringContaining('takes an Intellego Vim')],
  })
  expect(await under(89)).toMatchObject({ keeps: false, warnings: [] })
  expect(await under(90)).toMatchObject({ keeps: true, powers: [{ fate: 'keep' }, { fate: 'keep' }] })
})

test('a Minor Ability at 1 takes 10, is lost below 20, and at 20 may become a Hermetic Virtue', async () => {
  const child = { traits: [virtue('Second Sight')], scores: { 'Second Sight': 1 } }
  const opened = async (Vim, powers) => {
    const master = {
      characteristics: { int: 1 },
      scores: { Intellego: 5, Vim },
      traits: [virtue('Affinity with Vim')],
    }
    const saga = await household({ child, master })
    expect((await opening(saga)).needed.value).toBe(10)
    await saga.begin({ powers })
    return saga.figures()
  }
  const lost = await opened(5, [])
  expect([...namesOf(lost), ...lost.scores.map(({ name }) => name)]).not.toContain('Second Sight')
  expect(namesOf(await opened(6, []))).toContain('Second Sight')
  expect(
    namesOf(await opened(6, [{ power: 'Second Sight', fate: 'convert', into: 'Affinity with Vim' }])),
  ).toEqual(['The Gift', 'Affinity with Vim', 'Apprentice'])
})

test('the standard apprenticeship of Apprentices comes to 241 xp and 120 levels', async () => {
  const spells = [1, 2, 3, 4, 5, 6].map((one) => ({ ...SPELLS[0], name: `Fire ${one}` }))
  // Exposure goes to Folk Ken, so that the master's Source Quality stays 13 and his Lab Total 40.
  const saga = await household({ master: { spells, scores: { Creo: 15, Ignem: 14 } } })
  const { master: who, pupil, fill } = saga
  const lesson = { who, pupils: [pupil], exposure: ['Folk Ken'] }
  const gained = []
  for (let year = 0; year < 15; year++) {
    await fill(
      `Spring ${1220 + year}`,
      year === 0
        ? { kind: 'openArts', ...lesson }
        : year < 12
          ? { kind: 'teach', subject: year % 2 ? 'Creo' : 'Ignem', ...lesson }
          : { kind: 'teachSpells', spells: [`Fire ${2 * year - 23}`, `Fire ${2 * year - 22}`], ...lesson },
    )
    for (const name of ['Summer', 'Autumn', 'Winter'])
      await fill(`${name} ${1220 + year}`, {
        kind: 'work',
        who: pupil,
        shares: [{ subject: 'Magic Theory' }],
      })
    gained.push((await saga.closeYear()).report.people.find(({ id }) => id === pupil).xp)
  }
  expect(gained).toEqual([8, ...Array(11).fill(19), 8, 8, 8])
  expect(await saga.progress()).toMatchObject({
    xp: 241,
    spellLevels: 120,
    owed: 0,
    usual: { xp: 241, spellLevels: 120 },
  })
  expect(usualPace(rulesetFor(5), 8)).toEqual({ xp: 27, spellLevels: 0 })
}, 30_000)

test('a mundane tutor’s 12 is 9 for an apprentice, whose Parma is of no use yet', async () => {
  const saga = await household({ child: { scores: { 'Parma Magica': 1 } } })
  const tutor = await saga.add('Odo', { characteristics: { com: 1 }, scores: { Latin: 5, Teaching: 2 } })
  await saga.open()
  const activity = { kind: 'teach', who: tutor, subject: 'Latin', pupils: [saga.pupil] }
  expect((await saga.call('seasons.preview', { season: season('Summer 1220'), activity })).gains[0].xp).toBe(
    9,
  )
})

test('a Hermetic Virtue takes 15, 3 more for each that is held, and a Flaw adds 3', async () => {
  const traits = [virtue('Method Caster'), virtue('Quiet Magic'), flaw('Loose Magic')]
  const saga = await household({ master: { traits } })
  await saga.open()
  const teach = (more) => ({
    kind: 'teachVirtue',
    who: saga.master,
    pupils: [saga.pupil],
    virtue: 'Method Caster',
    ...more,
  })
  const warnings = async (when, activity) =>
    (await saga.call('seasons.preview', { season: season(when), activity })).warnings.map(({ text }) => text)
  expect(await warnings('Summer 1220', teach())).toEqual([
    'Method Caster takes a Source Quality of 15, and this is 13.',
  ])
  await saga.fill('Summer 1220', teach({ flaw: 'Loose Magic' }))
  expect(await warnings('Autumn 1220', teach({ virtue: 'Quiet Magic' }))).toEqual([
    expect.stringContaining('of 18'),
  ])
  await saga.closeYear()
  expect(namesOf(await saga.figures())).toEqual(expect.arrayContaining(['Method Caster', 'Loose Magic']))
})

test('the year’s end warns of a year without teaching, and an extra season makes it good', async () => {
  const saga = await household()
  await saga.open()
  expect((await saga.closeYear()).needs.join()).not.toContain('teaching')
  expect((await saga.closeYear()).needs.join()).toContain(
    'Edith had no season of teaching from Aurelia in 1221',
  )
  expect(await saga.progress()).toMatchObject({
    owed: 1,
    notices: [expect.stringContaining('owed 1 season')],
  })
  for (const when of ['Spring 1222', 'Autumn 1222'])
    await saga.fill(when, { kind: 'teach', who: saga.master, subject: 'Latin', pupils: [saga.pupil] })
  await saga.closeYear()
  expect(await saga.progress()).toMatchObject({ owed: 0, notices: [] })
})

test('childhood Virtues change as the year of that age opens, and the House’s comes after ten seasons', async () => {
  const saga = await household({ child: { traits: [virtue('Grows Quickly')] } })
  await saga.call('journal.record', {
    event: { kind: 'laterTrait', who: saga.pupil, age: 8, outgrows: 'Grows Quickly', gains: 'Tough' },
  })
  await saga.begin({ pattern: ['taught', 'taught', 'taught', 'taught'] })
  await saga.closeYear()
  expect(namesOf(await saga.figures())).toEqual(['The Gift', 'Apprentice', 'Tough'])
  await saga.closeYear()
  expect(namesOf(await saga.figures())).not.toContain('Self-Confident')
  await saga.closeYear()
  expect(namesOf(await saga.figures())).toContain('Self-Confident')
})

test('an apprentice changes masters, fails a Gauntlet, passes the next and joins the lineage', async () => {
  const saga = await household()
  const { call, pupil: who } = saga
  const second = await saga.add('Drogo', { facts: { kind: 'magus', house: 'Flambeau' } })
  await saga.begin()
  await call('seasons.close')
  await call('journal.record', { event: { kind: 'apprenticed', who, master: second, began: 1205 } })
  const hold = (faces) =>
    call('apprentices.gauntlet', {
      gauntlet: { kind: 'gauntlet', who, result: 'rolled', sigil: 'Sparks' },
      name: 'Favilla',
      dice: { gauntlet: faces },
    })
  // At seven her Intelligence is −2, so it takes 11 on the die.
  expect((await hold([1, 5])).passed).toBe(false)
  expect(await saga.progress()).toMatchObject({
    name: 'Edith',
    gauntlet: season('Summer 1221'),
    formerMasters: ['Aurelia'],
  })
  expect((await hold([1, 6])).passed).toBe(true)
  expect(await saga.progress()).toMatchObject({
    name: 'Favilla',
    childName: 'Edith',
    house: 'Flambeau',
    sigil: 'Sparks',
  })
  expect((await call('apprentices.list')).lineages).toMatchObject([
    { name: 'Drogo', filii: [{ name: 'Favilla' }] },
  ])
  expect((await call('seasons.grid', { year: 1222 })).filled).toBe(0)
})

test('a failed apprentice loses The Gift and the rest of the curriculum', async () => {
  const saga = await household()
  await saga.begin()
  await saga.call('apprentices.fail', { failure: { kind: 'apprenticeFails', who: saga.pupil } })
  expect(namesOf(await saga.figures())).toEqual(['Failed Apprentice'])
  expect((await saga.call('seasons.grid', { year: 1221 })).filled).toBe(0)
})

test('a Late Bloomer of twelve has −2 to Characteristics and Size', () => {
  const child = { facts: { born: 1208 }, traits: new Map([['Late Bloomer', flaw('Late Bloomer')]]) }
  expect(childhoodOf({ rules: rulesetFor(5), season: season('Spring 1220') }, child)).toEqual({
    characteristics: -2,
    size: -2,
  })
})

test('Apprentices, Aging Chart: under six, a child loses 10 to 5 from Characteristics, and 3 or 2 from Size', () => {
  expect([0, 1, 2, 3, 4, 5].map((age) => Object.values(childhood(age)))).toEqual([
    [-10, -3],
    [-9, -3],
    [-8, -3],
    [-7, -2],
    [-6, -2],
    [-5, -2],
  ])
  expect([0, 6, 7].map((age) => childhood(age, -1).characteristics)).toEqual([-10, -5, -5])
})

test('a child whose language is left blank speaks the covenant’s, if the master has no living one', async () => {
  const { call, add } = await newSaga()
  const master = await add('Master', { facts: { kind: 'magus' }, scores: { Latin: 5 } })
  await add('Cook', { scores: { German: 5 } })
  await call('apprentices.begin', {
    draft: { master, source: 'made', child: { name: 'Wat', age: 8 }, step: 'curriculum' },
  })
  const { id } = (await call('people.list')).find(({ name }) => name === 'Wat')
  const { abilities } = await call('people.sheet', { id, at: season('Winter 1221') })
  expect(abilities.map(({ name }) => name)).toContain('German')
  expect(abilities.map(({ name }) => name)).not.toContain('Native language')
})

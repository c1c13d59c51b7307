import { describe, expect, test } from 'vitest'
import { answerPlayers } from '#saga/looking'
import { contract } from '#shared/contract/index'
import { CASES, prepare } from '../../hosts/handler-cases'
import { newSession } from '../../support/saga'
import { newFight } from '../../support/fight'

const evening = async () => {
  const saga = await newFight()
  const ada = await saga.add('Ada', {
    facts: { kind: 'magus', confidence: 1 },
    confidencePoints: 3,
    scores: { Creo: 5 },
  })
  const wat = await saga.add('Wat')
  const record = (event) => saga.call('journal.record', { event })
  await record({ kind: 'vis', store: ada, art: 'Creo', pawns: 4 })
  await saga.call('tonight.set', { title: 'The mill', party: [ada, wat], aura: 4, realm: 'Faerie' })
  return { ...saga, ada, wat, record, page: () => saga.call('tonight.view') }
}

describe('tonight’s page', () => {
  test('shows how each stands, and what was recorded since it began', async () => {
    const { call, ada, wat, record, page } = await evening()
    const values = {
      who: ada,
      method: 'fatiguing',
      technique: 'Creo',
      form: 'Ignem',
      techniquePawns: 1,
      store: ada,
      confidence: 1,
      aura: 0,
    }
    await call('rolls.record', { roll: 'casting', values, dice: { roll: [4] } })
    await record({ kind: 'wound', who: wat, severity: 'medium' })
    const { people, entries, auraThere } = await page()
    expect(people).toMatchObject([
      { fatigue: { name: 'Winded' }, confidence: { points: 2 }, vis: [{ art: 'Creo', pawns: 3 }] },
      { wounds: ['Medium'], penalty: { value: -3 }, confidence: null },
    ])
    expect(entries.map(({ summary }) => summary)).toEqual([
      expect.stringMatching(/^Ada casts/),
      'Wat: Medium Wound',
    ])
    expect(auraThere).toMatchObject({ realm: 'Faerie', aura: 4 })
  })

  test('fills in the story, which gives nothing twice, and goes with it in one Undo', async () => {
    const { call, ada, wat, start, step, page, record, sheet } = await evening()
    await call('tonight.note', { note: 'The miller lied.' })
    await record({ kind: 'tiring', who: ada, levels: 3, longTerm: 1 })
    await start([ada, wat])
    await step('ruling', 'Ada', { wound: 'light' })
    await step('ruling', 'Wat', { wound: 'fatal', reason: 'the wheel' })
    expect((await page()).people).toMatchObject([{ wounds: ['Light'], fighting: true }, { dead: true }])
    const end = async () =>
      call('story.tell', { tale: { kind: 'tale', ...(await page()).tale }, endsTonight: true })
    await expect(end()).rejects.toThrow('“The ford” is still under way')
    await call('fights.end', { rested: false })

    const before = await page()
    expect((await end()).warnings).toEqual([])
    const { chapters } = await call('timeline.chronicle')
    expect(chapters[0].tale).toMatchObject({
      title: 'The mill',
      story: 'The miller lied.',
      party: [{ who: ada }, { who: wat, dies: true }],
    })
    const { wounds, fatigueLost } = (await sheet(ada)).condition
    expect([wounds.length, fatigueLost, await page()]).toEqual([1, 1, null])
    await call('saga.undo')
    expect(await page()).toEqual(before)
  })
})

describe('while the players are looking', () => {
  test('no query tells a secret, and none fails', async () => {
    const { session, call, folder } = newSession()
    const saga = await prepare(call, folder)
    const { who } = saga
    await call('saga.open', { path: saga.path })
    const spy = (
      await call('people.add', { profile: { name: 'Zorvath' }, sheet: { facts: { kind: 'magus' } } })
    ).id
    await call('secrets.mark', { what: 'person', id: spy, knownTo: '' })
    await call('body.setPapers', { id: who, secrets: 'Zorvath is her father.' })
    await call('tonight.set', { title: 'Zorvath returns', party: [who, spy], aura: 7, realm: 'Infernal' })
    await call('tonight.note', { note: 'It was Zorvath.' })
    // These are the GM's without a mark, and name nobody.
    const spell = { name: 'Grave Whisper', technique: 'Rego', form: 'Mentem', level: 20 }
    const device = { name: 'Old ring', notes: 'Grave goods.', powers: [{ spell, unknown: true }] }
    await call('journal.record', { event: { kind: 'item', device } })
    await call('journal.record', {
      event: { kind: 'hooks', record: { name: 'Unknown', notes: 'Grave robbers.' } },
    })
    await call('fights.start', { title: 'In the dark', people: [who, spy] })
    await call('fights.step', { step: { kind: 'attack', who: spy, target: who, wound: 'light' } })
    await call('fights.end')
    await call('fights.start', { title: 'Zorvath again', people: [who, spy] })
    const ask = (method, args = {}) => session.call(method, args, { looking: 'Anna' })
    const before = await call('export.saga')

    // A case that first changes the saga gets no help here, and is asked with what it has.
    const idle = { ...saga, call: async () => ({}) }
    const printing = /^export\./
    for (const [method, { role }] of Object.entries(contract)) {
      if (role !== 'query' || printing.test(method)) continue
      const args = await (typeof CASES[method] === 'function' ? CASES[method](idle) : CASES[method])
      const answer = await ask(method, args)
      expect(JSON.stringify(answer), method).not.toMatch(
        /Zorvath|Grave (Whisper|goods|robbers)|"kind":"fault"/,
      )
    }
    const everything = Buffer.from((await ask('export.saga')).value.base64, 'base64').toString()
    expect(everything).toContain('Old ring')
    expect(everything).not.toMatch(/Zorvath|Grave (Whisper|goods|robbers)/)
    expect((await ask('search.find', { text: 'zorv' })).value).toEqual([])
    expect((await ask('saga.status')).value).toMatchObject({ undo: null, redo: null })
    expect((await ask('tonight.view')).value).toMatchObject({
      people: [{ name: 'Aurelia', wounds: ['Light'] }],
      fight: null,
      auraThere: { realm: 'Magic' },
    })
    expect(await call('export.saga')).toEqual(before)
  }, 60_000)

  test('whatever is not a query is refused, but for the few that read nothing of hers', async () => {
    const { session, call, exported } = await evening()
    const before = await exported()
    const isAnswered = (method) => {
      try {
        return Boolean(answerPlayers(session, '', method, {}))
      } catch (error) {
        return !error.message.startsWith('The players are looking')
      }
    }
    const answered = Object.keys(contract).filter(
      (method) => contract[method].role !== 'query' && isAnswered(method),
    )
    expect(answered.sort()).toEqual([
      'catalogue.printed',
      'rules.kinds',
      'rules.list',
      'saga.notices',
      'saga.status',
      'shelf.list',
      'shelf.lookup',
    ])
    expect(await session.call('saga.undo', {}, { looking: '' })).toMatchObject({ ok: false })
    expect([await exported(), (await call('saga.status')).undo]).toEqual([before, 'begin “The mill”'])
  })
})

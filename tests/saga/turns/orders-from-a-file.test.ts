import { describe, expect, test } from 'vitest'
import { ordersText } from '#hosts/turn/orders-text'
import { START, summaries, troupe } from '../../support/turns'
import { CHATS } from './chats'

/** Orders as someone might write them who has read the code. */
const forged = (page, orders, more = {}) =>
  ordersText({
    key: page.host.facts.key,
    made: 1,
    note: '',
    aging: {},
    year: 1220,
    heading: 'Saga Keeper orders from Anna, for Test',
    lines: [],
    orders,
    ...more,
  })

describe('orders from a turn file', () => {
  test('come through any chat, and become plans in one Undo that plays nothing', async () => {
    const { call, open, preview, take, exported, aurelia, book } = await troupe({ title: "The Devil's Fire" })
    const page = await open('Anna')
    await page.fill(0, { kind: 'read', who: aurelia, book })
    await page.fill(1, { kind: 'extract', who: aurelia })
    page.host.setNote('Is "it" <b>mine</b>?\n=1+1')
    const before = await exported()
    for (const [name, chat] of Object.entries(CHATS)) {
      const review = await preview(chat(page.text()))
      expect([name, review.plans.length, review.problems, review.warnings]).toEqual([name, 2, [], []])
    }
    expect(await exported()).toBe(before)
    const review = await take(page.text())
    expect(review.plans[0]).toEqual({
      name: 'Aurelia',
      season: 'Spring 1220',
      summary: expect.stringMatching(/^Read The Devil's Fire: .*Ignem \+11/),
    })
    expect(review).toMatchObject({
      notes: [{ player: 'Anna', text: 'Is "it" <b>mine</b>?\n=1+1' }],
      waiting: ['Ben'],
    })
    expect((await call('saga.status')).current).toBe(START)
    expect(JSON.parse(await exported()).entries).toEqual(JSON.parse(before).entries)
    await call('saga.undo')
    expect(await exported()).toBe(before)
  })

  test('that are cut off anywhere are refused, and never read as lines by hand', async () => {
    const { open, preview, aurelia, book } = await troupe()
    const page = await open('Anna')
    for (const ahead of [0, 1]) await page.fill(ahead, { kind: 'read', who: aurelia, book })
    const text = page.text().trim()
    const holed = text.slice(0, -100) + text.slice(-60)
    for (const cut of [
      text.slice(0, 90),
      text.slice(0, -200),
      text.slice(0, -2),
      text.slice(-80),
      text.slice(60),
      holed,
    ])
      expect(await preview(cut)).toMatchObject({ plans: [], refusals: [expect.stringMatching(/cut/)] })
    expect((await preview(text.replace('De Igne', 'De Aqua'))).refusals[0]).toMatch(
      /were changed.*Read De Igne/,
    )
  })

  test('name the cause when they are for another saga, character or season, or too large', async () => {
    const { call, open, preview, aurelia, berthold, clothilde, book } = await troupe()
    const page = await open('Anna')
    await page.fill(0, { kind: 'read', who: aurelia, book })
    const why = async (text) => (await preview(text)).refusals.join()
    const reading = (who, season = START) =>
      forged(page, [{ who, season, activity: { kind: 'read', who, book } }])
    expect((await (await troupe()).preview(page.text())).refusals.join()).toContain('another saga')
    expect(await why(reading(berthold))).toContain('Berthold is another player’s character')
    expect(await why(reading(clothilde))).toContain('Clothilde is not Anna’s character')
    expect(await why(reading(aurelia, START + 4000))).toContain('up to 10 years ahead')
    expect(
      await why(
        forged(page, [{ who: aurelia, season: START, activity: { kind: 'read', who: berthold, book } }]),
      ),
    ).toContain('no part')
    expect(await why(page.text() + ' '.repeat(2 ** 20))).toContain('over the limit of 1 MB')
    await call('secrets.mark', { what: 'book', id: book, knownTo: '' })
    expect(await why(page.text())).toContain('kept secret from Anna')
    await call('secrets.mark', { what: 'book', id: book, knownTo: null })
    await call('seasons.close')
    expect(await why(page.text())).toContain('Spring 1220 is closed')
  })

  test('that are repeated count once, and do not undo what the GM has changed since', async () => {
    const { open, take, fill, cellsOf, aurelia, book } = await troupe()
    const page = await open('Anna')
    await page.fill(0, { kind: 'extract', who: aurelia })
    const older = page.text()
    await page.fill(0, { kind: 'read', who: aurelia, book })
    const review = await take([page.text() + page.text(), older])
    expect(summaries(review)).toEqual(['Aurelia, Spring 1220: Read De Igne'])
    expect(review.warnings.join()).toMatch(/repeated.*the later ones count/)
    await fill('Spring 1220', { kind: 'other', who: aurelia, title: 'Tribunal' })
    expect(await take(page.text())).toMatchObject({
      plans: [],
      warnings: [expect.stringContaining('taken already')],
    })
    expect(await take(older)).toMatchObject({ plans: [], warnings: [expect.stringContaining('older')] })
    expect((await cellsOf(aurelia))[0].title).toBe('Tribunal')
  })

  test('carry no outcome', async () => {
    const { open, take, cellsOf, aurelia: who, book } = await troupe()
    const activities = [
      { kind: 'read', who, book, xp: 500, bonus: 90 },
      { kind: 'other', who, title: 'Rest', shares: [{ subject: 'Creo', points: 900 }] },
      { kind: 'practice', who, quality: 20, shares: [{ subject: 'Latin' }] },
      { kind: 'adventure', who, title: 'Glory', quality: 30, shares: [{ subject: 'Latin' }] },
    ]
    await take(
      forged(
        await open('Anna'),
        activities.map((activity, ahead) => ({ who, season: START + ahead, activity })),
      ),
    )
    const gains = (await cellsOf(who)).map(({ details }) => /\+\d+/.exec(details.join())?.[0])
    expect(gains).toEqual(['+11', undefined, '+4', '+5'])
  })

  test('cannot share out more points than there are, or claim a spell that is not known', async () => {
    const { open, preview, aurelia: who } = await troupe()
    const page = await open('Anna')
    const spell = { name: 'Inferno', technique: 'Creo', form: 'Ignem', level: 50 }
    const claims = [
      [{ kind: 'practice', who, shares: [{ subject: 'Latin', points: 900 }] }, '900 points given, of 4'],
      [
        { kind: 'adventure', who, title: 'Glory', shares: [{ subject: 'Creo', points: 90 }] },
        '90 points given',
      ],
      [{ kind: 'invent', who, spell, similar: 500 }, 'knows no spell of level 500'],
    ]
    for (const [activity, cause] of claims) {
      await expect(page.fill(0, activity)).rejects.toThrow(cause)
      expect((await preview(forged(page, [{ who, season: START, activity }]))).refusals.join()).toContain(
        cause,
      )
    }
    await page.fill(0, { kind: 'invent', who, spell, similar: 20 })
    expect((await preview(page.text())).plans).toHaveLength(1)
  })

  test('show a clash over a book with its second choice, and a result that has changed', async () => {
    const { call, open, preview, aurelia, berthold, book } = await troupe()
    const [anna, ben] = [await open('Anna'), await open('Ben')]
    await anna.fill(0, { kind: 'read', who: aurelia, book })
    await ben.fill(0, { kind: 'read', who: berthold, book })
    ben.host.setSecond(
      { who: berthold, season: START },
      { kind: 'practice', who: berthold, shares: [{ subject: 'latin' }] },
    )
    const texts = [anna.text(), ben.text()]
    expect((await preview(texts)).clashes).toEqual([
      {
        season: 'Spring 1220',
        summary: expect.stringMatching(/De Igne.*only copy.*Berthold’s second choice: Practice \(Latin\)/),
      },
    ])
    await call('journal.amendBook', {
      id: book,
      book: { title: 'De Igne', subject: 'Ignem', level: 16, quality: 7 },
    })
    const review = await preview(texts, { [`${berthold} ${START}`]: 'second' })
    expect(review.clashes).toEqual([])
    expect(review.remarks.join()).toMatch(/saw “.*Ignem \+11.*now comes to “.*Ignem \+7/)
  })

  test('take another player’s season only with his own order, and clash over a teacher', async () => {
    const { open, preview, aurelia, berthold, clothilde } = await troupe()
    const [anna, ben] = [await open('Anna'), await open('Ben')]
    const lesson = (who, pupil, subject = 'Ignem') => ({ kind: 'teach', who, subject, pupils: [pupil] })
    await anna.fill(0, lesson(berthold, aurelia), { who: aurelia })
    expect(await preview(anna.text())).toMatchObject({
      plans: [],
      rows: [{ doubt: expect.stringContaining('Ben has not ordered that') }],
    })
    await ben.fill(0, lesson(berthold, aurelia))
    expect((await preview(ben.text())).plans).toEqual([])
    await anna.fill(1, lesson(clothilde, aurelia), { who: aurelia })
    await ben.fill(1, lesson(clothilde, berthold, 'Latin'), { who: berthold })
    const review = await preview([anna.text(), ben.text()])
    expect(review.plans).toHaveLength(4)
    expect(review.clashes).toEqual([
      { season: 'Summer 1220', summary: expect.stringContaining('Clothilde has two activities') },
    ])
  })

  test('leave another player’s familiar in a class that it has joined', async () => {
    const { open, take, call, cellsOf, aurelia, berthold, clothilde } = await troupe()
    const familiar = { name: 'Puss', technique: 'Creo', form: 'Animal' }
    await call('journal.record', { event: { kind: 'familiar', who: berthold, familiar } })
    const puss = (await call('people.list')).find(({ name }) => name === 'Puss').id
    const lesson = (...pupils) => ({ kind: 'teach', who: aurelia, subject: 'Latin', pupils })
    const anna = await open('Anna')
    await call('seasons.fill', { season: START, activity: lesson(puss) })
    await anna.fill(0, lesson(clothilde))
    await take(anna.text())
    expect((await cellsOf(aurelia))[0].activity.pupils).toEqual([clothilde, puss])
  })

  test('may use what an earlier order makes, though the saga has given its id away since', async () => {
    const { open, take, shelve, aurelia: who } = await troupe()
    const page = await open('Anna')
    await page.fill(0, { kind: 'write', who, title: 'On Embers', subject: 'Ignem' })
    const { books } = await page.call('rules.choices', { at: START + 1 })
    await page.fill(1, { kind: 'copy', who, books: [books.find(({ title }) => title === 'On Embers').id] })
    for (let count = 0; count < 12; count++)
      await shelve({ title: `Liber ${count}`, subject: 'Vim', quality: 5 })
    expect((await take(page.text())).plans[1].summary).toContain('On Embers')
  })

  test('spend an adventure’s experience, once, and leave the rest of the party’s', async () => {
    const { call, open, take, cellsOf, aurelia, berthold } = await troupe()
    const party = [
      { who: berthold, takes: 'adventure', shares: [{ subject: 'Vim' }] },
      { who: aurelia, takes: 'adventure' },
    ]
    await call('story.tell', { tale: { kind: 'tale', title: 'The mill', quality: 5, party } })
    await call('seasons.close')
    const page = await open('Anna')
    expect(page.host.facts.adventures).toEqual([{ who: aurelia, season: START, title: 'The mill' }])
    expect((await open('Ben')).host.facts.adventures).toEqual([])
    const spend = (subject) =>
      page.fill(0, { kind: 'adventure', who: aurelia, title: 'The mill', shares: [{ subject }] })
    await spend('Brawl')
    await spend('Creo')
    expect(await take(page.text())).toMatchObject({ problems: [], rows: [{ pick: 'first' }], remarks: [] })
    const details = async (who) => (await cellsOf(who))[0].details.join()
    expect([await details(aurelia), await details(berthold)]).toEqual([
      expect.stringContaining('Creo +5'),
      expect.stringContaining('Vim +5'),
    ])
    await spend('Latin')
    expect((await take(page.text())).refusals.join()).toContain('spent already')
  })

  test('bring an aging die only if she asked, and only one', async () => {
    const { call, open, take, aurelia } = await troupe()
    const key = `aging:${aurelia}`
    const unasked = await open('Anna')
    expect(unasked.host.facts.aging).toEqual([])
    expect((await take(forged(unasked, [], { aging: { [key]: [2] } }))).problems.join()).toContain(
      'not asked for',
    )
    const page = await open('Anna', { aging: true })
    expect(page.host.facts.aging).toEqual([{ key, label: 'Aurelia’s aging die', kind: 'stress' }])
    page.host.setAgingDie(key, [1, 3])
    await take(page.text())
    const { items } = await call('yearEnd.preview', { draft: await call('yearEnd.draft') })
    expect(items.find((item) => item.key === key).account.aging.die).toBe(6)
    page.host.setAgingDie(key, [2])
    expect((await take(page.text())).problems.join()).toContain('another throw')
  })
})

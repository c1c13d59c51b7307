import fc from 'fast-check'
import { expect, test } from 'vitest'
import { plans } from '../../laws/played-saga'
import { newSession, openSample } from '../../support/saga'
import { pageOf, START, troupe, viewIn } from '../../support/turns'

const shown = (cells) => cells.map(({ title, details, totals }) => ({ title, details, totals }))

test('in the sample saga, each page offers, previews and totals what the app does', async () => {
  const { call, path } = newSession()
  const { current } = await openSample({ call, path })
  for (const mark of (await call('secrets.marks')).marks)
    await call('secrets.mark', { ...mark, knownTo: null })
  const asked = async (on, who) => {
    const { totals: sums, spells, abilities, arts } = await on('people.sheet', { id: who })
    const offers = []
    for (const text of ['read', 'invent', 'taught', 'extract', 'write'])
      for (const { activity, title, gain, seasons } of (
        await on('seasons.offers', { who, season: current + 2, text })
      ).offers)
        if (activity.kind !== 'other') offers.push({ title, gain, seasons })
    const { rows } = await on('seasons.grid', { year: current >> 2 })
    const { totals } = await on('lab.bench', { who })
    return {
      sums,
      spells,
      abilities,
      arts,
      offers,
      totals,
      cells: shown(rows.find(({ id }) => id === who).cells),
    }
  }
  const files = await call('turns.write')
  expect(files).toHaveLength(3)
  for (const { base64 } of files) {
    const page = pageOf(viewIn(Buffer.from(base64, 'base64').toString()))
    for (const { id } of page.host.facts.people)
      expect(await asked(page.call, id)).toEqual(await asked(call, id))
    expect(page.host.work().orders).toEqual([])
  }
})

test('whatever two players plan, the year that is played is the one that their pages showed', () =>
  fc.assert(
    fc.asyncProperty(plans, async (planned) => {
      const { call, open, take, activityOf, people, cellsOf, closeYear } = await troupe()
      await call('journal.record', { event: { kind: 'rule', rule: 'nova-semitae.die-minimums', on: true } })
      const pages = [await open('Anna'), await open('Ben')]
      // Work that needs a die, another's season or the one copy of a book is tested apart.
      for (const {
        doing: [index, choice],
        ahead,
      } of planned)
        if (index < 2 && ![1, 4, 7].includes(choice))
          await pages[index].fill(ahead, activityOf([index, choice]))
      const saw = await Promise.all(pages.map((page, index) => cellsOf(people[index], page.call)))
      const review = await take(pages.map((page) => page.text()))
      expect([review.problems, review.rows.flatMap(({ saw }) => saw ?? [])]).toEqual([[], []])
      await closeYear()
      for (const index of [0, 1]) expect(shown(await cellsOf(people[index]))).toEqual(shown(saw[index]))
    }),
    { seed: 1220, numRuns: 6 },
  ))

test('her house rules and her own Virtues count in the page', async () => {
  const { call, open, aurelia, book, cellsOf } = await troupe()
  const item = {
    name: 'Night Owl',
    kind: 'virtue',
    sizes: ['minor'],
    type: 'General',
    changes: [{ total: 'sourceQuality', add: 2 }],
  }
  await call('catalogue.save', { kind: 'traits', item })
  const { sheet } = await call('people.draft', { id: aurelia })
  await call('people.change', {
    id: aurelia,
    sheet: { ...sheet, traits: [{ name: 'Night Owl', kind: 'virtue' }] },
  })
  await call('journal.record', { event: { kind: 'rule', rule: 'spear-peak.no-vis-extraction', on: true } })
  const page = await open('Anna')
  await page.fill(0, { kind: 'read', who: aurelia, book })
  expect((await cellsOf(aurelia, page.call))[0].details.join()).toContain('Ignem +13')
  expect(await page.call('seasons.kinds', { season: START })).not.toContain('extract')
})

test('the file holds nothing that only the GM’s handouts print, and its text cannot end its script', async () => {
  const { call, fileOf, aurelia, berthold, fill, closeYear, open } = await troupe()
  const record = (event) => call('journal.record', { event })
  const spell = { name: 'Hidden Curse', technique: 'Perdo', form: 'Corpus', level: 20 }
  await record({
    kind: 'item',
    device: { name: 'Old Ring', notes: 'It is cursed', powers: [{ spell, unknown: true }] },
  })
  await closeYear()
  await call('journal.record', { event: { kind: 'reminder', text: 'The dragon wakes', years: 3 }, at: START })
  await call('journal.record', {
    event: { kind: 'story', title: 'The betrayal to come', story: '' },
    at: START + 6,
  })
  await call('journal.record', {
    event: { kind: 'book', book: { title: 'Liber Futurus', subject: 'Vim', quality: 9 } },
    at: START + 6,
  })
  await fill('Summer 1221', {
    kind: 'adventure',
    who: berthold,
    title: 'The mill',
    story: 'The miller did it',
    note: 'Kill him',
  })
  await call('people.change', { id: aurelia, profile: { name: '</script><!--$&', player: 'Anna' } })
  const html = await fileOf('Anna')
  expect(html).toContain('Old Ring')
  expect(html).not.toMatch(/Hidden Curse|cursed|dragon|betrayal|Futurus|miller|Kill him/)
  expect((await open('Anna')).host.facts.people[0].name).toBe('</script><!--$&')
})

test('the news is what has happened since his last file', async () => {
  const { call, open, fill, aurelia, book } = await troupe()
  const seasons = async () => (await open('Anna')).host.facts.news.map(({ season }) => season - START)
  for (const season of ['Spring', 'Summer', 'Autumn'])
    await fill(`${season} 1220`, { kind: 'read', who: aurelia, book })
  await call('seasons.close')
  expect(await seasons()).toEqual([0])
  await call('seasons.close')
  await call('seasons.close')
  expect([await seasons(), await seasons()]).toEqual([
    [2, 1],
    [2, 1],
  ])
})

test('the page plans only his own open seasons, with no outcome of his own making', async () => {
  const { call, open, aurelia, berthold, book, cellsOf } = await troupe()
  await call('seasons.close')
  const page = await open('Anna')
  await expect(page.fill(1, { kind: 'read', who: berthold, book })).rejects.toThrow(
    'not one of your characters',
  )
  await expect(page.fill(0, { kind: 'read', who: aurelia, book })).rejects.toThrow('Spring 1220 is closed')
  await expect(page.call('seasons.close')).rejects.toThrow('cannot be done in a turn file')
  await page.fill(1, { kind: 'read', who: aurelia, book, xp: 99, bonus: 50 })
  expect((await cellsOf(aurelia, page.call))[1].details.join()).toContain('Ignem +11')
  await page.call('saga.undo')
  expect(page.host.work().orders).toEqual([])
})

test('his work is there when the page is opened again, until he has sent it and has a newer file', async () => {
  const { open, shelve, aurelia, book } = await troupe()
  const page = await open('Anna')
  await page.fill(0, { kind: 'read', who: aurelia, book })
  page.host.setSecond({ who: aurelia, season: START }, { kind: 'extract', who: aurelia })
  page.host.setNote('If I may.')
  expect(pageOf(page.json, page.storage).text()).toBe(page.text())
  await shelve({ title: 'De Aqua', subject: 'Aquam', quality: 8 })
  expect((await open('Anna', {}, page.storage)).host.work().orders).toHaveLength(1)
  page.host.markSent()
  expect(pageOf(page.json, page.storage).host.work().sent).toBe(true)
  expect((await open('Anna', {}, page.storage)).host.work().orders).toEqual([])
})

import { expect, test } from './fixture'
import { settling } from './walk'

const NAME = `<u id="leak">O'Hara</u> "../\\" {{1+1}} %s`
const NOTES = `${NAME} <img src="/leak.png"> ![seal](/leak.png) [link](javascript:void(0))`

test('markup, quotes and path characters stay text on every screen', async ({
  page,
  openEmpty,
  call,
  visit,
}) => {
  await openEmpty({ name: NAME, subtitle: NAME })
  const { id } = await call('people.add', {
    profile: { name: NAME, player: NAME, notes: NOTES },
    sheet: { age: 50 },
  })
  const record = (event) => call('journal.record', { event })
  await record({ kind: 'book', book: { title: NAME, author: NAME, subject: 'Ignem', level: 5, quality: 9 } })
  await record({ kind: 'visSource', source: { name: NAME, art: 'Vim', pawns: 2 } })
  await record({ kind: 'story', title: NAME, story: NOTES })
  await call('yearEnd.commit', { draft: { year: 1220, seed: 'text' } })

  const settle = settling(page)
  await visit('/overview')
  await expect(page).toHaveTitle(`${NAME} – Saga Keeper`)
  const links = page.getByRole('navigation').first().locator('a[href^="#/"]')
  const routes = await links.evaluateAll((all) => all.map((link) => link.getAttribute('href').slice(1)))
  const showing = []
  for (const route of [...routes, `/characters/${id}`, '/backups']) {
    await visit(route)
    await settle()
    await expect(page.locator('#leak, img[src*=leak], a[href^=javascript]'), route).toHaveCount(0)
    if ((await page.getByRole('main').innerText()).includes(NAME)) showing.push(route)
  }
  expect(showing).toEqual(
    expect.arrayContaining(['/seasons', '/characters', '/library', `/characters/${id}`]),
  )
  expect((await call('export.sheets', { people: [id] })).name).not.toMatch(/[<>"/\\]/)
})

import type { Page } from 'playwright/test'
import { expect, test } from './fixture'
import { settling } from './walk'

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true })

test('every edit form of the sample, saved unchanged, leaves the export the same', async ({
  page,
  openSample,
  call,
}) => {
  test.slow()
  const settle = settling(page)
  await openSample()
  const exported = async () => Buffer.from((await call('export.saga', {})).base64, 'base64').toString()
  const before = await exported()
  const go = async (route: string) => {
    await page.evaluate((to) => (location.hash = to), route)
    await settle()
  }
  const people = await call('people.list', {})
  const books = await call('library.list', {})
  const named = (...names: string[]) => people.filter(({ name }) => names.includes(name))

  // One has a familiar, one looks younger than she is, and one has arms.
  for (const { id } of named('Corvinus', 'Esclarmonda', 'Aude'))
    for (const which of ['', '?opening']) {
      await go(`/characters/${id}/edit${which}`)
      await button(page, 'Save').click()
      await expect(page.getByRole('link', { name: 'Edit', exact: true })).toBeVisible()
    }

  let saved = 0
  for (const route of [
    ...['summary', 'accounts', 'council', 'people', 'pages', 'laboratories', 'magic-items'].map(
      (tab) => `/covenant/${tab}`,
    ),
    '/vis',
    ...named('Corvinus').map(({ id }) => `/characters/${id}/enchantments`),
    `/library/book/${books[0]?.id}`,
  ]) {
    await go(route)
    const main = page.getByRole('main')
    const openers = main
      .getByRole('button', { name: /^(Change|Set its season)/ })
      .or(main.locator('button.row-link:not(thead button)'))
    // The rows of a card share one form.
    const places = await openers.evaluateAll((all) =>
      all.flatMap((one, place) =>
        one.closest('section') === all[place - 1]?.closest('section') &&
        one.className === all[place - 1]?.className
          ? []
          : place,
      ),
    )
    for (const place of places) {
      await openers.nth(place).click()
      const dialog = page.getByRole('dialog')
      await settle()
      if (await dialog.locator('form').count()) {
        await dialog.getByRole('button', { name: /^(Save|Record)$/ }).click()
        saved++
      } else await page.keyboard.press('Escape')
      await expect(dialog).toBeHidden()
    }
  }
  expect(saved).toBeGreaterThan(12)
  expect(await exported()).toBe(before)
})

test('someone who was entered twice is merged, and another is removed with an heir', async ({
  page,
  openEmpty,
  visit,
  call,
}) => {
  const { current } = await openEmpty()
  const add = async (name: string, kind: 'magus' | 'companion', age: number) =>
    (await call('people.add', { profile: { name }, sheet: { facts: { kind }, age } })).id
  const [first, second, ada] = [
    await add('Sir Gawain', 'companion', 30),
    await add('Sir Gawain', 'companion', 25),
    await add('Ada', 'magus', 30),
  ]
  await call('journal.record', { event: { kind: 'item', device: { name: 'Dagger' }, holder: second } })
  for (const who of [first, second])
    await call('seasons.fill', {
      season: current,
      activity: { kind: 'practice', who, shares: [{ subject: 'Ride' }] },
    })
  await call('seasons.close', {})
  const choose = async (name: string) => {
    await button(page, 'Record').click()
    await page.getByRole('menuitem', { name }).click()
  }

  await visit(`/characters/${second}`)
  await choose('Merge with someone')
  await expect(page.getByText('Both have Spring 1220')).toBeVisible()
  await page.getByLabel('Keep those on this sheet').check()
  await button(page, 'Merge').click()
  await button(page, 'Make the change').click()
  await expect(page).toHaveURL(new RegExp(`/characters/${first}$`))

  await choose('Remove from the saga')
  await expect(page.getByText('Sir Gawain holds Dagger.')).toBeVisible()
  await page.getByLabel('What they hold goes to').fill('Ada')
  await page.getByRole('option', { name: 'Ada' }).click()
  await button(page, 'Remove').click()
  await button(page, 'Make the change').click()
  await expect(page).toHaveURL(/characters$/)
  expect(await call('enchanting.devices', {})).toMatchObject([{ name: 'Dagger', holder: ada }])
})

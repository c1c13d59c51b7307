import AxeBuilder from '@axe-core/playwright'
import { expect, test } from './fixture'

test('a long table is sorted and walked to its end from the keyboard, with few rows drawn', async ({
  page,
  call,
  openEmpty,
  visit,
}) => {
  await openEmpty()
  const items = await call('catalogue.list', {})
  const names = items.map(({ item }) => item.name).sort(new Intl.Collator('en', { numeric: true }).compare)
  await visit('/characters/catalogue')
  const table = page.getByRole('table', { name: 'Items' })
  const focused = page.locator(':focus')
  await expect(table).toHaveAttribute('aria-rowcount', `${items.length + 1}`)

  await table.getByRole('button', { name: 'Name', exact: true }).press('Enter')
  await expect(table.getByRole('columnheader', { name: 'Name' })).toHaveAttribute('aria-sort', 'ascending')
  for (const [key, name] of [
    ['ArrowDown', names[0]],
    ['PageDown', names[12]],
    ['End', names.at(-1)],
    ['ArrowUp', names.at(-2)],
    ['Home', names[0]],
  ]) {
    await page.keyboard.press(key)
    await expect(focused, key).toHaveText(name)
    await expect(focused, key).toBeInViewport()
    expect(await table.getByRole('row').count()).toBeLessThan(80)
  }
  const { violations } = await new AxeBuilder({ page }).include('.data-table').setLegacyMode().analyze()
  expect(violations.map(({ id }) => id)).toEqual([])

  await page.evaluate(() => window.dispatchEvent(new Event('beforeprint')))
  await expect(table.locator('tbody tr')).toHaveCount(items.length)
})

test('a table filters by words from several cells, and sorts numbers as numbers', async ({
  page,
  call,
  openEmpty,
  visit,
}) => {
  await openEmpty()
  for (let pawns = 1; pawns <= 24; pawns++)
    await call('journal.record', {
      event: { kind: 'vis', store: 'covenant', art: pawns % 2 ? 'Ignem' : 'Vim', pawns },
    })
  await visit('/vis')
  const ledger = page.locator('.data-table', {
    has: page.getByRole('button', { name: 'Pawns', exact: true }),
  })
  const first = ledger.locator('tbody tr').first()
  await ledger.getByRole('searchbox').fill('spring ignem')
  await expect(ledger.getByRole('status')).toHaveText('12 of 24 rows')
  await ledger.getByRole('button', { name: 'Pawns', exact: true }).click()
  await expect(first).toContainText('+23')
  await page.keyboard.press('Enter')
  await expect(first.getByText('+1', { exact: true })).toBeVisible()
})

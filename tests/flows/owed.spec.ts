import { AxeBuilder } from '@axe-core/playwright'
import { expect, test } from './fixture'

const press = (page, name) => page.getByRole('button', { name }).click()

test('a season’s harvest takes the table’s die, and what was skipped is settled or waived', async ({
  page,
  call,
  visit,
  openEmpty,
}) => {
  await openEmpty()
  const { current } = await call('saga.status', {})
  const vim = async () => (await call('vis.view', {})).all.Vim
  const source = { name: 'The well', art: 'Vim', pawns: 2, die: 'simple', season: 'Spring' }
  await call('people.add', { profile: { name: 'Edith' }, sheet: { age: 20 } })
  await call('journal.record', { event: { kind: 'visSource', source } })
  await visit('/seasons')
  await press(page, 'Close Spring…')
  await page.getByLabel('The well: yield').fill('7')
  await press(page, 'Close the season')
  await expect.poll(vim).toBe(9)

  await call('years.pass', { years: 2, seed: 'owed' })
  const before = await vim()
  await call('people.add', { profile: { name: 'Hamo' }, sheet: { age: 36 }, at: current })
  await call('journal.record', {
    event: { kind: 'visSource', source: { ...source, name: 'The barrow', season: 'Autumn' } },
    at: current,
  })
  await visit('/overview')
  await page.getByRole('link', { name: '1220: harvest for The barrow; aging roll for Hamo.' }).click()
  await page.getByLabel('The barrow: yield').fill('3')
  await page.getByLabel('Hamo’s aging die').fill('2')
  await page.keyboard.press('Tab')
  await expect(page.getByRole('dialog')).toContainText('5 pawns gathered')
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([])
  await press(page, 'Settle')
  await expect.poll(vim).toBe(before + 5)
  await page.getByRole('link', { name: /^1221: harvest/ }).click()
  await press(page, 'Waive the ticked')
  await expect(page.getByRole('dialog')).toBeHidden()
  await expect(page.getByText('Owed', { exact: true })).toBeHidden()
  expect(await vim()).toBe(before + 5)
})

import { chmodSync, copyFileSync, mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { AxeBuilder } from '@axe-core/playwright'
import { BIN, launch } from '../hosts/launch'
import { expect, test } from './fixture'

const press = (page, name) => page.getByRole('button', { name, exact: true }).click()
const header = (page) => page.getByRole('banner')

test('a file that goes back in time is told of until she has read it, and her version is restored', async ({
  page,
  openEmpty,
  call,
  folder,
  visit,
}) => {
  const { path } = await openEmpty()
  copyFileSync(path, join(folder, 'older.saga'))
  await call('people.add', { profile: { name: 'Hamo' } })
  await page.goto('about:blank')
  copyFileSync(join(folder, 'older.saga'), path)
  await visit()
  const notice = page.getByRole('alert')
  await expect(notice).toContainText('replaced by an older or a different version')
  await notice.getByRole('link', { name: 'Backups' }).click()
  const hers = page.getByRole('row', { name: /Before another version took its place/ })
  await expect(hers).toBeVisible()
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([])
  await hers.getByRole('button').click()
  await press(page, 'Restore')
  await expect(page.getByText(/set aside 20/)).toBeVisible()
  await expect(notice.filter({ hasText: 'replaced' })).toBeHidden()
  expect(await call('people.list', {})).toMatchObject([{ name: 'Hamo' }])
})

test('a read-only saga says so', async ({ page, openEmpty, visit }) => {
  const { path } = await openEmpty()
  await expect(header(page)).toContainText('Saved')
  chmodSync(path, 0o444)
  await visit()
  await expect(header(page)).toContainText('Read-only')
  await expect(page.getByText('You can read, print and export')).toBeVisible()
})

test('on a new computer, a damaged file is restored from the stick in its own place', async ({
  page,
  call,
  folder,
  pickFolder,
  visit,
}) => {
  const [laptop, stick, sagas] = ['laptop', 'stick', 'Sagas'].map((name) => join(folder, name))
  for (const made of [laptop, stick, sagas]) mkdirSync(made)
  const old = await launch(laptop, [BIN, 'serve'])
  try {
    await old.call('saga.create', { path: join(laptop, 'Ash.saga'), name: 'Ash' })
    await old.call('backups.setFolder', { path: stick })
  } finally {
    await old.stop()
  }
  const path = join(sagas, 'Ash.saga')
  writeFileSync(path, Buffer.alloc(8192))
  await expect(call('saga.open', { path })).rejects.toThrow('damaged')
  await visit()
  await expect(page.getByRole('dialog')).toContainText('damaged')
  await pickFolder('Look in another folder…', stick)
  await expect(page.getByText(`It will be kept as ${path}`)).toBeVisible()
  await press(page, 'Restore')
  await expect(page).toHaveTitle('Ash – Saga Keeper')
})

for (const closesTab of [false, true])
  test(
    `a die typed while the host is down is saved once it runs again${closesTab ? ', though the tab was closed' : ''}`,
    { tag: '@browser' },
    async ({ context, folder, host }) => {
      const path = join(folder, 'Ash.saga')
      await host.call('saga.create', { path, name: 'Ash' })
      await host.call('people.add', { profile: { name: 'Odo' }, sheet: { age: 50 } })
      // Not the fixture's page, which fails on any request that does.
      const page = await context.newPage()
      await page.goto(`${host.address}#/year-end`)
      await page.getByRole('button', { name: /^\d Aging/ }).click()
      await expect(header(page)).toContainText('Saved')
      await host.stop('SIGKILL')
      await expect(header(page), 'before she does anything').toContainText('Not saved')
      await page.getByLabel('Odo’s aging die').fill('7')
      await page.keyboard.press('Enter')
      await expect.poll(() => page.evaluate(() => JSON.stringify(localStorage))).toContain('yearEnd.keep')
      if (closesTab) await page.close()

      const again = await launch(folder, [BIN, 'serve', ...(closesTab ? [path] : [])])
      try {
        await (await context.newPage()).goto(again.address)
        if (!closesTab) await expect(header(page)).toContainText('Saved')
        await expect
          .poll(async () => Object.values((await again.call('yearEnd.draft')).dice).flatMap(Object.values))
          .toEqual([[7]])
        if (!closesTab) await expect(page.getByRole('alert')).toBeHidden()
      } finally {
        await again.stop()
      }
    },
  )

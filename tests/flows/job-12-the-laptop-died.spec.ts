import { cpSync, mkdirSync, readdirSync, readFileSync, truncateSync } from 'node:fs'
import { join } from 'node:path'
import { AxeBuilder } from '@axe-core/playwright'
import { filesIn } from '../export/contents'
import { BIN, launch } from '../hosts/launch'
import { blankPages, PORTRAIT, textOf } from '../safety/support'
import { expect, test } from './fixture'

const press = (page, name) => page.getByRole('button', { name }).click()
const accessible = async (page) => expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([])
const closeYear = async (call) => call('yearEnd.commit', { draft: await call('yearEnd.draft', {}) })

test('the laptop died: on a borrowed computer she restores the newest sound copy from her stick', async ({
  pickFolder,
  page,
  visit,
  call,
  folder,
}) => {
  const [laptop, stick, mounted] = ['laptop', 'stick', 'E'].map((name) => join(folder, name))
  for (const made of [laptop, stick]) mkdirSync(made)
  const old = await launch(laptop, [BIN, 'serve'])
  let saved: string
  try {
    const rules = ['nova-semitae.die-minimums']
    await old.call('saga.create', { path: join(laptop, 'Stonehaven.saga'), name: 'Stonehaven', rules })
    await old.call('backups.setFolder', { path: stick })
    const { id } = await old.call('people.add', { profile: { name: 'Hamo' }, sheet: { age: 20 } })
    await old.call('body.setPapers', { id, portrait: PORTRAIT })
    await closeYear(old.call)
    saved = textOf(await old.call('export.saga'))
    await closeYear(old.call)
    await closeYear(old.call)
  } finally {
    await old.stop('SIGKILL')
  }
  cpSync(stick, mounted, { recursive: true })
  const series = join(mounted, readdirSync(mounted)[0])
  blankPages(
    join(
      series,
      readdirSync(series).find((name) => name.includes('Spring 1222')),
    ),
  )

  await visit()
  await press(page, 'Restore from a backup')
  await expect(page.getByRole('dialog')).toContainText('There are no backups on this computer')
  await pickFolder('Look in another folder…', mounted)
  await expect(page.getByText('Stonehaven had reached Spring 1223')).toBeVisible()
  await expect(page.getByRole('row', { name: /Spring 1222/ })).toContainText('This copy is damaged')
  const offered = page.getByRole('row', { name: /Spring 1221/ })
  await expect(offered).toContainText('8 seasons')
  await expect(offered.getByRole('radio')).toBeChecked()
  await accessible(page)
  await page.getByRole('button', { name: 'Restore', exact: true }).click()

  await expect(page).toHaveTitle('Stonehaven – Saga Keeper')
  expect(await call('saga.status', {})).toMatchObject({ path: join(folder, 'Stonehaven.saga') })
  expect(textOf(await call('export.saga', {}))).toBe(saved)
  expect(saved).toContain(PORTRAIT)
  expect(saved).toContain('die-minimums')
  await expect.poll(() => call('backups.folder', {})).toMatchObject({ path: mounted })
})

test('the old disk survived: nothing is lost but the field being typed', async ({ call, folder }) => {
  const path = join(folder, 'Stonehaven.saga')
  const old = await launch(folder, [BIN, 'serve'])
  const draft = { year: 1220, seed: 'half done' }
  try {
    await old.call('saga.create', { path, name: 'Stonehaven' })
    await old.call('people.add', { profile: { name: 'Hamo' } })
    await old.call('yearEnd.keep', { draft })
  } finally {
    await old.stop('SIGKILL')
  }
  expect(await call('saga.open', { path })).toMatchObject({ undo: 'add Hamo' })
  expect(await call('yearEnd.draft', {})).toMatchObject(draft)
})

test('she names the folder once, goes back a year, and is offered a backup of a damaged file', async ({
  pickFolder,
  page,
  openEmpty,
  call,
  visit,
  folder,
}) => {
  const stick = join(folder, 'stick')
  mkdirSync(stick)
  const { path } = await openEmpty()
  await press(page, /^Stonehaven/)
  await page.getByRole('menuitem', { name: 'Backups' }).click()
  await pickFolder('Choose a folder…', stick)
  await expect(page.getByText(`They are kept in ${stick}`)).toBeVisible()
  await call('people.add', { profile: { name: 'Hamo' } })
  await closeYear(call)
  await press(page, 'Back up now')
  await expect(page.getByRole('row', { name: /Spring 1221/ })).toContainText('Nothing')
  await accessible(page)
  await page
    .getByRole('row', { name: /Before a year’s end/ })
    .getByRole('button')
    .click()
  await page.getByRole('button', { name: 'Restore', exact: true }).click()
  await expect(page.getByText(/The file that was there is now .*set aside/)).toBeVisible()
  await expect(page.getByRole('button', { name: 'Spring 1220', exact: true })).toBeVisible()

  await call('saga.close', {})
  truncateSync(path, 10_000)
  const bytes = readFileSync(path)
  await visit()
  await page.getByRole('button', { name: 'Stonehaven', exact: true }).click()
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('is damaged')
  expect(readFileSync(path).equals(bytes)).toBe(true)
  await page.getByRole('button', { name: 'Restore', exact: true }).click()
  await expect(page).toHaveTitle('Stonehaven – Saga Keeper')
  expect(await call('people.list', {})).toMatchObject([{ name: 'Hamo' }])
})

test('beside the backups, she takes a long saga out as text and tables', async ({
  page,
  openLong,
  visit,
}) => {
  await openLong()
  await visit('/backups')
  const saved = async (name) => {
    const [file] = await Promise.all([page.waitForEvent('download'), press(page, name)])
    return readFileSync(await file.path())
  }
  const pages = filesIn({ base64: (await saved('Save everything as text')).toString('base64') })
  // One for each of 46 living people and of 11 played years, at least.
  expect(pages.filter(({ name }) => name.endsWith('.md')).length).toBeGreaterThan(57)
  const library = (await saved(/^Library$/)).toString()
  expect(library.trim().split('\n')).toHaveLength(1 + 120)
  expect(library).toContain('De Principiis Rerum')
})

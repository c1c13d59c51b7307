import { readFileSync } from 'node:fs'
import type { Locator } from 'playwright/test'
import { expect, test } from './fixture'
import { button, stage, when } from './scholars'

test('a long saga’s year is closed from the keyboard, with dice called in any order', async ({
  page,
  openLong,
  call,
  visit,
}) => {
  await openLong()
  const { record } = stage(call)
  const sheet = { age: 52, facts: { livingConditions: 1 }, characteristics: { sta: 1 } }
  const { id: hamo } = await call('people.add', { profile: { name: 'Hamo' }, sheet })
  await record({ kind: 'visCost', name: 'the Aegis', pawns: 5 })
  const meeting = await record({ kind: 'story', title: 'A meeting at midnight' })
  await record({ kind: 'story', title: 'The mill burns' })
  await call('secrets.mark', { what: 'entry', id: `${meeting}`, knownTo: '' })
  await call('yearEnd.keep', { draft: { year: 1231, seed: 'at the table' } })

  const row = (name: string) =>
    page.getByRole('row').filter({ has: page.getByRole('rowheader', { name, exact: true }) })
  const tabTo = async (target: Locator, key = 'Tab') => {
    await expect(target).toBeVisible()
    for (let presses = 0; presses < 60; presses++) {
      if (await target.evaluate((one) => one === document.activeElement)) return
      await page.keyboard.press(key)
    }
    throw new Error(`${target} is not within 60 presses of ${key}.`)
  }
  const activate = async (target: Locator, key?: string) => {
    await tabTo(target, key)
    await page.keyboard.press('Enter')
  }

  await visit('/year-end')
  await activate(button(page, '2 Vis harvest'))
  await expect(page.getByRole('table', { name: 'Standing costs' })).toContainText('5 pawns of Vim')
  await activate(button(page, 'Next: Aging'))
  await expect(page.getByLabel('Esclarmonda’s aging die')).toBeFocused()

  await page.keyboard.type('hamo7\n')
  await expect(row('Hamo')).toContainText('age +6, living −1')
  await expect(row('Hamo').getByTitle('Aging Total')).toHaveText('12')
  await tabTo(page.getByLabel('Hamo’s Aging Point'), 'Shift+Tab')
  await page.keyboard.type('Dex')
  await expect(row('Hamo')).toContainText('Dexterity 0 → −1')

  await tabTo(page.getByLabel('Hamo’s aging die'), 'Shift+Tab')
  await page.keyboard.type('ham1, 4\n')
  await expect(row('Hamo').getByTitle('Aging Total')).toHaveText('13')
  await tabTo(page.getByLabel('Crisis die for Hamo'), 'Shift+Tab')
  await page.keyboard.type('2\n')
  await expect(page.getByRole('group', { name: 'Hamo’s crisis' })).toContainText('Hamo recovers')
  // A magus of 58 with Living Conditions +1 and a ritual of 7 reaches 22 on 3, doubled three times.
  await page.keyboard.type('odal1, 1, 1, 3\n')
  await page.getByLabel('Crisis die for Odalric').fill('2')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('group', { name: 'Odalric’s crisis' })).toContainText(
    'Longevity Ritual is spent',
  )

  await visit('/year-end')
  await expect(page.getByLabel('Hamo’s aging die')).toHaveValue('1, 4')
  await expect(page.getByLabel('Odalric’s aging die')).toHaveValue('1, 1, 1, 3')
  await activate(button(page, '4 Warping'))
  await expect(row('Esclarmonda')).toContainText('1 Warping Point')
  await activate(button(page, 'Next: Review'))
  await activate(button(page, 'Close 1231'))

  await expect(page.getByRole('heading', { name: '1231 is closed' })).toBeVisible()
  await expect(page.getByRole('article')).toContainText('Hamo came through a crisis')
  await expect(page.getByRole('article')).not.toContainText('midnight')
  const winter = when('Winter', 1231)
  // Isaut's Strong Faerie Blood puts her aging off until 50.
  const due = (await call('people.list', { at: winter - 1 }))
    .filter(({ name, alive, age }) => alive && (age ?? 0) >= 35 && name !== 'Isaut')
    .map(({ id }) => id)
  const rolls = await call('journal.list', { kinds: ['aging'], from: winter })
  expect(due).toContain(hamo)
  expect(rolls.flatMap(({ people }) => people).sort()).toEqual(due.sort())

  const saved = page.waitForEvent('download')
  await activate(button(page, 'Save as Markdown'), 'Shift+Tab')
  const report = readFileSync(await (await saved).path(), 'utf8')
  expect(report).toContain('The mill burns')
  expect(report).not.toContain('midnight')
})

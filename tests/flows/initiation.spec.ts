import { AxeBuilder } from '@axe-core/playwright'
import { expect, test } from './fixture'

const magus = (house, scores, virtues, pre = 0) => ({
  facts: { kind: 'magus', house },
  age: 40,
  characteristics: { pre },
  scores: Object.entries({ Latin: 5, 'Magic Theory': 5, Rego: 8, ...scores }).map(([name, score]) => ({
    name,
    score,
  })),
  traits: virtues.map((name) => ({ name, kind: 'virtue' })),
})

test('an Initiation is planned from a printed Script, and its Mystery then opens a field', async ({
  page,
  openEmpty,
  call,
  visit,
}) => {
  await openEmpty()
  const add = (name, sheet) => call('people.add', { profile: { name }, sheet })
  const { id } = await add('Brokk', magus('Verditius', { 'Verditius Cult Lore': 3 }, ['Verditius Magic']))
  await add(
    'Stouritus',
    magus('Verditius', { 'Verditius Cult Lore': 5 }, ['Verditius Magic', 'Elder Runes'], 1),
  )
  await visit('/seasons')
  const cells = page
    .getByRole('row')
    .filter({ has: page.getByRole('rowheader', { name: 'Brokk' }) })
    .locator('td')
  await cells.first().focus()
  await page.keyboard.type('initiate verditius elder')
  await page.getByRole('option', { name: /Initiation into Verditius Elder Runes/ }).click()
  const form = page.getByRole('dialog')
  const outcome = form.getByRole('region', { name: 'What it comes to' })
  await expect(outcome).toContainText('15 against 15')
  await expect(outcome).toContainText('gains Hubris')
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([])

  await form.getByRole('button', { name: 'Remove The Script 2' }).click()
  await expect(outcome).toContainText('9 falls short of 15')
  await form.getByLabel('Follow a known Script').fill('elder')
  await page.getByRole('option', { name: /Verditius Elder Runes/ }).click()
  await expect(outcome).toContainText('15 against 15')
  await form.getByRole('button', { name: 'Plan' }).click()
  await expect(cells.first()).toContainText('Initiation into Verditius Elder Runes')

  await cells.nth(1).focus()
  await page.keyboard.type('open wand')
  await page.getByRole('option', { name: /Open an item/ }).click()
  await expect(form.getByRole('group', { name: 'Elder Runes' })).toBeVisible()
  const { flaws } = await call('people.sheet', { id, at: (await call('saga.status', {})).current + 1 })
  expect(flaws.map(({ name }) => name)).toEqual(['Hubris'])
})

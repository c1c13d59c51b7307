import { expect, test } from './fixture'

test('a covenant begins its accounts, closes a year with them, and keeps a charter', async ({
  page,
  openEmpty,
  call,
  visit,
}) => {
  const press = (name: string): Promise<void> => page.getByRole('button', { name, exact: true }).click()
  const dialog = page.getByRole('dialog')
  const fill = async (values: Record<string, string>, action = 'Add'): Promise<void> => {
    for (const [label, value] of Object.entries(values))
      await dialog.getByLabel(label, { exact: true }).fill(value)
    await dialog.getByRole('button', { name: action, exact: true }).click()
    await expect(dialog).toBeHidden()
  }
  await openEmpty()
  for (const name of 'ABCDEF')
    await call('people.add', { profile: { name }, sheet: { facts: { kind: 'magus' } } })

  await visit('/year-end')
  await expect(page.getByRole('group', { name: 'Steps' })).toContainText('Warping')
  await expect(page.getByRole('group', { name: 'Steps' })).not.toContainText('Accounts')

  // Vernus, the core book's example, spends 90 pounds.
  await visit('/covenant/accounts')
  await press('Begin accounts')
  await dialog.getByRole('button', { name: 'More' }).click()
  await fill(
    { Companions: '4', Specialists: '3', Grogs: '10', 'Points of weapons and armour': '320' },
    'Save',
  )
  await press('+ Source of income')
  await fill({ Source: 'Wool' })
  await expect(page.getByText('Income 100, spending 90')).toBeVisible()

  await visit('/year-end')
  await page.getByRole('button', { name: /\d Accounts/ }).click()
  await page.getByLabel('Fortune of Wool').selectOption('Expansion')
  await page.getByLabel('Sundries').fill('5')
  await page.keyboard.press('Tab')
  await expect(page.getByRole('row', { name: 'Left in the treasury' })).toContainText('25')
  await page.getByRole('button', { name: /\d Review/ }).click()
  await expect(page.getByText('The treasury holds 25 pounds.')).toBeVisible()
  await page.getByText('See them all, or leave any off').click()
  await page.getByLabel('Count The year’s spending').uncheck()
  await expect(page.getByText('Left off: The year’s spending (accounts).')).toBeVisible()
  await page.getByLabel('Count The year’s spending').check()
  await press('Close 1220')
  await expect.poll(async () => (await call('covenant.accounts', {})).treasury).toBe(25)

  await visit('/covenant/council')
  await press('+ Clause of the charter')
  await fill({ Heading: 'Of the council', Text: 'Each member has **one** voice.' })
  await expect(page.getByRole('region', { name: 'Charter' }).locator('strong')).toHaveText('one')
  await press('Change Of the council')
  await press('Repeal')
  await expect(page.getByText('Each member has')).toBeHidden()
  await page.getByLabel('Show former (1)').check()
  await expect(page.getByText('Each member has')).toBeVisible()
})

test('a Boon raises the aura, and each Boon says what it does', async ({ page, openEmpty, visit }) => {
  await openEmpty()
  await visit('/covenant/summary')
  const dialog = page.getByRole('dialog')
  const add = async (button: string, name: string): Promise<void> => {
    await page.getByRole('button', { name: button, exact: true }).click()
    await dialog.getByRole('combobox', { name: 'Boon' }).fill(name)
    await page.getByRole('option', { name }).first().click()
    await dialog.getByRole('button', { name: 'Add', exact: true }).click()
    await expect(dialog).toBeHidden()
  }
  await add('+ Boon', 'Aura, minor')
  await expect(page.getByText('Magic 4', { exact: true })).toBeVisible()
  await add('Add to Boons', 'Vivid Environment')
  await add('Add to Boons', 'Healthy Feature')
  await expect(page.getByText('Boons and Hooks give +1 of this.')).toHaveCount(2)
  const boons = page.getByRole('region', { name: 'Boons' }).first()
  await expect(boons).toContainText('Aura +1')
  await expect(boons).toContainText('For the table')
})

test('a class is offered its lessons, which end with it', async ({ page, openEmpty, call, visit }) => {
  const { current } = await openEmpty()
  const add = async (name, scores) =>
    (await call('people.add', { profile: { name }, sheet: { facts: { kind: 'companion' }, scores } })).id
  const [who, pupil] = [await add('Benezet', [{ name: 'Latin', score: 5 }]), await add('Joana', [])]
  const work = { kind: 'practice', who, shares: [{ subject: 'Swim' }] }
  await call('seasons.setRoutine', { people: [who], routine: [work, null, null, work], at: current })
  const routine = async () =>
    (await call('seasons.grid', { year: 1220 })).rows.find(({ id }) => id === who).routine
  const dialog = page.getByRole('dialog')
  const press = (name) => page.getByRole('button', { name, exact: true }).click()
  const pick = async (label, name) => {
    await dialog.getByRole('combobox', { name: label }).fill(name)
    await page.getByRole('option', { name }).first().click()
  }

  await visit('/covenant/people')
  await press('+ Class')
  await pick('Subject', 'Latin')
  await pick('Teacher', 'Benezet')
  await dialog.getByLabel('When').fill('every winter')
  await press('Add')
  await expect(dialog).toContainText('the place of what Benezet usually does in Winter')
  await pick('Pupils 1', 'Joana')
  await press('Plan the lessons')
  await expect.poll(routine).toMatchObject([work, null, null, { subject: 'Latin', pupils: [pupil] }])

  await press('Latin')
  await press('It has ended')
  await press('End the lessons')
  await expect.poll(routine).toMatchObject([work, null, null, null])
})

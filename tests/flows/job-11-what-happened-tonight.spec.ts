import { expect, test } from './fixture'

test('one story changes sheets, stores, library and timeline, and its reminder comes up', async ({
  page,
  call,
  visit,
  openEmpty,
}) => {
  const { current: season } = await openEmpty()
  const add = async (name: string, kind: 'magus' | 'grog') => {
    const scores = kind === 'magus' ? ['Creo', 'Vim'].map((art) => ({ name: art, score: 15 })) : []
    return (await call('people.add', { profile: { name }, sheet: { facts: { kind }, scores } })).id
  }
  for (const who of [await add('Aurelia', 'magus'), await add('Berthold', 'magus')])
    await call('seasons.fill', { season, activity: { kind: 'extract', who } })
  await add('Odo', 'grog')
  await visit()
  const dialog = page.getByRole('dialog')
  const group = (name: string) => dialog.getByRole('group', { name, exact: true })
  const addTo = async (name: string) => {
    await dialog.getByRole('button', { name: `Add to ${name}` }).click()
    return group(name)
  }

  await expect(page.getByText('Spring 1220 is empty for Odo.')).toBeVisible()
  await page.keyboard.press('Control+k')
  await page.keyboard.type('record a st\n')
  await dialog.getByLabel('Title').fill('The Miller’s Ghost')
  await dialog.getByLabel('What happened').fill('Odo held the wheel while Aurelia took *Honest Measures*.')
  for (const name of ['Aurelia', 'Berthold', 'Odo']) await dialog.getByRole('checkbox', { name }).check()
  await group('Aurelia').getByLabel('Days lost').fill('30')
  await expect(group('Aurelia')).toContainText('With the days lost: No work done')
  await group('Aurelia').getByLabel('Confidence Points').fill('2')
  await group('Berthold').getByLabel('Takes the adventure’s xp').check()
  await group('Berthold').getByLabel('Subject').fill('Awareness')
  await page.keyboard.press('Tab')
  await expect(group('Berthold')).toContainText('Awareness +5')
  await group('Berthold').getByLabel('Warping Points').fill('2')
  await group('Odo').getByLabel('Dies').check()
  const vis = await addTo('Vis won or spent')
  await vis.getByLabel('Art').selectOption('Mentem')
  await vis.getByLabel('Pawns').fill('5')
  const book = await addTo('Books brought home')
  await book.getByLabel('Title').fill('Honest Measures')
  await book.getByLabel('Subject').fill('Mentem')
  await book.getByLabel('Level').fill('8')
  const thread = await addTo('Loose ends and reminders')
  await thread.getByLabel('What to come back to').fill('The faerie returns')
  await thread.getByLabel('Years until it is due').fill('7')
  await dialog.getByRole('button', { name: 'Record' }).click()

  const story = page.getByRole('article')
  await expect(story).toContainText('Berthold: Awareness +5 · 0 → 1, 2 Warping Points')
  await expect(story.getByRole('link', { name: 'Honest Measures' })).toBeVisible()
  expect((await call('vis.view', {})).all.Mentem).toBe(5)
  expect((await call('people.list', {})).filter(({ alive }) => alive)).toHaveLength(2)

  await page.getByRole('navigation').getByRole('link', { name: 'Timeline' }).click()
  await page.locator('[data-lane=Berthold]').click({ position: { x: 8, y: 18 } })
  await expect(page).toHaveURL(/entry=\d+/)
  await expect(dialog).toContainText('Awareness')
  await page.keyboard.press('Escape')
  await expect(dialog).toBeHidden()

  await page.getByRole('navigation').getByRole('link', { name: 'Overview' }).click()
  await page.keyboard.press('Control+k')
  await page.keyboard.type('spring 1227\n')
  await page.getByRole('link', { name: 'The faerie returns (due now)' }).click()
  await expect(dialog.getByRole('heading')).toHaveText('The faerie returns')
  await page.keyboard.press('Escape')

  await page.getByRole('button', { name: 'Undo: The Miller’s Ghost' }).click()
  await expect(story).toBeHidden()
  expect(await call('library.list', {})).toEqual([])
  expect((await call('seasons.grid', { year: 1220 })).rows[1]?.cells[0]).toMatchObject({ status: 'plan' })
})

test('a story moves with its adventure and its lost days, and gives back the plan that it took', async ({
  page,
  call,
  visit,
  openEmpty,
}) => {
  const { current: spring } = await openEmpty()
  const add = async (name: string) =>
    (await call('people.add', { profile: { name }, sheet: { facts: { kind: 'magus' } } })).id
  const [aurelia, berthold, conrad] = [await add('Aurelia'), await add('Berthold'), await add('Conrad')]
  const shares = [{ subject: 'Swim' }]
  for (const season of [spring, spring + 1])
    for (const who of [aurelia, berthold])
      await call('seasons.fill', { season, activity: { kind: 'practice', who, shares } })
  await call('seasons.close', {})
  const party = [
    { who: aurelia, daysLost: 35 },
    { who: berthold, takes: 'adventure' as const, shares },
    { who: conrad, daysLost: 90 },
  ]
  await call('story.tell', { tale: { kind: 'tale', title: 'The ford', party } })
  await visit()
  await page.getByRole('button', { name: 'Change: The ford' }).click()
  await page.getByLabel('Happened in').fill('Spring 1220')
  await expect(page.getByRole('group', { name: 'Aurelia' })).toContainText('With the days lost: Swim +3')
  await page.getByRole('button', { name: 'Save', exact: true }).click()
  await expect(page.getByRole('button', { name: 'Make the change' })).toBeVisible()
  await page.getByRole('button', { name: 'Make the change' }).click()
  await expect(page.getByRole('dialog')).toBeHidden()

  await page.getByRole('navigation').getByRole('link', { name: 'Seasons' }).click()
  const cells = (name: string) => page.getByRole('row', { name }).locator('.season-cell')
  await expect(cells('Aurelia').first()).toContainText('35 days lost')
  await expect(cells('Aurelia').nth(1)).not.toContainText('days lost')
  await expect(cells('Berthold')).toContainText(['The ford', 'Swim +4', 'Empty', 'Empty'])
  await expect(cells('Conrad').first()).toHaveText('Away all season')
})

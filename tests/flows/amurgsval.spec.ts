import { expect, test } from './fixture'

test('a weird grog is rolled, edited and added, and Confidence and Parma are settled at the table', async ({
  page,
  call,
  openEmpty,
  visit,
}) => {
  await openEmpty({ edition: 3, rules: ['amurgsval'] })
  const main = page.getByRole('main')
  const type = async (die: string, faces: string) => {
    await main.getByRole('textbox', { name: die, exact: true }).fill(faces)
    await page.keyboard.press('Enter')
  }

  await page.getByRole('link', { name: /Roll some weird ones/ }).click()
  await page.getByRole('button', { name: 'Roll', exact: true }).click()
  await type('Weirdness', '1, 7')
  await expect(main).toContainText('Twisted, 2 visible points')
  await expect(main).toContainText('+5/−7')
  await type('Name', 'Utz')
  await page.getByRole('region', { name: 'Utz' }).getByRole('button', { name: 'Remove Warrior' }).click()
  await expect(main).toContainText('The points of this tier are +5/−7.')
  await page.getByRole('button', { name: 'Add 1 grog to the saga' }).click()
  await expect(page.getByRole('heading', { name: 'Utz', level: 1 })).toBeVisible()

  const { id } = await call('people.add', {
    profile: { name: 'Ilse' },
    sheet: { facts: { kind: 'magus', confidence: 3 } },
  })
  await visit(`/dice?who=${id}`)
  await page.getByLabel('Ease Factor').fill('6')
  await page.getByLabel('Confidence staked').fill('2')
  await type('Confidence die 2', '3')
  await type('Confidence die 1', '7')
  await type('Die', '4')
  await expect(main).toContainText('7 against 6, a success')
  await page.getByRole('button', { name: 'Record' }).click()
  await page.getByRole('button', { name: 'Confidence', exact: true }).click()
  await expect(main).toContainText('Ilse has 2 points of Confidence')

  await page.getByRole('button', { name: 'Parma ruling' }).click()
  await page.getByLabel('The spell', { exact: true }).selectOption('scrying')
  await expect(main).toContainText('the magus feels watched')

  await visit(`/characters/${id}`)
  await page.getByRole('button', { name: 'House rules' }).click()
  await page.getByRole('menuitem', { name: /study from vis/ }).click()
  await page.getByLabel('Art studied').selectOption('Ignem')
  await page.getByLabel('What it is').fill('Candles lean toward her')
  await page.getByRole('dialog').getByRole('button', { name: 'Record' }).click()
  await expect(page.getByRole('table', { name: 'Side effects of vis' })).toContainText(
    'Candles lean toward her',
  )
})

import { expect, test } from './fixture'

test('a grog is armed, wounded and nursed back, with a portrait on his sheet', async ({
  page,
  openEmpty,
  call,
  visit,
}) => {
  await openEmpty()
  const sheet = {
    characteristics: { str: 3, sta: 2, dex: 2, qik: 1 },
    scores: [{ name: 'Great Weapon', score: 5, speciality: 'pole axe' }],
  }
  const { id } = await call('people.add', { profile: { name: 'Hamo' }, sheet })
  await visit(`/characters/${id}`)
  const buffer = await page.screenshot()
  await page.locator('input[type=file]').setInputFiles({ name: 'hamo.png', mimeType: 'image/png', buffer })
  await expect(page.getByRole('img', { name: 'Portrait of Hamo' })).toHaveAttribute('width', '360')
  const { base64 } = await call('export.sheets', { layout: 'one-page' })
  expect(Buffer.from(base64, 'base64').toString('latin1')).toContain('/DCTDecode')

  const dialog = page.getByRole('dialog')
  await page.getByRole('link', { name: 'Combat' }).click()
  await page.getByRole('button', { name: 'Change the equipment' }).click()
  await dialog.getByLabel('Item').fill('Pole Axe')
  await page.getByRole('option', { name: 'Pole Axe' }).first().click()
  await dialog.getByRole('button', { name: 'Record' }).click()
  const row = page.getByRole('table', { name: 'Combat' }).getByRole('row', { name: 'Pole Axe' })
  await expect(row.getByRole('cell')).toHaveText(['Pole Axe', '+2', '+13', '+7', '+14', '+2'])

  await page.getByRole('button', { name: 'Add a wound' }).click()
  await dialog.getByLabel('Or the damage past Soak').fill('4')
  await dialog.getByRole('button', { name: 'Record' }).click()
  await expect(page.getByText('Penalty to rolls')).toContainText('−1')

  await page.getByRole('button', { name: 'Roll for recovery' }).click()
  await dialog.getByLabel('Day 7, Light Wound', { exact: true }).fill('8')
  await page.keyboard.press('Tab')
  await expect(dialog.getByText('Day 7, Light Wound: healed')).toBeVisible()
  await dialog.getByRole('button', { name: 'Record' }).click()
  await expect(page.getByText('Penalty to rolls')).toContainText('0')
})

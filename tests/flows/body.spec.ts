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

test('wounds heal as the season closes, and nobody dies of them unseen', async ({
  page,
  openEmpty,
  call,
  visit,
}) => {
  await openEmpty()
  const add = async (name: string, sheet: object) =>
    (await call('people.add', { profile: { name }, sheet })).id
  const [hamo, odo] = [await add('Hamo', { characteristics: { sta: 2 } }), await add('Odo', {})]
  await add('Benezet', { scores: [{ name: 'Chirurgy', score: 3 }] })
  await call('body.record', { event: { kind: 'wound', who: hamo, severity: 'medium' } })
  await call('seasons.close', {})
  await call('body.record', { event: { kind: 'wound', who: odo, severity: 'incapacitating' } })
  await visit('/seasons')
  await page.getByRole('button', { name: 'Close Summer' }).click()
  const dialog = page.getByRole('dialog')
  const patient = (name: string) => dialog.getByRole('group', { name: `${name}, Summer 1220` })

  const type = async (label: string, faces: string) => {
    await patient('Hamo').getByLabel(label, { exact: true }).fill(faces)
    await page.keyboard.press('Enter')
  }
  await type('Day 30, Medium Wound', '11')
  await expect(patient('Hamo').getByRole('alert')).toBeVisible()
  await type('Day 30, Medium Wound', '7')
  await expect(patient('Hamo').getByRole('row', { name: 'now Light' })).toContainText('12')
  await type('Day 37, Light Wound', '5')
  await expect(patient('Hamo').getByRole('status')).toHaveText('No wounds left')

  await patient('Odo').getByLabel('Magical aid for Odo').fill('-50')
  await page.keyboard.press('Tab')
  await patient('Odo').getByLabel('Tended by').selectOption('')
  await dialog.getByRole('button', { name: 'Close the season' }).click()
  await expect(dialog.getByText('Odo would die of wounds')).toBeVisible()
  await patient('Odo').getByLabel('Lives all the same').check()
  await expect(patient('Odo').getByRole('status')).toHaveText('Left with: Heavy Wound')
  await dialog.getByRole('button', { name: 'Close the season' }).click()
  await expect(page.getByText('Summer 1220 is closed.')).toBeVisible()
  expect((await call('people.sheet', { id: hamo })).condition.wounds).toEqual([])
})

import type { Page } from 'playwright/test'
import { expect, test } from './fixture'

const resultOn = (page: Page) => {
  const result = page.getByRole('region', { name: 'Result' })
  const type = async (die: string | RegExp, faces: string) => {
    await result.getByRole('textbox', { name: die, exact: true }).fill(faces)
    await page.keyboard.press('Enter')
  }
  return { result, type, record: () => result.getByRole('button', { name: 'Record' }).click() }
}

test('a Malinbois Confidence roll botches, and its severity follows', async ({
  page,
  call,
  openEmpty,
  visit,
}) => {
  await openEmpty({ edition: 3, rules: ['malinbois'] })
  const { id } = await call('people.add', {
    profile: { name: 'Hamo' },
    sheet: { facts: { confidence: 3 }, scores: [{ name: 'Swim', score: 5 }] },
  })
  await visit(`/dice?who=${id}`)
  const { result, type, record } = resultOn(page)

  await page.getByRole('button', { name: 'Swim 5' }).click()
  await page.getByLabel('Ease Factor').fill('9')
  await page.getByLabel('Confidence at stake').fill('2')
  await type('Die', '0')
  await type(/3 botch dice/, '0 0 5')
  await type('Severity die 1', '7')
  await type('Severity die 2', '9')
  await type('Severity die 3', '1, 4')
  await expect(result).toContainText('a double botch; severity 19, a major wound')
  await expect(result).toContainText('lost for good · 3 → 2')
  await page.getByLabel('Put the botch’s wound on the sheet').check()
  await expect(result).toContainText('Heavy Wound')
  await record()

  const out = page.getByRole('region', { name: 'Points out' })
  await expect(out).toContainText('Hamo: Confidence 1 for the story')
  await out.getByRole('button', { name: 'End story' }).click()
  await expect(out).toContainText('No Confidence or Passion points are out')

  await visit(`/characters/${id}`)
  const points = page.getByRole('table', { name: 'Confidence at stake' }).locator('td:last-child')
  await expect(points).toHaveText(['2', '2', '0', '0'])
  await page.getByRole('button', { name: 'House rules' }).click()
  await page.getByRole('menuitem', { name: 'Award or correct Confidence' }).click()
  await page.getByRole('dialog').getByLabel('Confidence', { exact: true }).fill('3')
  await page.keyboard.press('Enter')
  await expect(points).toHaveText(['3', '3', '0', '0'])
})

test('a warping event leads through Twilight to a scar', async ({ page, call, openEmpty, visit }) => {
  await openEmpty({ rules: ['twilight-moves'] })
  const { id } = await call('people.add', {
    profile: { name: 'Ada' },
    sheet: { facts: { kind: 'magus' }, characteristics: { int: 2 }, warping: { score: 2, extra: 5 } },
  })
  await visit(`/dice?roll=warpingEvent&who=${id}`)
  const { result, type, record } = resultOn(page)

  for (const [place, days] of ['0', '1'].entries()) {
    await page.getByRole('button', { name: 'Add to Days since earlier Warping' }).click()
    await page.getByRole('spinbutton', { name: `Days since earlier Warping ${place + 1}` }).fill(days)
  }
  await type('Resisting', '3 2')
  await expect(result).toContainText('Ada is drawn into Twilight')
  await record()

  await page.getByRole('link', { name: 'Roll Ada’s Twilight' }).click()
  await type('Entering Twilight', '5 4')
  await type('Comprehending', '3 3')
  await expect(result).toContainText('for 2 weeks; comprehends it, for 1 boon')
  await page.getByLabel('Twilight Scar').fill('Smells of rain')
  await page.getByRole('button', { name: 'Add to Masteries gained or lost' }).click()
  await page.getByRole('combobox', { name: 'Masteries gained or lost 1' }).selectOption('Auram')
  await expect(result).toContainText('Masters Auram')
  await record()
  await expect(page.getByRole('link', { name: 'Roll Ada’s Twilight' })).toBeHidden()

  await visit(`/characters/${id}`)
  await expect(page.getByRole('table', { name: 'Twilight Scars' })).toContainText('Smells of rain')
  await expect(page.getByRole('table', { name: 'Twilight moves' })).toContainText('Auram')
  await expect(page.getByRole('table', { name: 'Warp', exact: true }).locator('td:last-child')).toHaveText([
    '22',
    '2',
  ])
})

test('an aspect and a flavour are entered, and count in a casting', async ({
  page,
  call,
  openEmpty,
  visit,
}) => {
  await openEmpty({ rules: ['nova-semitae'] })
  const { id } = await call('people.add', { profile: { name: 'Ada' }, sheet: { facts: { kind: 'magus' } } })
  const dialog = page.getByRole('dialog')

  await visit('/covenant')
  await page.getByRole('button', { name: 'Change the aspects of The covenant' }).click()
  await dialog.getByLabel('For', { exact: true }).fill('spirits')
  await dialog.getByLabel('Modifier').fill('4')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('region', { name: 'Aspects of the auras' })).toContainText('spirits +4')

  await visit('/vis')
  await page.getByRole('button', { name: 'Add flavoured vis' }).click()
  await dialog.getByLabel('Physical form').fill('Grave dust')
  await dialog.getByLabel('Pawns', { exact: true }).fill('2')
  await dialog.getByLabel('Purpose').fill('summoning spirits')
  await dialog.getByLabel('A pawn is worth').fill('3')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('region', { name: 'Flavoured vis' })).toContainText('2 pawns of no Art')

  await visit(`/dice?roll=casting&who=${id}`)
  await page.getByLabel('Technique', { exact: true }).selectOption('Rego')
  await page.getByLabel('Form', { exact: true }).selectOption('Mentem')
  await page.getByLabel('Level', { exact: true }).fill('15')
  for (const name of ['spirits', 'summoning spirits']) {
    const tick = page.getByRole('checkbox', { name, exact: true })
    await tick.click()
    await expect(tick).toBeChecked()
  }
  await page.getByLabel('Flavoured vis').fill('grave')
  await page.getByRole('option', { name: /Grave dust/ }).click()
  await expect(resultOn(page).result).toContainText(/Casting Score\s*13/)
})

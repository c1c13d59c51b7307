import { expect, test } from './fixture'

const SEASONS = ['Spring', 'Summer', 'Autumn', 'Winter']

test('in the Spear Peak sample, enigmas are read, a witch brews and a rite is cast', async ({
  page,
  call,
  visit,
}) => {
  const cell = (name: string, season: string) =>
    page
      .getByRole('row')
      .filter({ has: page.getByRole('rowheader', { name }) })
      .locator('td')
      .nth(SEASONS.indexOf(season))
  const plan = async (name: string, season: string, words: string) => {
    await cell(name, season).focus()
    await page.keyboard.type(`${words}\n`)
  }
  const pick = async (name: string | RegExp, text: string) => {
    await page.getByRole('combobox', { name }).last().fill(text)
    await page.getByRole('option', { name: text }).first().click()
  }
  const result = page.getByRole('region', { name: 'Result' })
  const type = async (name: string, faces: string) => {
    await result.getByRole('textbox', { name, exact: true }).fill(faces)
    await page.keyboard.press('Enter')
  }

  await visit()
  await page.getByRole('button', { name: /Mons Aqualis/ }).click()
  await expect(page.getByText('Bertran is befuddled in Intellego')).toBeVisible()

  await visit('/seasons')
  await plan('Bertran', 'Autumn', 'enigma knot')
  await expect(cell('Bertran', 'Autumn')).toContainText('Seek insight in The Knot with One End')
  await plan('Bertran', 'Winter', 'reorient')
  await expect(cell('Bertran', 'Winter')).toContainText('Clear again in Intellego')
  await plan('Na Guilhema', 'Autumn', 'brew Fever Draught CrCo 5')
  await expect(cell('Na Guilhema', 'Autumn')).toContainText('Make Fever Draught')

  const people = await call('people.list', {})
  await visit(`/characters/${people.find(({ name }) => name === 'Flavian')?.id}`)
  await expect(page.getByRole('table', { name: 'Mercurian magic' })).toContainText('Designing a rite13')
  await page.getByRole('button', { name: 'House rules' }).click()
  await page.getByRole('menuitem', { name: 'Mercurian rite' }).click()
  await pick('Text of the rite', 'The Open Road')
  await page.getByRole('button', { name: 'Add to Helpers' }).click()
  await pick(/Helper/, 'Lucia')
  await type('Lucia’s die', '6')
  await type('Casting die', '5')
  await expect(result).toContainText('Flavian casts The Open Road')
  await expect(result).toContainText('Lucia’s Ritual Magic')
  await result.getByRole('button', { name: 'Record' }).click()
  await expect(page.getByText('Recorded: Flavian casts The Open Road')).toBeVisible()

  await visit('/characters')
  await page.getByRole('link', { name: 'Build a character' }).click()
  await page.getByRole('button', { name: /^Companion/ }).click()
  await page.getByRole('button', { name: 'Next', exact: true }).click()
  await pick('Virtue or Flaw 1', 'Master Craftsman (Craft)')
  await pick('Which Craft?', 'Smith')
  await page.getByRole('button', { name: /^Review/ }).click()
  await expect(page.getByRole('main')).toContainText(/Craft: Smith\s*5/)
})

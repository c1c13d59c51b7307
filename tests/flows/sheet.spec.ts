import { AxeBuilder } from '@axe-core/playwright'
import { expect, test } from './fixture'

test('a magus’s first tab has his totals, and a click rolls one', async ({
  page,
  openEmpty,
  call,
  visit,
}) => {
  await openEmpty()
  const sheet = {
    facts: { kind: 'magus' as const },
    characteristics: { int: 3, sta: 2, per: 1 },
    scores: Object.entries({ Creo: 10, Ignem: 12, 'Magic Theory': 4, Penetration: 3, Awareness: 2 }).map(
      ([name, score]) => ({ name, score }),
    ),
    spells: [{ name: 'Pilum of Fire', technique: 'Creo' as const, form: 'Ignem' as const, level: 20 }],
  }
  const { id } = await call('people.add', { profile: { name: 'Ferran' }, sheet })
  await visit(`/characters/${id}`)
  const tabs = page.getByRole('navigation', { name: 'Parts of the sheet' })
  await expect(tabs.getByRole('link')).toHaveText([
    'At a glance',
    'Magic',
    'Combat',
    'Work',
    'History',
    'Notes',
  ])
  const pilum = page.getByRole('table', { name: 'Spells known' }).getByRole('row', { name: 'Pilum of Fire' })
  await expect(pilum.getByRole('button')).toHaveText(['+24', '+7'])
  await page.getByRole('button', { name: 'Lab Totals' }).click()
  await expect(page.getByTitle('CrIg Lab Total')).toHaveText('32')
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([])

  const roll = page.getByRole('region', { name: 'Roll', exact: true })
  const type = async (label: string, faces: string) => {
    await roll.getByLabel(label, { exact: true }).fill(faces)
    await page.keyboard.press('Tab')
  }
  await page.getByRole('button', { name: 'Casting scores' }).click()
  await page.getByTitle('CrAu Casting Score').focus()
  for (const key of ['ArrowRight', 'ArrowRight', 'ArrowRight', 'Enter']) await page.keyboard.press(key)
  await expect(roll.getByRole('status')).toContainText('spontaneous CrIg')
  await type('Casting die', '7')
  // Creo 10, Ignem 12, Stamina 2, the aura's 3 and the die, halved.
  await expect(roll.getByRole('status')).toContainText('of level 17')
  await roll.getByRole('button', { name: 'Record' }).click()
  await expect(page.getByText('Winded:')).toBeVisible()
  await page.keyboard.press('Escape')

  await page.getByRole('listitem').filter({ hasText: 'Awareness' }).getByRole('button').click()
  await roll.getByRole('button', { name: 'Perception' }).click()
  await type('Die', '4')
  await expect(roll.getByRole('status')).toHaveText('Ferran, Perception + Awareness: 7')
  await roll.getByRole('link', { name: 'More options' }).click()
  await expect(page.getByRole('button', { name: 'Perception +1' })).toHaveAttribute('aria-pressed', 'true')

  await visit(`/characters/${id}/enchantments`)
  await expect(tabs.getByRole('link', { name: 'Work' })).toHaveAttribute('aria-current', 'page')
  await expect(page.getByRole('link', { name: 'Enchantments' })).toHaveAttribute('aria-current', 'page')
})

import { AxeBuilder } from '@axe-core/playwright'
import { expect, test } from './fixture'

const PAGE = `# Our Rulings

## Apt Student

It also counts for a **hedge** teacher. <script>document.title = 'ran'</script> ![a seal](seal.png)
`

test('a book on her shelf is found by the search, and read beside the screen', async ({
  page,
  openEmpty,
  visit,
}) => {
  await openEmpty()
  await visit('/rulebooks')
  await expect(page.getByText('comes with no rule text')).toBeVisible()
  const chooser = page.waitForEvent('filechooser')
  await page.getByRole('button', { name: 'Add books…' }).click()
  await (
    await chooser
  ).setFiles([
    { name: 'scan.md', mimeType: 'text/markdown', buffer: Buffer.from('%PDF-1.7') },
    { name: 'rulings.md', mimeType: 'text/markdown', buffer: Buffer.from(PAGE) },
  ])
  await expect(page.getByRole('rowheader', { name: 'Our Rulings' })).toBeVisible()
  await expect(page.getByRole('alert').filter({ hasText: 'scan.md is not text' })).toBeVisible()

  await page.keyboard.press('Control+k')
  await page.getByLabel('What to find').fill('hedge teacher')
  await page.getByRole('option', { name: /Apt Student/ }).click()
  const panel = page.getByRole('complementary', { name: 'Rulebooks' })
  await expect(panel).toContainText('<script>')
  await expect(panel.locator('img, script')).toHaveCount(0)
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([])
  await panel.getByLabel('Look up').press('Escape')
  await expect(panel).toBeHidden()

  await visit('/characters/catalogue?find=apt student')
  await page.getByRole('button', { name: 'Read about Apt Student' }).click()
  await expect(panel).toContainText('It also counts for a hedge teacher.')
})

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

test('a term of a total gives its book and chapter, and beside a form opens its passage', async ({
  page,
  openEmpty,
  call,
  visit,
}) => {
  await openEmpty()
  const scores = ['Creo', 'Vim', 'Magic Theory'].map((name) => ({ name, score: 5 }))
  const sheet = {
    facts: { kind: 'magus' },
    age: 30,
    scores,
    traits: [{ name: 'Inventive Genius', kind: 'virtue' }],
  }
  const { id } = await call('people.add', { profile: { name: 'Aurelia' }, sheet })
  const panel = page.getByRole('complementary', { name: 'Rulebooks' })
  await visit(`/characters/${id}`)
  await page.getByRole('listitem').filter({ hasText: 'Inventive Genius' }).getByTitle('Look this up').click()
  await expect(panel).toContainText('Ars Magica Definitive Edition, Chapter 4: Virtues and Flaws')
  await expect(panel.getByRole('link', { name: 'Ars Magica Open License' })).toBeVisible()
  await panel.getByLabel('Look up').press('Escape')

  await call('shelf.add', {
    file: { name: 'ours.md', text: '# Ours\n\n## Inventive Genius\n\nIt helps a forge too.' },
  })
  await visit('/seasons')
  await page.getByRole('row').filter({ hasText: 'Aurelia' }).locator('td').first().focus()
  await page.keyboard.type('invent')
  await page.getByRole('option', { name: /Invent a new spell/ }).click()
  const form = page.getByRole('dialog')
  await form.getByLabel('Spell', { exact: true }).fill('Cold Lamp')
  await form.getByLabel('Spell', { exact: true }).press('Tab')
  await form.getByRole('row').filter({ hasText: 'Inventive Genius' }).getByTitle('Look this up').click()
  await expect(panel).toContainText('It helps a forge too.')
  await panel.getByLabel('Look up').press('Escape')
  await expect(panel).toBeHidden()
  await expect(form).toBeVisible()
})

test('a saga takes up a book, and the catalogue narrows by book, Arts and level', async ({
  page,
  openEmpty,
  visit,
}) => {
  await openEmpty()
  await visit('/characters/catalogue')
  const named = (name) => page.getByRole('button', { name, exact: true })
  await page.getByLabel('Search the catalogue').fill('periapt')
  await expect(page.getByText('Nothing matches')).toBeVisible()
  await page.getByRole('button', { name: /This saga’s books: 3 of 29/ }).click()
  await page.getByRole('checkbox', { name: 'The Mysteries' }).check()
  await named('Save').click()
  await expect(named('Periapt')).toBeVisible()
  await page.getByLabel('Search the catalogue').fill('')
  await page.getByLabel('Book', { exact: true }).selectOption('core')
  await page.getByLabel('Technique').selectOption('Creo')
  await page.getByLabel('Form', { exact: true }).selectOption('Ignem')
  await page.getByLabel('Level').fill('20')
  await page.getByRole('button', { name: /^Spells/ }).click()
  await expect(named('Pilum of Fire')).toBeVisible()
  await expect(named('Ball of Abysmal Flame')).toBeHidden()
})

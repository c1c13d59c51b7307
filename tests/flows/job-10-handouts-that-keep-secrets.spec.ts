import { readFileSync } from 'node:fs'
import AxeBuilder from '@axe-core/playwright'
import { contentsOf, filesIn } from '../export/contents'
import { readPdf } from '../export/read-pdf'
import { expect, test } from './fixture'

const spells = Array.from({ length: 60 }, (_, place) => ({
  name: `Ember No. ${place + 1}!`,
  technique: 'Creo' as const,
  form: 'Ignem' as const,
  level: 5,
}))

test('secrets are marked once, and each player’s pack keeps them', async ({
  page,
  openEmpty,
  call,
  visit,
}) => {
  await openEmpty()
  const add = async (name, player, sheet) =>
    (await call('people.add', { profile: { name, player }, sheet })).id
  const record = async (event) => (await call('journal.record', { event })).id
  const maga = await add('Aurelia', 'Anna', {
    facts: { kind: 'magus' },
    spells,
    traits: [{ name: 'Dark Secret', kind: 'flaw' }],
  })
  await add('Bruno', 'Ben', { facts: { kind: 'magus' } })
  const spy = await add('Malachi', '', { facts: { kind: 'grog', role: 'Steward' } })
  await record({ kind: 'book', book: { title: 'De Igne', subject: 'Ignem', level: 10, quality: 12 } })
  const tainted = await record({
    kind: 'book',
    book: { title: 'De Tenebris', subject: 'Perdo', level: 9, quality: 9 },
  })
  await record({ kind: 'story', title: 'The mill', story: 'It burned.\n\nMalachi held the torch.' })
  const meeting = await record({ kind: 'story', title: 'A meeting at midnight' })

  const mark = async (route, label, option) => {
    await visit(route)
    await page.getByRole('combobox', { name: label }).selectOption(option)
    await expect(page.locator('select.secret')).toBeVisible()
  }
  await mark(`/characters/${spy}/secrets`, /^Malachi/, 'Secret')
  await mark(`/characters/${maga}/secrets`, /^Dark Secret/, 'Known only to Anna')
  await mark(`/library/book/b${tainted}`, /^The book and its copies/, 'Secret')
  await mark(`/timeline?entry=${meeting}`, /^In the players’ handouts/, 'Secret')
  await page.keyboard.press('Escape')

  await page.getByRole('link', { name: 'Handouts', exact: true }).click()
  const preview = page.getByRole('region', { name: 'Preview' })
  await expect(preview.getByRole('figure').first()).toContainText('Aurelia')
  await expect(async () => {
    await preview
      .getByRole('figure')
      .last()
      .evaluate((figure) => figure.parentElement.nextElementSibling.scrollIntoView())
    await expect(preview).toContainText('Bruno', { timeout: 500 })
  }).toPass()
  await expect(preview).not.toContainText(/Dark Secret|Malachi/)
  await page.getByRole('combobox', { name: 'For' }).selectOption('Anna')
  await expect(preview).toContainText('Dark Secret')
  await page.getByLabel('Paper').selectOption('Letter')
  const [zip] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: 'Make every player’s pack' }).click(),
  ])

  const files = filesIn({ base64: readFileSync(await zip.path(), 'base64') })
  const pack = (player) =>
    files
      .filter(({ name }) => name.startsWith(`${player}/`))
      .map(contentsOf)
      .join('\n')
  expect(files).toHaveLength(12)
  expect(pack('Ben')).not.toMatch(/Dark Secret|Malachi|Tenebris|midnight/)
  expect(pack('Anna')).not.toMatch(/Malachi|Tenebris|midnight/)
  for (const open of ['Dark Secret', 'De Igne', '1 title', '1 story', 'It burned.'])
    expect(pack('Anna')).toContain(open)
  const sheet = readPdf(files.find(({ name }) => name === 'Anna/Aurelia, Spring 1220.pdf'))
  expect(sheet.pages[0]).toMatchObject({ size: [612, 792], text: expect.stringContaining('Spring 1220') })
  for (const { name } of spells) expect(sheet.text).toContain(name)

  const tabs = page.getByRole('navigation', { name: 'Kinds of handout' })
  await tabs.getByRole('link', { name: 'Library' }).click()
  await page.getByLabel('Show as').selectOption('Spreadsheet')
  await expect(preview.getByRole('row')).toHaveText([/Title/, /De Igne/])
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([])
  await tabs.getByRole('link', { name: 'Secrets' }).click()
  await expect(page.getByRole('region', { name: 'Secrets' }).getByRole('link')).toHaveText([
    /De Tenebris/,
    /midnight/,
    /Malachi/,
    /Dark Secret/,
  ])

  const { base64 } = await call('export.sheets', { format: 'html', player: '' })
  await page.goto('about:blank')
  await page.setContent(Buffer.from(base64, 'base64').toString())
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([])
})

test('she decides on a doubtful passage, shares a rival and renames a player', async ({
  page,
  openEmpty,
  call,
  visit,
}) => {
  await openEmpty()
  const add = async (name, player, sheet = {}) =>
    (await call('people.add', { profile: { name, player }, sheet })).id
  await add('Aurelia of Bonisagus', 'Anna')
  const rival = await add('Corvus', '', { facts: { offStage: true } })
  await call('secrets.mark', { what: 'person', id: await add('Will Fletcher', ''), knownTo: '' })
  await call('journal.record', {
    event: { kind: 'visSource', source: { name: 'Weeping Cave', art: 'Vim', pawns: 7 } },
  })

  await visit('/timeline')
  await page.getByRole('button', { name: 'Record a story' }).first().click()
  await page.getByLabel('Title').fill('The council')
  const story = page.getByLabel('What happened')
  await story.fill('They met in Fletcher Lane.\n\nThe council will hear ')
  await story.pressSequentially('@au')
  await expect(page.getByRole('listbox', { name: 'Names' })).toContainText('Aurelia of Bonisagus')
  await page.keyboard.press('Enter')
  await expect(story).toHaveValue(/will hear Aurelia of Bonisagus$/)
  await page.getByRole('dialog').locator('button.primary').click()
  await expect(page.getByRole('dialog')).toBeHidden()

  await visit('/vis/sources')
  await page.getByRole('combobox', { name: 'Who knows: Weeping Cave' }).selectOption('Secret')
  await expect(page.locator('select.secret')).toBeVisible()
  await visit(`/characters/${rival}/secrets`)
  await page.getByRole('combobox', { name: /^Their sheet/ }).selectOption('Known to all')

  await visit('/handouts/sheets')
  const preview = page.getByRole('region', { name: 'Preview' })
  await page.getByLabel('Show as').selectOption('Markdown')
  await expect(preview).toContainText('Corvus')
  await page.getByRole('combobox', { name: 'For' }).selectOption('Anna')
  await page.getByRole('button', { name: 'Rename Anna' }).click()
  await page.getByRole('textbox', { name: 'Name' }).fill('Hannah')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('combobox', { name: 'For' })).toHaveValue('Hannah')

  await page.getByRole('link', { name: 'Chronicle' }).click()
  await expect(preview).toContainText('The council will hear Aurelia')
  await expect(preview).not.toContainText('Fletcher')
  await page.getByRole('link', { name: 'Read and decide' }).click()
  await expect(page.getByRole('region', { name: 'Passages' })).toContainText('They met in Fletcher Lane.')
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([])
  await page.getByRole('button', { name: 'Show', exact: true }).click()
  await page.getByRole('link', { name: 'Chronicle' }).click()
  await expect(preview).toContainText('Fletcher Lane')
})

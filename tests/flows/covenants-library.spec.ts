import { expect, test } from './fixture'
import { button } from './scholars'

test('under the rules of Covenants, books are bought, improved, collected and written about', async ({
  page,
  openEmpty,
  call,
  visit,
}) => {
  await openEmpty()
  const scores = Object.entries({ Ignem: 20, Latin: 5, 'Artes Liberales': 1 }).map(([name, score]) => ({
    name,
    score,
  }))
  const sheet = { facts: { kind: 'magus' }, characteristics: { com: 3 }, scores }
  const { id } = await call('people.add', { profile: { name: 'Isaut' }, sheet })
  await call('journal.record', { event: { kind: 'vis', art: 'Vim', pawns: 20 } })
  for (const title of ['Ash', 'Coal', 'Smoke', 'Spark'])
    await call('journal.record', {
      event: { kind: 'book', book: { title, kind: 'tractatus', subject: 'Ignem', quality: 7 } },
    })
  const dialog = page.getByRole('dialog')
  const record = async () => {
    await dialog.getByRole('button', { name: 'Record' }).click()
    await expect(dialog).toBeHidden()
  }

  await visit('/house-rules/covenants-library')
  await button(page, 'All on…').click()
  await dialog.getByRole('button', { name: 'Switch on' }).click()
  await expect(page.getByRole('link', { name: /the library · 8 on/ })).toBeVisible()

  await visit('/library')
  await button(page, 'Trade books').click()
  await dialog.getByLabel('Traded with').fill('Harco')
  await button(page, 'Add to Books received').click()
  await dialog.getByLabel('Title').fill('De Aqua')
  await dialog.getByLabel('Subject').fill('Aquam')
  await page.getByRole('listbox').getByRole('option', { name: 'Aquam' }).first().click()
  await dialog.getByLabel('Level').fill('15')
  await dialog.getByLabel('Quality', { exact: true }).fill('14')
  await expect(dialog).toContainText('gives nothing and gets 15 pawns')
  await dialog.getByLabel('Settle the difference').check()
  await record()
  expect((await call('vis.view', {})).all.Vim).toBe(5)

  await page.getByRole('link', { name: 'De Aqua' }).click()
  await expect(page.getByText('Sound: 15 pawns, or 18 pawns with no wait')).toBeVisible()
  await button(page, 'Add resonant materials').click()
  await dialog.getByLabel('Materials').fill('Eel skin and pearls')
  await record()
  await expect(page.getByText(/Summa, level 15, quality 15/).first()).toBeVisible()

  await visit(`/characters/${id}`)
  await button(page, 'House rules').click()
  await page.getByRole('menuitem', { name: 'Begin a correspondence' }).click()
  await dialog.getByLabel('With').fill('Petrus')
  await dialog.getByLabel('On the subject of').fill('Ignem')
  await page.getByRole('listbox').getByRole('option', { name: 'Ignem' }).first().click()
  await record()

  await visit('/seasons')
  const cells = page.getByRole('row', { name: /Isaut/ }).getByRole('gridcell')
  await cells.first().focus()
  await page.keyboard.type('florilegium ignem\nread spark\nwrite tractatus ignem\n')
  await expect(cells.nth(0)).toContainText('2 tractatus, Quality +1')
  await expect(cells.nth(1)).toContainText(/Ignem \+8.*Letters from Petrus/)
  // Communication +3 and 3, with no artisans.
  await expect(cells.nth(2)).toContainText('quality 6')
  await cells.nth(1).dblclick()
  await dialog.getByLabel('Gloss it while reading').check()
  await expect(dialog).toContainText('Glossed, to Quality 9')
})

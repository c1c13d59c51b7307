import { expect, test } from './fixture'

test('she is told of words that a PDF cannot print before it is saved, and may go on', async ({
  page,
  openEmpty,
  call,
  visit,
}) => {
  await openEmpty()
  await call('journal.record', { event: { kind: 'charter', record: { name: 'The oath of 王小明' } } })
  await visit('/handouts/covenant')
  await expect(page.getByRole('figure', { name: 'Page 1 of 1' })).toContainText('The oath of ???')
  await page.getByLabel('Show as').selectOption('Web page')
  await expect(page.getByRole('heading', { name: 'The oath of 王小明' })).toBeVisible()
  const saved = []
  page.on('download', (file) => saved.push(file.suggestedFilename()))
  const dialog = page.getByRole('dialog', { name: 'Some letters cannot be printed' })

  await page.getByRole('button', { name: 'PDF' }).click()
  await expect(dialog).toContainText('“王小明”')
  await dialog.getByRole('button', { name: 'Cancel' }).click()
  await page.getByRole('button', { name: 'PDF' }).click()
  await dialog.getByRole('button', { name: 'Save anyway' }).click()
  await expect.poll(() => saved).toEqual([expect.stringMatching(/covenant of Spring 1220\.pdf$/)])
  await expect(dialog).toBeHidden()
})

import { expect, test } from './fixture'
import { button, field, stage, when } from './scholars'

test('wages are stated once, confirmed at the year’s end and drawn', async ({
  calls,
  page,
  openEmpty,
  call,
  visit,
}) => {
  await openEmpty()
  const { magus, record } = stage(call)
  const magi: string[] = []
  for (const name of ['Aurelia', 'Benedict', 'Cassia', 'Drogo', 'Elsbeth', 'Fulk'])
    magi.push(await magus(name))
  for (const who of magi.slice(0, 2))
    await call('seasons.fill', {
      season: when('Summer', 1220),
      activity: { kind: 'service', who, shares: [{ subject: 'Latin' }] },
    })
  await record({ kind: 'vis', art: 'Corpus', pawns: 9 })
  await record({ kind: 'vis', art: 'Vim', pawns: 24 })
  await record({ kind: 'visDebt', who: magi[5] ?? '', pawns: 18, reason: 'nine years undrawn' })
  await record({ kind: 'visCost', name: 'the Aegis', pawns: 4 })
  const confirm = async () => {
    await button(page, 'Record').click()
    await expect(page.getByRole('dialog')).toBeHidden()
  }

  await visit('/vis/wages')
  await button(page, 'State the rule').click()
  await field(page, 'Pawns a year to each magus').fill('2')
  await field(page, 'Pawns for a season of service').fill('4')
  await confirm()

  await page.getByRole('link', { name: 'Year’s end' }).click()
  await button(page, /^Next: Vis harvest/).click()
  await expect(page.getByText('20 pawns newly owed')).toBeVisible()
  await expect(page.getByRole('table', { name: 'Standing costs' })).toContainText('4 pawns of Vim')
  await button(page, /^\d+ Review/).click()
  await button(page, /^Close 1220/).click()
  await expect(page.getByRole('banner')).toContainText('Spring 1221')

  await visit('/vis/wages')
  await button(page, 'Draw for Fulk').click()
  await expect(field(page, 'Pawns')).toHaveValue('20')
  await expect(page.getByRole('dialog')).toContainText('The covenant’s store has 9 Corpus and 20 Vim.')
  await field(page, 'Art').selectOption('Vim')
  await expect(page.getByRole('dialog')).toContainText('touches the reserve of 4 Vim for the Aegis')
  await field(page, 'Pawns').fill('16')
  await expect(page.getByRole('dialog')).not.toContainText('reserve')
  await confirm()
  await expect(page.getByRole('row', { name: /^Fulk/ }).getByRole('cell')).toHaveText([
    '4',
    '16',
    '16',
    'Draw',
  ])
  await button(page, 'Owed to Fulk: 4').click()
  await expect(page.getByRole('table', { name: 'Owed to Fulk' })).toContainText('nine years undrawn')

  await page.getByRole('link', { name: 'Held by Fulk: 16' }).click()
  // She types and moves on before the list of stores has arrived.
  let answer
  const typed = new Promise((resolve) => (answer = resolve))
  calls.before = (method) => method === 'rules.choices' && typed
  await button(page, 'Transfer').click()
  await field(page, 'To').fill('Cas')
  await page.keyboard.press('Tab')
  answer()
  await expect(field(page, 'To')).toHaveValue(/^Cassia/)
  await field(page, 'Art').selectOption('Vim')
  await field(page, 'Pawns').fill('3')
  await field(page, 'What for').fill('sold for silver')
  await confirm()
  await expect(button(page, 'Cassia 3')).toBeVisible()

  await page.getByRole('navigation', { name: 'Saga' }).getByRole('link', { name: 'Vis' }).click()
  await button(page, 'Corpus: 9 pawns').click()
  await button(page, 'Recount').click()
  await field(page, 'Pawns counted').fill('8')
  await confirm()
  await expect(page.getByRole('table', { name: 'Ledger of Corpus' }).getByRole('row').nth(1)).toHaveText(
    /Spring 1221\s*A recount.*−1\s*8/,
  )
  await button(page, /^Undo: A recount/).click()
  await expect(button(page, 'Corpus: 9 pawns')).toBeVisible()

  await page.keyboard.press('Control+k')
  await page.keyboard.type('vim')
  await expect(page.getByRole('option', { name: /^Vim vis/ })).toContainText(
    '4 pawns in the covenant’s store, and 16 in private hands',
  )
})

import { AxeBuilder } from '@axe-core/playwright'
import { expect, test } from './fixture'
import { button, stage, when } from './scholars'

test('a past aging die that becomes a crisis asks for the table’s dice, and a played cell is not cleared unseen', async ({
  page,
  openEmpty,
  call,
  visit,
}) => {
  await openEmpty()
  const { magus, record } = stage(call)
  const { id: hamo } = await call('people.add', { profile: { name: 'Hamo' }, sheet: { age: 52 } })
  const who = await magus('Aurelia', { Medicine: 4 })
  const book = `b${await record({ kind: 'book', book: { title: 'De Ortu', subject: 'Creo', level: 15, quality: 12 } })}`
  await record({ kind: 'vis', art: 'Creo', pawns: 10 })
  for (const name of ['Spring', 'Summer'] as const)
    await call('seasons.fill', { season: when(name, 1220), activity: { kind: 'read', who, book } })
  const activity = { kind: 'studyVis', who, art: 'Creo' } as const
  await call('seasons.fill', { season: when('Autumn', 1220), activity, dice: { study: [4] } })
  await call('yearEnd.commit', {
    draft: { year: 1220, seed: 's', dice: { [`aging:${hamo}`]: { aging: [2] } } },
  })
  const rolled = async () => (await call('journal.list', { kinds: ['aging'] }))[0]
  const review = page.getByRole('dialog', { name: 'What would come out differently' })

  await visit(`/characters?entry=${(await rolled()).id}`)
  await button(page, 'Change or move…').click()
  await page.getByLabel('Hamo’s aging die').fill('7')
  await button(page, 'Change').click()
  await expect(review).toContainText('Hangs on a die')
  await review.getByLabel('Crisis die for Hamo').fill('9')
  await page.keyboard.press('Enter')
  await review.getByLabel('Hamo’s doctor').selectOption('Aurelia, Medicine 4')
  await review.getByLabel('Doctor’s die for Hamo').fill('8')
  await page.keyboard.press('Enter')
  await expect(review.getByLabel('Survival die for Hamo')).toBeVisible()
  await button(page, 'Roll the rest').click()
  await review.getByLabel('Your ruling on Hamo').selectOption('Rule: lives')
  await expect(review.getByRole('table', { name: 'Net result' })).toContainText('Decrepitude points: 0 → 5')
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([])
  await button(page, 'Make the change').click()
  await expect
    .poll(rolled)
    .toMatchObject({ dice: { aging: [7], crisis: [9], doctor: [8] }, input: { survives: true } })

  await visit(`/characters?entry=${(await rolled()).id}`)
  await button(page, 'Change or move…').click()
  await expect(page.getByLabel('Doctor at the crisis')).toHaveValue(who)
  await page.getByLabel('Doctor at the crisis').selectOption('Nobody')
  await button(page, 'Change').click()
  await expect.poll(rolled).toMatchObject({
    input: { doctor: null, survives: true },
    account: { aging: { crisis: { doctor: null } } },
  })

  await visit('/seasons')
  await button(page, 'Previous season').click()
  await page
    .getByRole('gridcell', { name: /Read De Ortu/ })
    .first()
    .focus()
  await page.keyboard.press('Backspace')
  await expect(review).toContainText('Creo in the covenant’s store: 8 pawns → 9 pawns')
  await review.getByRole('button', { name: 'Cancel' }).click()
  expect(await call('journal.list', { kinds: ['read'] })).toHaveLength(2)
})

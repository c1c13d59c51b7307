import { expect, test } from './fixture'
import { button, stage, when } from './scholars'

test('a wrong quality is corrected three years later, in four steps', async ({
  page,
  openEmpty,
  call,
  visit,
}) => {
  await openEmpty()
  const { magus, record, closeYears } = stage(call)
  // With Creo 6, her Lab Total is 6 + 6 + 5 + 3: just enough for level 10 in a season.
  const who = await magus('Aurelia', { Ignem: 6 })
  const book = `b${await record({ kind: 'book', book: { title: 'De Ortu', subject: 'Creo', level: 15, quality: 12 } })}`
  const read = (reader: string, season: number) =>
    call('seasons.fill', { season, activity: { kind: 'read', who: reader, book } })
  await read(who, when('Spring', 1220))
  await read(who, when('Summer', 1220))
  await read(await magus('Benedict'), when('Autumn', 1220))
  await read(await magus('Cassia'), when('Winter', 1220))
  const spell = { name: 'Kindling', technique: 'Creo', form: 'Ignem', level: 10 } as const
  await call('seasons.fill', { season: when('Autumn', 1220), activity: { kind: 'invent', who, spell } })
  await closeYears(3)
  await visit('/library')

  await button(page, 'Quality of De Ortu: 12').click()
  await page.keyboard.type('9\n')

  await expect(page.getByRole('radio', { name: /From now on/ })).toBeVisible()
  await expect(page.getByRole('radio', { name: /It always was/ })).toBeChecked()
  await button(page, 'Save').click()

  const review = page.getByRole('dialog', { name: 'What would come out differently' })
  await expect(review.getByRole('checkbox')).toHaveCount(5)
  const second = review
    .getByRole('table', { name: 'Differences' })
    .getByRole('row')
    .filter({ hasText: 'Summer 1220' })
  await expect(second).toContainText('4 → 6')
  await expect(second).toContainText('3 → 5')
  await expect(review).toContainText(/No longer so.*Kindling/)
  expect((await call('library.book', { id: book })).book.quality).toBe(12)
  await review.getByRole('checkbox', { name: /Kindling/ }).uncheck()
  await review.getByLabel('Why it stands as played').fill('She has cast it since')

  await button(page, 'Take 4 changes').click()
  await expect(button(page, 'Quality of De Ortu: 9')).toBeVisible()
  const sheet = await call('people.sheet', { id: who })
  expect(sheet.arts.Creo?.score).toBe(5)
  expect(sheet.spells).toMatchObject([{ name: 'Kindling' }])
  expect(JSON.stringify(await call('journal.list', { kinds: ['mended'] }))).toContain('She has cast it since')

  await button(page, /^Undo: correct De Ortu/).click()
  await button(page, 'Quality of De Ortu: 12').click()
  await page.keyboard.type('9\n')
  await page.getByRole('radio', { name: /From now on/ }).check()
  await button(page, 'Save').click()
  await expect(button(page, 'Quality of De Ortu: 9')).toBeVisible()
  expect((await call('people.sheet', { id: who })).arts.Creo?.score).toBe(6)
})

test('in a long saga, one reader’s seasons are found in the review and stand as played', async ({
  page,
  openLong,
  call,
  visit,
}) => {
  await openLong()
  const people = await call('people.list', {})
  const creoOf = async (magus: string) =>
    (await call('people.sheet', { id: people.find(({ name }) => name === magus)?.id ?? '' })).arts.Creo?.xp ??
    0
  const [ferran, esclarmonda] = [await creoOf('Ferran'), await creoOf('Esclarmonda')]
  await visit('/library')
  await page.getByRole('searchbox').fill('principiis')
  await button(page, 'Quality of De Principiis Rerum: 13').first().click()
  await page.keyboard.type('9\n')
  await button(page, 'Save').click()

  const review = page.getByRole('dialog', { name: 'What would come out differently' })
  await expect(review.getByRole('status')).toContainText(/\d+ entries differ/)
  await expect(review).toContainText(/Pons copies.*quality 13.*quality 9/s)
  await review.getByRole('searchbox').fill('ferran\n')
  await expect(
    review.getByRole('table', { name: 'Differences' }).getByRole('row').filter({ hasText: 'Esclarmonda' }),
  ).toHaveCount(0)
  await button(page, 'Untick these').click()
  await button(page, /^Take \d+ changes/).click()
  await expect(button(page, 'Quality of De Principiis Rerum: 9')).toHaveCount(2)
  expect(await creoOf('Ferran')).toBe(ferran)
  expect(await creoOf('Esclarmonda')).toBeLessThan(esclarmonda)
})

import { expect, test } from './fixture'

const listed = (scores) => Object.entries(scores).map(([name, score]) => ({ name, score }))

test('a casting tool, an item of quality and a refinement are planned from their cells', async ({
  page,
  openEmpty,
  call,
  visit,
}) => {
  await openEmpty()
  const add = (name, scores, virtues, spells = []) =>
    call('people.add', {
      profile: { name },
      sheet: {
        facts: { kind: 'magus' },
        age: 40,
        scores: listed({ 'Magic Theory': 7, Creo: 15, Ignem: 15, ...scores }),
        traits: virtues.map((one) => ({ name: one, kind: 'virtue' })),
        spells,
      },
    })
  const dart = { name: 'Dart', technique: 'Creo', form: 'Ignem', level: 10 }
  await add(
    'Brokk',
    { Philosophiae: 3 },
    ['Verditius Magic', 'Enchant Casting Tools', 'Items of Quality'],
    [dart],
  )
  await add('Ulf', { 'House Bjornaer Lore': 5 }, ['Heartbeast', 'Mystery of the Chimera'])
  await visit('/seasons')
  const form = page.getByRole('dialog')
  const outcome = form.getByRole('region', { name: 'What it comes to' })
  const begin = async (name, place, words, option) => {
    const cell = page
      .getByRole('row')
      .filter({ has: page.getByRole('rowheader', { name }) })
      .locator('td')
      .nth(place)
    await cell.focus()
    await page.keyboard.type(words)
    await page.getByRole('option', { name: option }).click()
    return cell
  }
  const plan = async (cell, words) => {
    await form.getByRole('button', { name: 'Plan', exact: true }).click()
    await expect(cell).toContainText(words)
  }

  const tool = await begin('Brokk', 0, 'tool dart', /Enchant a casting tool/)
  await form.getByLabel('Bonus to casting').fill('5')
  await expect(outcome).toContainText('2 Ignem')
  await plan(tool, 'Enchant a tool for Dart')

  const sword = await begin('Brokk', 1, 'quality', /Make an item of quality/)
  await expect(outcome).toContainText('+3 to rolls')
  await plan(sword, 'Make Sword of quality')

  const beast = await begin('Ulf', 0, 'heartbeast', /Refine the inner heartbeast/)
  await expect(outcome).toContainText('15 falls short of 18')
  await form.getByLabel('It gains').selectOption('A Quality')
  await form.getByLabel('Which').fill('Thick Fur')
  await expect(outcome).toContainText('15 against 15')
  await plan(beast, 'Thick Fur')
})

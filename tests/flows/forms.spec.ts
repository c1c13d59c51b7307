import type { Locator, Page } from 'playwright/test'
import { expect, test } from './fixture'

const DARIUS = {
  profile: { name: 'Darius' },
  sheet: {
    facts: { kind: 'magus' as const, confidence: 3 },
    confidencePoints: 3,
    scores: [
      { name: 'Creo', score: 10 },
      { name: 'Ignem', score: 8 },
    ],
    spells: [{ name: 'Pilum of Fire', technique: 'Creo' as const, form: 'Ignem' as const, level: 20 }],
  },
}

const button = (within: Page | Locator, name: string) => within.getByRole('button', { name, exact: true })
const result = (page: Page) => page.getByRole('region', { name: 'Result' })
const typeDie = async (page: Page, faces: string) => {
  await result(page).getByRole('textbox').first().fill(faces)
  await page.keyboard.press('Enter')
}
/** As a hand does it, without waiting for the button to be ready. */
const pointAt = async (target: Locator) => {
  await target.hover()
  await expect(target).toBeEnabled()
}
const SLIPS: Record<string, (page: Page, target: Locator, answered: () => Promise<void>) => Promise<void>> = {
  'a quick double click': (_page, target) => target.dblclick(),
  'a double click that the answer comes between': async (page, target, answered) => {
    await target.click()
    await answered()
    await page.mouse.down({ clickCount: 2 })
    await page.mouse.up({ clickCount: 2 })
  },
  'Enter held down': async (page, target, answered) => {
    await target.focus()
    await page.keyboard.down('Enter')
    await answered()
    for (let repeat = 0; repeat < 10; repeat++) await page.keyboard.down('Enter')
    await page.keyboard.up('Enter')
  },
  'Enter and then a click': async (page, target, answered) => {
    await target.press('Enter')
    await answered()
    await page.mouse.down()
    await page.mouse.up()
  },
}

test('no slip of the hand records a casting twice, even one without dice', async ({
  page,
  call,
  openEmpty,
  visit,
}) => {
  await openEmpty()
  const { id } = await call('people.add', DARIUS)
  let casts = 0
  for (const [slip, make] of Object.entries(SLIPS)) {
    await visit(`/dice?who=${id}&roll=casting`)
    await page.getByLabel('Known spell').fill('pil')
    await page.getByRole('option', { name: /Pilum of Fire/ }).click()
    await page.getByRole('main').locator('select').first().selectOption('effortless')
    await pointAt(button(page, 'Record'))
    await make(page, button(page, 'Record'), () => expect(page.getByText(/^Recorded: /)).toBeVisible())
    await expect(button(page, 'Once more')).toBeVisible()
    expect(await call('journal.list', { kinds: ['roll'] }), slip).toHaveLength(++casts)
  }
  await button(page, 'Once more').click()
  await button(page, 'Record').click()
  await expect.poll(() => call('journal.list', { kinds: ['roll'] })).toHaveLength(casts + 1)
})

test('no slip of the hand sends a dialog twice', async ({ page, call, openEmpty, visit }) => {
  await openEmpty()
  let told = 0
  for (const [slip, make] of Object.entries(SLIPS)) {
    await visit('/timeline')
    await button(page, 'Record a story').first().click()
    await page.getByLabel('Title').fill(slip)
    await pointAt(button(page, 'Record'))
    await make(page, button(page, 'Record'), () => expect(page.getByRole('dialog')).toBeHidden())
    await expect(page.getByRole('main')).toContainText(slip)
    await expect(page.getByRole('dialog'), slip).toBeHidden()
    expect(await call('journal.list', { kinds: ['tale'] }), slip).toHaveLength(++told)
  }
})

test('what one casting spent is not spent by the next, and a mistyped die has no verdict', async ({
  page,
  call,
  openEmpty,
  visit,
}) => {
  await openEmpty()
  const { id } = await call('people.add', DARIUS)
  await visit(`/dice?who=${id}&roll=casting`)
  await page.getByLabel('Known spell').fill('pil')
  await page.getByRole('option', { name: /Pilum of Fire/ }).click()
  await page.locator('summary', { hasText: 'Vis' }).click()
  await page.getByLabel('Pawns of the Form').fill('2')
  await page.locator('summary', { hasText: 'Confidence' }).click()
  await page.getByLabel('Confidence Points spent').fill('1')
  await typeDie(page, '7')
  await expect(result(page)).toContainText('Darius casts Pilum of Fire')

  await typeDie(page, '77')
  await expect(result(page)).not.toContainText('Darius casts')
  await expect(button(page, 'Record')).toBeDisabled()

  await typeDie(page, '7')
  await button(page, 'Record').click()
  await expect(page.getByLabel('Pawns of the Form')).toHaveValue('')
  await expect(page.getByLabel('Confidence Points spent')).toHaveValue('')
  await expect(page.getByLabel('Known spell')).toHaveValue('Pilum of Fire')
})

test('a 4th edition reroll sets the first die aside, and is not made again unasked', async ({
  page,
  call,
  openEmpty,
  visit,
}) => {
  await openEmpty({ edition: 4 })
  const { id } = await call('people.add', DARIUS)
  await visit(`/dice?who=${id}`)
  await page.getByLabel('Ease Factor').fill('6')
  await expect(page.getByLabel('Confidence Points spent')).toHaveCount(0)
  await typeDie(page, '3')
  await expect(result(page)).toContainText('3 against 6, a failure')
  await page.getByLabel('Reroll for a point').check()
  await expect(result(page).getByRole('textbox', { name: 'Die, rerolled' })).toHaveValue('')
  await expect(result(page)).toContainText('First throw, set aside')
  await expect(button(page, 'Record')).toBeDisabled()
  await typeDie(page, '8')
  await button(page, 'Record').click()
  await expect(page.getByText(/^Recorded: .*8 against 6/)).toBeVisible()
  await expect(page.getByLabel('Reroll for a point')).not.toBeChecked()
})

test('Esc, Cancel and links ask before her typing is lost', async ({ page, call, openEmpty, visit }) => {
  await openEmpty()
  const { id } = await call('people.add', DARIUS)
  const question = page.getByRole('dialog', { name: 'Leave without saving?' })
  await visit('/timeline')
  await button(page, 'Record a story').first().click()
  await page.getByLabel('Title').fill('The drowned bell')
  await page.keyboard.press('Escape')
  await expect(button(question, 'Keep editing')).toBeFocused()
  await page.keyboard.press('Escape')
  await expect(question).toBeHidden()
  await expect(page.getByLabel('Title')).toHaveValue('The drowned bell')
  await button(page, 'Cancel').click()
  await button(question, 'Leave').click()
  await expect(page.getByRole('dialog')).toHaveCount(0)

  await visit(`/characters/${id}/edit`)
  await page.getByLabel('Player').fill('Anna')
  await page.getByRole('link', { name: 'Correct the opening sheet instead' }).click()
  await button(question, 'Keep editing').click()
  await expect(page.getByLabel('Player')).toHaveValue('Anna')
})

test('Catch up loses no key, however slowly the saga answers', async ({ page, call, openEmpty, visit }) => {
  await openEmpty()
  const { id } = await call('people.add', DARIUS)
  for (let closed = 0; closed < 2; closed++) await call('seasons.close', {})
  await visit(`/characters/${id}`)
  await page.getByRole('link', { name: 'History' }).click()
  await page.getByRole('main').getByText('Catch up', { exact: true }).click()
  await page
    .getByRole('button', { name: /^Fill in/ })
    .first()
    .click()
  await page.keyboard.type('practice latin\npractice finesse\n')
  await expect(page.getByText('Darius has missed no season')).toBeVisible()
  const inputs = (await call('journal.list', { who: id })).map(({ input }) => JSON.stringify(input)).join()
  expect(inputs).toMatch(/Latin.*Finesse/)
})

test('Enter on a story’s name opens the story, and Undo answers only to its own word', async ({
  page,
  call,
  openEmpty,
}) => {
  await openEmpty()
  await call('story.tell', { tale: { kind: 'tale', title: 'Red wolf' } })
  await page.reload()
  await page.getByRole('button', { name: /Find or do anything/ }).click()
  await page.keyboard.type('undo')
  await expect(page.getByRole('option').first()).toContainText('Undo: ')
  await page.getByLabel('What to find').fill('red wolf')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('dialog', { name: /Red wolf/ })).toBeVisible()
  expect(await call('journal.list', { kinds: ['tale'] })).toHaveLength(1)
})

test('equal questions are asked once, also when the machine is off the network', async ({
  page,
  calls,
  openSample,
  visit,
}) => {
  await openSample()
  await visit('/dice?roll=casting')
  await expect(page.getByLabel('Who')).toBeVisible()
  await page.getByRole('link', { name: 'Overview' }).click()
  await expect(page.getByRole('heading', { name: 'Latest stories' })).toBeVisible()
  await page.evaluate(() => window.dispatchEvent(new Event('offline')))
  const asked: string[] = []
  calls.before = (method) => asked.push(method)
  await page.goBack()
  await page.getByLabel('Who').click()
  await expect(page.getByRole('listbox').getByRole('option').nth(3)).toBeVisible()
  expect(asked.filter((method) => method === 'rules.choices').length).toBeLessThanOrEqual(1)
})

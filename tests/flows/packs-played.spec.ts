import { abilityScale, latinIn, LOCAL_LANGUAGE, masterBuild, PACKS } from '../support/packs'
import { expect, test } from './fixture'
import { button, field } from './scholars'

/** The score that so many xp buy, and what is left toward the next. */
const bought = (xp: number, scale: number) => {
  let [score, left] = [0, xp]
  while (left >= (score + 1) * scale) left -= ++score * scale
  return { score: `${score}`, toward: `${left} of ${(score + 1) * scale} xp toward the next score` }
}

for (const { id, title, edition, confidence, absent, learned } of PACKS)
  test(`${title}: a magus is built, and raises an apprentice through five years`, async ({
    page,
    openEmpty,
    call,
  }) => {
    const main = page.getByRole('main')
    const follow = (name: string) => main.getByRole('link', { name }).first().click()
    const open = async (name: string) => {
      await page.getByRole('navigation', { name: 'Saga' }).getByRole('link', { name }).click()
      await expect(page.getByRole('heading', { level: 1 })).toContainText(name)
    }
    const ability = (name: string) =>
      main.getByRole('listitem').filter({ has: page.getByText(name, { exact: true }) })
    const expectOwnAbilities = async () => {
      await expect(ability(latinIn(edition))).toBeVisible()
      for (const name of absent) await expect(ability(name)).toHaveCount(0)
    }

    await openEmpty({ edition })
    // She is 34 at the end, so no aging die is thrown.
    const young = { ...masterBuild(edition, { yearsAfter: 9, xpInEachArt: 15 }), age: 5 }
    await call('builder.keep', { build: young })

    await open('House rules')
    await follow(title)
    await button(page, 'All on…').click()
    if (id === 'nova-semitae') {
      await field(page, 'The local language').fill(LOCAL_LANGUAGE)
      await page.getByRole('option', { name: LOCAL_LANGUAGE }).first().click()
    }
    await button(page, 'Switch on').click()
    await expect(main.getByRole('link', { name: new RegExp(`^${title} · \\d+ on`) })).toBeVisible()
    await expect(button(page, 'All on…')).toBeHidden()

    await open('Characters')
    await follow('Build a character')
    await button(page, 'Review').click()
    await button(page, 'Add to the saga').click()
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Ilse of Bonisagus')

    await open('Apprentices')
    await follow('Take an apprentice')
    await page.getByRole('radio', { name: 'Make a child' }).check()
    await page.getByLabel('Name', { exact: true }).fill('Pia')
    // Left blank, her Characteristics would be drawn.
    await page.getByLabel('Intelligence', { exact: true }).fill('2')
    await expect(page.getByRole('row', { name: /^Intelligence/ })).toHaveText(/\+2$/)
    await button(page, /^\d The goal$/).click()
    // Ilse has no spells to teach, and planning years of invention in their place is slow.
    await page.getByLabel('Levels of spells', { exact: true }).fill('0')
    await button(page, 'Next').click()
    await expect(main).toContainText(/By the Gauntlet\s*\d+ xp and 0 levels of spells/)
    await button(page, 'Begin the apprenticeship').click()
    await expect(main).toContainText('Year 1 of 15 · apprenticed to Ilse')

    await open('Seasons')
    await follow('Let years pass…')
    await page.getByLabel('Years to pass').fill('5')
    await button(page, 'Work them out').click()
    await button(page, 'Accept, and go to Spring 1225').click()
    await expect(page.getByRole('banner').first()).toContainText('Spring 1225')

    await open('Apprentices')
    await main.getByRole('link', { name: /^Pia/ }).first().click()
    await expect(main).toContainText('Year 6 of 15 · apprenticed to Ilse')
    await expect(main.getByRole('link', { name: /^122[0-4] Taught$/ })).toHaveCount(5)
    await follow('Sheet')
    await expectOwnAbilities()
    for (const [name, xp] of Object.entries(learned)) {
      const { score, toward } = bought(xp, abilityScale(edition))
      await expect(ability(name).locator('b')).toHaveText(score)
      await expect(ability(name).getByRole('img')).toHaveAccessibleName(toward)
    }

    await open('Characters')
    await follow('Ilse')
    await expect(main).toContainText(new RegExp(`aged 34 ·.* Confidence ${confidence}(?!\\d)`))
    await expectOwnAbilities()
  })

import type { Locator, Page } from 'playwright/test'
import { callsOf } from './hosts'

/** The same for every character's or book's copy of a screen, whose id is the part with a digit. */
const screenOf = (route: string): string => route.replace(/\?.*/, '').replace(/[^/]*\d[^/]*/g, ':id')

const routeOf = (page: Page): string => new URL(page.url()).hash.slice(1)

/** Gives a function that waits until the page has its answers and has drawn them. */
export const settling = (page: Page): (() => Promise<void>) => {
  const waiting = new Set()
  let made = 0
  page.on('request', (request) => (waiting.add(request), made++))
  page.on('requestfinished', (request) => waiting.delete(request))
  page.on('requestfailed', (request) => waiting.delete(request))
  const calls = callsOf(page)
  return async () => {
    for (let before = -1; waiting.size || calls.waiting || before !== made + calls.made;) {
      before = made + calls.made
      await page.waitForTimeout(80)
      await page.evaluate(() => new Promise(requestAnimationFrame))
    }
  }
}

/**
 * Follows links, tabs and menus from the screen in view until there is nothing new, and calls `look`
 * on each screen, tab and dialog that it comes to. Gives their names.
 */
export const walk = async (
  page: Page,
  settle: () => Promise<void>,
  look: (where: string) => Promise<void>,
): Promise<string[]> => {
  const routes = new Map<string, string>()
  const seen = new Set<string>()
  const chosen = new Set(['Close the saga', 'Export the whole saga'])

  const note = (route: string): unknown => routes.has(screenOf(route)) || routes.set(screenOf(route), route)
  const go = async (route: string): Promise<void> => {
    await page.evaluate((to) => (location.hash = to), route)
    await settle()
  }
  const arrive = async (where: string): Promise<void> => {
    seen.add(where)
    const links = page.locator('a[href^="#/"]:not([href*="entry="])')
    for (const href of await links.evaluateAll((all) => all.map((link) => link.getAttribute('href'))))
      note(String(href).slice(1))
    await look(where)
  }
  const openMenu = async (menu: Locator, route: string): Promise<void> => {
    await menu.click()
    await page.getByRole('menu').waitFor()
    const labels = await page.getByRole('menuitem').allInnerTexts()
    await page.keyboard.press('Escape')
    for (const label of labels.filter((one) => !chosen.has(one))) {
      chosen.add(label)
      await menu.click()
      await page.getByRole('menuitem', { name: label, exact: true }).click()
      await settle()
      if (await page.getByRole('dialog').isVisible()) {
        await arrive(`${screenOf(route)}: ${label}`)
        await page.keyboard.press('Escape')
      }
      note(routeOf(page))
      await go(route)
    }
  }

  await settle()
  note(routeOf(page))
  for (const [screen, route] of routes) {
    await go(route)
    await arrive(screen)
    for (const menu of await page.locator('[aria-haspopup="menu"]:enabled').all()) {
      const name = await menu.innerText()
      if (!chosen.has(name)) await openMenu(menu, route)
      chosen.add(name)
    }
    // The builder shows its steps once a sort of character is chosen.
    const sort = page.locator('.sorts > button').first()
    if (await sort.isVisible()) await sort.click().then(settle)
    const tabs = page.locator('.tabs > button:enabled')
    for (let place = 1; place < (await tabs.count()); place++) {
      const label = await tabs.nth(place).innerText()
      await tabs.nth(place).click()
      await settle()
      await arrive(`${screen}: ${label}`)
    }
  }
  return [...seen]
}

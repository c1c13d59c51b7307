import AxeBuilder from '@axe-core/playwright'
import type { Page } from 'playwright/test'
import { expect, test } from './fixture'
import { settling, walk } from './walk'

test.use({ viewport: { width: 1024, height: 700 } })
test.describe.configure({ timeout: 1_200_000 })

const faults = async (axe: AxeBuilder): Promise<string[]> => {
  const { violations } = await axe.setLegacyMode().analyze()
  return violations.map(({ id, nodes }) => `${id} at ${nodes[0]?.html}`)
}

/** The theme changes only colours, so the dark one is checked only for those. */
const inspect = async (page: Page, where: string): Promise<void> => {
  const axe = () => new AxeBuilder({ page }).options({ resultTypes: ['violations'] })
  const tooWide = await page
    .locator('html, main, [role="dialog"] .body')
    .evaluateAll((all) => all.filter((one) => one.scrollWidth > one.clientWidth).map((one) => one.tagName))
  const light = await faults(axe())
  await page.emulateMedia({ colorScheme: 'dark' })
  const dark = await faults(axe().withRules(['color-contrast', 'link-in-text-block']))
  await page.emulateMedia({ colorScheme: 'light' })
  expect.soft({ tooWide, light, dark }, where).toEqual({ tooWide: [], light: [], dark: [] })
}

// The walk is long, and what it looks at is the same on both hosts.
test(
  'every screen of the sample fits a small window and passes axe',
  { tag: '@desktop' },
  async ({ page, openSample }) => {
    const settle = settling(page)
    await openSample()
    const seen = await walk(page, settle, (where) => inspect(page, where))
    expect(seen).toEqual(
      expect.arrayContaining(['/characters/:id/history', '/library/book/:id', '/characters/older-magus']),
    )
  },
)

test(
  'so does every screen of an empty saga, and the welcome',
  { tag: '@desktop' },
  async ({ page, visit, openEmpty }) => {
    const settle = settling(page)
    await visit()
    await settle()
    await inspect(page, 'Welcome')
    await openEmpty()
    const seen = await walk(page, settle, (where) => inspect(page, where))
    expect(seen).toEqual(expect.arrayContaining(['/seasons', '/characters/new', '/backups']))
  },
)

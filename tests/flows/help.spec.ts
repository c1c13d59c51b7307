import { readdirSync, readFileSync, existsSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { AxeBuilder } from '@axe-core/playwright'
import { anchorOf } from '../../renderer/help/anchor'
import { ROOT } from '../hosts/launch'
import { expect, test } from './fixture'

test('the guide opens with no saga, and leads from page to page', async ({ page, visit }) => {
  await visit()
  await expect(page.getByRole('button', { name: /^New saga/ })).toBeVisible()
  await page.keyboard.press('F1')
  const help = page.getByRole('dialog', { name: 'Help' })
  await help.getByRole('link', { name: 'Your first evening' }).click()
  await expect(help.getByRole('img').first()).not.toHaveJSProperty('naturalWidth', 0)
  await help.getByRole('button', { name: 'Contents' }).click()
  await help.getByRole('link', { name: 'Seasons', exact: true }).click()
  await help.getByRole('link', { name: 'catch up' }).click()
  await expect(help.getByRole('heading', { name: 'Mend the past' })).toBeVisible()
  await expect(help.getByRole('heading', { name: 'Catch up' })).toBeInViewport()
  await page.keyboard.press('Control+/')
  await expect(help.getByRole('table')).toContainText('Ctrl+K')
  const { violations } = await new AxeBuilder({ page }).analyze()
  expect(violations).toEqual([])
})

test('every link of the manual leads to a file, and to a heading if it names one', () => {
  const read = (file) => readFileSync(join(ROOT, file), 'utf8')
  const leads = (from, link) => {
    const [path, anchor] = link.split('#')
    const file = path ? join(dirname(from), path) : from
    if (!existsSync(join(ROOT, file))) return false
    return (
      !anchor || [...read(file).matchAll(/^#+ (.*)/gm)].some(([, heading]) => anchorOf(heading) === anchor)
    )
  }
  const docs = readdirSync(join(ROOT, 'docs'), { recursive: true }).map((name) => join('docs', String(name)))
  const pages = [
    'README.md',
    'CHANGELOG.md',
    'CONTRIBUTING.md',
    ...docs.filter((name) => name.endsWith('.md')),
  ]
  const broken = pages.flatMap((file) =>
    [...read(file).matchAll(/\]\((?!https:)([^)]+)/g)]
      .filter(([, link]) => !leads(file, link))
      .map(([, link]) => `${file}: ${link}`),
  )
  expect(broken).toEqual([])
})

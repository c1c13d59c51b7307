import { readdirSync, readFileSync, existsSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { AxeBuilder } from '@axe-core/playwright'
import { ROOT } from '../hosts/launch'
import { expect, test } from './fixture'

test('the guide opens with no saga, and leads from page to page', async ({ page, visit }) => {
  await visit()
  await expect(page.getByRole('button', { name: /^New saga/ })).toBeVisible()
  await page.keyboard.press('F1')
  const help = page.getByRole('dialog', { name: 'Help' })
  await help.getByRole('link', { name: 'Seasons', exact: true }).click()
  await help.getByRole('link', { name: 'catch up' }).click()
  await expect(help.getByRole('heading', { name: 'Mend the past' })).toBeVisible()
  await page.keyboard.press('Control+/')
  await expect(help.getByRole('table')).toContainText('Ctrl+K')
  const { violations } = await new AxeBuilder({ page }).analyze()
  expect(violations.filter(({ impact }) => impact === 'serious' || impact === 'critical')).toEqual([])
})

test('every link of the manual leads to a file', () => {
  const docs = readdirSync(join(ROOT, 'docs'), { recursive: true }).map((name) => join('docs', String(name)))
  const broken = ['README.md', 'CONTRIBUTING.md', ...docs.filter((name) => name.endsWith('.md'))].flatMap(
    (file) =>
      [...readFileSync(join(ROOT, file), 'utf8').matchAll(/\]\((?!https:|#)([^)#]+)/g)]
        .filter(([, link]) => !existsSync(join(ROOT, dirname(file), link)))
        .map(([, link]) => `${file}: ${link}`),
  )
  expect(broken).toEqual([])
})

import { createHash } from 'node:crypto'
import vue from '@vitejs/plugin-vue'
import { defineConfig, type Plugin } from 'vite'
import { viteSingleFile } from 'vite-plugin-singlefile'
import { parseLazily } from './bin/parse-lazily.ts'

/** The page's policy lets its own script run, and no other. */
const scriptHash = (): Plugin => ({
  name: 'script-hash',
  enforce: 'post',
  generateBundle: {
    order: 'post',
    handler(_options, { 'index.html': page }) {
      if (page?.type !== 'asset') throw new Error('The turn page was not built.')
      const html = String(page.source)
      const [, script] = /<script type="module"[^>]*>([^]*?)<\/script>/.exec(html) ?? []
      if (!script) throw new Error('The turn page’s script is not in it.')
      page.source = html.replace('SCRIPT_HASH', createHash('sha256').update(script).digest('base64'))
    },
  },
})

/** Vite only warns of a module of Node's, and the page would then fail in a player's hands. */
const browserOnly = (): Plugin => ({
  name: 'browser-only',
  renderChunk(_code, { modules }) {
    const used = Object.keys(modules).filter((id) => modules[id]?.renderedLength)
    const user = used.find((id) =>
      this.getModuleInfo(id)?.importedIds.some((one) => one.includes('browser-external')),
    )
    if (user) this.error(`${user} needs Node, so the turn page cannot use it.`)
  },
})

export default defineConfig({
  root: 'electron/hosts/turn',
  plugins: [vue(), browserOnly(), parseLazily(), viteSingleFile(), scriptHash()],
  define: { __VUE_OPTIONS_API__: false },
  build: {
    outDir: '../../../out/turn',
    emptyOutDir: true,
    modulePreload: false,
    reportCompressedSize: false,
  },
})

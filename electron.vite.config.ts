import vue from '@vitejs/plugin-vue'
import { defineConfig } from 'electron-vite'

export default defineConfig({
  main: { build: { lib: { entry: { index: 'electron/hosts/desktop/main.ts' } } } },
  // A sandboxed preload must be one CommonJS file.
  preload: { build: { lib: { entry: { index: 'electron/hosts/desktop/preload.ts' }, formats: ['cjs'] } } },
  renderer: {
    root: 'renderer',
    plugins: [vue()],
    // Inlined fonts would be data: URLs, which the content security policy refuses.
    build: { minify: true, assetsInlineLimit: 0, rolldownOptions: { input: 'renderer/index.html' } },
  },
})

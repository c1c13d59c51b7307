import vue from '@vitejs/plugin-vue'
import { defineConfig } from 'electron-vite'
import { parseLazily } from './bin/parse-lazily.ts'

export default defineConfig({
  main: {
    plugins: [parseLazily()],
    define: { 'import.meta.env.PDF_THREAD': JSON.stringify('pdf-thread.js') },
    build: {
      lib: {
        entry: { index: 'electron/hosts/desktop/main.ts', 'pdf-thread': 'electron/export/pdf/thread.ts' },
      },
    },
  },
  // A sandboxed preload must be one CommonJS file.
  preload: { build: { lib: { entry: { index: 'electron/hosts/desktop/preload.ts' }, formats: ['cjs'] } } },
  renderer: {
    root: 'renderer',
    plugins: [vue()],
    worker: { format: 'es' },
    // Inlined fonts would be data: URLs, which the content security policy refuses.
    build: {
      minify: true,
      // PDF.js is this large, and only the worker of Handouts loads it.
      chunkSizeWarningLimit: 1700,
      assetsInlineLimit: 0,
      rolldownOptions: {
        input: 'renderer/index.html',
        // Zod must be told not to use `eval` before any chunk makes a schema, so that goes with the libraries.
        output: {
          codeSplitting: {
            groups: [{ name: 'libraries', test: /node_modules|jitless/, tags: ['$initial'] }],
          },
        },
      },
    },
  },
})

import { defineConfig } from 'vite'
import { parseLazily } from './bin/parse-lazily.ts'

export default defineConfig({
  plugins: [parseLazily()],
  // pdfmake reads data files beside its own code, so it cannot be bundled.
  ssr: { noExternal: true, external: ['better-sqlite3', 'pdfmake'] },
  define: { 'import.meta.env.PDF_THREAD': JSON.stringify('pdf-thread.cjs') },
  build: {
    ssr: true,
    target: 'node20',
    outDir: 'out/cli',
    rolldownOptions: {
      input: { index: 'electron/hosts/cli/main.ts', 'pdf-thread': 'electron/export/pdf/thread.ts' },
      // unpdf looks for a package that we do not ship, and does without it.
      checks: { emptyImportMeta: false },
      preserveEntrySignatures: 'allow-extension',
      // Node starts a script sooner than a module.
      output: {
        format: 'cjs',
        strict: true,
        // Node reads ASCII quicker. Names and lines stay, for stack traces and profiles.
        minify: { mangle: false, compress: false, codegen: { removeWhitespace: false, asciiOnly: true } },
        comments: false,
        dynamicImportInCjs: false,
        entryFileNames: '[name].cjs',
        chunkFileNames: '[name]-[hash].cjs',
      },
    },
  },
})

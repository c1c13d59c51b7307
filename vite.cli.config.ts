import { defineConfig } from 'vite'

export default defineConfig({
  // pdfmake reads data files beside its own code, so it cannot be bundled.
  ssr: { noExternal: true, external: ['better-sqlite3', 'pdfmake'] },
  build: {
    ssr: true,
    target: 'node20',
    outDir: 'out/cli',
    rolldownOptions: {
      input: { index: 'electron/hosts/cli/main.ts' },
      output: { chunkFileNames: '[name]-[hash].js' },
    },
  },
})

/** Imports point down. Each layer of the renderer may use only those after it. */
const RENDERER = [
  '(App\\.vue|main\\.ts|router\\.ts|(shell|search|help|mending)/)',
  'screens/',
  'parts/',
  'ui/',
  '(stores/|(client|commands|download|markdown|presses|query|saving)\\.ts)',
].map((layer) => `^renderer/${layer}`)

export default {
  forbidden: [
    { name: 'no-cycle', severity: 'error', from: {}, to: { circular: true } },
    {
      name: 'no-screen-imports-another',
      comment: 'What two screens share belongs in renderer/parts.',
      severity: 'error',
      from: { path: '^renderer/screens/([^/]+)/' },
      to: { path: '^renderer/screens/', pathNot: '^renderer/screens/$1/' },
    },
    ...RENDERER.slice(1).map((path, above) => ({
      name: 'renderer-imports-point-down',
      severity: 'error',
      from: { path },
      to: { path: RENDERER.slice(0, above + 1) },
    })),
  ],
  options: {
    includeOnly: '^renderer/',
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
  },
}

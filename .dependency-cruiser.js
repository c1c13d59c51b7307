/** Imports point down: in each of these lists, a layer may use only those after it. */
const downward = (name, layers) =>
  layers.slice(1).map((path, above) => ({
    name,
    severity: 'error',
    from: { path },
    to: { path: layers.slice(0, above + 1) },
  }))

const RULES = ['assemble\\.ts', '(house-rules|editions|planning)/', 'game/', 'catalogue/', 'engine/'].map(
  (layer) => `^electron/rules/${layer}`,
)

// prettier-ignore
const TOPICS = [
  'sandbox', 'sheets', 'seasons', 'apprentices', 'creation', 'stories', 'covenant', 'aging', 'fights', 'casting', 'mysteries', 'enchanting',
  'laboratory', 'books', 'vis', 'study', 'combat', 'warping', 'magic', 'characters', 'tables',
].map((topic) => `^electron/rules/game/${topic}[/.]`)

const RENDERER = [
  '(App\\.vue|main\\.ts|router\\.ts|(shell|search|help|mending|turn)/)',
  'screens/',
  'parts/',
  'ui/',
  '(stores/|(client|commands|download|looking|markdown|presses|query|saving)\\.ts)',
].map((layer) => `^renderer/${layer}`)

const PACK = '^electron/rules/house-rules/(?!own/)[^/]+/'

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
    {
      name: 'no-pack-imports-another',
      severity: 'error',
      from: { path: '^electron/rules/house-rules/([^/]+)/' },
      to: { path: PACK, pathNot: '^electron/rules/house-rules/$1/' },
    },
    {
      name: 'only-assemble-knows-the-packs',
      severity: 'error',
      from: { path: '^electron/rules/', pathNot: ['assemble\\.ts$', PACK] },
      to: { path: PACK },
    },
    ...downward('rules-imports-point-down', RULES),
    ...downward('topics-import-lower-topics', TOPICS),
    ...downward('renderer-imports-point-down', RENDERER),
  ],
  options: {
    includeOnly: '^(db|electron|renderer|shared)/',
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { extensions: ['.ts', '.vue'] },
    tsConfig: { fileName: 'tsconfig.json' },
  },
}

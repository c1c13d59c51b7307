import vue from 'eslint-plugin-vue'
import ts from 'typescript-eslint'

const ROOMS = ['db', 'rules', 'saga', 'import', 'export', 'hosts']

/** Imports point one way. A room names the rooms that it may use; `shared` is open to all. */
const room = (files, allowed, { packages = ['electron'] } = {}) => ({
  files: [files],
  rules: {
    'no-restricted-imports': [
      'error',
      {
        paths: ['node:fs', 'node:fs/promises'].map((name) => ({
          name,
          importNames: ['writeFile', 'writeFileSync', 'createWriteStream'],
          message: 'Write a file with writeWhole.',
        })),
        patterns: [
          ...ROOMS.filter((name) => !allowed.includes(name)).map((name) => ({
            regex: `^#${name}/${allowed.includes('hosts') ? '(?!write-whole$)' : ''}`,
            message: `This room may not use ${name}. See docs/architecture.md.`,
          })),
          {
            regex: `^(\\.\\./)+(electron|renderer|shared|${ROOMS.join('|')})/`,
            message: 'Reach another room by its #name.',
          },
          ...packages.map((name) => ({ regex: `^${name}$`, message: 'Not available in this room.' })),
        ],
      },
    ],
  },
})
const pure = { packages: ['electron', 'node:.*'] }

export default [
  { ignores: ['out', 'dist', 'test-results', 'playwright-report'] },
  ...ts.configs.recommended,
  ...vue.configs['flat/essential'],
  { files: ['**/*.vue'], languageOptions: { parserOptions: { parser: ts.parser } } },
  {
    rules: {
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true, argsIgnorePattern: '^_' }],
    },
  },
  {
    files: ['{db,electron,renderer,shared}/**/*.{ts,vue}'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  {
    rules: {
      '@typescript-eslint/no-restricted-imports': [
        'error',
        { name: 'better-sqlite3', allowTypeImports: true, message: 'It crashes Node 20. Use db/sqlite.ts.' },
      ],
    },
  },
  room('shared/**', [], pure),
  room('renderer/**', [], pure),
  room('db/**', ['db']),
  room('electron/rules/**', ['rules'], pure),
  room('electron/import/**', ['import', 'rules']),
  room('electron/export/**', ['export', 'rules']),
  room('electron/saga/**', ['saga', 'db', 'import', 'export', 'rules']),
  room('electron/hosts/**', ['hosts', 'saga']),
  room('electron/hosts/turn/**', ['saga'], pure),
  room('electron/hosts/desktop/**', ['hosts', 'saga'], { packages: [] }),
]

import js from '@eslint/js'
import prettier from 'eslint-config-prettier'
import vue from 'eslint-plugin-vue'
import globals from 'globals'
import { builtinModules } from 'node:module'
import ts from 'typescript-eslint'

const forbid = (...patterns) => ({ 'no-restricted-imports': ['error', { patterns }] })
const main = { group: ['**/src-main/**'], message: 'Only main imports main.' }
const renderer = { group: ['**/src-renderer/**'], message: 'Only the renderer imports the renderer.' }
const node = { regex: `^(node:.*|${builtinModules.join('|')})$`, message: 'Node belongs in src-main.' }
const electron = { regex: '^electron($|/)', message: 'Electron belongs in src-main/desktop.' }
const page = { regex: '^(vue|pinia|three|@vueuse)($|/)', message: 'This belongs in src-renderer.' }
const rawIpc = {
  group: ['electron'],
  importNames: ['ipcMain', 'ipcRenderer'],
  message: 'Add to the contract in src-shared/ipc.ts instead.',
}

export default ts.config(
  { ignores: ['out', 'dist', 'test-results'] },
  js.configs.recommended,
  ts.configs.strict,
  vue.configs['flat/recommended'],
  prettier,
  {
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
      // Each game adds its commands and places to a shared interface.
      '@typescript-eslint/no-empty-object-type': ['error', { allowInterfaces: 'always' }],
      'vue/no-v-html': 'error',
      // Tables indexed by room or seat are total, which the type checker cannot see.
      '@typescript-eslint/no-non-null-assertion': 'off',
    },
  },
  { files: ['**/*.{js,cjs,mjs}'], languageOptions: { globals: globals.node } },
  {
    files: ['**/*.vue'],
    languageOptions: { globals: globals.browser, parserOptions: { parser: ts.parser } },
  },
  {
    files: ['src-shared/**'],
    rules: {
      ...forbid(main, renderer, node, electron, page),
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: 'Randomness comes from a seed.' },
        { object: 'Date', property: 'now', message: 'Time is an argument.' },
      ],
      'no-restricted-syntax': [
        'error',
        {
          selector: 'NewExpression[callee.name="Date"][arguments.length=0]',
          message: 'Time is an argument.',
        },
      ],
    },
  },
  { files: ['src-renderer/**'], rules: forbid(main, node, electron) },
  { files: ['src-main/**'], rules: forbid(renderer, electron, page) },
  { files: ['src-main/desktop/**'], rules: forbid(renderer, page, rawIpc) },
  { files: ['src-main/desktop/{bridge,preload}.ts'], rules: forbid(renderer, page) },
)

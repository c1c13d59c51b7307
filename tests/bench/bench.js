import { execFile } from 'node:child_process'
import { copyFileSync, mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { runnerImport } from 'vite'
import { timed } from './figures.js'

/** Node 20 runs no TypeScript by itself. */
export const borrow = async (path) => (await runnerImport(join(import.meta.dirname, path))).module

const { BIN, launch } = await borrow('../hosts/launch.ts')
const { sqlite } = await borrow('../../db/sqlite.ts')

const SIZES = { usual: { characters: 20, years: 25 }, large: { characters: 50, years: 100 } }

/** What the rows share, in a temporary folder. Each saga and the host are made when first asked for. */
export class Bench {
  folder = mkdtempSync(join(tmpdir(), 'saga-bench-'))
  #played = {}
  #copies = 0
  #host
  #sizes

  /** `bin` is the command line that is measured. */
  constructor({ bin = BIN, large = SIZES.large }) {
    this.bin = bin
    this.#sizes = { ...SIZES, large }
  }

  async node(...args) {
    const env = { ...process.env, SAGA_KEEPER_HOME: join(this.folder, 'scripts') }
    return (await promisify(execFile)(process.execPath, args, { env, maxBuffer: Infinity })).stdout
  }

  cli(...args) {
    return this.node(this.bin, ...args)
  }

  /** A saga's path, and how long it took to play. */
  async played(size) {
    const path = join(this.folder, `${size}.saga`)
    const { characters, years } = this.#sizes[size]
    const args = ['--demo', '--characters', characters, '--years', years, '--seed', 'bench']
    this.#played[size] ??= await timed(() => this.cli('new', path, ...args))
    return { path, ms: this.#played[size] }
  }

  /** The path of a copy, which may be changed. */
  async copy(size) {
    const path = join(this.folder, `${size} ${++this.#copies}.saga`)
    copyFileSync((await this.played(size)).path, path)
    return path
  }

  /** The rows of each query, as SQLite gives them. */
  read(path, ...queries) {
    const file = new (sqlite())(path, { readonly: true })
    const rows = queries.map((sql) => file.prepare(sql).raw().all())
    file.close()
    return rows
  }

  /** The browser host, with any saga that is given open. It notes its peak of memory as it ends. */
  async host(path) {
    const args = ['--require', join(import.meta.dirname, 'peak.cjs'), this.bin, 'serve', '--port', '0']
    this.#host ??= await launch(this.folder, args)
    if (path) await this.#host.call('saga.open', { path })
    return this.#host
  }

  /** Another host, which opens a saga as it starts. */
  started(path) {
    return launch(this.folder, [this.bin, 'serve', path, '--port', '0'])
  }

  /** Stops the host, and answers with the most memory that it held, in megabytes. */
  async peak() {
    await this.#host.stop()
    this.#host = undefined
    return Number(readFileSync(join(this.folder, 'peak'), 'utf8'))
  }

  async close() {
    await this.#host?.stop()
    rmSync(this.folder, { recursive: true })
  }
}

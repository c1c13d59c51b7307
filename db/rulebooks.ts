import { mkdirSync } from 'node:fs'
import { dirname } from 'node:path'
import { type Connection, sqlite } from './sqlite'

/** The index of the GM's own rulebooks: one SQLite file in the app's folder, apart from every saga. */

const SCHEMA = `
  CREATE TABLE IF NOT EXISTS books (id INTEGER PRIMARY KEY, title TEXT NOT NULL UNIQUE, file TEXT NOT NULL);
  CREATE TABLE IF NOT EXISTS passages (
    id INTEGER PRIMARY KEY, book INTEGER NOT NULL REFERENCES books ON DELETE CASCADE,
    chapter TEXT NOT NULL, heading TEXT NOT NULL, key TEXT NOT NULL, text TEXT NOT NULL);
  CREATE INDEX IF NOT EXISTS passages_book ON passages (book);
  CREATE INDEX IF NOT EXISTS passages_key ON passages (key);
  CREATE VIRTUAL TABLE IF NOT EXISTS words USING fts5(
    heading, text, content = passages, content_rowid = id, tokenize = 'porter unicode61 remove_diacritics 2');
  CREATE TRIGGER IF NOT EXISTS passage_removed AFTER DELETE ON passages BEGIN
    INSERT INTO words (words, rowid, heading, text) VALUES ('delete', old.id, old.heading, old.text);
  END;`

export interface StoredPassage {
  chapter: string
  heading: string
  /** The heading as it is compared. */
  key: string
  text: string
}

export type FoundPassage = Omit<StoredPassage, 'key'> & { id: number; book: string }

const FOUND = 'SELECT passages.id, title AS book, chapter, passages.heading, passages.text'

/** MATCH parses even a bound string, so each word is quoted. */
const quoted = (word: string): string => `"${word.replaceAll('"', '""')}"`

export class RulebookIndex {
  private readonly client: Connection

  constructor(path: string) {
    mkdirSync(dirname(path), { recursive: true })
    this.client = new (sqlite())(path)
    try {
      this.client.exec(SCHEMA)
    } catch (error) {
      this.close()
      throw error
    }
  }

  close(): void {
    this.client.close()
  }

  books(): { title: string; file: string; passages: number }[] {
    const count = '(SELECT count(*) FROM passages WHERE book = books.id) AS passages'
    return this.client
      .prepare<[], ReturnType<this['books']>[number]>(`SELECT title, file, ${count} FROM books`)
      .all()
  }

  titles(): { title: string; file: string }[] {
    return this.client.prepare<[], { title: string; file: string }>('SELECT title, file FROM books').all()
  }

  /** It takes the place of any book of that title. */
  put(title: string, file: string, passages: readonly StoredPassage[]): void {
    const { client } = this
    const add = client.prepare('INSERT INTO passages VALUES (NULL, @book, @chapter, @heading, @key, @text)')
    client.transaction(() => {
      this.remove(title)
      const book = client.prepare('INSERT INTO books VALUES (NULL, ?, ?)').run(title, file).lastInsertRowid
      for (const passage of passages) add.run({ ...passage, book })
      client
        .prepare(
          'INSERT INTO words (rowid, heading, text) SELECT id, heading, text FROM passages WHERE book = ?',
        )
        .run(book)
    })()
  }

  remove(title: string): void {
    this.client.prepare('DELETE FROM books WHERE title = ?').run(title)
  }

  headed(key: string, most: number): FoundPassage[] {
    return this.client
      .prepare<[string, number], FoundPassage>(
        `${FOUND} FROM passages JOIN books ON books.id = book WHERE key = ? ORDER BY passages.id LIMIT ?`,
      )
      .all(key, most)
  }

  /** The best of those that have all the words, or any of them. A word in a heading counts for much more. */
  matching(words: readonly string[], joiner: 'AND' | 'OR', most: number): FoundPassage[] {
    const best =
      'SELECT rowid, bm25(words, 12, 1) AS score FROM words WHERE words MATCH ? ORDER BY score LIMIT ?'
    return this.client
      .prepare<[string, number], FoundPassage>(
        `${FOUND} FROM (${best}) AS best JOIN passages ON passages.id = best.rowid JOIN books ON books.id = book ORDER BY score`,
      )
      .all(words.map(quoted).join(` ${joiner} `), most)
  }

  /** The best in one book that have these words in a row. A book's passages are numbered in one run. */
  phrased(words: readonly string[], title: string, most: number): FoundPassage[] {
    const edge = (end: string): string =>
      `(SELECT ${end}(passages.id) FROM passages JOIN books ON books.id = book WHERE title = @title)`
    const best = `SELECT rowid, bm25(words, 12, 1) AS score FROM words
      WHERE words MATCH @phrase AND rowid BETWEEN ${edge('min')} AND ${edge('max')} ORDER BY score LIMIT @most`
    return this.client
      .prepare<object, FoundPassage>(
        `${FOUND} FROM (${best}) AS best JOIN passages ON passages.id = best.rowid JOIN books ON books.id = book ORDER BY score`,
      )
      .all({ phrase: quoted(words.join(' ')), title, most })
  }
}

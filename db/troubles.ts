import { Refusal } from '#shared/refusal'

/** A file that cannot serve as a saga: missing, foreign, damaged or too new. A backup may stand in for it. */
export class BadFile extends Refusal {}

export class DamagedFile extends BadFile {}

export const errorCode = (error: unknown): string =>
  error instanceof Error && 'code' in error ? String(error.code) : ''

export const isCorruption = (error: unknown): boolean => /^SQLITE_(CORRUPT|NOTADB)/.test(errorCode(error))

const TROUBLES: [codes: RegExp, what: string, advice: string][] = [
  [/^SQLITE_READONLY_DBMOVED/, 'Another program has replaced the saga’s file', 'Try again'],
  [
    /^(SQLITE_(READONLY|CANTOPEN|PERM)|EACCES|EPERM|EROFS)/,
    'The file or its folder is read-only, or closed to you',
    'Allow writing there, or use another folder',
  ],
  [/^(SQLITE_FULL|ENOSPC|EDQUOT|EFBIG)/, 'The disk is full', 'Make room and try again'],
  [/^(SQLITE_BUSY|EBUSY)/, 'Another program is using the saga', 'Try again'],
  [/^(SQLITE_IOERR|EIO)/, 'The disk is full, failing or unplugged', 'See to it and try again'],
  [/^(ENOENT|ENOTDIR)/, 'The folder is not there', 'Plug in its disk, or use another folder'],
]

const known = (error: unknown): (typeof TROUBLES)[number] | undefined =>
  TROUBLES.find(([codes]) => codes.test(errorCode(error)))

/** What a failure of the disk means to the GM, and what she can do about it, if it is one. */
export const troubleWith = (error: unknown): string | undefined => {
  const trouble = known(error)
  return trouble && `${trouble[1]}. Nothing was changed. ${trouble[2]}.`
}

/** The cause alone, for work that failed beside her own. */
export const causeOf = (error: unknown): string =>
  known(error)?.[1] ?? (error instanceof Error ? error.message : String(error)).replace(/\.$/, '')
